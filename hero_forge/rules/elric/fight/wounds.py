"""Rolls, armour, wounds and venom (ELR-F03, F08, F15 to F18, F20)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from hero_forge.engine.belongings.conditions import (
    ARMOUR,
    DEAD,
    UNCONSCIOUS,
    Condition,
    begun_by,
    scaled,
    shifted,
)
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fight.chance import Chance, Level, resistance
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.fight.fighter import plain_words
from hero_forge.engine.saved.events import Effect, Wound
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.numbers import d100_face, divide_up
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.belongings import armoured
from hero_forge.rules.elric.fight.conditions import (
    DRAINED,
    DYING,
    FADING,
    PARALYSED,
    PARALYSIS,
    SHIELD,
    VENOM,
)
from hero_forge.rules.elric.fight.figures import Measured, W
from hero_forge.rules.elric.health import DISABLED, FAINTED, MAJOR, MINOR
from hero_forge.rules.elric.hero import BAREHEADED
from hero_forge.rules.elric.tables import MAJOR_WOUNDS, MajorWound

_LAST_ROUNDS = "last_rounds"
"""The mark of one who is dying: "2" in the round of the blow, and "1" in the next."""
_NO_SHIELD = "no shield"
_FIGHTING_ON = {"no": "cannot fight on", _NO_SHIELD: "cannot use a shield"}
VENOM_ROUNDS = 3
RESISTANCE_LIMITS = 0, 100


class Blow(NamedTuple):
    """What is about to land."""

    damage: int
    armoured: bool = True
    shielded: int = 0  # what a spell on the parrying shield stops
    fiery: bool = False
    how: str = ""


def overcomes(x: Exchange, key: str, label: str, chance: Chance) -> bool:
    """A flat chance, which even 99 and 00 can come under."""
    wins = x.die(key, label) <= chance.value
    x.say(key, lambda: plain_words(wins, chance))
    return wins


class Mortal(Measured[W]):
    @cached_property
    def _armours(self) -> list[Dice]:
        return [armoured(self.hero.items.values(), bare).chest.armour for bare in (False, True)]

    def level(self, roll: int, chance: Chance) -> Level:
        if roll >= 99:
            return Level.FAILURE if roll == 99 and chance.value > 100 else Level.FUMBLE
        if roll > chance.value:
            return Level.FAILURE
        return Level.CRITICAL if roll <= divide_up(chance.value, 5) else Level.SUCCESS

    def level_words(self, level: Level, chance: Chance) -> Words:
        critical = f": critical to {d100_face(min(divide_up(chance.value, 5), 98))}"
        plain = chance.value > 0 and not chance.working
        return Words(level.words, f"Against {chance}{critical if plain else ''}", level.tone)

    def tick(self, x: Exchange, skill: str) -> None:
        if not self.beast and skill not in self.state.ticks:
            x.affect(self, Effect("tick", skill))

    def ailments(self) -> Sequence[Condition]:
        harm = () if self.bodiless else (*self._collapse(), *self._maiming())
        return (*harm, DRAINED) if self.is_drained else harm

    def _collapse(self) -> Sequence[Condition]:
        """Only the worst counts."""
        state, left = self.state, self.hit_points
        fate = DYING if state.marks.get(_LAST_ROUNDS) else DEAD
        if left <= 0 and fate.id not in state.overruled:
            return (fate,)
        # A hawk may have no more than 2 when it is whole.
        spent = left <= 2 and left < self.full_hit_points and not self.unfeeling
        if (spent or state.marks.get(FAINTED)) and UNCONSCIOUS.id not in state.overruled:
            return (UNCONSCIOUS,)
        return ()

    def _maiming(self) -> Sequence[Condition]:
        state = self.state
        if major := [wound for wound in state.wounds.values() if wound.location == MAJOR]:
            modifies = scaled(0, SHIELD) if any(_NO_SHIELD in wound.details for wound in major) else ()
            down = bool(state.marks.get(DISABLED))
            return (Condition(MAJOR, f"Major wound: {major[-1].text}", modifies=modifies, down=down),)
        return ()

    def wound_words(self, wound: Wound) -> str:
        words = f"{'Major' if wound.location == MAJOR else 'Minor'} wound, {counted(wound.points, 'point')}"
        return f"{words}: {wound.text}" if wound.text else words

    def enchantment(self, *targets: str) -> int:
        """What spells add to a roll. It never takes the roll past its best."""
        return sum([max(each.amount, 0) for each, condition in self.bearing_on(*targets) if condition.spell])

    # Being hurt

    def take_blow(self, x: Exchange, blow: Blow) -> str:
        """Gives what came of it, in words."""
        if self.bodiless:
            return "No body to harm"
        stopped = self._armour_stops(x) if blow.armoured else 0
        points = max(blow.damage - blow.shielded - stopped, 0)
        note = "" if blow.armoured else "Armour does not count."
        if self.beast and self.beast.halves_blows and not blow.fiery:
            points, note = divide_up(points, 2), "Weapons do it half harm."
        shield = [(-blow.shielded, "shield")] if blow.shielded else []
        terms = [(blow.damage, "damage"), *shield, (-stopped, "armour")]
        if not (x.adds_up("wound", lambda: Sum(terms, str(points), note=note)) and points):
            return "No wound"
        major = self._wound(x, points, blow.how)
        if self.beast and self.beast.shatters and not self.dead:
            self._shatter(x, Chance(self.beast.shatters * points))
        return f"{'a major wound' if major else 'a wound'} of {points}"

    def harm(self, x: Exchange, points: int) -> None:
        harms = points > 0 and not self.bodiless
        if harms and x.adds_up("wound", lambda: Sum([(points, "magic")], str(points))):
            self._wound(x, points, "Magic")

    def _armour_stops(self, x: Exchange) -> int:
        dice = self._armours[bool(self.state.marks.get(BAREHEADED))]
        stopped = rolled = x.roll("armour", "Armour", dice) if dice else 0
        if self.modifiers(ARMOUR):
            magic = self.enchantment(ARMOUR)
            stopped = min(rolled + magic, dice.highest) + self.bonus(ARMOUR) - magic
            if dice:
                names = ", ".join(condition.name for _, condition in self.modifiers(ARMOUR))
                x.say("armour", lambda: Words(str(max(stopped, 0)), f"{x.working('armour')}, then {names}"))
        return max(stopped, 0)

    def _shatter(self, x: Exchange, chance: Chance) -> None:
        if overcomes(x, "shatter", "Shatters", chance):
            self.suffer(x, DEAD, "it falls to pieces")

    def _wound(self, x: Exchange, points: int, how: str) -> bool:
        """Whether it is a major one."""
        major = points >= self.major_threshold and not self.unfeeling and not self.dead
        (self._major_wound if major else self._minor_wound)(x, points, how)
        return major

    def _minor_wound(self, x: Exchange, points: int, how: str) -> None:
        threshold, earlier = self.major_threshold, self.state.damage(MINOR)
        self._lose(x, Effect("wound", MINOR, points, how))
        may_faint = not self.unfeeling and not self.down and "POW" in self.figures
        if may_faint and earlier < threshold <= earlier + points:
            chance = Chance(4 * self.characteristic("POW"))
            if not self.passes(x, "awake", "POW × 4", chance):
                self.suffer(x, UNCONSCIOUS, f"minor wounds have reached {threshold}")

    def _lose(self, x: Exchange, wound: Effect, *more: Effect) -> None:
        may_die = self.hit_points <= wound.amount or any(each.target == "CON" for each in more)
        if may_die and self.hit_points > 0 and not self.unfeeling:
            more = *more, Effect("mark", _LAST_ROUNDS, text="2")
        self.hurt(x, wound, *more)

    def _major_wound(self, x: Exchange, points: int, how: str) -> None:
        row = row_at(self.hero.tables[MAJOR_WOUNDS], x.die("major", "Major wound"))
        loss = row.loss + (" and Move" if row.slows else "")
        x.say("major", lambda: Words(row.name, f"At stake: {loss}", "awful"))
        losses = self._maim(x, row)
        limit = "" if row.fights_on == _NO_SHIELD and not self._has_shield else row.fights_on
        words = _FIGHTING_ON.get(limit, "")
        # A first major wound is a new ailment, which has its own tick.
        if words and self.has(MAJOR) and not x.follows("limit", lambda: Words(f"{self.name} {words}")):
            limit = words = ""
        injury = ", ".join(filter(None, (row.name, words))) + (f" ({how})" if how else "")
        marks = [Effect("mark", DISABLED, text="yes")] if limit == "no" else []
        if not marks and self.state.marks.get(DISABLED) and not self.state.damage(MAJOR):
            marks = [Effect("mark", DISABLED)]
        details = (_NO_SHIELD,) if limit == _NO_SHIELD else ()
        self._lose(x, Effect("wound", MAJOR, points, injury, details), *marks, *losses)
        left, fading = self.hit_points, self.state.conditions.get(FADING.id)
        if not self.down and not (fading and fading.amount <= left):
            self.suffer(
                x, replace(FADING, rounds=left + 1), f"faints in {left + 1} rounds, counting this one"
            )

    @cached_property
    def _has_shield(self) -> bool:
        """An adventurer may always come by one."""
        return not self.beast or any(arm.kind == "shield" for arm in self.arms)

    def is_lucky(self, x: Exchange, key: str) -> bool:
        luck = self.figure("luck") if "luck" in self.figures else 5 * self.characteristic("POW")
        return "POW" in self.figures and self.passes(x, key, "Luck", Chance(luck))

    def _maim(self, x: Exchange, row: MajorWound) -> list[Effect]:
        """Gives the losses, to be taken with the wound."""
        lowered = [id for id in row.lowers if id in self.figures]
        if (row.lowers and not lowered) or self.is_lucky(x, "luck"):
            return []
        advice = "" if lowered else "Choose them, and lower them yourself"
        if not (x.follows("loss", lambda: Words(f"Loses {row.loss}", advice)) and lowered):
            return []
        losses = {id: x.roll("loss.points", f"{id} lost", parse_dice(row.loss_dice)) for id in lowered}
        lasts = "For good, and hit points fall with CON" if "CON" in losses else "For good"
        x.say("loss", lambda: Words(", ".join(f"{id} −{n}" for id, n in losses.items()), lasts))
        return [each for id, loss in losses.items() for each in self.lowering(id, loss, "Major wound")]

    def lowering(self, characteristic: str, points: int, why: str) -> list[Effect]:
        lost = min(points, self.characteristic(characteristic))
        return [Effect("gain", characteristic, -lost, why)] if lost > 0 else []

    def envenom(self, x: Exchange, potency: int, paralyses: bool) -> None:
        if "CON" in self.figures and not self.unfeeling and not self.dead:
            dose = next(n for n in range(len(self.state.conditions) + 1) if not self.has(f"{VENOM}/{n}"))
            venom = Condition(
                f"{VENOM}/{dose}", f"Venom {potency}", rounds=VENOM_ROUNDS + 1,
                modifies=shifted(potency, PARALYSIS if paralyses else VENOM),
                about="Takes hold when these rounds run out.",
            )  # fmt: skip
            self.suffer(x, venom)

    # Time

    def end_round(self, x: Exchange) -> None:
        """The dying count down last, as what harms them now does so in this round."""
        super().end_round(x)
        last_rounds = self.state.marks.get(_LAST_ROUNDS)
        if last_rounds == "2" and self.has(DYING.id):
            x.affect(self, Effect("mark", _LAST_ROUNDS, text="1"))
        elif last_rounds:
            self._die_if_unsaved(x)

    def round_ends(self, x: Exchange) -> None:
        for effect in [each for each in self.state.conditions.values() if each.amount == 1]:
            self._run_out(x, begun_by(effect))

    def run_their_course(self, x: Exchange) -> None:
        """All that was only a matter of rounds."""
        for effect in [each for each in self.state.conditions.values() if each.amount]:
            self._run_out(x, begun_by(effect))
        if self.state.marks.get(_LAST_ROUNDS):
            self._die_if_unsaved(x)

    def _die_if_unsaved(self, x: Exchange) -> None:
        """One whose dying was overruled keeps the mark, as without it 0 hit points are death."""
        dies = Words(DEAD.name, "Not brought to 1 hit point in time", "awful")
        if self.hit_points > 0 or (self.has(DYING.id) and x.follows("dies", lambda: dies)):
            x.affect(self, Effect("mark", _LAST_ROUNDS))

    def _run_out(self, x: Exchange, condition: Condition) -> None:
        if condition.id == FADING.id:
            x.affect(self, condition.ends())
            if self.state.damage(MAJOR) and not self.down:
                self.suffer(x, UNCONSCIOUS, "the major wound tells")
        for dose in condition.modifies:
            if dose.target in (VENOM, PARALYSIS):
                x.affect(self, condition.ends())
                if not self.dead:
                    self._sicken(x, dose.amount, dose.target == PARALYSIS)

    def _sicken(self, x: Exchange, potency: int, paralyses: bool) -> None:
        wins = overcomes(
            x, "venom", "Venom", resistance(potency, self.characteristic("CON"), RESISTANCE_LIMITS)
        )
        if paralyses:
            if wins:
                self.suffer(x, PARALYSED)
            return
        points, note = (potency, "") if wins else (divide_up(potency, 2), "Resisted, it does half.")
        if x.adds_up("poison", lambda: Sum([(potency, "potency")], str(points), f"to {self.name}", note)):
            self._minor_wound(x, points, "Venom")

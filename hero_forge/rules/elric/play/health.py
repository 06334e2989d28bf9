"""Hit points and magic points in play: wounds, healing and rest."""

from collections.abc import Iterable

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State, Wound
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.numbers import d100_face, signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.borrowed import COLLAPSE
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.play.checks import CRITICAL, level_of
from hero_forge.rules.elric.tables import MAJOR_WOUNDS

MINOR, MAJOR = "wound", "major_wound"
FAINTED = "fainted"
DISABLED = "disabled"
"""The mark of one who cannot fight on. It counts until every major wound has healed."""
DEAD = Condition("dead", "Dead", down=True)
UNCONSCIOUS = Condition("unconscious", "Unconscious", down=True)
HOURS_A_RECOVERY = 6
_FIGHTING_ON = {"no": "cannot fight on", "no shield": "cannot use a shield"}


class Health:
    def __init__(self, hero: Adventurer, state: State) -> None:
        self.hero, self.state = hero, state

    @property
    def lost(self) -> int:
        """To wounds, and to changes made by hand."""
        return self.state.damage() - self.state.counts["hit_points"]

    @property
    def hit_points(self) -> int:
        return self.hero.hit_points.value - self.lost

    @property
    def magic_points(self) -> int:
        return self.hero.magic_points.value + self.state.counts["magic_points"]

    def conditions(self) -> list[Condition]:
        """Only the worst counts."""
        if self.hit_points <= 0:
            return [DEAD]
        if self.hit_points <= 2 or self.state.marks.get(FAINTED):
            return [UNCONSCIOUS]
        wounds = self.state.wounds.values()
        if major := [wound.text for wound in wounds if wound.location == MAJOR]:
            return [Condition(MAJOR, f"Major wound: {major[-1]}", down=bool(self.state.marks.get(DISABLED)))]
        return [Condition("wounded", counted(len(wounds), "wound"))] if wounds else []

    def moves(self) -> list[Move]:
        hit = (
            Field("damage", "Damage", 1),
            Field("impale", "Impale, or other harm that ignores armour", False),
            Field("how", "Where and how", ""),
        )
        moves = [
            Move(
                "hit",
                "Take a hit",
                "Rolls your armour and records the wound.",
                self._hit,
                fields=hit,
                provenance=COLLAPSE,
            )
        ]
        if wounds := [(w.id, _named(w)) for w in self.state.wounds.values() if not w.treatment]:
            fields = (
                Field("wound", "Wound", wounds[-1][0], choices=wounds),
                Field("physik", "Healer’s Physik, or 0 for your own", 0),
            )
            help = "Each wound is treated once. A success heals 1D3, and a critical 2D3."
            moves.append(Move("physik", "Physik", help, self._treat, fields=fields))
        if self.state.marks.get(FAINTED):
            woken = Event("Came round", effects=(Effect("mark", FAINTED),))
            moves.append(Move("wake", "Come round", "When the gamemaster says so.", lambda *_: woken))
        hours = [Field("hours", "Hours", HOURS_A_RECOVERY, least=1)]
        weeks = [Field("weeks", "Weeks", 1, least=1, most=52)]
        help = "A quarter of your POW in magic points returns every six hours."
        moves.append(Move("rest_hours", "Rest for hours", help, self._sleep, fields=hours, place="rest"))
        help = "Each week heals 1D3 hit points, oldest wounds first. Magic points return too."
        moves.append(Move("rest_weeks", "Rest for weeks", help, self._convalesce, fields=weeks, place="rest"))
        return moves

    def _hit(self, values: Values, dice: Roller) -> Event:
        damage = int(values["damage"])
        how = str(values["how"]).strip()
        stops = Dice() if values["impale"] else self.hero.body().chest.armour
        stopped = max(dice.add_up(stops, "Armour").total, 0)
        points = damage - stopped
        detail = f"{damage} damage" + (f" less {stopped} armour" if stops else ", with no armour")
        if points <= 0:
            return Event("No wound", detail, "0", "good")
        threshold = self.hero.major_wound.value
        if points >= threshold:
            return self._major_wound(points, how, detail, dice)
        title = "Wound"
        effects = [Effect("wound", MINOR, points, how)]
        earlier = self.state.damage(MINOR)
        power = self.hero.characteristics["POW"]
        if earlier < threshold <= earlier + points and not power.missing:
            chance = 4 * power.value
            roll = dice.roll("1D100", "POW × 4, to stay conscious").total
            detail += f" · POW × 4 to stay conscious: {d100_face(roll)} against {chance}%"
            if not level_of(roll, chance).succeeds:
                title = "Wounded and unconscious"
                effects.append(Effect("mark", FAINTED, text="yes"))
        return Event(title, detail, signed(-points), "bad", tuple(effects))

    def _major_wound(self, points: int, how: str, detail: str, dice: Roller) -> Event:
        roll = dice.roll("1D100", "Major wound").total
        row = row_at(self.hero.tables[MAJOR_WOUNDS], roll)
        lowered = [id for id in row.lowers if not self.hero.characteristics[id].missing]
        losses = {id: dice.roll(row.loss_dice, f"{id} lost").total for id in lowered}
        if row.lowers:
            lost = ", ".join(f"{id} −{loss}" for id, loss in losses.items()) or "nothing to lose"
        else:
            lost = f"lose {row.loss} of your choice"
        injury = ", ".join(filter(None, (row.name, _FIGHTING_ON.get(row.fights_on))))
        effects = [
            Effect("wound", MAJOR, points, f"{injury} ({how})" if how else injury),
            *(Effect("gain", id, -min(n, max(self.hero[id], 0)), "Major wound") for id, n in losses.items()),
        ]
        if row.fights_on == "no":
            effects.append(Effect("mark", DISABLED, text="yes"))
        elif self.state.marks.get(DISABLED) and not self.state.damage(MAJOR):
            effects.append(Effect("mark", DISABLED))
        detail += f" · {d100_face(roll)}: {injury} · {lost}" + (" · Move drops too" if row.slows else "")
        return Event("Major wound", detail, signed(-points), "awful", tuple(effects))

    def _treat(self, values: Values, dice: Roller) -> Event:
        wound = self.state.wounds[str(values["wound"])]
        chance = int(values["physik"]) or self.hero.skill("physik").value
        roll = dice.roll("1D100", "Physik").total
        level = level_of(roll, chance)
        rolled = dice.roll("2D3" if level == CRITICAL else "1D3", "Healing").total if level.succeeds else 0
        healed = min(rolled, wound.points)
        effects = [Effect("heal", wound.id, healed, "treated" if healed else "treated in vain")]
        if (surplus := healed - max(self.lost, 0)) > 0:  # already given back by hand
            effects.append(Effect("count", "hit_points", -surplus))
        if level.succeeds and not values["physik"]:
            effects.append(Effect("tick", "physik"))
        detail = f"Physik {chance}% · {counted(healed, 'hit point')} healed"
        return Event(level.name, detail, d100_face(roll), level.tone, tuple(effects))

    def _sleep(self, values: Values, dice: Roller) -> Event:
        hours = int(values["hours"])
        if hours < HOURS_A_RECOVERY:
            raise Refused("Magic points return only after six hours.")
        return self._rested(counted(hours, "hour"), hours, 0)

    def _convalesce(self, values: Values, dice: Roller) -> Event:
        weeks = int(values["weeks"])
        healed = dice.add_up(Dice.of(weeks, 3), "Healing").total if self.lost > 0 or self.state.wounds else 0
        return self._rested(counted(weeks, "week"), weeks * 7 * 24, healed)

    def _rested(self, time: str, hours: int, healing: int) -> Event:
        spent = max(-self.state.counts["magic_points"], 0)
        magic = min(spent, hours // HOURS_A_RECOVERY * (self.hero["POW"] // 4))
        regained = min(healing, max(self.lost, 0))
        closed = list(_oldest_first(self.state.wounds.values(), healing))
        effects = (
            *closed,
            Effect("count", "hit_points", regained - sum(effect.amount for effect in closed)),
            Effect("count", "magic_points", magic),
            Effect("mark", FAINTED),
        )
        detail = f"{counted(regained, 'hit point')} and {counted(magic, 'magic point')} regained"
        return Event(f"Rested for {time}", detail, signed(regained or magic), "good", effects)


def _named(wound: Wound) -> str:
    return counted(wound.points, "point") + (f": {wound.text}" if wound.text else "")


def _oldest_first(wounds: Iterable[Wound], points: int) -> Iterable[Effect]:
    for wound in wounds:
        if healed := min(points, wound.points):
            points -= healed
            yield Effect("heal", wound.id, healed)

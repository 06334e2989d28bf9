"""Play as both RuneQuests have it. Each game adds its own wounds, penalties and training."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.actions import gain
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move, Play, Protection, Turn
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import AnyScore, DiceScore, Score, percent
from hero_forge.engine.sheet.blocks import (
    Block,
    Cell,
    Column,
    Diagram,
    DiagramBox,
    Line,
    Listing,
    Tiles,
    cell_text,
)
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Basis
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.typed_numbers import from_stored
from hero_forge.engine.text.words import DASH, counted
from hero_forge.rules.runequest.borrowed import CHARACTERISTIC_ROLLS, EXPERIENCE, POW_GAIN, RESISTANCE
from hero_forge.rules.runequest.hero import RuneQuestHero
from hero_forge.rules.runequest.rolls import (
    Level,
    d100_face,
    experience_roll,
    level_of,
    pow_gain_roll,
    resistance_chance,
)
from hero_forge.rules.shared.blocks import score_list

H = TypeVar("H", bound=RuneQuestHero)
POISON = "poison"
"""The place of a wound that comes off total hit points only."""
FLAT_GAIN = Field("flat_gain", "Take 3 in place of 1D6", False)
FLAT_POW = Field("flat_pow", "POW: take 1 in place of 1D3−1", False)
_HOURS_A_DAY = 24
_REGAINED = "magic_points_regained"  # in 24ths of a point, so that short rests add up
_CAST = "cast/"  # starts the counter of a divine spell
_IN_HAND = "weapon_in_hand"
_TABLES = {"melee": "Roll for it: melee", "missile": "Roll for it: missile"}


class Arm(NamedTuple):
    """A weapon as it is used in a fight."""

    name: str
    strike_rank: int
    attack: Score
    parry: Score | None
    damage: DiceScore
    missile: bool
    basis: Basis  # of its strike rank


@dataclass(frozen=True)
class Castable:
    id: str
    name: str
    points: int  # the most that can go into it; for sorcery, the least
    chance: Score | None  # None where the game's chance to cast is not known
    variable: bool = False
    sorcery: bool = False
    uses: int | None = None  # of a divine spell, which costs no magic points
    reusable: bool = True
    barred: str = ""
    basis: Basis = None

    @property
    def counter(self) -> str:
        return _CAST + self.id


def choose(id: str, label: str, scores: Sequence[Score]) -> Field:
    return Field(id, label, scores[0].id, choices=[(score.id, score.label) for score in scores])


def _hits(location: DiagramBox, table: str, roll: int) -> bool:
    """A location's rolls read "16–18 (18–19)": melee, then missile."""
    ends = re.findall("[0-9]+", location.rolls.split("(")[table == "missile"])
    return int(ends[0]) <= roll <= int(ends[-1])


class RuneQuestPlay(Play[H]):
    borrowed_rules: Basis = CHARACTERISTIC_ROLLS, EXPERIENCE, POW_GAIN
    wound_rules = FROM_THE_GAME
    casting_rules = FROM_THE_GAME

    @abstractmethod
    def bands(self, chance: int) -> tuple[int, int, int]: ...

    @abstractmethod
    def unhurt_body(self) -> Diagram: ...

    @abstractmethod
    def location_condition(self, location: DiagramBox, left: int) -> str: ...

    @abstractmethod
    def total_condition(self, hit_points: int, locations: Sequence[str]) -> str:
        """What the total, and the conditions of the locations, come to."""

    @abstractmethod
    def arms(self) -> Sequence[Arm]: ...

    @abstractmethod
    def spells(self) -> Iterable[Castable]: ...

    @abstractmethod
    def listed_skills(self) -> Iterable[Score]:
        """All but weapon skills and spells."""

    @abstractmethod
    def learns_by_experience(self, skill: Score) -> bool: ...

    @abstractmethod
    def pow_dice(self) -> Dice: ...

    @abstractmethod
    def purse(self) -> Score: ...

    def penalties(self, score: Score | None) -> Mapping[str, int]:
        """What comes off a roll, by its cause."""
        return {}

    # What the window shows

    def characteristics(self) -> Tiles:
        return Tiles(list(self.hero.characteristics.values()))

    def gauge(self, id: str, label: str, maximum: int, note: str = "", less: int = 0) -> Gauge:
        return Gauge(id, label, maximum + self.state.counts[id] - less, maximum, note)

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == _REGAINED or counter.startswith(_CAST) else super().bound(counter)

    @cached_property
    def hit_points(self) -> Gauge:
        return self.gauge("hit_points", "Hit points", self.hero.hit_points.value, less=self.state.damage())

    @cached_property
    def magic_points(self) -> Gauge:
        return self.gauge("magic_points", "Magic points", self.hero.magic_points.value)

    def companion_gauges(self) -> list[Gauge]:
        return [
            self.gauge(each.id, each.name or each.kind, each.points, each.unit)
            for each in self.hero.companions
            if each.points
        ]

    @cached_property
    def _body(self) -> Diagram:
        body = self.unhurt_body()
        return replace(body, locations=[self._wounded(location) for location in body.locations])

    def _wounded(self, location: DiagramBox, more: int = 0) -> DiagramBox:
        left = location.hit_points.value - self.state.damage(location.part) - more
        return replace(location, left=left, condition=self.location_condition(location, left))

    def body(self) -> Diagram:
        return self._body

    def protection(self) -> Protection:
        points = {location.part: int(cell_text(location.armour) or 0) for location in self._body.locations}
        least, most = min(points.values()), max(points.values())
        words = str(most) if least == most else f"{least} to {most}"
        return Protection(
            points["chest"], words if most else "none", [each.basis for each in self._body.locations]
        )

    def weapons(self) -> Sequence[Block]:
        columns = (
            Column(width=3),
            Column("SR", 0.6, "centre"),
            Column("Attack", 1.2, "centre", "strong"),
            Column("Parry", 1.2, "centre", "strong"),
            Column("Damage", 2.6, "centre", "strong"),
        )
        lines = [
            Line((arm.name, str(arm.strike_rank), arm.attack, arm.parry or DASH, arm.damage), basis=arm.basis)
            for arm in self._arms
        ]
        return [Listing("Weapons", columns, lines)]

    @cached_property
    def _arms(self) -> Sequence[Arm]:
        return self.arms()

    def skills(self) -> Sequence[Listing]:
        hero, listed = self.hero, sorted(self.listed_skills(), key=lambda skill: skill.label)
        groups = [
            replace(score_list(modifier.label, own), note=modifier)
            for modifier in hero.modifiers.values()
            if (own := [skill for skill in listed if hero.modifier_of[skill.id] is modifier])
        ]
        lines = [
            Line((self._spell_title(spell), self._handle(spell)), basis=spell.basis)
            for spell in self._spells.values()
        ]
        return [*groups, replace(score_list("Spells", ()), lines=lines)] if lines else groups

    def can_roll(self, figure: AnyScore) -> bool:
        if isinstance(figure, DiceScore):
            return any(character.isdigit() for character in figure.shown)
        return any(
            figure.id in ids for ids in (self.hero.scores.skills, self.hero.characteristics, self._spells)
        )

    def turn(self) -> Turn:
        """With the weapon last attacked with, or else the best one for melee. DEX settles ties."""
        in_hand = self.state.marks.get(_IN_HAND)
        arm = max(
            self._arms,
            key=lambda arm: (arm.attack.id == in_hand, not arm.missile, arm.attack.value),
            default=None,
        )
        rank = arm.strike_rank if arm else self.hero.melee_sr.value
        return Turn((rank, -self.hero["DEX"]), f"SR {rank}", arm.basis if arm else self.hero.melee_sr)

    # Rolls

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        if spell := self._spells.get(score.id):
            return self._cast(spell, spell.points, modifier, dice)
        if score.id in self.hero.characteristics:
            return self.roll(f"{score.label} × 5:", 5 * score.value, modifier, dice)[1]
        return self.roll_skill(score, modifier, dice)[1]

    def roll(
        self, name: str, value: int, modifier: int, dice: Roller, score: Score | None = None, lift: int = 0
    ) -> tuple[Level, Event]:
        changes = {"modifier": modifier} | {why: -points for why, points in self.penalties(score).items()}
        chance = value + sum(changes.values())
        roll = dice.roll("1D100", name).total
        level = level_of(roll, chance, self.bands, known=value > 0)
        level = Level(min(level + lift, Level.CRITICAL))
        detail = f"{name} {percent(max(chance, 0))}"
        if named := [f"{signed(amount)} {why}" for why, amount in changes.items() if amount]:
            detail += f" ({value} {', '.join(named)})"
        critical, special, fumble = self.bands(max(chance, 0))
        reasons = {
            Level.CRITICAL: f"Critical on {critical} or less",
            Level.SPECIAL: f"Special on {special} or less",
            Level.FUMBLE: f"Fumble on {fumble} or more",
        }
        if level in reasons and not lift:
            detail += f". {reasons[level]}"
        return level, Event(level.words, detail, d100_face(roll), level.tone)

    def roll_skill(self, skill: Score, modifier: int, dice: Roller, lift: int = 0) -> tuple[Level, Event]:
        level, event = self.roll(skill.label, skill.value, modifier, dice, skill, lift)
        if any(arm.attack is skill for arm in self._arms):
            event = noting(event, "", Effect("mark", _IN_HAND, text=skill.id))
        if level >= Level.SUCCESS and self.learns_by_experience(skill):
            event = noting(event, "Ticked for experience", Effect("tick", skill.id))
        return level, event

    def _resist(self, values: Values, dice: Roller) -> Event:
        active, passive = int(values["active"]), int(values["passive"])
        return self.roll(
            f"Resistance, {active} against {passive}:",
            resistance_chance(active, passive),
            0,
            dice,
        )[1]

    def _roll_characteristic(self, values: Values, dice: Roller) -> Event:
        id, times = str(values["characteristic"]), int(values["times"])
        return self.roll(f"{id} × {times}:", times * self.hero[id], 0, dice)[1]

    # Magic

    @cached_property
    def _spells(self) -> dict[str, Castable]:
        """By the id of the number that is clicked to cast them."""
        return {
            spell.chance.id if spell.sorcery and spell.chance else spell.counter: spell
            for spell in self.spells()
        }

    def _uses_left(self, spell: Castable) -> int:
        return max((spell.uses or 0) - self.state.counts[spell.counter], 0)

    def _spell_title(self, spell: Castable) -> str:
        if spell.uses is not None:
            return f"{spell.name} ({self._uses_left(spell)} of {spell.uses})"
        return f"{spell.name} ({spell.barred})" if spell.barred else spell.name

    def _handle(self, spell: Castable) -> Cell:
        """Spells share a chance to cast, so each needs a number of its own to be clicked."""
        chance = spell.chance
        if chance is None:
            handle = Score(spell.counter, spell.name, "The points that it takes.", "{} pt".format, None)
            return handle.add(spell.points, "Points", "")
        if spell.sorcery:
            return chance
        handle = Score(spell.counter, spell.name, chance.help, percent, None)
        return handle.add(lambda: chance.value, chance.label, "", chance)

    def _cast(self, spell: Castable, points: int, modifier: int, dice: Roller) -> Event:
        if spell.barred:
            raise Refused(f"{spell.name} is {spell.barred}, so it cannot be cast.")
        if spell.uses is not None:
            if not self._uses_left(spell):
                raise Refused(f"{spell.name} has been used up.")
            paid = "Marked off", Effect("count", spell.counter, 1)
        elif points > (left := self.magic_points.current):
            raise Refused(f"{spell.name} takes {counted(points, 'magic point')}, and you have {left}.")
        else:
            paid = f"{counted(points, 'magic point')} spent", Effect("count", "magic_points", -points)
        if spell.chance is None:
            return noting(Event("Spell cast", spell.name, str(points), "good"), *paid)
        if spell.sorcery:
            level, event = self.roll_skill(spell.chance, modifier, dice)
        else:
            level, event = self.roll(spell.name, spell.chance.value, modifier, dice)
        return noting(event, *paid) if level >= Level.SUCCESS else event

    def _cast_chosen(self, values: Values, dice: Roller) -> Event:
        spell = self._spells[str(values["spell"])]
        points = int(values["points"]) or spell.points
        fits = points <= spell.points if spell.variable else points == spell.points
        if not (fits or spell.sorcery or spell.uses is not None):
            raise Refused(f"{spell.name} takes {'up to ' * spell.variable}{counted(spell.points, 'point')}.")
        return self._cast(spell, points, int(values["modifier"]), dice)

    def _regain_spells(self, values: Values, dice: Roller) -> Event:
        used = [
            spell for spell in self._spells.values() if spell.reusable and self.state.counts[spell.counter]
        ]
        if not used:
            raise Refused("No spell that can be regained has been used.")
        effects = tuple(self.reset(spell.counter) for spell in used)
        return Event("Spells regained", ", ".join(spell.name for spell in used), tone="good", effects=effects)

    # Wounds and rest

    def _take_hit(self, values: Values, dice: Roller) -> Event:
        damage, where, rolled = int(values["damage"]), str(values["location"]), ""
        location, armour = None, 0
        if where in _TABLES:
            roll = dice.roll("1D20", "Hit location").total
            location = next(each for each in self._body.locations if _hits(each, where, roll))
            rolled = f". Location roll {roll}"
        elif where != POISON:
            location = next(each for each in self._body.locations if each.part == where)
        if location and not values["ignore_armour"]:
            armour = int(str(location.armour) or 0)
        points, name = damage - armour, location.name if location else "Poison"
        working = f"{damage} damage" + (f" less {armour} armour" if armour else "")
        if points <= 0:
            return Event(f"{name}: no harm done", working + rolled, "0")
        local = self._wounded(location, points).condition if location else ""
        whole = self.total_condition(self.hit_points.current - points, [local])
        title = f"{name} {local}".strip() + (f": {whole.lower()}" if whole else "")
        wound = Effect("wound", location.part if location else POISON, points, working)
        return Event(title, working + rolled, signed(-points), "awful" if whole else "bad", (wound,))

    def reset(self, counter: str) -> Effect:
        return Effect("count", counter, -self.state.counts[counter])

    def _rest(self, values: Values, dice: Roller) -> Event:
        """RQ3-64 and AIG-29."""
        hours, carried = int(values["hours"]), self.state.counts[_REGAINED]
        lacking = max(-self.state.counts["magic_points"], 0)
        points, part = divmod(carried % _HOURS_A_DAY + hours * self.hero["POW"], _HOURS_A_DAY)
        if points >= lacking:
            points, part = lacking, 0
        effects = Effect("count", "magic_points", points), Effect("count", _REGAINED, part - carried)
        detail = f"{counted(points, 'magic point')} regained, at {self.hero['POW']}/24 an hour"
        return Event(f"{counted(hours, 'hour')} passed", detail, signed(points), "good", effects)

    def _recover(self, values: Values, dice: Roller) -> Event:
        healed = [Effect("heal", wound.id, wound.points) for wound in self.state.wounds.values()]
        filled = [self.reset(id) for id in (_REGAINED, *(gauge.id for gauge in self.gauges()))]
        return Event("Fully recovered", "Every wound is healed", tone="good", effects=(*healed, *filled))

    def _pay(self, values: Values, dice: Roller) -> Event:
        purse, amount = self.purse(), from_stored(values["amount"])
        spent = values["way"] == "spend"
        if not amount:
            raise Refused("Type an amount above 0.")
        if spent and amount > purse.exact:
            raise Refused(f"{purse.label}: you have only {purse.shown}.")
        reason = str(values["reason"]).strip() or ("Spent" if spent else "Received")
        return gain(purse, -amount if spent else amount, reason)

    def moves(self) -> Sequence[Move]:
        places = [*_TABLES.items(), *((each.part, each.name) for each in self._body.locations)]
        hit = [
            Field("damage", "Damage", 1, least=1),
            Field("location", "Where", "melee", choices=[*places, (POISON, "Poison: the total only")]),
            Field("ignore_armour", "Ignore armour", False),
        ]
        money = [
            Field("way", "Money", "receive", choices=[("receive", "Receive"), ("spend", "Spend")]),
            Field("amount", self.purse().label, 1, most=999_999, step=self.purse().step),
            Field("reason", "For what", ""),
        ]
        contest = [Field("active", "Your score", self.hero["POW"]), Field("passive", "Its score", 10)]
        multiple = [
            choose("characteristic", "Characteristic", list(self.hero.characteristics.values())),
            Field("times", "Times", 5, least=1, most=10),
        ]
        hours = [Field("hours", "Hours", 8, least=1)]
        return [
            Move("hit", "Take a hit", "What passes armour comes off the location and the total.",
                 self._take_hit, fields=hit, provenance=self.wound_rules),
            Move("money", "Money", "Receive or spend some.", self._pay, fields=money),
            Move("resist", "Resistance roll", "50%, and 5 for each point that you have over it.",
                 self._resist, fields=contest, place="dice", provenance=RESISTANCE),
            Move("characteristic", "Characteristic roll", "The gamemaster says how many times it counts.",
                 self._roll_characteristic, fields=multiple, place="dice"),
            Move("rest", "Let hours pass", "Magic points return at POW ÷ 24 an hour.",
                 self._rest, fields=hours, place="rest"),
            *self._spell_moves(),
            Move("recover", "Recover fully", "Between adventures: heal every wound and refill every gauge.",
                 self._recover, place="rest"),
        ]  # fmt: skip

    def _spell_moves(self) -> Iterable[Move]:
        if choices := [(id, self._spell_title(spell)) for id, spell in self._spells.items()]:
            fields = [
                Field("spell", "Spell", choices[0][0], choices=choices),
                Field("points", "Magic points (0 for the usual)", 0),
                Field("modifier", "Modifier", 0, least=-999),
            ]
            help = "A success spends its points. Take off any cost of a failure yourself."
            yield Move(
                "cast",
                "Cast a spell",
                help,
                self._cast_chosen,
                fields=fields,
                place="dice",
                provenance=self.casting_rules,
            )
        if any(spell.uses and spell.reusable for spell in self._spells.values()):
            help = "When your gamemaster says that your god has renewed them."
            yield Move("regain", "Regain divine spells", help, self._regain_spells, place="rest")

    # Experience

    def tickable(self) -> Sequence[Score]:
        skills = [skill for skill in self.hero.scores.skills.values() if self.learns_by_experience(skill)]
        return [*skills, self.hero.characteristics["POW"]]

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        if score.id == "POW":
            return pow_gain_roll(score, self.pow_dice(), 1 if values.get(FLAT_POW.id) else None, dice)
        modifier = self.hero.modifier_of[score.id].value
        return experience_roll(score, modifier, 3 if values.get(FLAT_GAIN.id) else None, dice)

    def trainable(self) -> Sequence[Score]:
        return [*self.hero.characteristics.values(), *self.hero.scores.skills.values(), self.purse()]


def noting(event: Event, words: str, *effects: Effect) -> Event:
    detail = f"{event.detail}. {words}" if words else event.detail
    return replace(event, detail=detail, effects=(*event.effects, *effects))

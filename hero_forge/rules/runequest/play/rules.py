"""What the window asks of play, answered for both RuneQuests."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance, Level, resistance
from hero_forge.engine.fight.wielded import IN_HAND
from hero_forge.engine.play.fighting import Arm, Protection, Repertoire
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move, Play
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import AnyScore, DiceScore, Score
from hero_forge.engine.sheet.blocks import Block, Column, Diagram, Line, Listing
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Basis
from hero_forge.engine.text.words import DASH
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.borrowed import CHARACTERISTIC_ROLLS, EXPERIENCE, POW_GAIN, RESISTANCE
from hero_forge.rules.runequest.castable import CAST, REGAINED, Castable
from hero_forge.rules.runequest.hero import RankedWeapon, RuneQuestHero
from hero_forge.rules.runequest.play.casting import Casting
from hero_forge.rules.runequest.rolls import (
    d100_roll,
    experience_roll,
    noting,
    pow_gain_roll,
)
from hero_forge.rules.shared.sheet.scores import score_list

if TYPE_CHECKING:
    from hero_forge.engine.fight.deeds import Deed
    from hero_forge.rules.runequest.fight.fighter import RuneQuestFighter

H = TypeVar("H", bound=RuneQuestHero)
FLAT_GAIN = Field("flat_gain", "Take 3 in place of 1D6", False)
FLAT_POW = Field("flat_pow", "POW: take 1 in place of 1D3−1", False)
_USUAL_MULTIPLE = 5


def choose(id: str, label: str, scores: Sequence[Score]) -> Field:
    return Field(id, label, scores[0].id, choices=[(score.id, score.label) for score in scores])


class RuneQuestPlay(Play[H]):
    borrowed_rules: Basis = CHARACTERISTIC_ROLLS, EXPERIENCE, POW_GAIN
    casting_rules = FROM_THE_GAME
    secret_rolls = "listen", "scan", "search", "track", "hide", "sneak"

    @abstractmethod
    def bands(self, chance: int) -> tuple[int, int, int]: ...

    @abstractmethod
    def spells(self) -> Iterable[Castable]: ...

    @abstractmethod
    def listed_skills(self) -> Iterable[Score]:
        """All but weapon skills and spells."""

    @abstractmethod
    def pow_dice(self) -> Dice: ...

    @property
    def rules(self) -> "RuneQuestFighter":
        """A sheet does without it, and so is spared loading the rules of a fight."""
        return cast("RuneQuestFighter", self.fighter)

    def learns_by_experience(self, skill: Score) -> bool:
        return self.hero.learns_by_experience(skill.id)

    # What the window shows

    def gauge(self, id: str, label: str, maximum: int, note: str = "", less: int = 0) -> Gauge:
        return Gauge(id, label, maximum + self.state.counts[id] - less, maximum, note)

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == REGAINED or counter.startswith(CAST) else super().bound(counter)

    @cached_property
    def hit_points(self) -> Gauge:
        return self.gauge("hit_points", "Hit points", self.hero.hit_points.value, less=self.state.damage())

    @cached_property
    def magic_points(self) -> Gauge:
        return self.gauge("magic_points", "Magic points", self.hero.magic_points.value)

    def companion_gauges(self) -> list[Gauge]:
        return [
            self.gauge(each.id, each.name or each.kind, each.points, each.unit)
            for each in self.hero.mounts_and_companions()
            if each.points
        ]

    @cached_property
    def _casting(self) -> Casting:
        spells = {spell.score_id: spell for spell in self.spells()}
        return Casting(spells, self.state)

    def diagram(self) -> Diagram:
        return self.rules.marked_on(body_diagram(self.hero.body(), equipped=True))

    def protection(self) -> Protection:
        body = self.hero.body()
        armours = sorted((part.armour for part in body.parts.values()), key=lambda armour: armour.highest)
        least, most = armours[0], armours[-1]
        words = most.shown if least == most else f"{least.shown} to {most.shown}"
        return Protection(body.chest.armour.highest, words if most else "none", list(body.parts.values()))

    @cached_property
    def _ready(self) -> Sequence[RankedWeapon]:
        return self.hero.ready_weapons()

    def arms(self) -> list[Arm]:
        return [self.arm(weapon)._replace(strike_rank=weapon.strike_rank) for weapon in self._ready]

    def repertoires(self) -> Sequence[Repertoire]:
        return self._casting.repertoires(self.name_with_strength)

    def name_with_strength(self, spell: Castable) -> str:
        return spell.name

    def weapons(self) -> Sequence[Block]:
        columns = (
            Column(width=3),
            Column("SR", 0.6, "centre"),
            Column("Attack", 1.2, "centre", "strong"),
            Column("Parry", 1.2, "centre", "strong"),
            Column("Damage", 2.6, "centre", "strong"),
        )
        lines = [
            Line(
                (each.name, each.strike_rank.shown, each.attack, each.parry or DASH, each.damage or DASH),
                basis=(each, each.strike_rank),
            )
            for each in self._ready
        ]
        return [Listing("Weapons", columns, lines)]

    def skills(self) -> Sequence[Listing]:
        hero = self.hero
        listed = sorted(self.listed_skills(), key=lambda skill: skill.label)
        groups = [
            replace(score_list(modifier.label, own), note=modifier)
            for modifier in hero.modifiers.values()
            if (own := [skill for skill in listed if hero.modifier_of[skill.id] is modifier])
        ]
        ready = {weapon.attack.id for weapon in self._ready}
        others = [weapon for weapon in hero.known_weapons() if weapon.attack.id not in ready]
        if skills := {skill.id: skill for each in others for skill in (each.attack, each.parry) if skill}:
            groups.append(score_list("Weapons not at hand", skills.values()))
        if lines := self._casting.lines():
            groups.append(replace(score_list("Spells", ()), lines=lines))
        return groups

    def can_roll(self, figure: AnyScore) -> bool:
        if isinstance(figure, DiceScore):
            return bool(parse_dice(figure.get() or "0"))
        if figure.id in self.hero.scores.skills or figure.id in self.hero.characteristics:
            return not figure.missing
        return figure.id in self._casting.spells

    # Rolls

    def rolled_at(self, score: Score, modifier: int = 0) -> Chance:
        if score.id in self.hero.characteristics:
            return self.fighter.chance(_USUAL_MULTIPLE * score.value).plus(modifier, "modifier")
        return self.rules.capped(super().rolled_at(score, modifier), *self.fighter.roles(score.id))

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        if spell := self._casting.spells.get(score.id):
            from hero_forge.engine.play.alone import doing

            deed = next(each for each in self.spell_deeds() if each.id == spell.counter)
            return doing(self.fighter, deed, modifier)({}, dice)
        if score.id in self.hero.characteristics:
            return self._roll_multiple(score.id, _USUAL_MULTIPLE, modifier, dice)
        return self.roll_skill(score, modifier, dice)[1]

    def roll(
        self, name: str, value: int, modifier: int, dice: Roller, roles: Sequence[str] = (), lift: int = 0
    ) -> tuple[Level, Event]:
        chance = self.rules.capped(self.fighter.chance(value, *roles).plus(modifier, "modifier"), *roles)
        level, event = d100_roll(name, chance, self.bands, dice, lift)
        spent = (each for _, each in self.fighter.bearing_on(*roles) if each.once)
        return level, noting(event, "", *dict.fromkeys(each.ends() for each in spent))

    def roll_skill(self, skill: Score, modifier: int, dice: Roller, lift: int = 0) -> tuple[Level, Event]:
        level, event = self.roll(skill.label, skill.value, modifier, dice, self.fighter.roles(skill.id), lift)
        if arm := next((arm for arm in self.rules.arms if arm.attack_skill == skill.id), None):
            event = noting(event, "", Effect("mark", IN_HAND, text=arm.id))
        if level >= Level.SUCCESS and self.learns_by_experience(skill):
            event = noting(event, "Ticked for experience", Effect("tick", skill.id))
        return level, event

    def _resist(self, values: Values, dice: Roller) -> Event:
        active, passive = int(values["active"]), int(values["passive"])
        name = f"Resistance, {active} against {passive}:"
        return self.roll(name, resistance(active, passive).value, 0, dice)[1]

    def _roll_multiple(self, characteristic: str, times: int, modifier: int, dice: Roller) -> Event:
        return self.roll(f"{characteristic} × {times}:", times * self.hero[characteristic], modifier, dice)[1]

    def _roll_characteristic(self, values: Values, dice: Roller) -> Event:
        return self._roll_multiple(str(values["characteristic"]), int(values["times"]), 0, dice)

    def refilled(self) -> Sequence[str]:
        """Divine spells are not among the gauges: only a god gives them back."""
        return [REGAINED, *(gauge.id for gauge in self.gauges())]

    def spell_deeds(self) -> Sequence["Deed"]:
        from hero_forge.rules.runequest.fight.casting import RuneQuestCaster  # a sheet does without it

        known = self._casting.spells.values()
        return RuneQuestCaster(self.hero, self.fighter, known, self.casting_rules).deeds()

    def moves(self) -> Sequence[Move]:
        from hero_forge.rules.runequest.play.rest import rest_moves

        contest = [Field("active", "Your score", self.hero["POW"]), Field("passive", "Its score", 10)]
        return [
            *self.fighters_moves("hit", "first_aid"),
            self.money_move(),
            Move("resist", "Resistance roll", "50%, and 5 for each point that you have over it.",
                 self._resist, fields=contest, place="dice", provenance=RESISTANCE),
            *self._characteristic_moves(),
            *rest_moves(self.rules),
            self.round_move(),
            *self._casting.moves(),
            self.recovery_move(),
        ]  # fmt: skip

    def _characteristic_moves(self) -> Iterable[Move]:
        if characteristics := self.hero.present_characteristics():
            fields = [
                choose("characteristic", "Characteristic", characteristics),
                Field("times", "Times", _USUAL_MULTIPLE, least=1, most=10),
            ]
            help = "The gamemaster says how many times it counts."
            yield Move(
                "characteristic",
                "Characteristic roll",
                help,
                self._roll_characteristic,
                fields=fields,
                place="dice",
            )

    # Experience

    def tickable(self) -> Sequence[Score]:
        skills = [skill for skill in self.hero.scores.skills.values() if self.learns_by_experience(skill)]
        power = self.hero.characteristics["POW"]
        return skills if power.missing else [*skills, power]

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        if score.id == "POW":
            return pow_gain_roll(score, self.pow_dice(), 1 if values.get(FLAT_POW.id) else None, dice)
        modifier = self.hero.modifier_of[score.id].value
        return experience_roll(score, modifier, 3 if values.get(FLAT_GAIN.id) else None, dice)

    def trainable(self) -> Sequence[Score]:
        return [*self.hero.present_characteristics(), *self.hero.scores.skills.values(), self.hero.money]

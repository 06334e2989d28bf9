"""What is the same at the table for a person and a creature: gauges, the body, and rolls of skills."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar, cast, get_args

from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Values
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.play.fighting import ArmHeadings, Protection, Target
from hero_forge.engine.play.rules import CEILING, FLOOR, Bound, Gauge, Move, Play
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event, Wound
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox, Region
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import written
from hero_forge.rules.harn.anatomy import spots
from hero_forge.rules.harn.borrowed import PHYSICAL_PENALTY, SKILL_ROLLS
from hero_forge.rules.harn.combatant import Combatant
from hero_forge.rules.harn.fight.chances import held
from hero_forge.rules.harn.fight.fighter import HarnFighter
from hero_forge.rules.harn.fight_tables import BODY_PLANS
from hero_forge.rules.harn.handling import WEAPON_ASPECTS
from hero_forge.rules.harn.injuries import BLOOD, FATIGUE, INJURY, PENALTY, Injury, worst
from hero_forge.rules.harn.play.healing import healing_moves
from hero_forge.rules.harn.play.rolls import roll_against
from hero_forge.rules.shared.creatures.tables import UNFEELING

C = TypeVar("C", bound=Combatant)


def _by_aspect(protection: Mapping[str, Dice]) -> str:
    """Such as "2/8/5"."""
    return "/".join(stops.shown for stops in protection.values())


class CombatantPlay(Play[C]):
    borrowed_rules: Basis = SKILL_ROLLS, PHYSICAL_PENALTY
    fight_scores = "dodge", "mobility"
    arm_headings = ArmHeadings("Defence", "Impact", "WQ")
    target_legend = "A location has its D100 roll and its armour against blunt/edge/point (B, E and P)."

    def make_fighter(self) -> HarnFighter:
        return HarnFighter(self.hero, self.state)

    @property
    def contender(self) -> HarnFighter:
        return cast(HarnFighter, self.fighter)

    def _bodily_gauges(self) -> list[Gauge]:
        hero, counts, penalties = self.hero, self.state.counts, self.contender.penalties
        load = "" if hero.is_creature else f"encumbrance {self.contender.encumbrance}"
        slack = penalties.get("other", 0) - counts[PENALTY]
        gauges = [
            Gauge(PENALTY, "Physical penalty", sum(penalties.values()), None, load, slack),
            Gauge(INJURY, "Injury points", self.state.damage() + counts[INJURY], None),
        ]
        if UNFEELING not in hero.nature:
            gauges.append(Gauge(FATIGUE, "Fatigue", counts[FATIGUE], None))
        if self.contender.feels:
            full, lost = self.contender.attributes["END"], self.contender.blood_lost
            note = f"{lost} lost; below 0 is death" if lost else ""
            gauges.append(Gauge(BLOOD, "Blood", full + counts[BLOOD], full, note))
        return gauges

    def gauges(self) -> Sequence[Gauge]:
        return [*self._bodily_gauges(), *self.arm_gauges()]

    def lasting_gauges(self) -> Sequence[Gauge]:
        """Blood is left out until some is lost."""
        penalty, *rest = self._bodily_gauges()
        return [replace(penalty, note=""), *(each for each in rest if each.current != each.maximum)]

    def bound(self, counter: str) -> Bound | None:
        if counter == PENALTY:  # it changes a figure that has its own parts
            return None
        return {INJURY: Bound(-1, wounds=True), FATIGUE: FLOOR}.get(counter, CEILING)

    def _weakest(self, part: str) -> dict[str, Dice]:
        """The least armour on a part of the body, by the aspects of weapons."""
        every = spots(self.hero.tables, self.hero.shape).values()
        covered = [self.contender.protection[spot.location.id] for spot in every if spot.part == part]
        return {
            aspect: min(
                (each[aspect] for each in covered),
                key=lambda stops: stops.lowest + stops.highest,
                default=Dice(),
            )
            for aspect in WEAPON_ASPECTS
        }

    def diagram(self) -> Diagram | None:
        """With no hit points to run down, each part shows its injury points and its weakest armour."""
        if not self.hero.is_humanoid:
            return None
        boxes = []
        for part in get_args(Region):
            armour = _by_aspect(self._weakest(part))
            wounds = [wound for wound in self.state.wounds.values() if wound.location == part]
            points = Score(f"{part}.injury", "Injury points", "They add to your penalty.", written, None)
            points.add(self.state.damage(part), "Injuries here", "")
            boxes.append(DiagramBox(part, self.wound_name(part), "", armour, points, None, worst(wounds)))
        note = "Injury points, and least blunt/edge/point armour"
        return Diagram("Body", boxes, note=note, basis=self.hero.protection_basis())

    def protection(self) -> Protection:
        humanoid = self.hero.is_humanoid
        weakest = self._weakest("chest" if humanoid else self.hero.body().plan.chest)
        words = _by_aspect(weakest) + (" on the chest" if humanoid else "")
        return Protection(weakest["edge"].highest, words, self.hero.protection_basis())

    def targets(self) -> list[Target]:
        """In the order of the rolls. One that has none, such as the back, follows the one before it."""
        basis = self.hero.protection_basis()
        targets = [
            target._replace(
                armour=_by_aspect({aspect: stops[aspect] for aspect in WEAPON_ASPECTS}),
                basis=(target.basis, basis),
            )
            for target, stops in zip(super().targets(), self.contender.protection.values(), strict=True)
        ]
        firsts: list[int] = []
        for part in self.hero.body().parts.values():
            firsts.append(min(part.location.rolls["melee"] or firsts[-1:], default=0))
        return [target for _, target in sorted(zip(firsts, targets, strict=True), key=lambda each: each[0])]

    def wound_place(self, wound: Wound) -> str:
        return Injury.of(wound).location or super().wound_place(wound)

    def wound_name(self, location: str) -> str:
        part = None if self.hero.is_humanoid else self.hero.tables[BODY_PLANS].get(location)
        return part.name if part else super().wound_name(location)

    def rolled_at(self, score: Score, modifier: int = 0) -> Chance:
        return held(super().rolled_at(score, modifier))

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        return roll_against(score.label, self.rolled_at(score, modifier), dice)

    def injury_moves(self) -> list[Move]:
        """The log's badge for a hit is its injury, and not the roll for its location."""
        (hit,) = self.fighters_moves("hit")

        def run(values: Values, dice: Roller) -> Event:
            event = hit.run(values, dice)
            codes = (Injury(*each.details).code for each in event.effects if each.kind == "wound")
            return replace(event, badge=next(codes, "0"))

        return [replace(hit, run=run), *healing_moves(self.contender)]

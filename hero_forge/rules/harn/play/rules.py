"""HarnMaster at the table: what is shown, and how each score is rolled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from hero_forge.engine.belongings.conditions import Condition, Modifier
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.fighter import Turn
from hero_forge.engine.play.fighting import Arm, ArmHeadings, Target
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move, Play, Protection, Repertoire
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.events import Effect, Event, State, Wound
from hero_forge.engine.scores import AnyScore, DiceScore, Score
from hero_forge.engine.sheet.blocks import Block, Diagram, DiagramBox, Listing, Region
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.belongings import WEAPON_ASPECTS, WIELDED
from hero_forge.rules.harn.borrowed import DEVELOPMENT, PHYSICAL_PENALTY, SKILL_ROLLS
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES
from hero_forge.rules.harn.candidates.person import LAST_GENERATION
from hero_forge.rules.harn.hero import PSIONIC, SPELL_GROUP, Adventurer
from hero_forge.rules.harn.injuries import Injury, worst
from hero_forge.rules.harn.play.arms import by_use, impact_moves, unskilled, weapon_listing
from hero_forge.rules.harn.play.casting import casting_moves, repertoires, with_effect
from hero_forge.rules.harn.play.growth import develop, development_fields, growth_moves
from hero_forge.rules.harn.play.hits import PARTS, injury_moves, spots
from hero_forge.rules.harn.play.rolls import needed, roll_under
from hero_forge.rules.harn.play.strain import INJURY, PENALTY, Strain, healed_by_hand
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.shared.standard.fighter import StandardFighter

GROUPS = ("Combat", "Physical", "Communication", "Craft", "Languages", PSIONIC, SPELL_GROUP)
USUAL_MULTIPLE = 5
NIGHT = "night"
"""The mark that holds what darkness takes off Eyesight."""


def _by_aspect(protection: Mapping[str, Dice]) -> str:
    """Such as "2/8/5"."""
    return "/".join(stops.shown for stops in protection.values())


class HarnPlay(Play[Adventurer]):
    borrowed_rules = SKILL_ROLLS, PHYSICAL_PENALTY, DEVELOPMENT
    secret_rolls = "awareness", "EYE", "HRG", "SMT", "intrigue", "tracking", "stealth"
    fight_scores = "dodge", "mobility"
    arm_headings = ArmHeadings("Defence", "Impact", "WQ")
    target_legend = "A location has its D100 roll and its armour against blunt/edge/point (B, E and P)."

    def __init__(self, hero: Adventurer, state: State) -> None:
        super().__init__(hero, state)
        self.strain = Strain(hero, state)
        self._reflexes = [hero.initiative, hero.dodge, hero.mobility]

    def make_fighter(self) -> StandardFighter:
        return StandardFighter(self.hero, self.state)

    def gauges(self) -> Sequence[Gauge]:
        piety = self.hero.piety
        return [*self.strain.gauges(), Gauge(piety.id, piety.label, piety.value, None)]

    def lasting_gauges(self) -> Sequence[Gauge]:
        penalty, *rest = self.gauges() if self.hero.invocations() else self.strain.gauges()
        return [replace(penalty, note=""), *rest]

    def bound(self, counter: str) -> Bound | None:
        if counter in (PENALTY, self.hero.piety.id):  # changes to a figure that has its own parts
            return None
        return Bound(-1, wounds=True) if counter == INJURY else FLOOR

    def healed_by_hand(self, points: int) -> tuple[Effect, ...]:
        return healed_by_hand(self.state, points)

    @cached_property
    def _armour(self) -> Mapping[str, Mapping[str, Dice]]:
        return self.hero.protection()

    def _weakest(self, part: Region) -> dict[str, Dice]:
        """The least armour on a part of the body, by the aspects of weapons."""
        covered = [
            self._armour[spot.location.id] for spot in spots(self.hero.tables).values() if spot.part == part
        ]
        return {
            aspect: min((each[aspect] for each in covered), key=lambda stops: stops.lowest + stops.highest)
            for aspect in WEAPON_ASPECTS
        }

    def diagram(self) -> Diagram:
        """With no hit points to run down, each part shows its injury points and its weakest armour."""
        boxes = []
        for part in PARTS:
            armour = _by_aspect(self._weakest(part))
            wounds = [wound for wound in self.state.wounds.values() if wound.location == part]
            points = Score(f"{part}.injury", "Injury points", "They add to your penalty.", written, None)
            points.add(self.state.damage(part), "Injuries here", "")
            boxes.append(DiagramBox(part, self.wound_name(part), "", armour, points, None, worst(wounds)))
        note = "Injury points, and least blunt/edge/point armour"
        return Diagram("Body", boxes, note=note, basis=self.hero.protection_basis())

    def conditions(self) -> Sequence[Condition]:
        """The gamemaster rules on shock and death, so no injury takes anyone out of a fight by itself."""
        wounds = self.state.wounds.values()
        if not wounds:
            return []
        severity = f"worst {worst(wounds)}" if len(wounds) > 1 else worst(wounds)
        bodily = [score for score in (*self._reflexes, *self.tickable()) if self._is_bodily(score)]
        modifies = {Modifier(score.id, -max(0, self.strain.injury)): None for score in bodily}
        name = f"{counted(len(wounds), 'injury', 'injuries')}, {severity}"
        return [Condition("injured", name, modifies=tuple(modifies))]

    def arms(self) -> list[Arm]:
        weapons = {(weapon.attack.id, weapon.figures): weapon for weapon in self.at_hand()}.values()
        uses = [use for weapon in weapons for use in by_use(self.arm(weapon), weapon.item, self.hero.tables)]
        return [*uses, *unskilled(self.hero)]

    def targets(self) -> list[Target]:
        """In the order of the rolls. One that has none, such as the back, follows the one before it."""
        basis = self.hero.protection_basis()
        targets = [
            target._replace(
                armour=_by_aspect({aspect: stops[aspect] for aspect in WEAPON_ASPECTS}),
                basis=(target.basis, basis),
            )
            for target, stops in zip(super().targets(), self._armour.values(), strict=True)
        ]
        firsts: list[int] = []
        for part in self.hero.body().parts.values():
            firsts.append(min(part.location.rolls["melee"] or firsts[-1:], default=0))
        return [target for _, target in sorted(zip(firsts, targets, strict=True), key=lambda each: each[0])]

    def wound_place(self, wound: Wound) -> str:
        return Injury.of(wound).location or super().wound_place(wound)

    def weapons(self) -> Sequence[Block]:
        return [weapon_listing(self.hero)]

    def protection(self) -> Protection:
        weakest = self._weakest("chest")
        words = f"{_by_aspect(weakest)} on the chest"
        return Protection(weakest["edge"].highest, words, self.hero.protection_basis())

    def repertoires(self) -> Sequence[Repertoire]:
        return repertoires(self.hero)

    def skills(self) -> Sequence[Listing]:
        hero = self.hero
        groups: dict[str, list[Score]] = {group: [] for group in GROUPS}
        groups["Combat"] += self._reflexes
        for skill in sorted(hero.open_skills(), key=lambda skill: skill.score.label):
            groups.setdefault(skill.group, []).append(skill.score)
        groups[PSIONIC] += [hero.resistance] if hero.resistance else []
        groups["Traits"] = list(hero.traits.values())
        return [score_list(title, scores) for title, scores in groups.items() if scores]

    def can_roll(self, figure: AnyScore) -> bool:
        hero = self.hero
        if isinstance(figure, DiceScore) or WIELDED in figure.extra:
            return True
        if figure.missing:
            return False
        named = (hero.scores.skills, hero.attributes, hero.traits)
        return any(figure.id in each for each in named) or figure in (*self._reflexes, hero.resistance)

    def chance(self, score: Score) -> int:
        if score.id in self.hero.traits or score is self.hero.resistance:
            return score.value
        if score.id in self.hero.attributes:
            return needed(score.value * USUAL_MULTIPLE, self._darkness(score.id, USUAL_MULTIPLE))
        return needed(score.value, self._penalties(score))

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        if score.id in self.hero.traits:
            return self._test_trait(score, modifier, dice)
        if score.id in self.hero.attributes:
            return self._test_attribute(score.id, USUAL_MULTIPLE, modifier, dice)
        if self.hero.resistance and score.id == self.hero.resistance.id:
            roll = dice.roll("1D100", score.label).total
            chance = score.value + modifier
            if roll <= chance:
                return Event("Resisted", f"{score.label} {chance}%", f"{roll:02}", "good")
            return Event("Not resisted", f"{score.label} {chance}%", f"{roll:02}", "bad")
        event = roll_under(score.label, score.value, self._penalties(score) | {"modifier": modifier}, dice)
        return with_effect(event, self.hero.spells[score.id]) if score.id in self.hero.studied else event

    def _penalties(self, score: Score) -> dict[str, int]:
        if not self._is_bodily(score):
            return {}
        return {name: -points for name, points in self.strain.penalties().items()}

    def _darkness(self, attribute: str, multiple: int) -> dict[str, int]:
        if attribute != "EYE":
            return {}
        return {"darkness": -int(self.state.marks.get(NIGHT) or 0) * multiple}

    def _is_bodily(self, score: Score) -> bool:
        if skill := self.hero.skills.held.get(score.id):
            return skill.group in ("Physical", "Combat")
        return WIELDED in score.extra or any(score.id == each.id for each in self._reflexes)

    def _test_trait(self, trait: Score, modifier: int, dice: Roller) -> Event:
        """The roll is always against the left trait. A modifier favours the one that was asked for."""
        left, right = next(pair for pair in self.hero.trait_pairs if trait.id in (pair[0].id, pair[1].id))
        limit = left.value + (modifier if trait.id == left.id else -modifier)
        roll = dice.roll("1D20", f"{left.label} or {right.label}").total
        acted = left if roll <= limit else right
        detail = f"{left.label} on {written(limit)} or less, or else {right.label}"
        return Event(
            f"Acts {acted.label.lower()}", detail, str(roll), "good" if acted.id == trait.id else "bad"
        )

    def _test_attribute(self, id: str, multiple: int, modifier: int, dice: Roller) -> Event:
        label = f"{ATTRIBUTES[id].name} × {multiple}"
        level = self.hero.attributes[id].value * multiple
        return roll_under(label, level, self._darkness(id, multiple) | {"modifier": modifier}, dice)

    def moves(self) -> Sequence[Move]:
        hero = self.hero
        injuries = injury_moves(hero, self.state)
        return [
            *injuries,
            *self.strain.moves(),
            *impact_moves(hero),
            *self._trials(),
            *casting_moves(hero),
            *growth_moves(hero),
            self.money_move(),
        ]

    def _trials(self) -> Iterator[Move]:
        names = {id: each.name for id, each in ATTRIBUTES.items() if not self.hero.attributes[id].missing}
        if names:
            usual = "END" if "END" in names else next(iter(names))
            which = Field("attribute", "Attribute", usual, choices=list(names.items()))
            yield Move(
                "attribute", "Test an attribute", "Roll D100 against a multiple. A click uses × 5.",
                lambda given, dice: self._test_attribute(str(given[which.id]), int(given["times"]), 0, dice),
                fields=(which, Field("times", "Times", USUAL_MULTIPLE, least=1, most=9)),
                place="dice", provenance=SKILL_ROLLS,
            )  # fmt: skip
        if self.hero.kind != "gargun":
            loss = Field("loss", "Eyesight lost", 0 if self.state.marks.get(NIGHT) else 4, most=7)
            help = "Night takes 2 to 7 off Eyesight, and usually 4 or 5. Give 0 for daylight."
            yield Move("night", "Night or day", help, _darken, fields=[loss], place="rest")

    def turn(self) -> Turn:
        skill = self.hero.initiative
        initiative = skill.value - sum(self.strain.penalties().values())
        return Turn((-initiative,), f"Initiative {written(initiative)}", (skill, PHYSICAL_PENALTY), skill)

    def tickable(self) -> Sequence[Score]:
        return list(self.hero.scores.skills.values())

    def experience_fields(self) -> Sequence[Field]:
        return development_fields(self.hero)

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        return develop(self.hero, score, values, dice)

    def trainable(self) -> Sequence[Score]:
        """Traits are left to their own move, which keeps each pair in step."""
        hero = self.hero
        person = (hero.piety, hero.money, hero.sleep, hero.age, hero.weight)
        attributes = [score for score in hero.attributes.values() if not score.missing]
        return [*attributes, *self.tickable(), *person]

    def successor(self) -> Mapping[str, Stored]:
        return {"generation": str(min(self.hero.generation + 1, LAST_GENERATION)), "year": self.hero.year}


def _darken(values: Values, _: Roller) -> Event:
    loss = int(values["loss"])
    effects = (Effect("mark", NIGHT, text=str(loss or "")),)
    return Event("Night" if loss else "Daylight", f"Eyesight −{loss}" if loss else "", effects=effects)

"""HarnMaster at the table: what is shown, and how each score is rolled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.conditions import EVERY_ROLL
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.play.alone import doing
from hero_forge.engine.play.fighting import Arm, Repertoire
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import AnyScore, DiceScore, Score
from hero_forge.engine.sheet.blocks import Block, Listing
from hero_forge.engine.text.numbers import written
from hero_forge.rules.harn.borrowed import DEVELOPMENT, PHYSICAL_PENALTY, SKILL_ROLLS
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES
from hero_forge.rules.harn.candidates.person import LAST_GENERATION
from hero_forge.rules.harn.fight.chances import held
from hero_forge.rules.harn.handling import WIELDED
from hero_forge.rules.harn.hero import PSIONIC, SPELL_GROUP, Adventurer
from hero_forge.rules.harn.injuries import FATIGUE
from hero_forge.rules.harn.play.arms import by_use, impact_moves, unskilled, weapon_listing
from hero_forge.rules.harn.play.combatant import CombatantPlay
from hero_forge.rules.harn.play.growth import develop, development_fields, growth_moves
from hero_forge.rules.harn.play.repertoires import repertoires
from hero_forge.rules.harn.play.rolls import roll_against
from hero_forge.rules.harn.play.strain import SLEEP_OWED, Strain
from hero_forge.rules.shared.sheet.scores import score_list

GROUPS = ("Combat", "Physical", "Communication", "Craft", "Languages", PSIONIC, SPELL_GROUP)
USUAL_MULTIPLE = 5
NIGHT = "night"
"""The mark that holds what darkness takes off Eyesight."""


class HarnPlay(CombatantPlay[Adventurer]):
    borrowed_rules = SKILL_ROLLS, PHYSICAL_PENALTY, DEVELOPMENT
    about_ticks = "A success ticks nothing. Tick the skills that the gamemaster awards a roll for."
    secret_rolls = "awareness", "EYE", "HRG", "SMT", "intrigue", "tracking", "stealth"

    @property
    def _reflexes(self) -> list[Score]:
        return [self.hero.initiative, self.hero.dodge, self.hero.mobility]

    def _bodily_gauges(self) -> list[Gauge]:
        rates = self.contender.fatigue_rates
        gauges = [
            replace(each, note=rates) if each.id == FATIGUE else each for each in super()._bodily_gauges()
        ]
        if owed := self.state.counts[SLEEP_OWED]:
            gauges.append(Gauge(SLEEP_OWED, "Sleep owed", owed, None, "hours"))
        return gauges

    def _piety(self) -> Gauge:
        piety = self.hero.piety
        return Gauge(piety.id, piety.label, piety.value, None)

    def gauges(self) -> Sequence[Gauge]:
        return [*self._bodily_gauges(), self._piety(), *self.arm_gauges()]

    def lasting_gauges(self) -> Sequence[Gauge]:
        return [*super().lasting_gauges(), *([self._piety()] if self.hero.invocations() else [])]

    def bound(self, counter: str) -> Bound | None:
        if counter == self.hero.piety.id:  # it changes a figure that has its own parts
            return None
        return FLOOR if counter == SLEEP_OWED else super().bound(counter)

    def arms(self) -> list[Arm]:
        weapons = {(weapon.attack.id, weapon.figures): weapon for weapon in self.at_hand()}.values()
        uses = [use for weapon in weapons for use in by_use(self.arm(weapon), weapon.item, self.hero.tables)]
        return [*uses, *unskilled(self.hero)]

    def weapons(self) -> Sequence[Block]:
        return [weapon_listing(self.hero)]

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

    def rolled_at(self, score: Score, modifier: int = 0) -> Chance:
        if score.id in self.hero.traits or score is self.hero.resistance:
            return Chance(score.value).plus(modifier, "modifier")
        if score.id in self.hero.attributes:
            return held(self._attribute_chance(score.id, USUAL_MULTIPLE).plus(modifier, "modifier"))
        return super().rolled_at(score, modifier)

    def _attribute_chance(self, id: str, multiple: int) -> Chance:
        """An attribute is no skill, so shock does not forbid the roll."""
        darkness = int(self.state.marks.get(NIGHT) or 0) if id == "EYE" else 0
        chance = Chance(self.hero.attributes[id].value * multiple).plus(-darkness * multiple, "darkness")
        return chance.plus(self.fighter.bonus(EVERY_ROLL), "conditions")

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        if score.id in self.hero.traits:
            return self._test_trait(score, modifier, dice)
        if score.id in self.hero.attributes:
            return self._test_attribute(score.id, USUAL_MULTIPLE, modifier, dice)
        if self.hero.resistance and score.id == self.hero.resistance.id:
            chance = score.value + modifier
            roll = dice.roll("1D100", f"{score.label} {chance}%").total
            if roll <= chance:
                return Event("Resisted", f"{score.label} {chance}%", f"{roll:02}", "good")
            return Event("Not resisted", f"{score.label} {chance}%", f"{roll:02}", "bad")
        if score.id in self.hero.studied:
            deed = next(each for each in self.spell_deeds() if each.id == f"cast/{score.id}")
            return doing(self.fighter, deed, modifier)({}, dice)
        event, fighter = super().test(score, modifier, dice), self.fighter
        spent = (each.ends() for _, each in fighter.bearing_on(score.id) if each.once and each.spell)
        return replace(event, effects=(*event.effects, *spent))

    def spell_deeds(self) -> Sequence[Deed]:
        from hero_forge.rules.harn.fight.casting import HarnCaster  # a sheet does without it

        return HarnCaster(self.hero, self.fighter).deeds()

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
        return roll_against(label, self._attribute_chance(id, multiple).plus(modifier, "modifier"), dice)

    def moves(self) -> Sequence[Move]:
        hero = self.hero
        return [
            *self.injury_moves(),
            *Strain(hero, self.contender).moves(),
            *impact_moves(hero),
            *self._trials(),
            *growth_moves(hero),
            self.money_move(),
            self.round_move(),
            self.recovery_move(),
        ]

    def recovery_move(self) -> Move:
        """Piety is a counter too, but no rest brings it back."""
        move = super().recovery_move()

        def run(values: Values, dice: Roller) -> Event:
            event = move.run(values, dice)
            return replace(event, effects=tuple(e for e in event.effects if e.target != self.hero.piety.id))

        return replace(move, run=run)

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

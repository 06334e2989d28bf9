"""The Torang Engine at the table. Its rule for experience is unknown, so no roll ticks a score."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.play.fighting import Arm, Magic, Protection, Repertoire
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move, Play
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.scores import AnyScore, DiceScore, Score, percent
from hero_forge.engine.sheet.blocks import Block, Column, Line, Listing
from hero_forge.engine.text.numbers import d100_face, signed
from hero_forge.engine.text.words import DASH
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.torang.borrowed import ORDER_OF_ACTION, SKILL_ROLLS
from hero_forge.rules.torang.fight.fighter import TorangFighter
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.listings import distinct_weapons, spell_paragraphs
from hero_forge.rules.torang.play.health import Health
from hero_forge.rules.torang.spells import RUNE_MAGIC_USED, with_level
from hero_forge.rules.torang.wounds import injury_name

_PARRYING = "melee", "shield"


class TorangPlay(Play[Adventurer]):
    borrowed_rules = SKILL_ROLLS, ORDER_OF_ACTION
    about_ticks = "No roll ticks a score, as the game’s rule is unknown. Tick those that are to gain."
    secret_rolls = "awareness", "insight_human", "investigate", "track", "stealth"
    fight_scores = "dodge", "major_wound", "major_doubt", "move", "social_damage"

    def __init__(self, hero: Adventurer, state: State) -> None:
        super().__init__(hero, state)
        self.health = Health(self)

    def make_fighter(self) -> TorangFighter:
        return TorangFighter(self.hero, self.state)

    def gauges(self) -> Sequence[Gauge]:
        hero = self.hero
        gauges = self.health.gauges(f" · armour {hero.armour.shown}")
        if hero.magic("rune") or self.state.counts[RUNE_MAGIC_USED]:
            gauges.append(Gauge(RUNE_MAGIC_USED, "Rune Magic used", self.state.counts[RUNE_MAGIC_USED], None))
        return [*gauges, *self.arm_gauges()]

    def lasting_gauges(self) -> Sequence[Gauge]:
        return [replace(gauge, note="") for gauge in self.gauges()]

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == RUNE_MAGIC_USED else super().bound(counter)

    def rolled_at(self, score: Score, modifier: int = 0) -> Chance:
        return super().rolled_at(self.hero.abilities.get(score.id, score), modifier)

    def wound_name(self, location: str) -> str:
        return injury_name(location)

    def arms(self) -> list[Arm]:
        """A weapon or a shield in the hand parries with its one skill."""
        arms = [
            arm._replace(parry=arm.attack, basis=(arm.basis, SKILL_ROLLS)) if arm.kind in _PARRYING else arm
            for arm in super().arms()
        ]
        if spirit := self.hero.scores.skills.get("spirit_combat"):
            damage = self.hero.spirit_damage
            arms.append(
                Arm(spirit.label, "natural", spirit, spirit, None, damage.shown, basis=(spirit, damage))
            )
        return arms

    def weapons(self) -> Sequence[Block]:
        hero = self.hero
        columns = (
            Column(width=3),
            Column("Skill", 1.2, "right", "strong"),
            Column("Damage", 2.4, "right", "strong"),
        )
        lines = [Line((each.name, each.attack, each.damage or DASH)) for each in distinct_weapons(hero)]
        spirit = hero.skills.get("spirit_combat")
        lines.append(Line(("Spirit combat", spirit.score if spirit else "", hero.spirit_damage)))
        lines.append(Line(("Social", "", hero.social_damage)))
        spells = list(self.hero.spells_at_hand().values())
        return [Listing("Weapons", columns, lines), *([spell_paragraphs("Spells", spells)] if spells else [])]

    def protection(self) -> Protection:
        stops = self.hero.stops
        return Protection(stops.highest, stops.shown if stops else "none", self.hero.armour)

    def repertoires(self) -> Sequence[Repertoire]:
        spells = [Magic(with_level(spell), spell) for spell in self.hero.spells_at_hand().values()]
        return [Repertoire(None, spells)] if spells else []

    def skills(self) -> Sequence[Listing]:
        hero = self.hero
        skills = score_list("General", self._skills)
        runes = [
            Line((f"{rune.name} ({trait.value})" if trait.get("") else rune.name, score))
            for rune, score, trait in hero.runes
        ]
        groups = (
            Listing("Runes", skills.columns, runes),
            score_list("Passions", hero.passions.values()),
            skills,
            score_list("Standing", (hero.reputation, hero.status)),
        )
        return [group for group in groups if group.lines]

    @property
    def _skills(self) -> list[Score]:
        return sorted(self.hero.scores.skills.values(), key=lambda skill: skill.label.casefold())

    def can_roll(self, figure: AnyScore) -> bool:
        if isinstance(figure, DiceScore):
            return figure is not self.hero.damage_bonus
        return not figure.missing and (figure.form is percent or figure.id in self.hero.characteristics)

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        score = self.hero.abilities.get(score.id, score)
        chance = self.rolled_at(score, modifier)
        roll = dice.roll("1D100", f"{score.label} {chance.shown}").total
        remarks = [f"{score.label} {chance}"]
        remarks += ["overloaded: the gamemaster sets any penalty"] if self.hero.overloaded else []
        level = self.fighter.level(roll, chance)
        return Event(level.words, " · ".join(remarks), d100_face(roll), level.tone)

    def other_figures(self) -> Mapping[str, Sequence[Score]]:
        return {"Runes": [each.score for each in self.hero.runes], "Passions": [*self.hero.passions.values()]}

    def spell_deeds(self) -> Sequence[Deed]:
        from hero_forge.rules.torang.fight.casting import TorangCaster  # a sheet does without it

        return TorangCaster(self.hero, self.fighter).deeds()

    def moves(self) -> Sequence[Move]:
        health = self.health
        return [*health.harm_moves(), self.money_move(), *health.other_moves()]

    def tickable(self) -> Sequence[Score]:
        hero = self.hero
        return [*self._skills, *(affinity.score for affinity in hero.runes), *hero.passions.values()]

    def experience_fields(self) -> Sequence[Field]:
        return [Field("points", "Points that the gamemaster awards to each", 1, most=99)]

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        points = int(values["points"])
        reason = "Awarded by the gamemaster"
        gains = [Effect("gain", score.id, points, reason)] if points else []
        return Event(score.label, reason, signed(points), "good", (Effect("untick", score.id), *gains))

    def trainable(self) -> Sequence[Score]:
        hero = self.hero
        wealth = (hero.money, hero.goods, hero.owned_land, hero.tenanted_land)
        return [*self.tickable(), *hero.characteristics.values(), hero.reputation, hero.status, *wealth]

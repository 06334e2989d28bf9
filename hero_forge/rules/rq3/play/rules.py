"""At the table: what RuneQuest III makes of wounds, fatigue and training."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.fighting import ArmHeadings
from hero_forge.engine.play.rules import Gauge, Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.borrowed import CASTING, COLLAPSE, MAGIC_RECOVERY, UNWIELDY
from hero_forge.rules.rq3.formulas import success_levels
from hero_forge.rules.rq3.hero import CHARACTERISTICS, Adventurer, KnownSpell
from hero_forge.rules.runequest.castable import Castable
from hero_forge.rules.runequest.play.rules import FLAT_GAIN, FLAT_POW, RuneQuestPlay, choose
from hero_forge.rules.runequest.rolls import improvement

if TYPE_CHECKING:
    from hero_forge.engine.fight.deeds import Deed
    from hero_forge.engine.fight.fighter import AnyFighter


def _counter_id(spell: KnownSpell) -> str:
    """Copies of a divine spell share it."""
    id = slug(f"{spell.school} {spell.key} {spell.size if spell.variable else ''}")
    return id if spell.reusable else f"{id}_one_use"


class AdventurerInPlay(RuneQuestPlay[Adventurer]):
    borrowed_rules = RuneQuestPlay.borrowed_rules, COLLAPSE, MAGIC_RECOVERY, UNWIELDY
    casting_rules = CASTING
    fight_scores = "dodge", "dex_sr", "move"
    arm_headings = ArmHeadings(points="AP")

    def make_fighter(self) -> "AnyFighter":
        from hero_forge.rules.rq3.fight import RQ3Fighter

        return RQ3Fighter(self.hero, self.state)

    def bands(self, chance: int) -> tuple[int, int, int]:
        return success_levels(chance)

    def pow_dice(self) -> Dice:
        return parse_dice(self.hero.species.value.dice[list(CHARACTERISTICS).index("POW")])

    @cached_property
    def fatigue(self) -> Gauge:
        hero = self.hero
        note = f"{hero.fatigue.value} less {hero.enc.value} ENC"
        return self.gauge("fatigue", "Fatigue", hero.usable_fatigue.value, note)

    def gauges(self) -> Sequence[Gauge]:
        return [
            self.hit_points,
            self.fatigue,
            self.magic_points,
            *self.companion_gauges(),
            *self.arm_gauges(),
        ]

    def lasting_gauges(self) -> Sequence[Gauge]:
        """Paper shows what is left, and the note explains the maximum."""
        fatigue = self.fatigue
        if fatigue.current != fatigue.maximum:
            fatigue = replace(fatigue, note=f"of {self.hero.usable_fatigue.shown} ({fatigue.note})")
        return [fatigue if gauge is self.fatigue else gauge for gauge in self.gauges()]

    def other_figures(self) -> Mapping[str, Sequence[Score]]:
        hero = self.hero
        if all(spell.school != "sorcery" for spell in hero.known_spells()):
            return {}
        arts = [each.score for each in hero.abilities.values() if each.skill and each.skill.sorcery]
        return {"Sorcery": [*arts, hero.free_int]}

    def spells(self) -> Iterator[Castable]:
        hero = self.hero
        copies = Counter(map(_counter_id, hero.known_spells()))
        for spell in hero.known_spells():
            id = _counter_id(spell)
            barred = "" if spell.in_mind else "not in mind"
            castable = Castable(
                id, spell.title, spell.size, hero.spirit_chance, spell.variable, barred=barred
            )
            if spell.school == "sorcery":
                castable = replace(castable, chance=hero.scores.skills[spell.skill_id], sorcery=True)
            elif spell.school == "divine":
                castable = Castable(
                    id, spell.title, spell.size, hero.divine_chance, uses=copies[id], reusable=spell.reusable
                )
            yield replace(castable, basis=spell)

    def listed_skills(self) -> Iterator[Score]:
        """A skill such as Craft gives way to its subjects, once it has any."""
        abilities = self.hero.abilities.values()
        with_subjects = {each.skill.id for each in abilities if each.skill and each.subject}
        return (each.score for each in abilities if each.skill and each.score.id not in with_subjects)

    def experience_fields(self) -> Sequence[Field]:
        return FLAT_GAIN, FLAT_POW

    def moves(self) -> Sequence[Move]:
        skills = sorted(self.hero.scores.skills.values(), key=lambda skill: skill.label)
        training = [choose("skill", "Skill", skills), Field("flat", "Take 1 in place of 1D6−2", False)]
        return [
            *super().moves(),
            Move("breathe", "Catch your breath", "Regain all fatigue, when the gamemaster allows.",
                 self._breathe, place="rest"),
            Move("train", "Train a skill", "It gains 1D6−2. A skill at 0 first takes 50 hours.",
                 self._train, fields=training, place="experience"),
        ]  # fmt: skip

    def spell_deeds(self) -> Sequence["Deed"]:
        sorcery = {spell.counter for spell in self.spells() if spell.sorcery}
        limit = f"Free INT ({self.hero.free_int.shown}) limits the points in sorcery: keep to it yourself."
        return [
            replace(deed, about=f"{deed.about} {limit}") if deed.id in sorcery else deed
            for deed in super().spell_deeds()
        ]

    def _breathe(self, values: Values, dice: Roller) -> Event:
        effect = self.state.reset("fatigue")
        return Event("Breath caught", "Fatigue is back to full", signed(effect.amount), "good", (effect,))

    def _train(self, values: Values, dice: Roller) -> Event:
        """RQ3-66."""
        skill = self.hero.scores.skills[str(values["skill"])]
        gain = 1 if values["flat"] else dice.roll("1D6", f"{skill.label}: training, less 2").total - 2
        working = "Training: a flat 1" if values["flat"] else f"Training: rolled {gain + 2}, less 2"
        if not skill.value:
            working += ". It took 50 hours to begin"
        return improvement(skill, max(gain, -skill.value), "Training", working)

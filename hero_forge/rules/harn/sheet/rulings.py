"""Where a ruling or a rule option touches this character."""

from collections.abc import Iterator
from dataclasses import replace

from hero_forge.engine.belongings.body import spare_armour
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.candidates.scoring import height_adjustments
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.settings import EXCESSIVE_TRAITS, FREE_CONVOCATION_SKILLS
from hero_forge.rules.harn.sheet.gear import worn

_USUAL_TRAITS = range(5, 16)


def rulings(hero: Adventurer) -> list[str]:
    return [*_of_birth(hero), *_of_training(hero), *_of_gear(hero)] if hero.skills_are_open else []


def _of_birth(hero: Adventurer) -> Iterator[str]:
    if hero.off_worlder:
        yield "An off-worlder is rolled on Harn’s tables."
    if hero.rerolls:
        yield "Each score could be re-rolled only once."
    born = hero.chosen.value
    if height_adjustments(replace(born, race_and_diet_count=True)) != height_adjustments(born):
        yield "Height takes no account of race or diet."
    if len(born.sunsigns.get(())) > 1:
        yield "Born on a cusp: each skill takes the better of the two signs."
    if missing := [id for id, score in hero.attributes.items() if score.missing]:
        yield f"With no {listed(missing, 'or')}, skill bases and ratings count 0 for it."
    excessive = any(each.by_the_rules not in _USUAL_TRAITS for each in hero.traits.values())
    if excessive and EXCESSIVE_TRAITS.id in hero.options:
        yield "The gamemaster lets traits start outside 5 to 15."


def _of_training(hero: Adventurer) -> Iterator[str]:
    if any(gift.skill and gift.times > 1 for gift in hero.gifts):
        yield "A talent opens at its SB for each time that it was rolled."
    if hero.mage_points is not None:
        yield f"A human Shek-Pvar has {hero.mage_points} option points: the rules give no number."
    if FREE_CONVOCATION_SKILLS.id in hero.options:
        yield "The convocation’s skills opened free of option points."


def _of_gear(hero: Adventurer) -> Iterator[str]:
    skills = filter(None, map(hero.skill_with, hero.arms()))
    if unopened := dict.fromkeys(each.label for each in skills if each.id not in hero.scores.skills):
        yield f"A weapon skill that is not open is rolled at its opening level: {listed(unopened)}."
    if spare_armour(worn(hero)):
        yield "Only one of each kind of armour is worn: a spare weighs, but does not protect."

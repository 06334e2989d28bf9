"""Which spells to learn, and how a sorcerer studies."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option
from hero_forge.engine.questions.options import draw
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.rules.rq3.faiths import faith_named, fitting_religions, grants
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.spells import IN_MIND, POINTS, spell_options
from hero_forge.rules.rq3.tables import SKILLS, School, Spell

BEST_SPELLS_SHARE = 0.4
"""Of a sorcerer's study."""
_OTHER_SHARES = 0.2, 0.2, 0.15  # of Intensity, and of the next spells
_LEAST_CHANCE = 5
_FAITHS_OWN = 3


def suggest_spells(
    hero: Adventurer, school: School, budget: int, reusable: bool, chance: Random
) -> Iterator[tuple[str, Values]]:
    """They use the whole budget. Those that INT cannot hold are not in mind."""
    options = _usable(hero, school, reusable, chance)
    by_id = {option.id: option for option in options}
    for_the_trade = [each.id for each in options if hero.occupation.trade in each.value.trades]
    wanted = [*hero.concept.liked(by_id), *for_the_trade]
    points: dict[str, int] = {}
    for id in dict.fromkeys([*wanted, *(each.id for each in draw(options, len(options), chance))]):
        size = by_id[id].value.points or min(chance.randint(2 if id in wanted else 1, 3), budget)
        if 0 < size <= budget:
            points[id] = size
            budget -= size
    variable = [id for id in points if not by_id[id].value.points]
    for id in chance.choices(variable, k=budget) if variable else ():
        points[id] += 1
    room = hero.free_int.value
    for id, size in points.items():
        values: dict[str, FieldValue] = {POINTS.id: size} if id in variable else {}
        if school != "divine":
            if size <= room:
                room -= size
            else:
                values[IN_MIND.id] = False
        yield id, values


def _usable(hero: Adventurer, school: School, reusable: bool, chance: Random) -> list[Option[Spell]]:
    options = spell_options(hero.tables, school)
    if school != "divine":
        groups = {weapon.group for weapon in hero.last_weapons.values() if weapon.slot != "dagger"}
        return [each for each in options if not each.value.suits or groups.intersection(each.value.suits)]
    faith = faith_named(hero.tables, hero.religion or chance.choice(fitting_religions(hero) or [""]))
    return [
        replace(each, favour=_FAITHS_OWN * each.favour) if faith and each.id in faith.spells else each
        for each in options
        if grants(hero.tables, faith, each.value)
        and (reusable or not each.value.casting_time)  # rituals are for priests
    ]


def suggest_study(hero: Adventurer, budget: int, most: int, _: Random) -> dict[str, int]:
    """Most goes on three spells and Intensity. One point earns any other the Magic modifier (RQ3-37)."""
    ready = [each.skill_id for each in hero.known_spells() if each.school == "sorcery" and each.in_mind]
    arts = [skill.id for skill in hero.tables[SKILLS] if skill.sorcery]
    points = dict.fromkeys(arts, 1) | dict.fromkeys(
        ready, max(1, _LEAST_CHANCE - hero.modifiers["magic"].value)
    )
    favourites = [*ready[:1], "intensity", *ready[1:]]
    for id, share in zip(favourites, (BEST_SPELLS_SHARE, *_OTHER_SHARES), strict=False):
        if id in points:
            left = budget - sum(points.values())
            points[id] = max(points[id], min(int(share * budget), most, points[id] + left))
    return points

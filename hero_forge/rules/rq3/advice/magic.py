"""Which spells to learn, and how a sorcerer studies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option, Taken
from hero_forge.engine.questions.options import draw
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.rules.rq3.faiths import faith_named, fitting_religions, grants
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.spells import IN_MIND, POINTS, spell_options
from hero_forge.rules.rq3.tables import SKILLS, School, Spell

BEST_SPELLS_SHARE = 0.4
"""Of a sorcerer's study."""
_OTHER_SHARES = 0.2, 0.2, 0.15  # of Intensity, and of the next spells
_SORCERIES_IN_MIND = 3  # as many as get a share. Any more would cost Free INT, and seldom work.
_LEAST_CHANCE = 5
_FAITHS_OWN = 3


def suggest_spells(
    hero: Adventurer,
    school: School,
    reusable: bool,
    taken: Sequence[Taken[Spell | str]],
    budget: int,
    chance: Random,
) -> Iterator[tuple[str, Values]]:
    """To add to those `taken`. They use the whole budget that is left, and are in mind if there is room."""
    chosen = [row.item for row in taken if isinstance(row.item, Spell)]
    options = [each for each in _usable(hero, school, reusable, chosen, chance) if each.value not in chosen]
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
    room = min(hero.free_int.value, _SORCERIES_IN_MIND) if school == "sorcery" else hero.free_int.value
    room -= sum(int(row.cost) for row in taken if row.values.get(IN_MIND.id))
    for id, size in points.items():
        values: dict[str, FieldValue] = {POINTS.id: size} if id in variable else {}
        if school != "divine":
            if size <= room:
                room -= size
            else:
                values[IN_MIND.id] = False
        yield id, values


def _usable(
    hero: Adventurer, school: School, reusable: bool, chosen: Sequence[Spell], chance: Random
) -> list[Option[Spell]]:
    options = spell_options(hero.tables, school)
    if school != "divine":
        groups = {weapon.group for weapon in hero.last_weapons.values() if weapon.slot != "dagger"}
        return [each for each in options if not each.value.suits or groups.intersection(each.value.suits)]
    faith = faith_named(hero.tables, hero.religion or chance.choice(fitting_religions(hero, chosen) or [""]))
    return [
        replace(each, favour=_FAITHS_OWN * each.favour) if faith and each.id in faith.spells else each
        for each in options
        if grants(hero.tables, faith, each.value)
        and (reusable or not each.value.casting_time)  # rituals are for priests
    ]


def suggest_study(hero: Adventurer, budget: int, most: int, _: Random) -> dict[str, int]:
    """Most goes on three spells and Intensity. One point earns any other the Magic modifier (RQ3-37).

    A negative modifier would swallow that point, so then study is not spread at all.
    """
    modifier = hero.modifiers["magic"].value
    spells = [each for each in hero.known_spells() if each.school == "sorcery"]
    ready = [each.skill_id for each in spells if each.in_mind]
    arts = [skill.id for skill in hero.tables[SKILLS] if skill.sorcery]
    points = dict.fromkeys([*arts, *(each.skill_id for each in spells)], int(modifier >= 0))
    points |= dict.fromkeys(ready, max(1, _LEAST_CHANCE - modifier))
    favourites = [*ready[:1], "intensity", *ready[1:]]
    for id, share in zip(favourites, (BEST_SPELLS_SHARE, *_OTHER_SHARES), strict=False):
        if id in points:
            left = budget - sum(points.values())
            points[id] = max(points[id], min(int(share * budget), most, points[id] + left))
    if modifier < 0:
        for id in [*(each for each in favourites if each in points), *points]:
            points[id] += max(min(most - points[id], budget - sum(points.values())), 0)
    return {id: amount for id, amount in points.items() if amount}

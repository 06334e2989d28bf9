"""Which weapons autofill trains in: only those that are owned, or that the purse will run to."""

from random import Random
from typing import NamedTuple

from hero_forge.engine.dice import parse_dice
from hero_forge.rules.torang.calling import (
    is_fighter,
    is_peaceful,
    listed_weapons,
    parries,
    skill_for,
    weapons_by_skill,
)
from hero_forge.rules.torang.hero import Adventurer, Skill
from hero_forge.rules.torang.tables import GEAR, WeaponRow

_TOOL_DAMAGE = 3
_LAST_RESORTS = ("dagger", "thrown")


class Arm(NamedTuple):
    skill: Skill
    weapon: WeaponRow  # the best that is owned, or else the cheapest
    price: int  # with some ammunition; 0 if it is owned


def most_damage(weapon: WeaponRow) -> int:
    return parse_dice(weapon.damage).highest


def is_tool(weapon: WeaponRow) -> bool:
    """As a utility knife is."""
    return most_damage(weapon) <= _TOOL_DAMAGE


def arms_to_hand(hero: Adventurer) -> list[Arm]:
    """One for each weapon skill that the adventurer has, or could buy, a weapon for."""
    tables = hero.tables
    found = {}
    for id, (cheapest, *_) in weapons_by_skill(tables).items():
        ammunition = tables[GEAR].get(cheapest.ammunition)
        found[id] = cheapest, cheapest.price + (ammunition.price if ammunition else 0)
    for weapon in sorted(listed_weapons(hero.items.values()), key=most_damage):
        found[skill_for(tables, weapon)] = weapon, 0
    skills = (skill for skill in hero.skills.values() if skill.score.needs_weapon)
    return [Arm(skill, *found[skill.score.id]) for skill in skills if skill.score.id in found]


def chosen_arms(hero: Adventurer, begun: set[str], chance: Random) -> list[Arm]:
    """The main weapon, any others that are taught, and an archer's sidearm.

    `begun` are skills with the player's points.
    """
    if is_peaceful(hero):
        return []
    arms = arms_to_hand(hero)
    liked = hero.concept.liked(arm.skill.score.id for arm in arms)
    cash = hero.money.get() or 0
    keys = hero.occupation.value.key_skills

    def appeal(arm: Arm) -> tuple[bool, bool, bool, float]:
        skill = arm.skill
        weight = chance.uniform(0.2, 1)
        if skill.taught_by:
            weight *= 100 if skill.row.id in keys else 20
        elif not parries(arm.weapon) or 2 * arm.price > cash:
            weight *= 0.6
        if not arm.price and not is_tool(arm.weapon):
            weight *= 10
        elif skill.specialty.id in _LAST_RESORTS:
            weight *= 0.1
        return skill.score.id in begun, skill.score.id in liked[:1], skill.score.id in liked, weight

    chosen: list[Arm] = []
    for arm in sorted(arms, key=lambda arm: (arm.weapon.kind != "shield", *appeal(arm)), reverse=True):
        if chosen:
            sidearm = is_fighter(hero) and arm.weapon.kind == "melee" and parries(arm.weapon)
            wanted = bool(arm.skill.taught_by) or arm.skill.score.id in liked or sidearm
        else:
            wanted = arm.weapon.kind != "shield"
        if wanted and arm.price <= cash and all(arm.weapon.kind != each.weapon.kind for each in chosen):
            chosen.append(arm)
            cash -= arm.price
    return chosen

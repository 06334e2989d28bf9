"""What can be had in steps 52 to 54, and what autofill takes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from random import Random

from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Option
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import (
    ARMOUR,
    EQUIPMENT,
    LOCATIONS,
    MATERIALS,
    WEAPONS,
    Armour,
    Equipment,
    Item,
    Weapon,
)

Basket = Iterator[tuple[str, Mapping[str, FieldValue]]]
CARRIED = Field("carried", "Carried", True)
CLOTHES = ("cloth_tunic", "cloth_leggings", "leather_shoes")
SUNDRIES = ("torch", "belt_pouch_leather_small", "candles_tallow", "sack_canvas", "leather_cap", "cloth_hood")
USUAL_ARMS = {
    "sword": ("broadsword", "falchion", "shortsword"),
    "spear": ("spear", "staff"),
    "axe": ("battleaxe", "handaxe", "hatchet"),
    "bow": ("longbow", "shortbow"),
    "shield": ("round_shield", "buckler"),
    "club": ("mace", "club"),
    "dagger": ("dagger",),
    "polearm": ("lance", "glaive_bill"),
    "flail": ("ball_chain", "grainflail"),
    "sling": ("sling",),
    "net": ("net",),
    "whip": ("whip",),
    "blowgun": ("blowgun",),
}


def _option(tables: Tables, item: Item) -> Option[Item]:
    group, help, weight = "Equipment", "Useful on the road or at work.", f"{item.weight} lb"
    if isinstance(item, Weapon):
        aspects = {"blunt": item.blunt, "edge": item.edge, "point": item.point}
        impacts = ", ".join(f"{name} {impact}" for name, impact in aspects.items() if impact is not None)
        group, help = "Weapons", f"Uses {item.skill.title()}." + (f" Impact: {impacts}." if impacts else "")
    elif isinstance(item, Armour):
        material = tables[MATERIALS][item.material]
        covered = ", ".join(dict.fromkeys(tables[LOCATIONS][id].name.split(" (")[0] for id in item.covers))
        group, help = "Clothing and armour", f"Covers {covered.lower()}."
        weight += f", B{material.blunt} E{material.edge} P{material.point}"
    elif isinstance(item, Equipment) and item.free:
        help = "Your free kit has one."
    elif isinstance(item, Equipment) and item.skill:
        help = f"For use with the {item.skill.title()} skill."
    price = int(item.price) if item.price % 1 == 0 else item.pence
    fields = (QUANTITY, CARRIED) if isinstance(item, Equipment) else (CARRIED,)
    return Option(
        item.id, item.name, help, item,
        detail=weight, group=group, price=price, fields=fields, provenance=item.provenance,
    )  # fmt: skip


@cache
def wares(tables: Tables) -> list[Option[Item]]:
    weapons = [weapon for weapon in tables[WEAPONS] if weapon.skill != "unarmed"]
    equipment = sorted(tables[EQUIPMENT], key=lambda item: (item.free, item.name))
    return [_option(tables, item) for item in (*tables[ARMOUR], *equipment, *weapons)]


@cache
def gifts(tables: Tables) -> list[Option[Item]]:
    return [replace(option, price=0) for option in wares(tables)]


@cache
def armoury(tables: Tables) -> list[Option[Item]]:
    return [
        replace(option, price=option.value.weapon_points, group=option.value.skill.title())
        for option in wares(tables)
        if isinstance(option.value, Weapon)
    ]


@cache
def free_kit(tables: Tables) -> list[Option[Item]]:
    ids = {"knife", *CLOTHES, *(item.id for item in tables[EQUIPMENT] if item.free)}
    return [option for option in wares(tables) if option.id in ids]


def choose_weapons(hero: Adventurer, points: int) -> Basket:
    """The best affordable weapon for each of the best weapon skills."""
    weapons = hero.tables[WEAPONS]
    skills = [(id, skill) for id, skill in hero.skills.held.items() if id in USUAL_ARMS]
    skills.sort(key=lambda pair: (pair[0] == "dagger", pair[0] != "bow", -pair[1].level))
    for id, _ in skills[: 5 if hero.is_fighter else 2]:
        wanted = (hero.favoured_bow,) if id == "bow" and hero.favoured_bow else USUAL_ARMS[id]
        if weapon := next((weapons[each] for each in wanted if weapons[each].weapon_points <= points), None):
            points -= weapon.weapon_points
            yield weapon.id, {}


def choose_issue(hero: Adventurer) -> Basket:
    """A soldier's armour, and arrows for anyone with a bow."""
    if hero.unit:
        yield from ((id, {}) for id in hero.unit.armour)
    if any(isinstance(owned.item, Weapon) and owned.item.skill == "bow" for owned in hero.possessions):
        yield "arrows_dozen", {}


def choose_purchases(hero: Adventurer, cash: Number, chance: Random) -> Basket:
    """A plain weapon if need be, a tool of the trade and a sundry or two, for half the purse at most."""
    equipment, armour, held = hero.tables[EQUIPMENT], hero.tables[ARMOUR], hero.skills.held
    trade = {id for id, skill in held.items() if skill.trained and skill.level >= 40 and id != "bow"}
    tools = [item for item in equipment if item.skill in trade]
    tools.sort(key=lambda item: -held[item.skill].level)
    armed = {owned.item.skill for owned in hero.possessions if isinstance(owned.item, Weapon)}
    lacking = [id for id in USUAL_ARMS if id in trade and id not in armed] if len(armed) < 2 else []
    arms = [hero.tables[WEAPONS][USUAL_ARMS[id][-1]] for id in lacking[:1]]
    sundries = [equipment.get(id) or armour[id] for id in chance.sample(SUNDRIES, 2)]
    owned, farthings = {each.item.id for each in hero.possessions}, cash * 2 // 1
    for item in (*arms, *tools[:1], *sundries):
        if item.id not in owned and item.price * 4 <= farthings:
            farthings -= int(item.price * 4)
            yield item.id, {}

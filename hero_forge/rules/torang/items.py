"""Finding and describing weapons, armour and gear."""

from functools import cache

from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import listed_term
from hero_forge.rules.torang.hero import Adventurer, Possession
from hero_forge.rules.torang.tables import ARMOUR, GEAR, WEAPONS, Armour, Item, Weapon


@cache
def catalogue(tables: Tables) -> dict[str, Item]:
    """What is on offer."""
    return {item.id: item for item in (*tables[WEAPONS], *tables[ARMOUR], *tables[GEAR])}


def find_item(tables: Tables, id: str) -> Item:
    """Hidden or not."""
    return tables[GEAR].get(id) or tables[ARMOUR].get(id) or tables[WEAPONS][id]


def give(hero: Adventurer, item: Item, source: str, name: str = "") -> None:
    hero.possessions.append(Possession(item, source, item.carried, name or item.name))


def figures(*items: Item) -> str:
    """What a player compares when choosing an item, or a set of them."""
    words = [item.damage for item in items if isinstance(item, Weapon)]
    if points := sum(item.points for item in items if isinstance(item, Armour)):
        words.append(f"armour {points}")
    return ", ".join([*words, f"ENC {sum(item.enc for item in items)}"])


def weapon_group(weapon: Weapon) -> str:
    return listed_term(weapon.skill.partition(":")[2]).id

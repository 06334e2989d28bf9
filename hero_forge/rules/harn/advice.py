"""What autofill takes in steps 52 to 54. None of this is a rule."""

from collections.abc import Iterator
from random import Random

from hero_forge.engine.fields import Values
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import ARMOUR, EQUIPMENT, WEAPONS, WeaponRow

Chosen = Iterator[tuple[str, Values]]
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


def _armed_for(hero: Adventurer) -> set[str]:
    """The skills of the weapons that are owned."""
    return {item.row.skill for item in hero.items.values() if isinstance(item.row, WeaponRow)}


def choose_weapons(hero: Adventurer, points: int) -> Chosen:
    """The best affordable weapon for each of the best weapon skills."""
    weapons = hero.tables[WEAPONS]
    skills = [(id, skill) for id, skill in hero.skills.held.items() if id in USUAL_ARMS]
    skills.sort(key=lambda pair: (pair[0] == "dagger", pair[0] != "bow", -pair[1].level))
    for id, _ in skills[: 5 if hero.is_fighter else 2]:
        wanted = (hero.favoured_bow,) if id == "bow" and hero.favoured_bow else USUAL_ARMS[id]
        if weapon := next((weapons[each] for each in wanted if weapons[each].weapon_points <= points), None):
            points -= weapon.weapon_points
            yield weapon.id, {}


def choose_issue(hero: Adventurer) -> Chosen:
    """A soldier's armour, and arrows for anyone with a bow."""
    if hero.unit:
        yield from ((id, {}) for id in hero.unit.armour)
    if "bow" in _armed_for(hero):
        yield "arrows_dozen", {}


def choose_purchases(hero: Adventurer, cash: Number, chance: Random) -> Chosen:
    """A plain weapon if need be, a tool of the trade and a sundry or two, for half the purse at most."""
    equipment = hero.tables[EQUIPMENT]
    armour = hero.tables[ARMOUR]
    held = hero.skills.held
    trade = {id for id, skill in held.items() if skill.trained and skill.level >= 40 and id != "bow"}
    tools = [item for item in equipment if item.skill in trade]
    tools.sort(key=lambda item: -held[item.skill].level)
    armed = _armed_for(hero)
    lacking = [id for id in USUAL_ARMS if id in trade and id not in armed] if len(armed) < 2 else []
    arms = [hero.tables[WEAPONS][USUAL_ARMS[id][-1]] for id in lacking[:1]]
    sundries = [equipment.get(id) or armour[id] for id in chance.sample(SUNDRIES, 2)]
    owned = {item.listed_as for item in hero.items.values()}
    farthings = cash * 2 // 1
    for item in (*arms, *tools[:1], *sundries):
        if item.id not in owned and item.price * 4 <= farthings:
            farthings -= int(item.price * 4)
            yield item.id, {}

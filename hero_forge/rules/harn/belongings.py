"""Rows as items: their figures, their make and their weight."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, partial

from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, WeaponKind, listed_item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.dice import Dice
from hero_forge.engine.tables.provenance import OWN, provenance_of
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number, round_half_up
from hero_forge.rules.harn.handling import listed_blows, one_die_blow
from hero_forge.rules.harn.tables import (
    ARMOUR,
    ARMOUR_QUALITIES,
    CURRENCY,
    EQUIPMENT,
    MATERIALS,
    MISSILES,
    WEAPON_QUALITIES,
    WEAPON_WEIGHTS,
    WEAPONS,
    Amount,
    ArmourRow,
    EquipmentRow,
    ItemRow,
    WeaponRow,
)

LOAD_GROUPS = ("Equipment", "Weapons", "Clothing and armour")
_KIT_BESIDES_EQUIPMENT = ("knife", "cloth_tunic", "cloth_leggings", "leather_shoes")
# The ids of fields whose choices come from the tables.
QUALITY, HEFT, LIKE = "quality", "heft", "like"


def pounds(weight: Number) -> str:
    whole, tenths = divmod(round_half_up(weight * 10), 10)
    return f"{whole}.{tenths}"


@cache
def size_factor(size: int) -> Fraction:
    return Fraction(4 + size, 10)


def item_of(row: ItemRow, tables: Tables, quality: int = 0) -> Item:
    """Its weight is the table's. The hero's `weight_of` allows for its make and its wearer."""
    item = partial(listed_item, row, Fraction(row.weight), Money(Fraction(row.price), CURRENCY))
    if isinstance(row, WeaponRow):
        return item(kind="weapon", weapon=_weapon_figures(row, tables, quality))
    if isinstance(row, ArmourRow):
        material = tables[MATERIALS][row.material]
        against_a_cut = Dice().plus(max(0, material.edge + quality))
        return item(kind="armour", armour=ArmourFigures(against_a_cut, row.covers, slot=row.slot))
    if not isinstance(row, EquipmentRow):
        return item()
    if row.shots:
        return item(kind="ammunition", bundle=row.shots)
    return item(kind="mount") if row.kind in ("steed", "beast") else item(carried=row.kind != "tack")


def is_steed(item: Item) -> bool:
    """A mount that the player wrote in is taken to be ridden."""
    return item.kind == "mount" and not (isinstance(item.row, EquipmentRow) and item.row.kind == "beast")


def is_tack(item: Item) -> bool:
    return isinstance(item.row, EquipmentRow) and item.row.kind == "tack"


def _weapon_figures(row: WeaponRow, tables: Tables, quality: int) -> WeaponFigures:
    hardest = max(listed_blows(row, tables).values(), key=lambda blow: blow.highest, default=Dice())
    points = row.quality + quality
    if missile := tables[MISSILES].get(row.id):
        reach = f"{'/'.join(missile.ranges)} ft"
        return WeaponFigures(missile.kind, hardest, reach, points, missile.ammunition)
    kinds: dict[str, WeaponKind] = {"unarmed": "natural", "shield": "shield"}
    return WeaponFigures(kinds.get(row.skill, "melee"), hardest, points=points)


@table_cache()
def listed_items(tables: Tables) -> dict[str, Item]:
    """All that can be owned, in the order of the shop."""
    weapons = [row for row in tables[WEAPONS] if row.skill != "unarmed"]
    equipment = sorted(tables[EQUIPMENT], key=lambda row: (row.free, row.name))
    return {row.id: item_of(row, tables) for row in (*tables[ARMOUR], *equipment, *weapons)}


@table_cache()
def free_kit(tables: Tables) -> list[Item]:
    """HM-52b, R-32."""
    ids = {*_KIT_BESIDES_EQUIPMENT, *(row.id for row in tables[EQUIPMENT] if row.free)}
    return [item for id, item in listed_items(tables).items() if id in ids]


@table_cache()
def bare_hands(tables: Tables) -> list[Item]:
    return [item_of(row, tables) for row in tables[WEAPONS] if row.skill == "unarmed"]


def as_made(item: Item, tables: Tables) -> Item:
    """With the figures that its values give it: its quality, or those of the listed thing that it is like."""
    if (model := listed_items(tables).get(str(item.values.get(LIKE)))) and model.kind == item.kind:
        item = replace(item, row=model.row, provenance=provenance_of(model.provenance, OWN))
    if isinstance(item.row, ItemRow):
        made = item_of(item.row, tables, quality_bonus(item, tables))
        return replace(item, weight=made.weight, weapon=made.weapon, armour=made.armour)
    if item.weapon and not item.weapon.damage.handfuls:
        return replace(item, weapon=replace(item.weapon, damage=one_die_blow(item.weapon.damage.highest)))
    return item


def quality_of(item: Item, tables: Tables) -> Amount | None:
    return tables[ARMOUR_QUALITIES if item.armour else WEAPON_QUALITIES].get(str(item.values.get(QUALITY)))


def quality_bonus(item: Item, tables: Tables) -> int:
    quality = quality_of(item, tables)
    return quality.amount if quality else 0


def heft_of(item: Item, tables: Tables) -> Amount | None:
    """Whether a weapon is light or heavy, if that was rolled."""
    return tables[WEAPON_WEIGHTS].get(str(item.values.get(HEFT)))


def load_group(item: Item) -> str:
    equipment, weapons, armour = LOAD_GROUPS
    if item.weapon:
        return weapons
    return armour if item.armour else equipment

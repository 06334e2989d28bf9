"""Weapons, armour, gear and mounts: from rows to items, and what they come to on the body."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from hero_forge.engine.belongings.body import ONE_PIECE, Body, BodyPart
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, WeaponKind, listed_item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import listed_term
from hero_forge.rules.shared.option_figures import damage_figure, in_columns
from hero_forge.rules.torang.money import CURRENCY
from hero_forge.rules.torang.tables import (
    ARMOUR,
    ARMOUR_SLOTS,
    GEAR,
    MOUNTS,
    UNARMED,
    WEAPONS,
    ArmourRow,
    GearRow,
    ItemRow,
    MountRow,
    WeaponRow,
)

HANDS = Field("hands", "Hands", 1, most=9)
OWN_SKILL = Field("skill", "Skill", "own", choices=[("own", "One of its own")])
"""The catalogue adds the game's weapon skills to its choices."""


def find_row(tables: Tables, id: str) -> ItemRow:
    """Hidden or not."""
    return tables[GEAR].get(id) or tables[ARMOUR].get(id) or tables[WEAPONS][id]


@table_cache()
def for_sale(tables: Tables) -> dict[str, ItemRow]:
    rows = *tables[WEAPONS], *tables[ARMOUR], *tables[GEAR], *tables[MOUNTS]
    return {row.id: row for row in rows if row.price}


@table_cache()
def item_for(tables: Tables, row: ItemRow) -> Item:
    item = listed_item(row, row.enc, Money(row.price, CURRENCY), carried=row.carried)
    if isinstance(row, WeaponRow):
        reach = f"{row.metres} m" if row.metres else ""
        weapon = WeaponFigures(_weapon_kind(row), parse_dice(row.damage), reach, ammunition=row.ammunition)
        return replace(item, kind="weapon", weapon=weapon)
    if isinstance(row, ArmourRow):
        return replace(item, kind="armour", armour=ArmourFigures(Dice().plus(row.points), row.slots))
    if isinstance(row, MountRow):
        return replace(item, kind="mount")
    shot = {weapon.ammunition for weapon in (*tables[WEAPONS], *tables[WEAPONS].hidden)}
    if isinstance(row, GearRow) and row.id in shot:
        return replace(item, kind="ammunition", bundle=row.bundle)
    return item


def _weapon_kind(row: WeaponRow) -> WeaponKind:
    if row.id == UNARMED:
        return "natural"
    if row.kind == "ranged":
        return "missile" if row.ammunition else "thrown"
    return row.kind


@table_cache()
def figures(*rows: ItemRow) -> str:
    """What a player compares when choosing an item, or a set of them."""
    if all(isinstance(row, MountRow) for row in rows):
        return ""
    words = [damage_figure(row.damage) for row in rows if isinstance(row, WeaponRow)]
    if points := sum(row.points for row in rows if isinstance(row, ArmourRow)):
        words.append(f"stops {points} damage")
    return in_columns(*words, f"ENC {sum(row.enc for row in rows)}")


def weapon_group(weapon: WeaponRow) -> str:
    return _specialty(weapon.skill)


@cache
def _specialty(skill: str) -> str:
    return listed_term(skill.partition(":")[2]).id


def hands(weapon: Item) -> int:
    if isinstance(weapon.row, WeaponRow):
        return weapon.row.hands
    return int(HANDS.read(weapon.values.get(HANDS.id)))


def slots(piece: Item) -> Sequence[str]:
    return (piece.armour and piece.armour.covers) or ARMOUR_SLOTS


def body_in(items: Iterable[Item]) -> Body:
    """The game has no hit locations, so the pieces that are worn add up. So does natural armour."""
    armour = [item for item in items if item.armour]
    carried = {item.listed_as or item.id: item for item in armour if item.carried and not item.natural}
    natural = tuple(item for item in armour if item.natural)
    [whole] = ONE_PIECE.locations
    return Body(ONE_PIECE, {whole.id: BodyPart(whole, None, _best_suit(list(carried.values())), natural)})


def _best_suit(pieces: Sequence[Item]) -> tuple[Item, ...]:
    """The most protection that can be worn at once, with one piece in each slot."""

    def wearable(suit: Sequence[Item]) -> bool:
        taken = [slot for piece in suit for slot in slots(piece)]
        return len(taken) == len(set(taken))

    def strength(suit: Sequence[Item]) -> int:
        return sum(piece.armour.stops.lowest + piece.armour.stops.highest for piece in suit if piece.armour)

    suits = (suit for size in range(len(ARMOUR_SLOTS) + 1) for suit in combinations(pieces, size))
    return max(filter(wearable, suits), key=strength)

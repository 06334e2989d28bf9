"""Rows as items, the catalogue of them, and the body that armour is worn on."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from hero_forge.engine.belongings.body import BodyPlan
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, listed_item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.writing_in import ATTACK, COVERS, PARRY, POINTS, weight_field
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import CARRIED, QUANTITY, WEIGHT, Field, chosen_ids
from hero_forge.engine.questions import Catalogue, Option
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.tables.terms import listed_term
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import from_stored, to_stored
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.rq3.formulas import decimal
from hero_forge.rules.rq3.tables import (
    ARMOUR,
    CURRENCY,
    GOODS,
    HIT_LOCATIONS,
    PACKS,
    WEAPONS,
    Armour,
    Goods,
    Kit,
    Weapon,
)
from hero_forge.rules.runequest.body import LOCATION_DIE, hit_location
from hero_forge.rules.runequest.forms import STRIKE_RANK
from hero_forge.rules.runequest.hero import MOUNT_HIT_POINTS
from hero_forge.rules.shared.belongings import offer
from hero_forge.rules.shared.kits import Kit as Bundle
from hero_forge.rules.shared.kits import kit_offers

WEIGHT_UNIT = "ENC"
RATE = Field("rate", "Rate of fire", "", hints=("1/SR", "1/MR", "1/2MR", "1/3MR"))
_OWN_WEAPON = ATTACK, PARRY, replace(POINTS, label="AP", default=8), STRIKE_RANK, RATE
_STEED, _PACK_ANIMAL = "riding_animal", "pack_animal"  # among the entries of kits
_USUAL_GEAR = {
    "rope": "Rope", "torch": "Torch", "lantern": "Lantern", "waterskin": "Waterskin",
    "provisions": "Provisions", "backpack": "Backpack", "gem": "Gem",
}  # fmt: skip
"""The catalogue has these, and all ammunition, even where the table of goods does not."""


@table_cache()
def body_plan(tables: Tables) -> BodyPlan:
    rows = tables[HIT_LOCATIONS]
    locations = tuple(hit_location(row.id, row.name, row.melee, row.missile) for row in rows)
    return BodyPlan(locations, "chest", LOCATION_DIE, rows.provenance)


@table_cache(most=512)
def weapon_item(row: Weapon) -> Item:
    reach = f"{row.range} m" if row.range else ""
    ammunition = listed_term(row.ammunition).id
    figures = WeaponFigures(row.kind, parse_dice(row.damage), reach, row.armour_points, ammunition)
    return listed_item(row, row.enc, Money(row.pennies, CURRENCY), kind="weapon", weapon=figures)


def armour_item(tables: Tables, row: Armour, covers: Iterable[str], size: int) -> Item:
    """All the pieces of one kind are one item."""
    figures = ArmourFigures(Dice().plus(row.points), tuple(covers))
    share = _share_of_suit(tables, figures.covers)
    item = listed_item(row, share * row.enc(size), Money(share * row.price(size), CURRENCY))
    return replace(item, kind="armour", armour=figures, values={COVERS.id: ";".join(figures.covers)})


@table_cache(most=512)
def _share_of_suit(tables: Tables, covers: tuple[str, ...]) -> Number:
    """RQ3-55."""
    return sum(row.armour_share for row in tables[HIT_LOCATIONS] if row.id in covers)


def suit_price(suit: Armour | None, issued: str, size: int) -> Number:
    """The one that is `issued` with the kit is free."""
    return suit.price(size) if suit and suit.id != issued else 0


def enc_of(tables: Tables, item: Item, size: int) -> Number:
    """Of all of an item. Listed armour follows its wearer's SIZ, which may change in play (RQ3-54)."""
    one = item.weight
    if item.armour and isinstance(item.row, Armour):
        one = _enc_of_pieces(tables, item.row, item.armour.covers, size)
    return one if item.quantity == 1 else item.quantity * one


@table_cache(most=512)
def _enc_of_pieces(tables: Tables, row: Armour, covers: tuple[str, ...], size: int) -> Number:
    return row.enc(size) * _share_of_suit(tables, covers)


@table_cache(most=4096)
def kit_item(tables: Tables, kit: Kit, entry: str, size: int) -> Item:
    """RQ3-53: only weapons and clothes weigh anything."""
    if weapon := tables[WEAPONS].get(entry):
        return weapon_item(weapon)
    id, name = listed_term(entry)
    clothes = tables[ARMOUR].get(entry.partition("=")[0])
    return Item(
        id,
        capitalised(name),
        "mount" if id in (_STEED, _PACK_ANIMAL) else "gear",
        weight=clothes.enc(size) if clothes else 0,
        provenance=kit.provenance,
    )


def kit_has_steed(kit: Kit) -> bool:
    return _STEED in _term_ids(kit.items)


@cache
def _term_ids(entries: tuple[str, ...]) -> set[str]:
    return {listed_term(entry).id for entry in entries}


def is_ridden(item: Item) -> bool:
    return item.row.ridden if isinstance(item.row, Goods) else item.id == _STEED


def creature_of(item: Item) -> str:
    """The id in the bestiary of a mount's kind, or ""."""
    if isinstance(item.row, Goods):
        return item.row.creature
    return {_STEED: "horse", _PACK_ANIMAL: "mule"}.get(item.id, "")


def goods_item(row: Goods) -> Item:
    return listed_item(row, row.enc, Money(row.pennies, CURRENCY), kind=row.kind, carried=row.carried)


def describe(weapon: Weapon) -> str:
    use = f"Stops {weapon.armour_points} damage" if weapon.slot == "shield" else f"Damage {weapon.damage}"
    needs = [f"{id} {least}" for id, least in (("STR", weapon.min_str), ("DEX", weapon.min_dex)) if least]
    return f"{use}. Needs {' and '.join(needs)}." if needs else f"{use}."


def weapon_offer(row: Weapon, *fields: Field) -> Option[Item]:
    option = offer(weapon_item(row), *fields, help=describe(row))
    return replace(option, detail=f"{option.detail}, ENC {decimal(row.enc)}")


def _goods_offer(row: Goods, *fields: Field) -> Option[Item]:
    option = offer(goods_item(row), *fields, group=row.group)
    return replace(option, detail=f"ENC {decimal(row.enc)}" if row.enc else "")


def _pack_offer(tables: Tables, option: Option[Bundle]) -> Option[Bundle]:
    """What is in a pack, and so the load, rests on its row."""
    row = tables[PACKS][option.id]
    items = tuple(replace(item, provenance=provenance_of(item, row)) for item in option.value.items)
    enc = sum(item.quantity * item.weight for item in items if item.carried)
    return replace(option, value=Bundle(row.id, items), detail=f"ENC {decimal(enc)}" if enc else "")


@table_cache()
def wares(tables: Tables) -> list[Option[Item | Bundle]]:
    """What the shop sells. Armour is chosen apart from it, by the suit and by the piece."""
    weapons = [weapon_offer(row, QUANTITY) for row in tables[WEAPONS] if not row.natural]
    goods = [
        _goods_offer(row, QUANTITY, replace(CARRIED, default=row.carried))
        if row.enc or not row.carried
        else _goods_offer(row, QUANTITY)
        for row in tables[GOODS]
    ]
    packs = [_pack_offer(tables, each) for each in kit_offers(tables[PACKS], [*goods, *weapons])]
    return [*packs, *goods, *weapons]


@table_cache(most=64)
def catalogue(tables: Tables, size: int) -> Catalogue:
    locations = body_plan(tables).names
    everywhere = [id for id, _ in locations]
    covers = replace(COVERS, default=";".join(everywhere), choices=locations)
    ammunition = dict(listed_term(row.ammunition) for row in tables[WEAPONS] if row.ammunition)
    unweighed = [
        *(Item(id, capitalised(name), "ammunition", listed_as=id) for id, name in ammunition.items()),
        *(Item(id, name, listed_as=id) for id, name in _USUAL_GEAR.items()),
    ]
    weight = weight_field(WEIGHT_UNIT)
    goods = [
        *(
            weapon_offer(row, ATTACK) if row.missile else weapon_offer(row, ATTACK, PARRY)
            for row in tables[WEAPONS]
        ),
        *(offer(armour_item(tables, row, everywhere, size), covers) for row in tables[ARMOUR] if row.points),
        *(_goods_offer(row, replace(weight, default=to_stored(row.enc))) for row in tables[GOODS]),
        *(
            offer(item, weight, help="Say what it weighs.")
            for item in unweighed
            if item.id not in tables[GOODS]
        ),
    ]
    return Catalogue(
        goods,
        WEIGHT_UNIT,
        locations,
        own_fields={"weapon": _OWN_WEAPON, "mount": [MOUNT_HIT_POINTS]},
        fit=partial(_fitted, tables, size),
    )


def _fitted(tables: Tables, size: int, item: Item) -> Item:
    if isinstance(item.row, Armour):
        pieces = armour_item(tables, item.row, chosen_ids(item.values[COVERS.id]), size)
        return replace(pieces, id=item.id, origin=item.origin)
    if WEIGHT.id in item.values:
        return replace(item, weight=from_stored(item.values[WEIGHT.id]))
    return item

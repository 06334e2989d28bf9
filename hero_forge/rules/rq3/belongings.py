"""Rows as items, the catalogue of them, and the body that armour is worn on."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial

from hero_forge.engine.belongings.body import BodyPlan
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, listed_item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.writing_in import ATTACK, COVERS, PARRY, POINTS, weight_field
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import WEIGHT, Field, chosen_ids
from hero_forge.engine.questions import Catalogue, Option
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import listed_term
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import from_stored
from hero_forge.rules.rq3.formulas import decimal
from hero_forge.rules.rq3.tables import ARMOUR, CURRENCY, HIT_LOCATIONS, WEAPONS, Armour, Kit, Weapon
from hero_forge.rules.runequest.body import LOCATION_DIE, hit_location
from hero_forge.rules.runequest.forms import STRIKE_RANK
from hero_forge.rules.runequest.hero import MOUNT_HIT_POINTS
from hero_forge.rules.shared.belongings import offer

WEIGHT_UNIT = "ENC"
RATE = Field("rate", "Rate of fire", "", hints=("1/SR", "1/MR", "1/2MR", "1/3MR"))
_OWN_WEAPON = ATTACK, PARRY, replace(POINTS, label="AP", default=8), STRIKE_RANK, RATE
_MOUNTS = "riding_animal", "pack_animal"  # among the entries of kits
_USUAL_GEAR = {
    "rope": "Rope", "torch": "Torch", "lantern": "Lantern", "waterskin": "Waterskin",
    "provisions": "Provisions", "backpack": "Backpack", "gem": "Gem",
}  # fmt: skip


@cache
def body_plan(tables: Tables) -> BodyPlan:
    rows = tables[HIT_LOCATIONS]
    locations = tuple(hit_location(row.id, row.name, row.melee, row.missile) for row in rows)
    return BodyPlan(locations, "chest", LOCATION_DIE, rows.provenance)


def weapon_item(row: Weapon) -> Item:
    reach = f"{row.range} m" if row.range else ""
    ammunition = listed_term(row.ammunition).id
    figures = WeaponFigures(row.kind, parse_dice(row.damage), reach, row.armour_points, ammunition)
    return replace(listed_item(row, row.enc, Money(row.pennies, CURRENCY)), kind="weapon", weapon=figures)


def armour_item(tables: Tables, row: Armour, covers: Iterable[str], size: int) -> Item:
    """All the pieces of one kind are one item."""
    figures = ArmourFigures(Dice().plus(row.points), tuple(covers))
    share = _share_of_suit(tables, figures)
    item = listed_item(row, share * row.enc(size), Money(share * row.price(size), CURRENCY))
    return replace(item, kind="armour", armour=figures, values={COVERS.id: ";".join(figures.covers)})


def _share_of_suit(tables: Tables, armour: ArmourFigures) -> Number:
    """RQ3-55."""
    return sum(row.armour_share for row in tables[HIT_LOCATIONS] if row.id in armour.covers)


def enc_of(tables: Tables, item: Item, size: int) -> Number:
    """Of all of an item. Listed armour follows its wearer's SIZ, which may change in play (RQ3-54)."""
    if item.armour and isinstance(item.row, Armour):
        return item.quantity * item.row.enc(size) * _share_of_suit(tables, item.armour)
    return item.quantity * item.weight


def kit_item(tables: Tables, kit: Kit, entry: str, size: int) -> Item:
    """RQ3-53: only weapons and clothes weigh anything."""
    if weapon := tables[WEAPONS].get(entry):
        return weapon_item(weapon)
    id, name = listed_term(entry)
    clothes = tables[ARMOUR].get(entry.partition("=")[0])
    return Item(
        id,
        _as_title(name),
        "mount" if id in _MOUNTS else "gear",
        weight=clothes.enc(size) if clothes else 0,
        provenance=kit.provenance,
    )


def _as_title(name: str) -> str:
    return name[0].upper() + name[1:]


def describe(weapon: Weapon) -> str:
    use = f"Stops {weapon.armour_points} damage" if weapon.slot == "shield" else f"Damage {weapon.damage}"
    needs = [f"{id} {least}" for id, least in (("STR", weapon.min_str), ("DEX", weapon.min_dex)) if least]
    return f"{use}. Needs {' and '.join(needs)}." if needs else f"{use}."


def weapon_offer(row: Weapon, *fields: Field) -> Option[Item]:
    option = offer(weapon_item(row), *fields, help=describe(row))
    return replace(option, detail=f"{option.detail}, ENC {decimal(row.enc)}")


@lru_cache(maxsize=64)
def catalogue(tables: Tables, size: int) -> Catalogue:
    locations = body_plan(tables).names
    everywhere = [id for id, _ in locations]
    covers = replace(COVERS, default=";".join(everywhere), choices=locations)
    ammunition = dict(listed_term(row.ammunition) for row in tables[WEAPONS] if row.ammunition)
    unweighed = [
        *(Item(id, _as_title(name), "ammunition", listed_as=id) for id, name in ammunition.items()),
        *(Item(id, name, listed_as=id) for id, name in _USUAL_GEAR.items()),
    ]
    goods = [
        *(
            weapon_offer(row, ATTACK) if row.missile else weapon_offer(row, ATTACK, PARRY)
            for row in tables[WEAPONS]
        ),
        *(offer(armour_item(tables, row, everywhere, size), covers) for row in tables[ARMOUR] if row.points),
        *(offer(item, weight_field(WEIGHT_UNIT), help="Say what it weighs.") for item in unweighed),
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

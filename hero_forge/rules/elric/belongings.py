"""The tables' rows as items, the catalogue of them, and what armour comes to."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from hero_forge.engine.belongings.body import ONE_PIECE, Body, dressed
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, WeaponKind, listed_item
from hero_forge.engine.belongings.money import Money
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.belongings.writing_in import ATTACK
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field, filled, menu
from hero_forge.engine.questions import Catalogue, Option
from hero_forge.engine.sheet.blocks import Cell
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import DASH, slug
from hero_forge.rules.elric.money import BRONZES
from hero_forge.rules.elric.tables import ARMOUR, GOODS, SKILLS, WEAPONS, ArmourRow, Goods, WeaponRow
from hero_forge.rules.shared.belongings import offer

RIDING_HORSE, TACK, HEIRLOOM = "horse", "tack", "heirloom"
"""The ids of the items that every adventurer starts with."""

_BONUS = menu("damage_bonus", "Damage bonus", ("usual", "full", "half", "none"))
_HANDLING = (
    Field("hands", "Hands", "", hints=("1", "2", "1 or 2")),
    Field("attacks", "Attacks a round", 1, least=1),
    Field("impales", "Impales", False),
    Field("parries", "Parries", True),
)
_HINDRANCE = Field("hindrance", "Hindrance %", 0, most=100)


@table_cache()
def weapon_item(row: WeaponRow) -> Item:
    reach = f"{row.range} yards" if row.range else ""
    damage = parse_dice(row.damage or "0")
    figures = WeaponFigures(_kind(row), damage, reach, row.hit_points, slug(row.ammunition))
    return listed_item(row, price=Money(row.price, BRONZES), kind="weapon", weapon=figures)


def _kind(row: WeaponRow) -> WeaponKind:
    match row.kind:
        case "missile":
            return "thrown" if row.thrown else "missile"
        case "unarmed":
            return "natural"
        case "shield":
            return "shield"
    return "melee"


@table_cache()
def armour_item(row: ArmourRow) -> Item:
    """Its id has a prefix, as a campaign may have given the same one to a weapon."""
    id = f"suit_{row.id}"
    item = listed_item(row, price=None if row.price is None else Money(row.price, BRONZES))
    return replace(item, id=id, listed_as=id, kind="armour", armour=ArmourFigures(parse_dice(row.stops)))


def weapon_offer(row: WeaponRow, *fields: Field) -> Option[Item]:
    return replace(offer(weapon_item(row), *fields, group=row.group), detail=row.figures)


def goods_offers(tables: Tables, *fields: Field) -> list[Option[Item]]:
    """A weapon that a campaign added before there were goods keeps its id."""
    rows = (row for row in tables[GOODS] if row.id not in tables[WEAPONS])
    return [offer(_goods_item(row), *fields, group=row.group) for row in rows]


def _goods_item(row: Goods) -> Item:
    price = Fraction(row.price)
    whole = price.denominator == 1  # Whole numbers are much quicker to add up.
    return listed_item(row, price=Money(int(price) if whole else price, BRONZES), kind=row.kind)


@table_cache()
def catalogue(tables: Tables) -> Catalogue:
    """Brawl and Wrestle are not in it: everyone has them, among the skills."""
    weapons = [row for row in tables[WEAPONS] if row.kind != "unarmed" or row.id not in tables[SKILLS]]
    shot = {slug(row.ammunition): row.ammunition for row in weapons if row.ammunition}
    unpriced = [
        Item(id, name, "ammunition", listed_as=id)
        for id, name in shot.items()
        if id not in tables[WEAPONS] and id not in tables[GOODS]
    ]
    goods = [
        *(weapon_offer(row, ATTACK) for row in weapons),
        *(offer(armour_item(row)) for row in tables[ARMOUR]),
        *(offer(item, help="For a bow, a sling or the like.") for item in unpriced),
        *goods_offers(tables),
    ]
    return Catalogue(goods, own_fields={"weapon": [ATTACK, _BONUS, *_HANDLING], "armour": [_HINDRANCE]})


def handling(item: Item) -> WeaponRow:
    """For the columns that a weapon's figures lack, such as whether it impales."""
    if isinstance(item.row, WeaponRow):
        return item.row
    flies = item.weapon is not None and item.weapon.kind in ("thrown", "missile")
    cells = filled((_BONUS, *_HANDLING), item.values)
    if not (item.weapon and item.weapon.damage):
        cells[_BONUS.id] = "none"
    elif cells[_BONUS.id] == _BONUS.default:
        cells[_BONUS.id] = "half" if flies else "full"
    return WeaponRow.written_in(item.name, kind="missile" if flies else "hand", price=0, **cells)


def damage_cell(weapon: Weapon) -> Cell:
    """For one that deals none, what it does instead."""
    if weapon.damage and weapon.figures.damage:
        return weapon.damage
    return handling(weapon.item).special or DASH


def armoured(items: Iterable[Item], bareheaded: bool) -> Body:
    body = dressed(ONE_PIECE, items)
    return dressed(ONE_PIECE, map(_without_helmet, body.chest.layers)) if bareheaded else body


def _without_helmet(item: Item) -> Item:
    if isinstance(item.row, ArmourRow):
        return replace(item, armour=ArmourFigures(parse_dice(item.row.stops_bareheaded)))
    return item


def listed_suit(body: Body) -> ArmourRow | None:
    """The one that is worn, unless the player wrote it in. Only a listed suit has a helmet."""
    return next((item.row for item in body.chest.worn if isinstance(item.row, ArmourRow)), None)


def hindrance(body: Body, bareheaded: bool) -> int:
    own = sum(int(item.values.get(_HINDRANCE.id, 0)) for item in body.chest.layers)
    if suit := listed_suit(body):
        return own + (suit.hindrance_bareheaded if bareheaded else suit.hindrance)
    return own


def armour_names(body: Body) -> str:
    return ", ".join(item.name for item in body.chest.layers)

"""Coins, the tables' rows as items, and the plan of a body."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from hero_forge.engine.belongings.body import BodyPlan
from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, listed_item
from hero_forge.engine.belongings.money import Coin, Currency, Money
from hero_forge.engine.belongings.writing_in import ATTACK, PARRY
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Catalogue, Option
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import slug
from hero_forge.rules.rqaig.skills import simplest
from hero_forge.rules.rqaig.tables import (
    ARMOUR,
    GOODS,
    KITS,
    LOCATIONS,
    WEALTH_LEVELS,
    WEAPONS,
    Armour,
    Goods,
    Possession,
    WeaponRow,
)
from hero_forge.rules.runequest.body import LOCATION_DIE, hit_location
from hero_forge.rules.runequest.forms import STRIKE_RANK
from hero_forge.rules.runequest.hero import MOUNT_HIT_POINTS
from hero_forge.rules.shared.belongings import offer
from hero_forge.rules.shared.kits import Kit, kit_offers

_CLACK = Coin("clack", "clacks", Fraction(1, 10), " C")
# Clacks print as tenths of a Lunar, since C is also the largest wealth choice.
CURRENCY = Currency((Coin("Lunar", "Lunars", 1, " L"),), others=(_CLACK,), step=_CLACK.worth)  # R36
WORTH = {"A": 1, "B": 4, "C": 16}
"""Of each size of wealth choice, in A choices."""
LUNARS_A_CHOICE = 75  # AIG-90
WEIGHT_UNIT = "kg"
WEAPON_SKILL = Field("skill", "Skill", "own", choices=[("own", "One of its own")])
"""For a weapon that is written in. The catalogue adds the listed weapons to its choices."""


@table_cache()
def possession_rows(tables: Tables) -> dict[str, Possession]:
    return {row.id: row for row in (*tables[WEAPONS], *tables[ARMOUR], *tables[GOODS])}


def worth_in_a_choices(row: Possession) -> int:
    return int(row.cost[:-1]) * WORTH[row.cost[-1]] if row.cost else 0


def choices_at(tables: Tables, wealth: int) -> int:
    """All that a level of Wealth gives, in A choices."""
    row = tables[WEALTH_LEVELS][str(wealth)]
    return row.a * WORTH["A"] + row.b * WORTH["B"] + row.c * WORTH["C"]


def is_ridden(row: Row | None) -> bool:
    return isinstance(row, Goods) and row.ridden


def ammunition_id(name: str) -> str:
    """Of the goods that a weapon's `ammunition` names."""
    return f"ammunition_{slug(name)}"


def _price_in_coin(row: Possession) -> Number:
    return simplest(row.price) if isinstance(row, Armour | Goods) else 0


@table_cache()
def item_of(row: Possession) -> Item:
    lunars = _price_in_coin(row) or worth_in_a_choices(row) * LUNARS_A_CHOICE
    item = listed_item(row, price=Money(lunars, CURRENCY) if lunars else None)
    if isinstance(row, WeaponRow):
        figures = WeaponFigures(
            "natural" if row.kind == "unarmed" else row.kind,
            parse_dice(row.damage or "0"),
            f"{row.range} m" if row.range else "",
            row.hit_points,
            row.ammunition,
        )
        return replace(item, kind="weapon", weapon=figures)
    if isinstance(row, Armour):
        return replace(item, kind="armour", armour=ArmourFigures(Dice().plus(row.points), row.covers))
    return replace(item, kind=row.kind) if isinstance(row, Goods) else item


def weapon_id(item: Item) -> str:
    """It goes into the ids of its damage and its own skills. Those written in under one name share them."""
    return item.listed_as or f"own_{slug(item.name)}"


def can_parry(item: Item) -> bool:
    return bool(item.weapon and item.weapon.kind in ("melee", "shield"))


@table_cache()
def body_plan(tables: Tables) -> BodyPlan:
    """Every species has the humanoid one (R10)."""
    rows = tuple(tables[LOCATIONS])
    locations = tuple(hit_location(row.id, row.name, *row.melee_and_missile) for row in rows)
    return BodyPlan(locations, "chest", LOCATION_DIE, provenance_of(rows))


@table_cache()
def wares_for_coin(tables: Tables) -> list[Option[Item | Kit]]:
    """What is too cheap or too small to be worth a wealth choice, and the suits and packs made of it."""
    items = [item_of(row) for row in possession_rows(tables).values() if _price_in_coin(row)]
    wares = [offer(item) if item.armour else offer(item, QUANTITY) for item in items]
    return [*kit_offers(tables[KITS], wares), *wares]


@table_cache()
def catalogue(tables: Tables) -> Catalogue:
    goods = [_offer(item_of(row)) for row in possession_rows(tables).values()]
    listed = sorted(((row.id, row.name) for row in tables[WEAPONS]), key=lambda choice: choice[1])
    skill = replace(WEAPON_SKILL, choices=[*WEAPON_SKILL.choices, *listed])
    return Catalogue(
        [*_unlisted_ammunition(tables), *goods],
        WEIGHT_UNIT,
        body_plan(tables).names,
        {"weapon": [skill, ATTACK, PARRY, STRIKE_RANK], "mount": [MOUNT_HIT_POINTS]},
    )


def _offer(item: Item) -> Option[Item]:
    if can_parry(item):
        return offer(item, ATTACK, PARRY)
    return offer(item, ATTACK) if item.weapon else offer(item)


def _unlisted_ammunition(tables: Tables) -> Iterator[Option[Item]]:
    """What a weapon shoots can be owned even if the goods lack it."""
    for name in dict.fromkeys(row.ammunition for row in tables[WEAPONS] if row.ammunition):
        if (id := ammunition_id(name)) not in possession_rows(tables):
            yield offer(Item(id, name, "ammunition", listed_as=id), help="For a missile weapon.")

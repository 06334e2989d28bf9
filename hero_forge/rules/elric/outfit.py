"""The outfit screen: a free weapon, the armour money and the purse. The game counts no load."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Figure, Meter, Outfit, Slot, WareKind
from hero_forge.engine.dice import parse_dice
from hero_forge.rules.elric.belongings import armour_item, handling, hindrance, weapon_item
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.money import ARMOUR_MONEY, bronzes
from hero_forge.rules.elric.settings import KEEP_ARMOUR_CHANGE
from hero_forge.rules.elric.tables import ArmourRow, WeaponRow
from hero_forge.rules.shared.belongings import KIT
from hero_forge.rules.shared.option_figures import too_much_for
from hero_forge.rules.shared.outfit import CHANCE, DAMAGE, PURCHASES, RANGE, STOPS, purse

_HINDRANCE = "The chance that armour halves a skill which it gets in the way of."


def _of_suit(heading: str, width: int, read: Callable[[ArmourRow], str], help: str = "") -> Figure:
    return Figure(
        heading, width, lambda item, _: read(item.row) if isinstance(item.row, ArmourRow) else "", help
    )


def _bareheaded(suit: ArmourRow) -> str:
    return f"{parse_dice(suit.stops_bareheaded).shown}, {suit.hindrance_bareheaded}%"


_FIGURES: dict[WareKind, list[Figure]] = {
    "weapon": [
        RANGE,
        Figure("Hands", 56, lambda item, _: handling(item).hands),
        Figure(
            "Hit points",
            68,
            lambda item, _: str(handling(item).hit_points or ""),
            "The damage that breaks it.",
        ),
        Figure("Parry", 48, lambda item, _: "yes" if handling(item).parries else "", "It can block a blow."),
        CHANCE,
        DAMAGE._replace(width=110),
    ],
    "armour": [
        _of_suit("Burden", 90, lambda suit: suit.burden)._replace(words=True),
        STOPS._replace(width=64),
        _of_suit("Hindrance", 76, lambda suit: f"{suit.hindrance}%", _HINDRANCE),
        _of_suit("Helmet off", 104, _bareheaded, "What it stops and its hindrance, without the helmet."),
    ],
}


def issued(item: Item) -> Item:
    return replace(item, id=f"kit_{item.id}", origin=KIT)


def outfit(hero: Adventurer) -> Outfit:
    def weapon(row: WeaponRow) -> Item:
        return issued(weapon_item(row))

    def suit(row: ArmourRow) -> Item:
        return issued(armour_item(row))

    def unspent() -> int:
        return hero.armour_money_lost

    slots = (
        Slot(question="free_weapon", heading="Your free weapon", kind="weapon", item=weapon),
        Slot(
            question="armour", heading="Your armour", kind="armour", item=suit,
            cost=lambda row: row.price or 0, allowance=unspent,
        ),
        Slot(
            question="shield", heading="Your shield", kind="weapon", item=weapon,
            cost=lambda row: row.price, allowance=unspent,
        ),
    )  # fmt: skip
    return Outfit(
        title="Outfit",
        help=f"You have {bronzes(ARMOUR_MONEY)} for one suit and one shield. Your purse pays for any more.",
        questions=(*(slot.question for slot in slots), PURCHASES.question),
        shelves=(PURCHASES,),
        slots=slots,
        switches=(KEEP_ARMOUR_CHANGE.id,),
        meters=partial(_meters, hero),
        figures=lambda: _FIGURES,
        needs=partial(_needs, hero),
    )


def _needs(hero: Adventurer, item: Item) -> str:
    row = item.row
    return too_much_for(hero, STR=row.min_str, DEX=row.min_dex) if isinstance(row, WeaponRow) else ""


def _meters(hero: Adventurer) -> list[Meter]:
    body = hero.body()
    stops = body.chest.armour
    share = hindrance(body, bareheaded=False)
    lost = hero.armour_money_lost
    return [
        purse(hero),
        Meter(
            "Armour money", bronzes(lost), "What you leave of it is lost." if lost else "None of it is lost."
        ),
        Meter(
            "Armour",
            stops.shown if stops else "none",
            "Roll it when you are hit, and take it off the damage.",
        ),
        Meter("Hindrance", f"{share}%", _HINDRANCE, hinders=True),
    ]

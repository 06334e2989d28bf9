"""Step 8: one kit, armour by location, and the load that they make."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import ceil
from random import Random

from hero_forge.engine.fields import PRICE, QUANTITY, Field
from hero_forge.engine.questions import Budget, Choice, Option, Pick, Rows, Taken
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.sheet.blocks import Prose, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import listed_term
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import HUNDREDTHS
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT
from hero_forge.rules.rq3.hero import Adventurer, Item
from hero_forge.rules.rq3.tables import ARMOUR, HIT_LOCATIONS, KITS, WEAPONS, Armour, Kit, Weapon
from hero_forge.rules.rq3.weapons import build_weapon, describe
from hero_forge.rules.shared.questions import ask_notes, entry_id

ENC_EACH = Field("enc", "ENC each", 0, step=HUNDREDTHS)
_PRICE = replace(PRICE, step=HUNDREDTHS)
_NO_KIT = Kit(id="none", status="own", source="for an occupation without one")


def decimal(amount: Number) -> str:
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def _pennies(amount: Number) -> str:
    return f"{decimal(amount)} p"


@lru_cache(maxsize=64)
def _armour_enc(tables: Tables, size: int, pieces: tuple[tuple[str, str], ...]) -> Number:
    """Each piece is the id of a location, and of its armour."""
    return sum(tables[ARMOUR][id].enc(size) * tables[HIT_LOCATIONS][part].armour_share for part, id in pieces)


def derive_load(hero: Adventurer) -> None:
    """Formulas, since gear, armour and SIZ all change in play."""

    def worn() -> Number:
        return _armour_enc(hero.tables, hero["SIZ"], tuple((id, row.id) for id, row in hero.armour.items()))

    def gear() -> Number:
        return sum(item.enc for item in hero.items if item.enc)

    def carried_rows() -> Basis:
        size = hero.characteristics["SIZ"] if hero.armour else None
        return hero.kit, [item.weapon for item in hero.items], hero.armour.values(), size

    hero.enc.add(
        lambda: ceil(gear() + worn()),
        lambda: f"Gear {decimal(gear())} and armour {decimal(worn())}, rounded up",
        "RQ3-56",
        carried_rows,
    )


def derive_usable_fatigue(hero: Adventurer) -> None:
    hero.usable_fatigue.add(lambda: hero.fatigue.value, "Fatigue points", "RQ3-56", hero.fatigue)
    hero.usable_fatigue.add(lambda: -hero.enc.value, "ENC", "RQ3-56", hero.enc)


def equipment(ask: Interview, hero: Adventurer) -> None:
    derive_usable_fatigue(hero)
    with ask.section():
        occupation, size = hero.career.value[-1].occupation, hero["SIZ"]
        kit = hero.kit = hero.tables[KITS].get(occupation.id) or _NO_KIT
        hero.goods.add(kit.pennies, f"{occupation.name}’s goods", "RQ3-53", kit)
        hero.pennies.form = decimal
        hero.pennies.add(hero.goods.value, "Goods", "RQ3-53", hero.goods)
        ask.show(Tiles([hero.enc, hero.usable_fatigue, hero.pennies]))
        _kit(ask, hero, kit, size)
        _armour(ask, hero, kit, size)
        _shop(ask, hero)
        _weigh(ask, hero)
    ask_notes(ask, hero, "RQ3-01")


def carried(id: str, weapon: Weapon) -> Item:
    return Item(id, weapon.name, weapon.enc, weapon)


def own_item(name: str) -> Item:
    return Item(slug(name), name)


def _kit(ask: Interview, hero: Adventurer, kit: Kit, size: int) -> None:
    weapons, armour = hero.tables[WEAPONS], hero.tables[ARMOUR]
    pieces = [carried(f"own_{id}", weapon) for id, weapon in hero.last_weapons.items() if not weapon.natural]
    for entry in kit.items:
        if entry in weapons:
            pieces.append(carried(entry, weapons[entry]))
        else:
            id, name = listed_term(entry)
            worn = armour.get(entry.partition("=")[0])
            pieces.append(Item(id, name[0].upper() + name[1:], worn.enc(size) if worn else Fraction(0)))
    items = {item.id: item for item in pieces}
    note = "From your present occupation only, with the weapons that you chose for it"
    ask.show(Prose("Your kit", [", ".join(item.name for item in items.values())], note=note, basis=kit))
    unwieldy = [id for id in kit.items if id in weapons and hero.missing_points(weapons[id])]
    options = [
        Option(id, item.name, f"ENC {decimal(item.enc)}.", id, favour=id in unwieldy)
        for id, item in items.items()
    ]
    with ask.section("Leave something behind", "Lighten your load.", folded=True):
        help = "Tick whatever you do not take with you."
        left = ask(
            Pick(
                "left_behind",
                "Left behind",
                help,
                "RQ3-53",
                options=options,
                most=len(options),
                usual=(len(unwieldy),) * 2,
            )
        ).value
    hero.items += [item for id, item in items.items() if id not in left]


def _price(armour: Armour | None, kit: Kit, size: int) -> Number:
    """Of a whole suit. What came with the kit is free."""
    return armour.price(size) if armour and armour.id != kit.suit else 0


@lru_cache(maxsize=64)
def _armours(
    tables: Tables, kit: Kit, size: int, share: Number, purse: Number
) -> list[Option[Armour | None]]:
    """What can be had for a share of the body."""
    options: list[Option[Armour | None]] = [
        Option("none", "None", "No armour.", None, favour=0 if kit.suit else 2)
    ]
    for row in tables[ARMOUR]:
        if not row.points:
            continue
        price = share * _price(row, kit, size)
        cost = _pennies(price) if price else "in your kit"
        help = f"{row.help} Stops {row.points} damage; ENC {decimal(share * row.enc(size))}."
        barred = f"It costs {cost}, and you have {_pennies(purse)}." if price > max(purse, 0) else ""
        favour = row.id == kit.suit if kit.suit else row.points <= 2
        options.append(
            Option(
                row.id,
                row.name,
                help,
                row,
                detail=f"AP {row.points}, {cost}",
                barred=barred,
                favour=favour,
                provenance=row.provenance,
            )
        )
    return options


def _armour(ask: Interview, hero: Adventurer, kit: Kit, size: int) -> None:
    offer = partial(_armours, hero.tables, kit, size)
    goods = hero.goods.value
    help = "Its armour points (AP) come off the damage of every hit."
    suit = ask(
        Choice(
            "suit",
            "Suit of armour",
            help,
            "RQ3-54",
            options=offer(1, goods),
            default=kit.suit or "none",
            vary=True,
            menu=True,
        )
    ).value
    spent = suit_price = _price(suit, kit, size)
    with ask.section("Armour piece by piece", "Wear something else on any part of the body.", folded=True):
        for location in hero.tables[HIT_LOCATIONS]:
            share = location.armour_share
            spent -= share * suit_price
            purse = max(goods - spent, share * suit_price)  # the gamemaster may have allowed a dearer suit
            help = f"This piece is {share * 100}% of a suit’s weight and price."
            piece = ask(
                Choice(
                    f"armour_{location.id}",
                    location.name,
                    help,
                    "RQ3-55",
                    options=offer(share, purse),
                    default=suit.id if suit else "none",
                    menu=True,
                )
            ).get(None)
            spent += share * _price(piece, kit, size)
            if piece:
                hero.armour[location.id] = piece
    hero.pennies.add(-spent, "Armour", "RQ3-54", list(hero.armour.values()) if spent else None)


@cache
def _wares(tables: Tables) -> list[Option[Item]]:
    return [
        Option(
            row.id,
            row.name,
            describe(row),
            carried(row.id, row),
            detail=f"ENC {decimal(row.enc)}",
            price=row.pennies,
            fields=[QUANTITY],
            provenance=row.provenance,
        )
        for row in tables[WEAPONS]
        if not row.natural
    ]


def _shop(ask: Interview, hero: Adventurer) -> None:
    purse = hero.pennies.exact

    def suggest(chance: Random) -> Iterator[tuple[str, Mapping[str, FieldValue]]]:
        """Replace the weapons of earlier occupations."""
        left = purse
        for weapon in hero.trained_weapons.values():
            if weapon.id not in hero.last_weapons and not weapon.natural and weapon.pennies <= left:
                left -= weapon.pennies
                yield weapon.id, {}

    shop = Rows(
        "purchases",
        "Buy more",
        "Optional. Buy weapons, or write in anything else with its price and ENC.",
        "RQ3-53",
        options=_wares(hero.tables),
        budget=Budget("Pennies", purse, _pennies),
        custom=own_item,
        custom_fields=[QUANTITY, _PRICE, ENC_EACH],
        suggest=suggest,
    )
    for row in ask(shop).value:
        hero.items.append(item := packed("bought", row))
        hero.pennies.add(-row.cost, item.name, "RQ3-53", row.option)


def packed(source: str, row: Taken[Item]) -> Item:
    name = row.item.name + (f" ×{row.quantity}" if row.quantity > 1 else "")
    each = Fraction(row.values.get(ENC_EACH.id, row.item.enc))
    return Item(entry_id(source, row), name, each * row.quantity, row.item.weapon)


def _weigh(ask: Interview, hero: Adventurer) -> None:
    derive_load(hero)
    ask.summary(f"ENC {hero.enc.value}")
    for weapon in hero.weapons:
        build_weapon(hero, weapon, {})
        if missing := hero.missing_points(weapon):
            penalty = PENALTY_PER_MISSING_POINT * missing
            message = f"{weapon.name}: you lack the STR or DEX, so it is at −{penalty}% in play."
            ask.warn(message, "RQ3-45", subject=weapon.id)
    if hero.usable_fatigue.value < 0:
        ask.warn("Your load is more than your fatigue points, so every roll suffers. Carry less.", "RQ3-56")

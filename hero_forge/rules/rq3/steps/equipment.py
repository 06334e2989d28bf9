"""Step 8: one kit, armour by location, and the load that they make."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import QUANTITY, Values
from hero_forge.engine.questions import Choice, Option, Pick
from hero_forge.engine.sheet.blocks import Prose, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rq3.belongings import WEIGHT_UNIT, armour_item, kit_item, weapon_item, weapon_offer
from hero_forge.rules.rq3.derived import derive_load, derive_usable_fatigue
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, decimal
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import ARMOUR, CURRENCY, HIT_LOCATIONS, KITS, WEAPONS, Armour, Kit
from hero_forge.rules.rq3.weapons import wield
from hero_forge.rules.shared.belongings import BOUGHT, KIT, ask_shop
from hero_forge.rules.shared.questions import ask_notes

_NO_KIT = Kit.written_in("No kit")


def equipment(ask: Interview, hero: Adventurer) -> None:
    derive_usable_fatigue(hero)
    with ask.section():
        occupation = hero.career.value[-1].occupation
        size = hero["SIZ"]
        kit = hero.kit = hero.tables[KITS].get(occupation.id) or _NO_KIT
        hero.goods.add(kit.pennies, f"{occupation.name}’s goods", "RQ3-53", kit)
        hero.money.add(hero.goods.value, "Goods", "RQ3-53", hero.goods)
        ask.show(Tiles([hero.enc, hero.usable_fatigue, hero.money]))
        _kit(ask, hero, kit, size)
        _armour(ask, hero, kit, size)
        _shop(ask, hero)
        _weigh(ask, hero)
    ask_notes(ask, hero, "RQ3-01")


def _kit(ask: Interview, hero: Adventurer, kit: Kit, size: int) -> None:
    weapons = hero.tables[WEAPONS]
    pieces = [
        replace(weapon_item(row), id=f"own_{id}") for id, row in hero.last_weapons.items() if not row.natural
    ]
    pieces += [kit_item(hero.tables, kit, entry, size) for entry in kit.items]
    items = {item.id: replace(item, origin=KIT) for item in pieces}
    note = "From your present occupation only, with the weapons that you chose for it"
    ask.show(Prose("Your kit", [", ".join(item.name for item in items.values())], note=note, basis=kit))
    unwieldy = [id for id in kit.items if id in weapons and hero.missing_points(weapons[id])]
    options = [
        Option(id, item.name, f"ENC {decimal(item.weight)}.", id, favour=id in unwieldy)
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
    hero.acquire(*(item for id, item in items.items() if id not in left))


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
        cost = CURRENCY.write(price) if price else "in your kit"
        help = f"{row.help} Stops {row.points} damage; ENC {decimal(share * row.enc(size))}."
        barred = f"It costs {cost}, and you have {CURRENCY.write(purse)}." if price > max(purse, 0) else ""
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
    covered: dict[Armour, list[str]] = {}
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
                covered.setdefault(piece, []).append(location.id)
    worn = [
        replace(
            armour_item(hero.tables, row, covers, size),
            id=f"armour_{row.id}",
            origin=KIT if row.id == kit.suit else BOUGHT,
        )
        for row, covers in covered.items()
    ]
    hero.acquire(*worn)
    hero.money.add(-spent, "Armour", "RQ3-54", worn if spent else None)


@cache
def _wares(tables: Tables) -> list[Option[Item]]:
    return [weapon_offer(row, QUANTITY) for row in tables[WEAPONS] if not row.natural]


def _shop(ask: Interview, hero: Adventurer) -> None:
    purse = hero.money.exact

    def basket(chance: Random) -> Iterator[tuple[str, Values]]:
        """Replace the weapons of earlier occupations."""
        left = purse
        for weapon in hero.trained_weapons.values():
            if weapon.id not in hero.last_weapons and not weapon.natural and weapon.pennies <= left:
                left -= weapon.pennies
                yield weapon.id, {}

    help = "Optional. Buy weapons, or write in anything else with its price and ENC."
    ask_shop(
        ask,
        hero,
        _wares(hero.tables),
        "RQ3-53",
        label="Buy more",
        help=help,
        weight_unit=WEIGHT_UNIT,
        basket=basket,
    )


def _weigh(ask: Interview, hero: Adventurer) -> None:
    derive_load(hero)
    ask.summary(f"ENC {hero.enc.value}")
    for item in hero.items.values():
        if item.weapon:
            wield(hero, item)
    for id, item in {each.item.listed_as: each.item for each in hero.known_weapons()}.items():
        if missing := hero.missing_points(item.row):
            penalty = PENALTY_PER_MISSING_POINT * missing
            message = f"{item.name}: you lack the STR or DEX, so it is at −{penalty}% in play."
            ask.warn(message, "RQ3-45", subject=id)
    if hero.usable_fatigue.value < 0:
        ask.warn("Your load is more than your fatigue points, so every roll suffers. Carry less.", "RQ3-56")

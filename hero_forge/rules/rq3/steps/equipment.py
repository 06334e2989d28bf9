"""Step 8: one kit, armour by location, and the load that they make."""

from dataclasses import replace
from functools import lru_cache, partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import OVERLOAD
from hero_forge.engine.questions import Option, Pick
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rq3.advice.choice import AdvisedChoice
from hero_forge.rules.rq3.advice.outfit import ArmourAdvice, basket, surplus
from hero_forge.rules.rq3.belongings import WEIGHT_UNIT, kit_item, suit_price, wares, weapon_item
from hero_forge.rules.rq3.derived import derive_load, derive_usable_fatigue
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, decimal
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.outfit import LEFT_BEHIND, outfit, worn_item
from hero_forge.rules.rq3.tables import ARMOUR, CURRENCY, HIT_LOCATIONS, KITS, Armour, Kit, Weapon
from hero_forge.rules.rq3.weapons import wield
from hero_forge.rules.shared.belongings import BOUGHT, KIT, ask_shop

_NO_KIT = Kit.written_in("No kit")
_pennies = lru_cache(maxsize=4096)(CURRENCY.write)


def equipment(ask: Interview, hero: Adventurer) -> None:
    derive_usable_fatigue(hero)
    with ask.section():
        occupation = hero.occupation
        size = hero["SIZ"]
        kit = hero.kit = hero.tables[KITS].get(occupation.id) or _NO_KIT
        hero.goods.add(kit.pennies, f"{occupation.name}’s goods", "RQ3-53", kit)
        hero.money.add(hero.goods.value, "Goods", "RQ3-53", hero.goods)
        ask.show(outfit(hero, kit.suit, size))
        # Autofill counts on no money that the player's own wishes might need.
        own_wishes = "suit", "purchases", *(f"armour_{row.id}" for row in hero.tables[HIT_LOCATIONS])
        may_spend = not any(map(ask.foresee, own_wishes))
        _kit(ask, hero, kit, size, may_spend)
        _armour(ask, hero, kit, size, may_spend)
        _shop(ask, hero)
        _weigh(ask, hero)


@table_cache(most=64)
def _issued(tables: Tables, kit: Kit, size: int, *weapons: Weapon) -> list[Option[Item]]:
    """The `weapons` that the present occupation taught, and then its kit."""
    pieces = [replace(weapon_item(row), id=f"own_{row.id}") for row in weapons if not row.natural]
    pieces += [kit_item(tables, kit, entry, size) for entry in kit.items]
    items = {item.id: replace(item, origin=KIT) for item in pieces}
    return [
        Option(id, item.name, f"ENC {decimal(item.weight)}.", item, favour=0) for id, item in items.items()
    ]


def _kit(ask: Interview, hero: Adventurer, kit: Kit, size: int, may_spend: bool) -> None:
    issued = _issued(hero.tables, kit, size, *hero.last_weapons.values())
    items = {option.id: option.value for option in issued}
    needless = surplus(hero, items, may_spend)
    options = [replace(option, favour=1) if option.id in needless else option for option in issued]
    help = "Tick whatever you do not take with you."
    question = Pick(
        LEFT_BEHIND, "Left behind", help, "RQ3-53",
        options=options, most=len(options), usual=(len(needless),) * 2, steered=False,
    )  # fmt: skip
    with ask.section(question.label, folded=True):  # or an occupation's preview would list its kit twice
        answer = ask(question)
    left = {item.id for item in answer.value}
    hero.acquire(*(item for id, item in items.items() if id not in left))


@table_cache(most=1024)
def _armour_offers(tables: Tables, issued: str, size: int, share: Number) -> list[Option[Armour | None]]:
    """For a share of the body."""
    options: list[Option[Armour | None]] = [Option("none", "None", "No armour.", None)]
    for row in (row for row in tables[ARMOUR] if row.points):
        price = share * suit_price(row, issued, size)
        detail = f"stops {row.points}, {CURRENCY.write(price) if price else 'in your kit'}"
        options.append(
            Option(row.id, row.name, row.help, row, detail=detail, price=price, provenance=row.provenance)
        )
    return options


@table_cache(most=1024)
def _armours(
    tables: Tables, issued: str, size: int, share: Number, purse: Number
) -> list[Option[Armour | None]]:
    """Those that the purse does not cover are barred."""
    have, most = _pennies(purse), max(purse, 0)
    return [
        replace(each, barred=f"It costs {_pennies(each.price)}, and you have {have} for it before you shop.")
        if each.price > most
        else each
        for each in _armour_offers(tables, issued, size, share)
    ]


@table_cache(most=1024)
def _pieces(
    tables: Tables, issued: str, size: int, location: str, suit: Armour | None, spare: Number
) -> tuple[str, list[Option[Armour | None]]]:
    """The help and the options for one location. What its piece of the suit cost may go on another."""
    share = tables[HIT_LOCATIONS][location].armour_share
    purse = share * suit_price(suit, issued, size) + max(spare, 0)  # the gamemaster may allow a dearer suit
    help = f"This piece is {share * 100}% of a suit’s weight and price."
    return help, _armours(tables, issued, size, share, purse)


def _armour(ask: Interview, hero: Adventurer, kit: Kit, size: int, may_spend: bool) -> None:
    goods = hero.goods.value
    advice = ArmourAdvice(hero, kit, may_spend)
    help = "Its armour points (AP) come off the damage of every hit."
    suit = ask(
        AdvisedChoice(
            "suit",
            "Suit of armour",
            help,
            "RQ3-54",
            options=_armours(hero.tables, kit.suit, size, 1, goods),
            default=kit.suit or "none",
            vary=True,
            menu=True,
            favour=advice.suit,
        )
    ).value
    spent = whole_price = suit_price(suit, kit.suit, size)
    spare = goods - spent
    covered: dict[Armour, list[str]] = {}
    for location in hero.tables[HIT_LOCATIONS]:
        help, options = _pieces(hero.tables, kit.suit, size, location.id, suit, spare)
        piece = ask(
            AdvisedChoice(
                f"armour_{location.id}",
                location.name,
                help,
                "RQ3-55",
                options=options,
                default=suit.id if suit else "none",
                vary=advice.may_spend,
                menu=True,
                favour=partial(advice.piece, location.id),
            )
        ).get(None)
        if piece is not suit:
            spent += location.armour_share * (suit_price(piece, kit.suit, size) - whole_price)
            spare = goods - spent
        if piece:
            covered.setdefault(piece, []).append(location.id)
    worn = [
        replace(
            worn_item(hero.tables, tuple(covers), size, row), origin=KIT if row.id == kit.suit else BOUGHT
        )
        for row, covers in covered.items()
    ]
    hero.acquire(*worn)
    hero.money.add(-spent, "Armour", "RQ3-54", worn if spent else None)


def _shop(ask: Interview, hero: Adventurer) -> None:
    help = "Optional. Buy from the list, or write in anything else with its price and ENC."
    ask_shop(
        ask,
        hero,
        wares(hero.tables),
        "RQ3-53",
        label="Buy more",
        help=help,
        weight_unit=WEIGHT_UNIT,
        basket=partial(basket, hero),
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
        message = "Your load is more than your fatigue points, so every roll suffers."
        ask.warn(message, "RQ3-56", "purchases", OVERLOAD)

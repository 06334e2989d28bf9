"""Step 10: what is carried, and what is bought."""

from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import OVERLOAD
from hero_forge.engine.fields import CARRIED, QUANTITY
from hero_forge.engine.questions import Option, Switch
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.shared.belongings import ask_shop, offer
from hero_forge.rules.shared.kits import Kit, kit_offers
from hero_forge.rules.torang.advice.shopping import basket, packed
from hero_forge.rules.torang.belongings import figures, for_sale, item_for
from hero_forge.rules.torang.heirlooms import is_treasure
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.money import CLACK
from hero_forge.rules.torang.outfit import CARRY, outfit
from hero_forge.rules.torang.steps.arms import RULE, arm, weigh
from hero_forge.rules.torang.tables import KITS, ItemRow


def equipment(ask: Interview, hero: Adventurer) -> None:
    _pack(ask, hero)
    with ask.section():
        _shop(ask, hero)
    arm(hero)
    _ = hero.occupation.value
    weigh(hero)
    if hero.money.get() is not None:  # or what was bought is waiting for it, and is not weighed
        ask.summary(f"Load {hero.load.shown} of {hero.enc.value}")
    if hero.load.exact > hero.enc.value:
        message = f"You carry {hero.load.shown} ENC. Above {hero.enc.value}, the gamemaster sets a penalty."
        ask.warn(message, RULE, "purchases", OVERLOAD)


def _pack(ask: Interview, hero: Adventurer) -> None:
    advised = packed(hero)
    for item in list(hero.items.values()):
        if is_treasure(item):
            continue
        row = item.row
        help = f"{figures(row)}. {row.help}" if isinstance(row, ItemRow) else "It adds nothing to your load."
        odds = None if (item.id in advised) == item.carried else float(not item.carried)
        carry = Switch(
            f"{CARRY}{item.id}", item.name, help, RULE,
            default=item.carried, provenance=item.provenance, odds=odds,
        )  # fmt: skip
        if (carried := ask(carry).value) != item.carried:
            hero.acquire(replace(item, carried=carried))


@table_cache()
def _wares(tables: Tables) -> list[Option[Item | Kit]]:
    goods = [_ware(tables, row) for row in for_sale(tables).values()]
    return [*kit_offers(tables[KITS], goods), *goods]


def _ware(tables: Tables, row: ItemRow) -> Option[Item]:
    item = item_for(tables, row)
    fields = [QUANTITY] if item.kind == "mount" else [QUANTITY, replace(CARRIED, default=row.carried)]
    return replace(offer(item, *fields), detail=figures(row))


def _shop(ask: Interview, hero: Adventurer) -> None:
    _ = hero.occupation.value, hero.social_class.value
    ask.show(outfit(hero))
    wares = _wares(hero.tables)
    ask_shop(
        ask, hero, wares, RULE,
        help="Buy what you like, or keep your money. Ten clacks (C) make a Lunar (L).",
        weight_unit="ENC", basket=partial(basket, hero, wares), price_first=True, priced_in=CLACK,
    )  # fmt: skip

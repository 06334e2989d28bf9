"""Spending wealth choices, and then coin.

Choices are counted in As, since any choice can be traded down.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from hero_forge.engine.questions import Budget, Ledger, Option, Pricer, Taken
from hero_forge.engine.sheet.blocks import Facts
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig.advice.shopping import coin_basket, spend_wealth
from hero_forge.rules.rqaig.belongings import (
    LUNARS_A_CHOICE,
    WEIGHT_UNIT,
    WORTH,
    choices_at,
    item_of,
    possession_rows,
    wares_for_coin,
)
from hero_forge.rules.rqaig.hero import Adventurer, within_scale
from hero_forge.rules.rqaig.tables import (
    WEALTH_LEVELS,
    Armour,
    Possession,
    WealthLevel,
    WeaponRow,
)
from hero_forge.rules.shared.belongings import BOUGHT, KIT, ask_shop
from hero_forge.rules.shared.questions import entry_id


class WealthPricer(Pricer[Possession]):
    def __init__(self, hero: Adventurer, wealth: WealthLevel) -> None:
        self._hero = hero
        self.purse = {"A": wealth.a, "B": wealth.b, "C": wealth.c}

    def stock(self) -> Iterable[str]:
        wares = possession_rows(self._hero.tables)
        return sorted(wares, key=lambda id: (not self._trained(wares[id]), self._foreign(wares[id])))

    def quote(self, id: str) -> Option[Possession] | None:
        hero = self._hero
        item = possession_rows(hero.tables).get(id)
        if item is None or not item.cost:
            return None
        count, size = self._cost(item)
        price = count * WORTH[size]
        barred, rule = "", "AIG-91"
        if self._foreign(item) and "foreign_goods" not in hero.options:
            barred, rule = "Foreign. Needs “Foreign goods”, on the Campaign page.", "AIG-92"
        elif size != "A" and "trade_up" not in hero.options and price > self._held(size):
            barred = f"Needs {count}{size}. Smaller choices cannot be traded up."
        details = [] if size == "A" else [f"{count}{size}"]
        group = "Goods"
        if isinstance(item, WeaponRow):
            group = "Weapons"
            details.append(item.damage)
            if self._trained(item):
                details.append("trained")
            if self._foreign(item):
                details.append("foreign")
        elif isinstance(item, Armour):
            group = "Armour"
            details.append(f"stops {item.points}")
        return Option(
            id,
            item.name,
            item.help,
            item,
            detail=" · ".join(details),
            group=group,
            barred=barred,
            rule=rule,
            price=price,
            provenance=item.provenance,
        )

    def record(self, row: Taken[Possession]) -> str:
        count, size = self._cost(row.item)
        self._pay(count, size)
        return ""

    def _pay(self, count: int, size: str) -> None:
        """From choices of that size, then by breaking larger ones, and last with smaller ones."""
        purse = self.purse
        purse[size] -= count
        for small, large in ("A", "B"), ("B", "C"):
            while purse[small] < 0 and self._held(large) > 0:
                purse[small] += 4
                purse[large] -= 1
        for large, small in ("C", "B"), ("B", "A"):
            if purse[large] < 0:
                purse[small] += 4 * purse[large]
                purse[large] = 0

    def _held(self, size: str) -> int:
        """The worth of the choices of this size and larger."""
        return sum(count * WORTH[each] for each, count in self.purse.items() if each >= size)

    def _cost(self, item: Possession) -> tuple[int, str]:
        return int(item.cost[:-1]) * (2 if self._foreign(item) else 1), item.cost[-1]

    def _foreign(self, item: Possession) -> bool:
        return isinstance(item, WeaponRow) and self._hero.is_foreign(item)

    def _trained(self, item: Possession) -> bool:
        return f"attack_{item.id}" in self._hero.training or f"parry_{item.id}" in self._hero.training


def _choices(purse: dict[str, int]) -> str:
    return listed(f"{purse[size]}{size}" for size in "CBA" if purse[size] > 0) or "none"


def equipment(ask: Interview, hero: Adventurer) -> None:
    basics = hero.starting_possessions()
    level = within_scale(hero.wealth.value)
    wealth = hero.tables[WEALTH_LEVELS][str(level)]
    pricer = WealthPricer(hero, wealth)
    start = _choices(pricer.purse)
    help = (
        f"You have {start}. 1C = 4B and 1B = 4A. "
        f"Each A left over is {LUNARS_A_CHOICE} Lunars in coin, for arrows, a helmet or a pack."
    )
    ledger = Ledger(
        "possessions",
        "Arms and goods",
        help,
        "AIG-89",
        pricer=lambda: WealthPricer(hero, wealth),
        plan=partial(spend_wealth, hero),
        budget=Budget("Wealth choices", choices_at(hero.tables, level), "{}A".format),
        provenance=wealth.provenance,
    )
    rows = ask(ledger).value
    for row in rows:
        pricer.record(row)
    for basic, quantity in Counter(basics).items():
        hero.acquire(replace(item_of(basic), id=f"kit_{basic.id}", quantity=quantity, origin=KIT))
    for row in rows:
        hero.acquire(replace(item_of(row.item), id=entry_id(ledger.id, row), origin=BOUGHT))
    hero.money.add(
        max(ledger.left(rows), 0) * LUNARS_A_CHOICE,
        "Wealth choices not spent",
        "AIG-90",
        (wealth, hero.wealth, [row.item for row in rows]),
    )
    for item in hero.items.values():
        if item.weapon:
            hero.arm(item)
    for weapon in dict.fromkeys(item.row for item in hero.items.values() if isinstance(item.row, WeaponRow)):
        if not hero.can_wield(weapon):
            needs = listed(
                f"{id} {least}" for id, least in (("STR", weapon.min_str), ("DEX", weapon.min_dex)) if least
            )
            ask.warn(f"{weapon.name} needs {needs} to be used well.", "AIG-89", subject=weapon.id)
    ask.note(f"From your culture: {listed(item.name.lower() for item in basics)}.", "AIG-87", hero.culture)
    if wares := wares_for_coin(hero.tables):
        help = (
            "Optional. Paid for with the choices that you have left. Each part of you wears its best armour."
        )
        basket = partial(coin_basket, hero, wares)
        ask_shop(
            ask, hero, wares, "AIG-90", label="For coin", help=help, weight_unit=WEIGHT_UNIT, basket=basket
        )
    ask.show(Facts([("Choices not spent", _choices(pricer.purse)), ("Coin left", hero.money)]))
    ask.summary(f"Wealth {wealth.id}, {wealth.name}")

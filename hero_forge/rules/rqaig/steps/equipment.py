"""Spending wealth choices, and then coin.

Choices are counted in As, since any choice can be traded down.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Budget, Ledger, Option, Pricer, Taken
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed
from hero_forge.rules.rqaig.advice.shopping import coin_basket, spend_wealth
from hero_forge.rules.rqaig.belongings import (
    CURRENCY,
    LUNARS_A_CHOICE,
    WEIGHT_UNIT,
    WORTH,
    choices_at,
    item_of,
    possession_rows,
    wares_for_coin,
)
from hero_forge.rules.rqaig.hero import Adventurer, within_scale
from hero_forge.rules.rqaig.outfit import POSSESSIONS, outfit
from hero_forge.rules.rqaig.tables import (
    SPECIALTIES,
    WEALTH_LEVELS,
    Armour,
    Goods,
    Possession,
    Specialty,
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
        elif "trade_up" not in hero.options and self._trades_up(count, size):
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
            _described(hero.tables, item),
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
        self.pay(count, size)
        return ""

    def options_needed(self, item: Possession) -> set[str]:
        """To buy it next."""
        needed = {"foreign_goods": self._foreign(item), "trade_up": self._trades_up(*self._cost(item))}
        return {id for id, is_needed in needed.items() if is_needed}

    def _trades_up(self, count: int, size: str) -> bool:
        return size != "A" and count * WORTH[size] > self._held(size)

    def pay(self, count: int, size: str) -> None:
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


@dataclass(kw_only=True)
class WealthLedger(Ledger[Possession]):
    """It shares its purse with the shop for coin, and is told what was spent there once that is known."""

    coin_spent: Number = 0

    @property
    def cashed(self) -> int:
        """The A choices that were broken for that coin."""
        return ceil(self.coin_spent / LUNARS_A_CHOICE)

    def left(self, value: Iterable[Taken[Possession]]) -> Number:
        return super().left(value) - self.cashed

    def check(self, stored: Stored, before: Stored | None) -> None:
        super().check(stored, before)
        if not self.coin_spent:
            return
        left, left_before = (self.left(self.read(each).value) for each in (stored, before))
        if left < min(left_before, 0):
            raise Refused(
                f"That would be {-left}A more than you have, as {CURRENCY.write(self.coin_spent)} is spent "
                "in coin. Put something back first.",
                "AIG-90",
            )


def _beasts(tables: Tables) -> list[Specialty]:
    return [each for each in tables[SPECIALTIES] if each.skill == "ride"]


@table_cache()
def _described(tables: Tables, row: Possession) -> str:
    """A mount names the beasts that it may be, so that a search for one finds it."""
    if isinstance(row, Goods) and row.after_beast and (beasts := _beasts(tables)):
        return f"{row.help} Whichever you ride best: {listed((each.name.lower() for each in beasts), 'or')}."
    return row.help


def _item_for(hero: Adventurer, row: Possession, id: str, origin: str, quantity: int = 1) -> Item:
    """A mount is the beast that its owner rides best."""
    item = _owned(row, id, origin, quantity)
    if isinstance(row, Goods) and row.after_beast and (beast := hero.best_ridden):
        return replace(item, name=f"{beast.name} {row.after_beast}")
    return item


@table_cache(most=256)
def _owned(row: Possession, id: str, origin: str, quantity: int) -> Item:
    return replace(item_of(row), id=id, origin=origin, quantity=quantity)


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
    ledger = WealthLedger(
        POSSESSIONS,
        "Arms and goods",
        help,
        "AIG-89",
        pricer=lambda: WealthPricer(hero, wealth),
        plan=partial(spend_wealth, hero),
        budget=Budget("Wealth choices", choices_at(hero.tables, level), "{}A".format),
        provenance=wealth.provenance,
    )
    rows = ask(ledger).value
    ask.show(outfit(hero, lambda: (int(ledger.left(rows)), _choices(pricer.purse))))
    for row in rows:
        hero.options_used |= pricer.options_needed(row.item)
        pricer.record(row)
    for basic, quantity in Counter(basics).items():
        hero.acquire(_item_for(hero, basic, f"kit_{basic.id}", KIT, quantity))
    for row in rows:
        hero.acquire(_item_for(hero, row.item, entry_id(ledger.id, row), BOUGHT))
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
    if wares := wares_for_coin(hero.tables):
        help = (
            "Optional. Paid for with the choices that you have left. Each part of you wears its best armour."
        )
        basket = partial(coin_basket, hero, wares)
        coin = hero.money.exact
        ask_shop(
            ask, hero, wares, "AIG-90", label="For coin", help=help, weight_unit=WEIGHT_UNIT, basket=basket
        )
        ledger.coin_spent = coin - hero.money.exact
        pricer.pay(ledger.cashed, "A")
    ask.summary(f"Wealth {wealth.id}, {wealth.name}")

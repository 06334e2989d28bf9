"""Coins. Cash is counted in clacks (C), ten to the Lunar (L) (A28)."""

from hero_forge.engine.belongings.money import Coin, Currency
from hero_forge.engine.text.numbers import Number

CLACKS_PER_LUNAR = 10
LUNAR = Coin("Lunar", "Lunars", CLACKS_PER_LUNAR, " L")
CLACK = Coin("clack", "clacks", 1, " C")
CURRENCY = Currency((LUNAR, CLACK))


def lunars(amount: Number) -> str:
    return LUNAR.write(amount)

"""Coins. Cash is counted in clacks (C), ten to the Lunar (L) (A28)."""

from fractions import Fraction

from hero_forge.engine.text.numbers import Number

CLACKS_PER_LUNAR = 10
CLACK = Fraction(1, CLACKS_PER_LUNAR)  # in Lunars


def in_clacks(lunars: Number) -> int:
    return int(lunars * CLACKS_PER_LUNAR)


def coins(clacks: Number) -> str:
    whole, rest = divmod(abs(int(clacks)), CLACKS_PER_LUNAR)
    text = f"{whole:,} L {rest} C" if whole and rest else f"{rest} C" if rest else f"{whole:,} L"
    return f"−{text}" if clacks < 0 else text


def lunars(amount: Number) -> str:
    return f"{int(amount):,} L"

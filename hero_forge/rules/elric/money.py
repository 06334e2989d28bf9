"""Bronzes, the only coin that the rules name. One may be cut into quarters (R22)."""

from fractions import Fraction
from functools import lru_cache

from hero_forge.engine.belongings.money import Coin, Currency

BRONZES = Currency((Coin("bronze", "bronzes", quarters=True),), others=(Coin("b", "b"),), step=Fraction(1, 4))
bronzes = lru_cache(maxsize=256)(BRONZES.write)  # Every evaluation writes the same few prices.
ARMOUR_MONEY = 600  # ELR-43

"""Bronzes, the only coin that the rules name. One may be cut into quarters (R22)."""

from fractions import Fraction

from hero_forge.engine.belongings.money import Coin, Currency

BRONZES = Currency((Coin("bronze", "bronzes", quarters=True),), others=(Coin("b", "b"),), step=Fraction(1, 4))
bronzes = BRONZES.write

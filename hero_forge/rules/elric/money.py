"""Bronzes, the only coin that the rules name."""

from hero_forge.engine.belongings.money import Coin, Currency

BRONZES = Currency((Coin("bronze", "bronzes"),), others=(Coin("b", "b"),))
bronzes = BRONZES.write

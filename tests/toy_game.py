"""A game with nothing but the steps and the sheet that a test gives it."""

from hero_forge.engine.about import About
from hero_forge.engine.belongings.money import Coin, Currency
from hero_forge.engine.game import Game, Step
from hero_forge.engine.hero import Hero
from hero_forge.engine.play.rules import Play
from hero_forge.engine.scores import Score


class ToyHero(Hero):
    currency = Currency((Coin("coin", "coins"),))

    def __init__(self, scores, tables):
        super().__init__(scores, tables)
        self.characteristics = {}
        self.money = Score("money", "Money", "", str, None)

    def weapons(self):
        return []


def toy_game(id, title, steps, sheet=None):
    life, paper = (Step(id, "", "", lambda ask, hero: None) for id in ("life", "paper"))
    return Game(About(id, title, *[""] * 4), ToyHero, steps, lambda *_: sheet, (), Play, life, paper)

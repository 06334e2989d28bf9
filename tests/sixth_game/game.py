from fractions import Fraction

from hero_forge.engine.belongings.body import BodyPlan, HitLocation
from hero_forge.engine.belongings.money import Coin, Currency
from hero_forge.engine.game import Game, Step
from hero_forge.engine.questions import Roll
from hero_forge.rules.shared.questions import ask_name, ask_notes
from hero_forge.rules.shared.standard.hero import StandardHero
from hero_forge.rules.shared.standard.play import StandardPlay
from hero_forge.rules.shared.standard.sheet import standard_sheet
from hero_forge.rules.shared.standard.steps import LIFE_STEP, PAPER_STEP, SHOP_STEP
from hero_forge.rules.shared.standard.tables import TABLE_FILES
from tests.sixth_game import ABOUT

HEAD = HitLocation("head", "Head", {"melee": range(1, 2)})
TRUNK = HitLocation("trunk", "Trunk", {"melee": range(2, 7)})
CHARACTERISTICS = {"STR": "Muscle.", "DEX": "Deftness.", "POW": "Spirit."}


class Fenlander(StandardHero):
    CHARACTERISTICS = CHARACTERISTICS
    PLAN = BodyPlan((HEAD, TRUNK), "trunk", "1D6")
    currency = Currency((Coin("mark", "marks"), Coin("bit", "bits", Fraction(1, 10))), step=Fraction(1, 10))

    def __init__(self, scores, tables):
        super().__init__(scores, tables)
        strength, power = self.characteristics["STR"], self.characteristics["POW"]
        self.role = "Fenlander"
        self.hit_points.add(lambda: strength.value, "STR", "FEN-2")
        self.magic_points.add(lambda: power.value, "POW", "FEN-2")
        self.damage_bonus.set(lambda: "+1D4" if strength.value >= 15 else "0", "STR 15 or more", "FEN-3")


def birth(ask, hero):
    ask_name(ask, hero, "FEN-1", lambda chance: chance.choice(["Ede", "Wat"]))
    ask_notes(ask, hero, "FEN-1")
    hero.money.add(50, "Savings", "FEN-4")
    rolls = {
        id: ask(Roll(f"{id}_roll", id, help, "FEN-1", dice="3D6")) for id, help in CHARACTERISTICS.items()
    }
    for id, roll in rolls.items():
        hero.characteristics[id].add(roll.value.total, "3D6", "FEN-1")


STEPS = Step("birth", "Birth", "Roll three dice for each.", birth), SHOP_STEP
GAME = Game(ABOUT, Fenlander, STEPS, standard_sheet, TABLE_FILES, StandardPlay, LIFE_STEP, PAPER_STEP)

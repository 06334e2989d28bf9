"""Creatures, by the formulas that people have (TOR-41 to TOR-51)."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.rows import row_at
from hero_forge.rules.shared.creatures.game import for_creatures
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.play import CreaturePlay
from hero_forge.rules.shared.creatures.tables import AttackRow
from hero_forge.rules.torang.derived import damage_dice
from hero_forge.rules.torang.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.torang.tables import CREATURE_ATTACKS, CREATURES, DAMAGE_BONUS
from hero_forge.rules.torang.wounds import threshold


class Beast(Creature):
    currency = Adventurer.currency
    CHARACTERISTICS = CHARACTERISTICS
    CREATURES = CREATURES
    ATTACKS = CREATURE_ATTACKS

    def derive(self) -> None:
        scores, table = self.scores, self.tables[DAMAGE_BONUS]

        def build() -> int:
            return self.characteristics["STR"].value + self.characteristics["SIZ"].value

        self.hit_points = scores.number("hit_points", "Hit points", "How much harm it can take.")
        self.hit_points.add(lambda: build() // 2, "(SIZ + STR) ÷ 2", "TOR-41")
        self.major_wound = scores.number(
            "major_wound", "Major Wound", "One injury of so much may disable it."
        )
        self.major_wound.add(lambda: threshold(self.hit_points.value), "Hit points ÷ 3", "TOR-42")
        self.damage_bonus = scores.dice("damage_bonus", "Damage bonus", "Added to its blows.")
        self.damage_bonus.set(
            lambda: damage_dice(table, build()), "STR + SIZ", "TOR-51", lambda: row_at(table, build())
        )
        self.move = scores.number("move", "Move", "Metres in a round.").add(
            self.row.move, "Its kind", "", self.row
        )
        self.figures = [self.hit_points, self.major_wound, self.damage_bonus, self.move]

    def bonus_for(self, attack: AttackRow) -> Dice:
        return Dice() if attack.bonus == "none" else self.damage_bonus.dice


def bestiary(game: AnyGame) -> AnyGame:
    return for_creatures(game, Beast, CreaturePlay)

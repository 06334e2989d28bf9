"""Creatures, by the formulas that adventurers have (ELR-15 to ELR-17)."""

from collections.abc import Sequence

from hero_forge.engine.dice import Dice
from hero_forge.engine.game import AnyGame
from hero_forge.engine.play.rules import FLOOR, Bound, Gauge, Move
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric.damage import derive_damage_bonus, with_bonus
from hero_forge.rules.elric.fight.fighter import ElricFighter
from hero_forge.rules.elric.fight_tables import CREATURE_ATTACKS, CREATURES
from hero_forge.rules.elric.health import DODGES
from hero_forge.rules.elric.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.elric.play.rest import rest_moves
from hero_forge.rules.elric.steps.points import derive_hit_points
from hero_forge.rules.shared.creatures.game import for_creatures
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.play import CreaturePlay
from hero_forge.rules.shared.creatures.tables import BODILESS, AttackRow


class Beast(Creature):
    currency = Adventurer.currency
    CHARACTERISTICS = {id: name + "." for id, (name, _) in CHARACTERISTICS.items()}  # noqa: RUF012
    CREATURES = CREATURES
    ATTACKS = CREATURE_ATTACKS

    def derive(self) -> None:
        number, own, row = self.scores.number, self.characteristics, self.row
        hit_points = number("hit_points", "Hit points", "How much harm it can take.")
        derive_hit_points(hit_points, own["CON"], own["SIZ"])
        major_wound = number("major_wound", "Major wound", "One wound this large does lasting harm.")
        major_wound.add(lambda: divide_up(hit_points.value, 2), "Half its hit points, rounded up", "ELR-16")
        magic_points = number("magic_points", "Magic points", "It resists spells with them.")
        magic_points.add(lambda: own["POW"].value, "Equal to POW", "ELR-17")
        if row.magic_points:
            magic_points.add(row.magic_points, "Its kind", "", row)
        self.damage_bonus = self.scores.dice("damage_bonus", "Damage bonus", "Added to its blows.")
        derive_damage_bonus(self.damage_bonus, own["STR"], own["SIZ"], self.tables)
        move = number("move", "Move", "A human’s is 8.").add(row.move, "Its kind", "", row)
        if BODILESS in self.nature:
            hit_points.missing = True
            self.figures = [magic_points, move]
        else:
            self.figures = [hit_points, major_wound, magic_points, self.damage_bonus, move]

    def bonus_for(self, attack: AttackRow) -> Dice:
        if attack.bonus == "none":
            return Dice()
        return with_bonus(Dice(), self.damage_bonus.dice, "half" if attack.bonus == "half" else "full")


class BeastPlay(CreaturePlay):
    fight_scores = "dodge", "major_wound", "move"

    def make_fighter(self) -> ElricFighter:
        return ElricFighter(self.hero, self.state)

    def gauges(self) -> Sequence[Gauge]:
        return [*super().gauges(), *self.arm_gauges()]

    def bound(self, counter: str) -> Bound | None:
        return FLOOR if counter == DODGES else super().bound(counter)

    def moves(self) -> Sequence[Move]:
        return [*super().moves(), *self.fighters_moves("physik"), *rest_moves(self.make_fighter())]


def bestiary(game: AnyGame) -> AnyGame:
    return for_creatures(game, Beast, BeastPlay)

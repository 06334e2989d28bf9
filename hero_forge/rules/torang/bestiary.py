"""Creatures, by the formulas that people have (TOR-40 to TOR-53)."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.dice import Dice
from hero_forge.engine.game import AnyGame
from hero_forge.engine.play.rules import Gauge, Move
from hero_forge.engine.scores import AnyScore
from hero_forge.rules.shared.creatures.game import for_creatures
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.creatures.play import CreaturePlay
from hero_forge.rules.shared.creatures.tables import BODILESS, UNFEELING, AttackRow
from hero_forge.rules.torang.being import CHARACTERISTICS, Being
from hero_forge.rules.torang.borrowed import ORDER_OF_ACTION, SKILL_ROLLS
from hero_forge.rules.torang.derived import derive_scores, mark_missing
from hero_forge.rules.torang.fight.fighter import TorangFighter
from hero_forge.rules.torang.fight_tables import CREATURE_ATTACKS, CREATURES
from hero_forge.rules.torang.play.health import Health
from hero_forge.rules.torang.wounds import injury_name


class Beast(Creature, Being):
    CHARACTERISTICS = CHARACTERISTICS
    CREATURES = CREATURES
    ATTACKS = CREATURE_ATTACKS

    def derive(self) -> None:
        row = self.row
        derive_scores(self)
        self.move.add(row.move, "Its kind", "", row)
        if row.damage_bonus:
            self.damage_bonus.set(lambda: row.damage_bonus, "Its kind", "", row)
        self._mark_missing()
        figures: list[AnyScore] = [self.determination, self.major_doubt, self.spirit_initiative]
        if not self.hit_points.missing:
            figures = [self.hit_points, self.major_wound, self.damage_bonus, self.combat_initiative]
        self.figures = [*figures, *(each for each in (self.magic_points, self.move) if not each.missing)]

    def _mark_missing(self) -> None:
        """What it never had cannot run out."""
        mark_missing(self)
        if BODILESS in self.nature:
            self.hit_points.missing = self.major_wound.missing = True
        elif UNFEELING in self.nature or self.row.INT == self.row.CHA == "0":
            self.determination.missing = self.major_doubt.missing = True
        if self.row.POW == "0":
            self.magic_points.missing = True

    def bonus_for(self, attack: AttackRow) -> Dice:
        if attack.bonus == "none" or self.hit_points.missing:
            return Dice()
        return self.damage_bonus.dice.halved() if attack.bonus == "half" else self.damage_bonus.dice


class BeastPlay(CreaturePlay):
    borrowed_rules = SKILL_ROLLS, ORDER_OF_ACTION
    fight_scores = "dodge", "major_wound", "major_doubt", "move"
    hero: Beast

    def make_fighter(self) -> TorangFighter:
        return TorangFighter(self.hero, self.state)

    def gauges(self) -> Sequence[Gauge]:
        numbers = self.hero.scores.numbers
        pools = [each for each in Health(self).gauges() if not numbers[each.id].missing]
        return [*pools, *self.arm_gauges()]

    def lasting_gauges(self) -> Sequence[Gauge]:
        return [replace(gauge, note="") for gauge in self.gauges()]

    def wound_name(self, location: str) -> str:
        return injury_name(location)

    def moves(self) -> Sequence[Move]:
        health = Health(self)
        return [*health.harm_moves(), self.money_move(), *health.other_moves()]


def bestiary(game: AnyGame) -> AnyGame:
    return for_creatures(game, Beast, BeastPlay)

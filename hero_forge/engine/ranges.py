"""Bounds on a finished character's numbers. The dice are rolled until they hold, so nothing is overridden."""

from collections.abc import Callable
from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.sheet import Listing


def _best_weapon(evaluation: Evaluation) -> int:
    """On a line of weapons, the first score is the chance to hit."""
    lines = (
        line for block in evaluation.play.weapons() if isinstance(block, Listing) for line in block.lines
    )
    attacks = (next((cell for cell in line.cells if isinstance(cell, Score)), None) for line in lines)
    return max((attack.value for attack in attacks if attack), default=0)


class Measure(NamedTuple):
    label: str
    read: Callable[[Evaluation], int]


MEASURES = {
    "best_weapon": Measure("Best weapon’s attack", _best_weapon),
    "body_armour": Measure("Armour on the chest", lambda evaluation: evaluation.play.protection().points),
}
"""What can be bounded in every game, besides its scores."""


class Range(NamedTuple):
    id: str  # of a score or a measure
    label: str
    low: int
    high: int

    def holds(self, evaluation: Evaluation) -> bool:
        if self.id in MEASURES:
            return self.low <= MEASURES[self.id].read(evaluation) <= self.high
        score = evaluation.hero.scores.get(self.id)
        value = None if score is None or isinstance(score, DiceScore) else score.get()
        return value is not None and self.low <= value <= self.high

    def __str__(self) -> str:
        return f"{self.label} from {self.low} to {self.high}"

"""Bounds on a finished character's numbers. The dice are rolled until they hold, so nothing is overridden."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.text.numbers import Number

SAMPLE = 20
_LEAST_GAP = 8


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

    def read(self, evaluation: Evaluation) -> Number | None:
        if self.id in MEASURES:
            return MEASURES[self.id].read(evaluation)
        score = evaluation.hero.scores.get(self.id)
        return None if score is None or isinstance(score, DiceScore) else score.get()

    def holds(self, evaluation: Evaluation) -> bool:
        value = self.read(evaluation)
        return value is not None and self.low <= value <= self.high

    def __str__(self) -> str:
        return f"{self.label} from {self.low} to {self.high}"


def refuse_far_off(ranges: Iterable[Range], sample: Sequence[Evaluation]) -> None:
    """A characteristic is a few dice, so a full sample shows its reach. Any other score may leap."""
    if len(sample) < SAMPLE:
        return
    for each in ranges:
        values = [value for made in sample if (value := each.read(made)) is not None]
        if each.id.isupper() and len(values) == SAMPLE:
            low, high = min(values), max(values)
            if max(each.low - high, low - each.high) > max(high - low, _LEAST_GAP):
                raise Refused(f"Too rare: {each}. Such characters have about {low} to {high}.")

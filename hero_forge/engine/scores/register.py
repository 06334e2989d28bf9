"""One character's scores, by id."""

from collections.abc import Callable, Iterator, Mapping

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.scores.dice_score import DiceScore
from hero_forge.engine.scores.score import Score
from hero_forge.engine.text.numbers import Number, written

AnyScore = Score | DiceScore


def roll_id(score: AnyScore) -> str:
    """The id of the total that a sheet prints for it, with any standing penalty off."""
    return f"{score.id}.roll"


def percent(value: Number) -> str:
    return f"{written(value)}%"


class Scores:
    """Every score of one character. Naming an id again gives the same score."""

    def __init__(self, overrides: Mapping[str, Override]) -> None:
        self._overrides = overrides
        self.numbers: dict[str, Score] = {}
        self.rolls: dict[str, DiceScore] = {}
        self.skills: dict[str, Score] = {}

    def number(self, id: str, label: str, help: str, form: Callable[[Number], str] = written) -> Score:
        if (score := self.numbers.get(id)) is None:
            score = self.numbers[id] = Score(id, label, help, form, self._overrides.get(id))
        return score

    def skill(self, id: str, label: str, help: str, form: Callable[[Number], str] = percent) -> Score:
        if (score := self.skills.get(id)) is None:
            score = self.skills[id] = Score(id, label, help, form, self._overrides.get(id))
        return score

    def dice(self, id: str, label: str, help: str) -> DiceScore:
        if id not in self.rolls:
            self.rolls[id] = DiceScore(id, label, help, self._overrides.get(id))
        return self.rolls[id]

    def __iter__(self) -> Iterator[AnyScore]:
        yield from self.numbers.values()
        yield from self.rolls.values()
        yield from self.skills.values()

    def get(self, id: str) -> AnyScore | None:
        return self.numbers.get(id) or self.rolls.get(id) or self.skills.get(id)

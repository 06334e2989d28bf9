"""Questions that dice answer."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions.base import Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.rows import Ranged, row_at
from hero_forge.engine.tables.table import Table

T = TypeVar("T")
_MOST_TRIES = 1000


@dataclass(kw_only=True)
class DiceQuestion(Question[T]):
    dice: str
    again: bool = True  # whether it may be rolled again on its own
    final: bool = False  # once made, it stands: undo stops at it, and it locks itself and `locks`
    locks: Sequence[str] = ()  # question ids; * stands for any text
    needs_faces: bool = False

    @property
    def key(self) -> str:
        """With the dice in it, so that a roll made with other dice is set aside."""
        return f"{self.id}@{self.dice}"

    def move_to(self, tab: str) -> None:
        super().move_to(tab)
        self.locks = [f"{tab}.{id}" for id in self.locks]

    def stands(self, stored: Stored | None) -> bool:
        """Whether this is a final answer that has been given."""
        return self.final and isinstance(stored, Rolled)

    def roll(self, chance: Random) -> Rolled:
        for _ in range(_MOST_TRIES):
            try:
                return self.settle(parse_dice(self.dice).roll(chance))
            except Refused:
                continue
        raise Refused(f"No roll gives a result that {self.label} can take.", self.rule)

    def typed(self, text: str) -> Rolled:
        return self.settle(parse_dice(self.dice).typed(text, self.needs_faces))

    def settle(self, rolled: Rolled) -> Rolled:
        """Note the row that a roll gives. Raises Refused if it must be rolled again."""
        return rolled

    def meaning(self, rolled: Rolled) -> str:
        """What a roll comes to, in a few words."""
        return ""

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        return None if self.read(stored).known else self.roll(chance)

    def parse(self, text: str) -> Stored:
        return self.typed(text)

    def accepts(self) -> list[str]:
        dice = parse_dice(self.dice)
        return [f"{dice}: each face" if self.needs_faces else f"{dice}: {dice.lowest} to {dice.highest}"]

    def applied(self, stored: Stored, value: T) -> dict[str, str]:
        return {"": f"the roll for {self.label}"}


@dataclass(kw_only=True)
class Roll(DiceQuestion[Rolled]):
    caption: str = ""  # beside the label, as "Strength" is beside "STR"
    outcome: Callable[[int], str] | None = None
    summed: bool = True  # False where each die counts by itself, so that a total would mislead
    dropped: Callable[[Rolled], int] | None = None  # which face does not count, for the card to strike out

    def read(self, stored: Stored | None) -> Answer[Rolled]:
        return self._known(stored) if isinstance(stored, Rolled) else Answer(self.id)

    def meaning(self, rolled: Rolled) -> str:
        return self.outcome(rolled.total) if self.outcome else ""


@dataclass(kw_only=True)
class TableRoll(DiceQuestion[Ranged]):
    """A roll whose answer is a row of a table."""

    rows: Iterable[Ranged]  # read more than once
    modifier: int = 0
    banned: Container[str] = ()  # rows that are rolled again, as hidden ones are; set by `Limits`

    @property
    def _hidden(self) -> Sequence[Ranged]:
        return self.rows.hidden if isinstance(self.rows, Table) else ()

    def settle(self, rolled: Rolled) -> Rolled:
        total = rolled.total + self.modifier
        row = row_at([*self.rows, *self._hidden], total)
        if row in self._hidden or row.id in self.banned:
            raise Refused(f"{total} gives {row.name}, which this campaign leaves out. Roll again.", self.rule)
        return replace(rolled, row=row.id, row_at=total)

    def read(self, stored: Stored | None) -> Answer[Ranged]:
        if not isinstance(stored, Rolled):
            return Answer(self.id)
        total = stored.total + self.modifier
        kept = next((row for row in (*self.rows, *self._hidden) if row.id == stored.row), None)
        return self._known(kept if kept and stored.row_at == total else row_at(self.rows, total))

    def meaning(self, rolled: Rolled) -> str:
        return self.read(rolled).value.name

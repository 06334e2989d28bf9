"""Questions that dice answer."""

from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.odds import Odds, Outcome, term, ways_dropping, ways_to_roll
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions.base import Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.rows import Ranged, row_at
from hero_forge.engine.tables.table import Table
from hero_forge.engine.text.numbers import written

T = TypeVar("T")
_MOST_TRIES = 1000


@dataclass(kw_only=True, eq=False, repr=False)
class DiceQuestion(Question[T]):
    """Its dice may be rolled, or typed in."""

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
        if self.locks:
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

    def result(self, rolled: Rolled) -> Outcome:
        """The same, with how it was reached."""
        return Outcome(self.meaning(rolled), self._as_rolled(rolled.total))

    def odds(self, rolled: Rolled) -> Odds | None:
        """Of rolling it all again. None if they cannot be counted."""
        results = {}
        ways = ways_to_roll(parse_dice(self.dice))
        for total in ways:
            with suppress(Refused):
                results[total] = self.result(self.settle(Rolled(self.dice, total)))
        taken = {total: ways[total] for total in results}
        return Odds.of(self.result(rolled), taken, results.__getitem__) if taken else None

    def _as_rolled(self, total: int) -> str:
        return f"rolled {written(total)}"

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        return None if self.read(stored).known else self.roll(chance)

    def parse(self, text: str) -> Stored:
        return self.typed(text)

    def accepts(self) -> list[str]:
        dice = parse_dice(self.dice)
        return [f"{dice}: each face" if self.needs_faces else f"{dice}: {dice.lowest} to {dice.highest}"]

    def applied(self, stored: Stored, value: T) -> dict[str, str]:
        return {"": f"the roll for {self.label}"}


class OneDie(NamedTuple):
    """A Choice that sets one die of a roll aside. The player answers it by clicking the die."""

    choice: str  # its id
    options: Sequence[str]  # the answer that stands for each die, in the order in which they fell
    picked: int | None  # the place of the die that is set aside
    replaced: bool = False  # whether a new die is rolled in its place
    new_roll: str = ""  # the id of that roll, once it is asked for
    new_face: int | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Roll(DiceQuestion[Rolled]):
    """A roll whose answer is the dice themselves."""

    caption: str = ""  # beside the label, as "Strength" is beside "STR"
    outcome: Callable[[int], str | Outcome] | None = None  # of any total that counts, rolled or not
    summed: bool = True  # False where each die counts by itself, so that a total would mislead
    one_die: OneDie | None = None  # the step sets it once the dice have fallen

    def read(self, stored: Stored | None) -> Answer[Rolled]:
        return self._known(stored) if isinstance(stored, Rolled) else Answer(self.id)

    def faces(self, rolled: Rolled) -> list[int]:
        """As they lie now, with any new die in place of the old."""
        faces = list(rolled.faces)
        if self.one_die and self.one_die.picked is not None and self.one_die.new_face:
            faces[self.one_die.picked] = self.one_die.new_face
        return faces

    @property
    def dropped(self) -> int | None:
        return self.one_die.picked if self.one_die and not self.one_die.replaced else None

    def counted(self, rolled: Rolled) -> int:
        faces = self.faces(rolled)
        lost = 0 if self.dropped is None else faces[self.dropped]
        return rolled.total - sum(rolled.faces) + sum(faces) - lost

    def comes_to(self, total: int) -> Outcome:
        if not self.outcome:
            return Outcome.number(total, name=self.caption)
        told = self.outcome(total)
        return told if isinstance(told, Outcome) else Outcome(told, self._as_rolled(total), total)

    def result(self, rolled: Rolled) -> Outcome:
        if not self.summed:
            return Outcome(self.meaning(rolled), self.caption)
        outcome = self.comes_to(self.counted(rolled))
        working = outcome.working or self._sum(rolled)
        if self.one_die and self.one_die.new_face:
            before = self.comes_to(rolled.total).result
            working += "; no change" if before == outcome.result else f"; was {before}"
        return outcome._replace(working=working)

    def _sum(self, rolled: Rolled) -> str:
        dice = parse_dice(self.dice)
        faces = [face for place, face in enumerate(self.faces(rolled)) if place != self.dropped]
        if not (dice.is_plain and faces and (len(faces) > 1 or dice.bonus)):
            return f"on {dice.shown}"
        return " + ".join(map(str, faces)) + (term(dice.bonus) if dice.bonus else "")

    def odds(self, rolled: Rolled) -> Odds | None:
        dice = parse_dice(self.dice)
        if self.dropped is None:
            ways = ways_to_roll(dice)
        else:
            order = sorted(range(len(rolled.faces)), key=rolled.faces.__getitem__)
            ways = ways_dropping(dice, order.index(self.dropped))
        return Odds.of(self.result(rolled), ways, self.comes_to) if ways and self.summed else None

    def odds_of_die(self, rolled: Rolled, place: int) -> Odds:
        """Of rolling only that die again."""
        rest = rolled.total - rolled.faces[place]
        faces = dict.fromkeys(range(1, parse_dice(self.dice).sides[place] + 1), 1)
        return Odds.of(self.result(rolled), faces, lambda face: self.comes_to(rest + face))


@dataclass(kw_only=True, eq=False, repr=False)
class TableRoll(DiceQuestion[Ranged]):
    """A roll whose answer is a row of a table."""

    rows: Iterable[Ranged]  # read more than once
    modifier: int = 0
    modified_for: str = ""  # the reason for it, such as "your background"
    detail: Callable[[Ranged], str] | None = None  # a few words on what a row gives
    banned: Container[str] = ()  # rows that are rolled again, as hidden ones are; set by `Limits`

    @property
    def _hidden(self) -> Sequence[Ranged]:
        return self.rows.hidden if isinstance(self.rows, Table) else ()

    def settle(self, rolled: Rolled) -> Rolled:
        total = rolled.total + self.modifier
        row = row_at([*self.rows, *self._hidden], total)
        if row in self._hidden or row.id in self.banned:
            raise Refused(f"{total} gives {row.name}, which this campaign leaves out. Roll again.", self.rule)
        return Rolled(rolled.dice, rolled.total, rolled.faces, rolled.typed, row.id, total)

    def read(self, stored: Stored | None) -> Answer[Ranged]:
        if not isinstance(stored, Rolled):
            return Answer(self.id)
        total = stored.total + self.modifier
        if stored.row_at == total:
            for row in (*self.rows, *self._hidden):
                if row.id == stored.row:
                    return self._known(row)
        return self._known(row_at(self.rows, total))

    def meaning(self, rolled: Rolled) -> str:
        return self.read(rolled).value.name

    def result(self, rolled: Rolled) -> Outcome:
        row = self.read(rolled).value
        working = self._as_rolled(rolled.total)
        if self.modifier:
            working += term(self.modifier, self.modified_for)
        detail = self.detail(row) if self.detail else ""
        return Outcome(row.name, f"{working} · {detail}" if detail else working)

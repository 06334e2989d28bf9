"""The same rolls serve a candidate and, under other ids, the chosen one's re-rolls."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Roll, TableRoll
from hero_forge.engine.tables.rows import Ranged


class Attempt(NamedTuple):
    """Makes rolls that cannot be repeated at will. With `locks` they are final, and lock those questions."""

    prefix: str = ""
    locks: tuple[str, ...] = ()
    replaces: tuple[str, str] = (
        "",
        "",
    )  # the id of the roll that takes the place of a result, and that result

    def locking(self, *ids: str) -> "Attempt":
        return Attempt(self.prefix, (*self.locks, *ids), self.replaces)

    def _named(self, label: str) -> str:
        return f"{label} (re-roll)" if self.prefix else label

    def _help(self, id: str, help: str) -> str:
        return f"Was {self.replaces[1]}." if id == self.replaces[0] else help

    def roll(
        self,
        id: str,
        label: str,
        help: str,
        rule: str,
        dice: str,
        outcome: Callable[[int], str | Outcome] | None = None,
    ) -> Roll:
        return Roll(
            self.prefix + id, self._named(label), self._help(id, help), rule,
            dice=dice, outcome=outcome and _once_known(outcome),
            again=False, final=bool(self.locks), locks=self.locks,
        )  # fmt: skip

    def table(
        self, id: str, label: str, help: str, rule: str, dice: str, rows: Iterable[Ranged], modifier: int = 0
    ) -> TableRoll[Ranged]:
        return TableRoll(
            self.prefix + id, self._named(label), self._help(id, help), rule, dice=dice, rows=rows,
            modifier=modifier, modified_for="your birth",
            again=False, final=bool(self.locks), locks=self.locks,
        )  # fmt: skip


FIRST = Attempt()


def _once_known(outcome: Callable[[int], str | Outcome]) -> Callable[[int], str | Outcome]:
    def told(total: int) -> str | Outcome:
        try:
            return outcome(total)
        except Waiting:
            return Outcome.number(total, "before your birth counts")

    return told

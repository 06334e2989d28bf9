"""The same rolls serve a candidate and, under other ids, the chosen one's re-rolls."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.questions import Roll, TableRoll
from hero_forge.engine.tables.rows import Ranged


class Attempt(NamedTuple):
    """Makes rolls that cannot be repeated at will. With `locks` they are final, and lock those questions."""

    prefix: str = ""
    locks: tuple[str, ...] = ()

    def locking(self, *ids: str) -> "Attempt":
        return Attempt(self.prefix, (*self.locks, *ids))

    def _named(self, label: str) -> str:
        return f"{label} (re-roll)" if self.prefix else label

    def roll(
        self,
        id: str,
        label: str,
        help: str,
        rule: str,
        dice: str,
        outcome: Callable[[int], str] | None = None,
    ) -> Roll:
        return Roll(
            self.prefix + id, self._named(label), help, rule,
            dice=dice, outcome=outcome and _once_known(outcome),
            again=False, final=bool(self.locks), locks=self.locks,
        )  # fmt: skip

    def table(
        self, id: str, label: str, help: str, rule: str, dice: str, rows: Iterable[Ranged], modifier: int = 0
    ) -> TableRoll[Ranged]:
        return TableRoll(
            self.prefix + id, self._named(label), help, rule, dice=dice, rows=rows, modifier=modifier,
            again=False, final=bool(self.locks), locks=self.locks,
        )  # fmt: skip


FIRST = Attempt()


def _once_known(outcome: Callable[[int], str]) -> Callable[[int], str]:
    def words(total: int) -> str:
        try:
            return outcome(total)
        except Waiting:
            return ""

    return words

"""How a score would change."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.records import record
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.text.numbers import Number, beside


class Reading(NamedTuple):
    shown: str  # such as "45%", or "20 to 30" while dice are to be rolled
    size: Number = 0  # for a bar, and for sorting: the least that it can be
    varies: bool = False  # whether it is dice, or a range


@record
class Change:
    id: str
    label: str
    help: str
    before: Reading | None  # None where there is no such score
    after: Reading | None

    @property
    def was(self) -> str:
        """What is written before the result."""
        if self.before == self.after:
            return "same"
        return f"{self.before.shown} →" if self.before else "new"

    @property
    def result(self) -> str:
        return self.after.shown if self.after else "none"

    @property
    def words(self) -> str:
        return f"{self.label} {self.result}"

    @property
    def growth(self) -> Number:
        return (self.after.size if self.after else 0) - (self.before.size if self.before else 0)

    @property
    def falls(self) -> bool:
        return self.growth < 0


def reading(low: AnyScore | None, high: AnyScore | None) -> Reading | None:
    """Of one score at the two ends of a trial. None unless both know it."""
    if isinstance(low, Score) and isinstance(high, Score):
        one = low.get()
        other = one if high is low else high.get()
        if one is None or other is None or low.missing:
            return None
        least, most = sorted((one, other))
        if least == most:
            return Reading(low.form(least), least)
        top = low.form(most)
        return Reading(f"{beside(low.form(least), top)} to {top}", least, varies=True)
    if low is None or high is None or low.get() is None or high.get() is None:
        return None
    return Reading(low.shown if low.shown == high.shown else f"{low.shown} to {high.shown}", varies=True)


def against(changes: Iterable[Change], rivals: Iterable[Change]) -> list[Change]:
    """With another option's results as the "before". What only that one gives is listed as lost."""
    theirs = {change.id: change for change in rivals}
    compared = [
        replace(change, before=theirs.pop(change.id).after) if change.id in theirs else change
        for change in changes
    ]
    return compared + [replace(each, before=each.after, after=each.before) for each in theirs.values()]

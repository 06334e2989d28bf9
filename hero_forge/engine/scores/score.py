"""A score that is a number."""

import re
from collections.abc import Callable, Iterator

from hero_forge.engine.answer import Waiting
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.scores.parts import Label, Part, label_text, override_label
from hero_forge.engine.tables.provenance import Basis, Resting, is_borrowed
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import DASH

MAX_OVERRIDE = 1_000_000
_Bounds = tuple[Number | None, Number | None]
_Term = tuple[Number | Callable[[], Number], _Bounds | None, Label, str, Basis]
"""Amount, bounds, label, rule and basis. A hero has hundreds, and a named tuple is slow to make."""


def _held_within(bounds: _Bounds, total: Number) -> Number:
    low, high = bounds
    if low is not None and total < low:
        return low
    return high if high is not None and total > high else total


class Score(Resting):
    """A number on the sheet. With no part yet, or a part that waits, reading it raises Waiting."""

    __slots__ = (
        "_terms",
        "extra",
        "form",
        "gains",
        "help",
        "id",
        "label",
        "missing",
        "needs_weapon",
        "override",
        "step",
    )

    def __init__(
        self, id: str, label: str, help: str, form: Callable[[Number], str], override: Override | None
    ) -> None:
        self.id, self.label, self.help, self.form = id, label, help, form
        self.override = override if override and isinstance(override.value, int) else None
        self.extra: dict[str, Score] = {}  # further keys for this score's JSON
        self._terms: list[_Term] = []
        self.gains: tuple[Part, ...] = ()  # from play, on top of caps and overrides
        self.missing = False  # this creature has no such score: it counts as 0, and cannot be rolled
        self.needs_weapon = False  # a skill that attacks with a weapon which has to be owned
        self.step: Number = 1  # the least that it can be changed by: for money, the smallest coin

    def add(
        self, amount: Number | Callable[[], Number], label: Label, rule: str, basis: Basis = None
    ) -> "Score":
        """Give a function for a formula: it is computed when read, after later steps had their say.

        `basis` is every row and score that the amount is read from, and any borrowed rule that it follows.
        """
        self._terms.append((amount, None, label, rule, basis))
        return self

    def limit(
        self,
        label: str,
        rule: str,
        low: Number | None = None,
        high: Number | None = None,
        basis: Basis = None,
    ) -> "Score":
        """Hold the parts so far within bounds. Where that bites, the difference is a part."""
        self._terms.append((0, (low, high), label, rule, basis))
        return self

    @property
    def gained(self) -> Number:
        return sum([gain.amount for gain in self.gains if not isinstance(gain.amount, str)])

    def _sum(self) -> Number:
        """The hottest code in the program. Python calls a method sooner than a property."""
        if self.missing:
            return 0
        total: Number = 0
        if self.override:
            total = int(self.override.value)
        elif self._terms:
            for amount, bounds, _, _, _ in self._terms:
                if bounds:
                    total = _held_within(bounds, total)
                elif total:
                    total += amount() if callable(amount) else amount
                else:  # Even 0 is slow to add to a fraction.
                    total = amount() if callable(amount) else amount
        else:
            raise Waiting
        return total + self.gained if self.gains else total

    @property
    def exact(self) -> Number:
        return self._sum()

    @property
    def value(self) -> int:
        """The score in whole points. Use `exact` for the few that keep fractions."""
        return self._sum() // 1

    def get(self) -> Number | None:
        try:
            return self._sum()
        except Waiting:
            return None

    @property
    def shown(self) -> str:
        value = self.get()
        if self.missing:
            return "none"
        return DASH if value is None else self.form(value)

    def _amounts(self) -> Iterator[tuple[_Term, Number]]:
        """Of the terms that are known so far."""
        total: Number = 0
        for term in self._terms:
            amount, bounds, _, _, _ = term
            if bounds:
                amount = _held_within(bounds, total) - total
            elif callable(amount):
                try:
                    amount = amount()
                except Waiting:
                    continue
            total += amount
            yield term, amount

    @property
    def by_the_rules(self) -> Number:
        """What is known of it so far, with no override and no gain from play."""
        return sum(amount for _, amount in self._amounts())

    def owed_to(self, basis: Basis) -> Number:
        """The sum of the parts that rest on this and on nothing else."""
        if self.missing or not any(own is basis for _, _, _, _, own in self._terms):
            return 0
        return sum(amount for (_, _, _, _, own), amount in self._amounts() if own is basis)

    @property
    def parts(self) -> list[Part]:
        """The parts known so far. They add up to the value. A 0 is left out, unless it is borrowed."""
        if self.missing:
            return [Part("This creature has none", 0, "")]
        parts: list[Part] = []
        total: Number = 0
        for (_, bounds, label, rule, basis), amount in self._amounts():
            if bounds and not amount:
                continue
            if amount or not parts or is_borrowed(basis):
                try:  # noqa: SIM105 (`suppress` is slow for so hot a loop)
                    parts.append(Part(label_text(label), amount, rule, basis))
                except Waiting:
                    pass
            total += amount
        if self.override:
            parts.append(Part(override_label(self.override), int(self.override.value) - total, ""))
        return [*parts, *self.gains]

    def rests_on(self) -> Basis:
        """What all its parts do. An override is the gamemaster's own figure."""
        if self.override:
            return None
        return [
            basis for _, bounds, _, _, basis in self._terms if basis and (not bounds or self._bites(bounds))
        ]

    @property
    def borrowed(self) -> bool:
        """What its provenance would say, without gathering all of that."""
        if self.override:
            return False
        for _, bounds, _, _, basis in self._terms:
            if is_borrowed(basis) and (not bounds or self._bites(bounds)):
                return True
        return False

    def _bites(self, limit: _Bounds) -> bool:
        """A limit is a part only where it does."""
        return any(amount for (_, bounds, _, _, _), amount in self._amounts() if bounds is limit)

    def parse(self, text: str) -> int:
        """The value of an override, from what the gamemaster typed."""
        digits = text.strip().removesuffix("%").strip().replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,7}", digits) or abs(int(digits)) > MAX_OVERRIDE:
            raise Refused(f"{self.label} takes a whole number up to {MAX_OVERRIDE:,}, not “{text[:40]}”.")
        return int(digits)

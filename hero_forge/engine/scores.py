"""Scores are sums of named parts, so a number and its explanation cannot disagree."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.dice import Dice, computed_dice, parse_dice, tidy_notation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.tables.provenance import (
    FROM_THE_GAME,
    Basis,
    Provenance,
    Resting,
    is_borrowed,
    provenance_of,
)
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.words import DASH

Label = str | Callable[[], str]
MAX_OVERRIDE = 1_000_000


class Part(NamedTuple):
    label: str
    amount: Number | str
    rule: str
    basis: Basis = None

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis)


_Bounds = tuple[Number | None, Number | None]
_Term = tuple[Number | Callable[[], Number], _Bounds | None, Label, str, Basis]
"""Amount, bounds, label, rule and basis. A hero has hundreds, and a named tuple is slow to make."""


def _held_within(bounds: _Bounds, total: Number) -> Number:
    low, high = bounds
    if low is not None and total < low:
        return low
    return high if high is not None and total > high else total


def _text(label: Label) -> str:
    return label() if callable(label) else label


def _override_label(override: Override) -> str:
    return f"Gamemaster: {override.note}" if override.note else "Gamemaster’s override"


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
                    parts.append(Part(_text(label), amount, rule, basis))
                except Waiting:
                    pass
            total += amount
        if self.override:
            parts.append(Part(_override_label(self.override), int(self.override.value) - total, ""))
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


class DiceScore:
    """A score that is dice, such as a damage bonus: "+1D4", "2D6", or "0" for none."""

    def __init__(self, id: str, label: str, help: str, override: Override | None) -> None:
        self.id, self.label, self.help, self.override = id, label, help, override
        self._basis: Basis = None
        self._formula: tuple[Callable[[], str], Label, str] | None = None

    def set(self, dice: Callable[[], str], label: Label, rule: str, basis: Basis = None) -> "DiceScore":
        self._formula = dice, label, rule
        self._basis = basis
        return self

    @property
    def value(self) -> str:
        if self.override:
            return str(self.override.value)
        if self._formula is None:
            raise Waiting
        return self._formula[0]()

    @property
    def dice(self) -> Dice:
        return computed_dice(self.value)

    def get(self) -> str | None:
        try:
            return self.value
        except Waiting:
            return None

    @property
    def shown(self) -> str:
        value = self.get()
        return DASH if value is None else "none" if value == "0" else value.replace("-", "−")

    @property
    def parts(self) -> list[Part]:
        if self.override:
            return [Part(_override_label(self.override), self.value, "")]
        if self._formula is None or self.get() is None:
            return []
        _, label, rule = self._formula
        return [Part(_text(label), self.value, rule, self._basis)]

    @property
    def provenance(self) -> Provenance:
        return FROM_THE_GAME if self.override else provenance_of(self._basis)

    @property
    def borrowed(self) -> bool:
        return not self.override and is_borrowed(self._basis)

    def parse(self, text: str) -> str:
        if text.strip().casefold() == "none":
            return "0"
        try:
            parse_dice(text)
        except Refused:
            raise Refused(
                f"{self.label} takes dice such as +1D4 or 2D6, or 0 for none, not “{text[:40]}”."
            ) from None
        return tidy_notation(text)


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


def form_of_parts(figure: AnyScore, sizes: Iterable[Number]) -> Callable[[Number], str]:
    """Bare numbers, unless the score is shown in other units than it is kept in, as coins and feet are."""
    if isinstance(figure, Score):
        for size in filter(None, sizes):
            number = re.match(r"\+?([\d ½¼¾/]*[\d½¼¾])", figure.form(size))
            if not number or number[1] != written(size):
                return figure.form
    return written


def signed_parts(figure: AnyScore, parts: Iterable[Part]) -> list[str]:
    """The amount of each, such as "+20" or "−2 L 5 C"."""
    amounts = [part.amount for part in parts]
    form = form_of_parts(figure, (max(each, -each) for each in amounts if not isinstance(each, str)))
    return [
        each if isinstance(each, str) else ("−" if each < 0 else "+") + form(max(each, -each)).lstrip("+")
        for each in amounts
    ]

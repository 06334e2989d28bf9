"""A list that the player adds rows to: purchases, added skills, the periods of a career."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.fields import PRICE, QUANTITY, Field, Values, filled
from hero_forge.engine.problems import Problem, Severity
from hero_forge.engine.questions.base import Question, split_list
from hero_forge.engine.questions.options import CUSTOM, Option, find, id_for, permitted, refuse_barred
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Entry, FieldValue, Stored
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.typed_numbers import from_stored

T = TypeVar("T")
MAX_ROWS = 500
Remark = str | Callable[[], str]
"""One that quotes a score is a function, since later steps change characteristics."""


def entries_in(stored: Stored | None) -> tuple[Entry, ...]:
    return tuple([row for row in stored if isinstance(row, Entry)]) if isinstance(stored, tuple) else ()


def with_entry(stored: Stored | None, item: str, values: Values) -> tuple[Entry, ...]:
    entries = entries_in(stored)
    number = max((int(entry.id) for entry in entries if entry.id.isdecimal()), default=0) + 1
    return (*entries, Entry(str(number), item, values))


@record(slots=True)
class Budget:
    label: str
    amount: Number
    form: Callable[[Number], str] = written
    unspent: Severity | None = None


@record(slots=True)
class Taken(Generic[T]):
    """A row that counts."""

    id: str
    option: Option[T]
    values: Mapping[str, FieldValue]
    says: Remark = ""
    charge: Number | None = None  # what a Ledger asked for it

    @property
    def remark(self) -> str:
        """Under its name, such as what it has come to."""
        return self.says() if callable(self.says) else self.says

    @property
    def item(self) -> T:
        return self.option.value

    @property
    def quantity(self) -> int:
        return int(self.values.get(QUANTITY.id, 1))

    @property
    def cost(self) -> Number:
        return self.quantity * self.option.price if self.charge is None else self.charge


@dataclass(kw_only=True, eq=False, repr=False)
class Rows(Question[tuple[Taken[T], ...]]):
    """A barred option cannot be added. A row whose option has left the catalogue is set aside."""

    options: Sequence[Option[T]]
    budget: Budget | None = None
    custom: Callable[[str], T] | None = None
    custom_fields: Sequence[Field] = ()
    typed_price: Number = 1  # what 1 in a row's PRICE field takes from the budget
    suggest: Callable[[Random], Iterable[tuple[str, Mapping[str, FieldValue]]]] | None = None  # id, values

    def basis_of_options(self) -> Basis:
        return self.options

    def offered(self, stored: Stored | None) -> Sequence[Option[T]]:
        """The catalogue, priced for the row that would follow those stored."""
        return self.options

    def added(self, stored: Stored | None, item: str, values: Values) -> tuple[Entry, ...]:
        return with_entry(stored, item, values)

    def read(self, stored: Stored | None) -> Answer[tuple[Taken[T], ...]]:
        taken = []
        for entry in entries_in(stored):
            if option := find(self.options, entry.item, self.custom):
                if option.id.startswith(CUSTOM):
                    option = replace(option, fields=self.custom_fields)
                values = filled(option.fields, entry.values)
                if PRICE.id in values:
                    option = replace(option, price=from_stored(values[PRICE.id]) * self.typed_price)
                taken.append(Taken(entry.id, option, values))
        return self._known(tuple(taken))

    def left(self, value: Iterable[Taken[T]]) -> Number:
        return (self.budget.amount if self.budget else 0) - sum(row.cost for row in value)

    def is_open(self, stored: Stored | None, answer: Answer[tuple[Taken[T], ...]]) -> bool:
        return stored is None and bool(self.budget and self.budget.unspent and self.budget.amount > 0)

    def problems(self, stored: Stored | None, value: tuple[Taken[T], ...]) -> Iterable[Problem]:
        if len(value) > MAX_ROWS:
            yield self._error(f"{self.label} holds {MAX_ROWS} rows at most.", subject="many")
        if budget := self.budget:
            left = self.left(value)
            if left < 0 and value:
                over = f"{budget.form(-left)} more than you have."
                error = self._error(f"{budget.label}: that is {over}")
                yield replace(error, brief="Overspent", refusal=f"That would be {over}")
            elif left > 0 and budget.unspent:
                message, brief = f"{budget.form(left)} still to spend.", f"{budget.form(left)} unspent"
                yield Problem(budget.unspent, self.rule, message, self.id, "unspent", brief, True)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        if stored is not None:
            return self._affordable(stored)
        if not self.suggest:
            return None
        entries: tuple[Entry, ...] = ()
        barred = {option.id for option in self.options if option.barred}
        for item, values in self.suggest(chance):
            if item not in barred:
                entries = self.added(entries, item, values)
        return entries

    def _affordable(self, stored: Stored) -> tuple[Entry, ...] | None:
        """Put back the latest purchases that the budget no longer covers."""
        taken = self.read(stored).value
        left, returned = self.left(taken), set()
        for row in reversed(taken):
            if self.budget and left < 0 and row.cost > 0:
                left += row.cost
                returned.add(row.id)
        return tuple(entry for entry in entries_in(stored) if entry.id not in returned) if returned else None

    def check(self, stored: Stored, before: Stored | None) -> None:
        old = {entry.id for entry in entries_in(before)}
        new = {entry.item for entry in entries_in(stored) if entry.id not in old}
        refuse_barred(self.id, self.rule, self.options, new)

    def permit(self, waivers: Container[str]) -> None:
        self.options = permitted(self.id, self.options, waivers)

    def parse(self, text: str) -> Stored:
        """`rope, torch:3`. What follows a colon goes into the row's first field."""
        entries: tuple[Entry, ...] = ()
        for item in split_list(text):
            name, _, given = (word.strip() for word in item.partition(":"))
            id = id_for(name, self.options, self.custom is not None)
            fields = next((option.fields for option in self.options if option.id == id), self.custom_fields)
            entries = self.added(
                entries, id, {fields[0].id: fields[0].parse(given)} if given and fields else {}
            )
        return entries

    def accepts(self) -> list[str]:
        return ["several of", *(option.id for option in self.options)]

    def applied(self, stored: Stored, value: tuple[Taken[T], ...]) -> dict[str, str]:
        return {row.id: row.option.label for row in value}

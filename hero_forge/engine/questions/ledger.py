"""A list whose rows are priced in order, so that each purchase can change what is on offer next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.fields import Values, filled
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions.options import Option, draw, permitted, refuse_barred
from hero_forge.engine.questions.rows import MAX_ROWS, Rows, Taken, entries_in
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.text.numbers import Number

T = TypeVar("T")


class Pricer(ABC, Generic[T]):
    """One pass through a ledger. It remembers the rows so far, and changes nothing outside itself."""

    @abstractmethod
    def stock(self) -> Iterable[str]:
        """The ids that may be on offer, in the order of the catalogue."""

    def shortlist(self) -> Iterable[str]:
        """The stock, less any that is sure to be barred. Autofill quotes all of it for each purchase."""
        return self.stock()

    @abstractmethod
    def quote(self, id: str) -> Option[T] | None:
        """The option as it stands for the next row, or None if there is no such thing."""

    def price(self, option: Option[T], values: Values) -> Number:
        """What the next row costs with its fields so filled."""
        return option.price

    def record(self, row: Taken[T]) -> str:
        """Note a row that counts, and give its remark."""
        return ""

    def within(self, option: Option[T], left: Number) -> Values:
        """Field values that bring an option which is too dear within the balance, if any do."""
        return {}


@dataclass(kw_only=True)
class Ledger(Rows[T]):
    """A row that is barred or unknown when its turn comes is set aside.

    Autofill buys by `favour`. A balance too small to buy anything is not work still to do.
    """

    pricer: Callable[[], Pricer[T]]  # a fresh one for each pass
    options: Sequence[Option[T]] = ()  # unused: the pricer has the catalogue
    narrow: Callable[[Option[T]], Option[T]] | None = None  # bars what is banned; set by `Limits`
    waivers: Container[str] = ()  # set by `permit`

    def read(self, stored: Stored | None) -> Answer[tuple[Taken[T], ...]]:
        return self._known(tuple(self._buy_all(entries_in(stored))[1]))

    def offered(self, stored: Stored | None) -> Sequence[Option[T]]:
        pricer, taken = self._buy_all(entries_in(stored))
        return list(self._catalogue(pricer, pricer.stock(), self.left(taken)))

    def is_open(self, stored: Stored | None, answer: Answer[tuple[Taken[T], ...]]) -> bool:
        return super().is_open(stored, answer) and self._can_buy(answer.value)

    def problems(self, stored: Stored | None, value: tuple[Taken[T], ...]) -> Iterable[Problem]:
        problems = super().problems(stored, value)
        return (each for each in problems if not each.shortfall or self._can_buy(value))

    def added(self, stored: Stored | None, item: str, values: Values) -> tuple[Entry, ...]:
        pricer, taken = self._buy_all(entries_in(stored))
        option = self._quote(pricer, item)
        cheaper = self._cheaper(pricer, option, self.left(taken)) if option else {}
        return super().added(stored, item, {**cheaper, **values})

    def check(self, stored: Stored, before: Stored | None) -> None:
        old, pricer = {entry.id for entry in entries_in(before)}, self.pricer()
        for entry in entries_in(stored):
            if entry.id not in old and (option := self._quote(pricer, entry.item)):
                refuse_barred(self.id, self.rule, [option], [option.id])
            self._buy(pricer, entry)

    def permit(self, waivers: Container[str]) -> None:
        self.waivers = waivers

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        """Put back the latest purchases while overspent, then spend what is left."""
        entries = entries_in(stored)
        pricer, taken = self._buy_all(entries)
        while self.left(taken) < 0 and (bought := [row.id for row in taken if row.cost > 0]):
            entries = tuple(entry for entry in entries if entry.id != bought[-1])
            pricer, taken = self._buy_all(entries)
        must_spend = bool(self.budget and self.budget.unspent)
        while (stored is None or must_spend) and len(entries) < MAX_ROWS:
            wanted = (each for each in self._for_sale(pricer, self.left(taken)) if each.favour or must_spend)
            if not (drawn := draw(wanted, 1, chance)):
                break
            entries = self.added(entries, drawn[0].id, {})
            pricer, taken = self._buy_all(entries)
        return None if entries == stored else entries

    def parse(self, text: str) -> Stored:
        return self._at_opening().parse(text)

    def accepts(self) -> list[str]:
        return self._at_opening().accepts()

    def _at_opening(self) -> Rows[T]:
        pricer = self.pricer()
        options = [option for id in pricer.stock() if (option := pricer.quote(id))]
        return Rows(self.id, self.label, self.help, self.rule, options=options)

    def _buy_all(self, entries: Iterable[Entry]) -> tuple[Pricer[T], list[Taken[T]]]:
        pricer = self.pricer()
        return pricer, [row for entry in entries if (row := self._buy(pricer, entry))]

    def _buy(self, pricer: Pricer[T], entry: Entry) -> Taken[T] | None:
        option = self._quote(pricer, entry.item)
        if option is None or option.barred:
            return None
        values = filled(option.fields, entry.values)
        charge = pricer.price(option, values)
        remark = pricer.record(Taken(entry.id, option, values, charge=charge))
        return Taken(entry.id, option, values, remark, charge)

    def _quote(self, pricer: Pricer[T], id: str) -> Option[T] | None:
        option = pricer.quote(id)
        if option and option.barred:
            option = permitted(self.id, [option], self.waivers)[0]
        return self.narrow(option) if option and self.narrow else option

    def _can_buy(self, taken: Sequence[Taken[T]]) -> bool:
        pricer, _ = self._buy_all(Entry(row.id, row.option.id, row.values) for row in taken)
        return any(self._for_sale(pricer, self.left(taken)))

    def _for_sale(self, pricer: Pricer[T], left: Number) -> Iterator[Option[T]]:
        options = self._catalogue(pricer, pricer.shortlist(), left) if left > 0 else ()
        return (option for option in options if not option.barred and 0 < option.price <= left)

    def _catalogue(self, pricer: Pricer[T], ids: Iterable[str], left: Number) -> Iterator[Option[T]]:
        for id in ids:
            if option := self._quote(pricer, id):
                if cheaper := self._cheaper(pricer, option, left):
                    price = pricer.price(option, filled(option.fields, cheaper))
                    option = replace(option, price=price, detail="reduced to fit your balance")
                yield option

    @staticmethod
    def _cheaper(pricer: Pricer[T], option: Option[T], left: Number) -> Values:
        return pricer.within(option, left) if not option.barred and option.price > left > 0 else {}

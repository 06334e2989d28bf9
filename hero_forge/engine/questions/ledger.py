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
from hero_forge.engine.questions.rows import MAX_ROWS, Remark, Rows, Taken, entries_in, with_entry
from hero_forge.engine.saved.answers import Entry, Stored
from hero_forge.engine.text.numbers import Number

T = TypeVar("T")


class Pricer(ABC, Generic[T]):
    """One pass through a ledger. It remembers the rows so far, and changes nothing outside itself."""

    @abstractmethod
    def stock(self) -> Iterable[str]:
        """The ids that may be on offer, in the order of the catalogue."""

    def shortlist(self) -> Iterable[str]:
        """The stock, less any that is sure to be barred. It is searched for what a balance can buy."""
        return self.stock()

    @abstractmethod
    def quote(self, id: str) -> Option[T] | None:
        """The option as it stands for the next row, or None if there is no such thing."""

    def price(self, option: Option[T], values: Values) -> Number:
        """What the next row costs with its fields so filled."""
        return option.price

    def record(self, row: Taken[T]) -> Remark:
        """Note a row that counts, and give its remark."""
        return ""

    def within(self, option: Option[T], left: Number) -> Values:
        """Field values that bring an option which is too dear within the balance, if any do."""
        return {}


class Checkout(Generic[T]):
    """A ledger as it stands after some entries. Each further purchase costs one quotation, and no replay."""

    def __init__(self, ledger: "Ledger[T]", entries: Iterable[Entry] = ()) -> None:
        self._ledger = ledger
        self._pricer = ledger.pricer()
        self.entries: tuple[Entry, ...] = ()
        self.rows: list[Taken[T]] = []  # the entries that count
        self.left: Number = ledger.budget.amount if ledger.budget else 0
        for entry in entries:
            self.enter(entry)

    def quote(self, id: str) -> Option[T] | None:
        """For the next row, after the gamemaster's waivers and the campaign's bans."""
        ledger, option = self._ledger, self._pricer.quote(id)
        if option and option.barred and ledger.waivers:
            option = permitted(ledger.id, [option], ledger.waivers)[0]
        return ledger.narrow(option) if option and ledger.narrow else option

    def enter(self, entry: Entry) -> None:
        """It is kept whatever it costs, but counts only if it is on sale."""
        self.entries += (entry,)
        if (option := self.quote(entry.item)) and not option.barred:
            values = filled(option.fields, entry.values)
            self._record(option, values, self._pricer.price(option, values))

    def buy(self, id: str, values: Values | None = None, keep: Number = 0) -> bool:
        """Unless it is not on sale, or would leave less than `keep`."""
        option = self.quote(id)
        if option is None or option.barred or len(self.entries) >= MAX_ROWS:
            return False
        given = values or {}
        all_values = filled(option.fields, given)
        charge = self._pricer.price(option, all_values)
        if charge > self.left - keep:
            return False
        self.entries = with_entry(self.entries, id, given)
        self._record(option, all_values, charge)
        return True

    def cheaper(self, option: Option[T]) -> Values:
        """Field values that bring an option within the balance, if it needs them and any do."""
        too_dear = not option.barred and option.price > self.left > 0
        return self._pricer.within(option, self.left) if too_dear else {}

    def catalogue(self) -> Iterator[Option[T]]:
        return self._offers(self._pricer.stock())

    def affordable(self) -> Iterator[Option[T]]:
        options = self._offers(self._pricer.shortlist()) if self.left > 0 else ()
        return (option for option in options if not option.barred and 0 < option.price <= self.left)

    def _offers(self, ids: Iterable[str]) -> Iterator[Option[T]]:
        for id in ids:
            if option := self.quote(id):
                if cheaper := self.cheaper(option):
                    defaults = {field.id: field.default for field in option.fields}
                    price = self._pricer.price(option, {**defaults, **cheaper})
                    option = replace(option, price=price, detail="reduced to fit your balance")
                yield option

    def _record(self, option: Option[T], values: Values, charge: Number) -> None:
        """The last entry counts."""
        row = Taken(self.entries[-1].id, option, values, charge=charge)
        remark = self._pricer.record(row)
        self.rows.append(Taken(row.id, option, values, remark, charge) if remark else row)
        self.left -= charge


@dataclass(kw_only=True, eq=False, repr=False)
class Ledger(Rows[T]):
    """A row that is barred or unknown when its turn comes is set aside.

    Autofill follows the `plan`, and then spends by `favour` whatever must still be spent.
    A balance too small to buy anything is not work still to do.
    """

    pricer: Callable[[], Pricer[T]]  # a fresh one for each pass
    plan: Callable[[Checkout[T], Random], None] | None = None  # it reads the hero's concept itself
    options: Sequence[Option[T]] = ()  # unused: the pricer has the catalogue
    narrow: Callable[[Option[T]], Option[T]] | None = None  # bars what is banned; set by `Limits`
    waivers: Container[str] = ()  # set by `permit`

    @property
    def passive(self) -> bool:
        return not (self.plan or self._must_spend)

    @property
    def _must_spend(self) -> bool:
        return bool(self.budget and self.budget.unspent)

    def read(self, stored: Stored | None) -> Answer[tuple[Taken[T], ...]]:
        entries = entries_in(stored)
        return self._known(tuple(Checkout(self, entries).rows) if entries else ())

    def offered(self, stored: Stored | None) -> Sequence[Option[T]]:
        return list(Checkout(self, entries_in(stored)).catalogue())

    def is_open(self, stored: Stored | None, answer: Answer[tuple[Taken[T], ...]]) -> bool:
        return super().is_open(stored, answer) and self._can_buy(answer.value)

    def problems(self, stored: Stored | None, value: tuple[Taken[T], ...]) -> Iterable[Problem]:
        problems = super().problems(stored, value)
        return (each for each in problems if not each.shortfall or self._can_buy(value))

    def added(self, stored: Stored | None, item: str, values: Values) -> tuple[Entry, ...]:
        checkout = Checkout(self, entries_in(stored))
        option = checkout.quote(item)
        cheaper = checkout.cheaper(option) if option else {}
        return super().added(stored, item, {**cheaper, **values})

    def check(self, stored: Stored, before: Stored | None) -> None:
        old = {entry.id for entry in entries_in(before)}
        checkout = Checkout(self)
        for entry in entries_in(stored):
            if entry.id not in old and (option := checkout.quote(entry.item)):
                refuse_barred(self.id, self.rule, [option], [option.id])
            checkout.enter(entry)

    def permit(self, waivers: Container[str]) -> None:
        self.waivers = waivers

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        """Put back the latest purchases while overspent, then spend what is left."""
        if stored is None and self.passive:
            return None
        checkout = Checkout(self, entries_in(stored))
        while checkout.left < 0 and (bought := [row.id for row in checkout.rows if row.cost > 0]):
            checkout = Checkout(self, (entry for entry in checkout.entries if entry.id != bought[-1]))
        if self.plan and (stored is None or self._must_spend):
            self.plan(checkout, chance)
        while self._must_spend and (drawn := draw(checkout.affordable(), 1, chance)):
            option = checkout.quote(drawn[0].id)  # at its full price
            if not (option and checkout.buy(option.id, checkout.cheaper(option))):
                break
        return None if checkout.entries == stored else checkout.entries

    def parse(self, text: str) -> Stored:
        return self._at_opening().parse(text)

    def accepts(self) -> list[str]:
        return self._at_opening().accepts()

    def _at_opening(self) -> Rows[T]:
        pricer = self.pricer()
        options = [option for id in pricer.stock() if (option := pricer.quote(id))]
        return Rows(self.id, self.label, self.help, self.rule, options=options)

    def _can_buy(self, taken: Sequence[Taken[T]]) -> bool:
        checkout = Checkout(self, (Entry(row.id, row.option.id, row.values) for row in taken))
        return any(checkout.affordable())

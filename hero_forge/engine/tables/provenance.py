"""Where a figure comes from. It is computed from what the figure rests on, and never stored."""

from collections.abc import Callable, Collection, Iterable
from operator import attrgetter
from typing import NamedTuple, Protocol, TypeAlias

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.records import record


class Place(NamedTuple):
    """Where a row stands."""

    table: str
    id: str
    title: str  # of the table


class Cited(Protocol):
    """A row of a table."""

    @property
    def place(self) -> Place | None: ...
    @property
    def borrowed(self) -> bool: ...


_borrowed = attrgetter("borrowed")


@record(slots=True)
class Provenance:
    """With nothing in it, the figure is the game's own."""

    rows: tuple[Cited, ...] = ()
    rules: tuple[str, ...] = ()  # borrowed rules that no table holds, each in a few words
    own: bool = False  # whether the player wrote it in

    @property
    def borrowed(self) -> bool:
        """Whether any of it is a stand-in, or another edition's."""
        return bool(self.rules) or any(map(_borrowed, self.rows))

    @property
    def borrowed_places(self) -> list[Place]:
        """The rows to check against the book."""
        return list(dict.fromkeys(place for row in self.rows if row.borrowed and (place := row.place)))


FROM_THE_GAME = Provenance()
OWN = Provenance(own=True)


def borrowed_rule(name: str) -> Provenance:
    """`name` goes into a footnote's list, as "order of action" would."""
    return Provenance(rules=(name,))


class HasProvenance(Protocol):
    """A row, a score, a part, an option or a block."""

    @property
    def provenance(self) -> Provenance: ...


Basis: TypeAlias = (
    "Provenance | HasProvenance | Answer[Basis] | Callable[[], Basis] | Collection[Basis] | None"
)
"""What a figure rests on. It is read only when asked for, so a score counts with the parts that it ends with.

Give a function where the row is not known yet. One that waits, like an open answer, adds nothing.
"""


class Resting:
    """It rests on other things. However many figures rest on it in turn, those are gathered once."""

    __slots__ = ()

    def rests_on(self) -> Basis:
        raise NotImplementedError

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.rests_on())


def provenance_of(*bases: Basis) -> Provenance:
    found: list[Provenance] = []
    _gather(bases, found, {})
    if len(found) < 2:
        return found[0] if found else FROM_THE_GAME
    rows = {id(row): row for each in found for row in each.rows}
    rules = {rule: None for each in found for rule in each.rules}
    return Provenance(tuple(rows.values()), tuple(rules), any(each.own for each in found))


def is_borrowed(basis: Basis) -> bool:
    """As `provenance_of(basis).borrowed`, but it stops at the first thing that is."""
    if basis is None:
        return False
    if type(basis) is tuple or type(basis) is list:  # a named tuple may have a provenance of its own
        return any(map(is_borrowed, basis))
    if (borrowed := getattr(basis, "borrowed", None)) is not None:  # a row, a score or a Provenance
        return bool(borrowed)
    if isinstance(basis, Answer):
        return basis.known and is_borrowed(basis.value)
    if callable(basis):
        try:
            return is_borrowed(basis())
        except Waiting:
            return False
    return provenance_of(basis).borrowed


def _gather(bases: Iterable[Basis], found: list[Provenance], seen: dict[int, Resting]) -> None:
    for basis in bases:
        if basis is None or basis is FROM_THE_GAME:
            continue
        if type(basis) is Provenance:
            found.append(basis)
        elif type(basis) is tuple or type(basis) is list:  # the commonest, and slow to find as a Collection
            _gather(basis, found, seen)
        elif isinstance(basis, Resting):
            if id(basis) not in seen:
                seen[id(basis)] = basis  # held, so that nothing else can come by its id
                if under := basis.rests_on():
                    _gather(under if type(under) is list else (under,), found, seen)
        elif (provenance := getattr(basis, "provenance", None)) is not None:
            if provenance is not FROM_THE_GAME:
                found.append(provenance)
        elif isinstance(basis, Answer):
            _gather([basis.value] if basis.known else [], found, seen)
        elif callable(basis):
            try:
                _gather((basis(),), found, seen)
            except Waiting:
                continue
        elif isinstance(basis, Collection):
            _gather(basis, found, seen)

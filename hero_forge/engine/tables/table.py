"""A game's tables: CSV files, each validated by a row model."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, cast

from hero_forge.engine.tables.changes import Cells, Changes, TableChanges
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.tables.revisions import LATEST, latest_revision, shipped_rows
from hero_forge.engine.tables.rows import R

F = TypeVar("F", bound=Callable[..., Any])


class Table(Generic[R]):
    """A hidden row is left out of a walk through the table, but is still found by its id."""

    def __init__(self, rows: Iterable[R], hidden: Container[str] = ()) -> None:
        self._rows = {row.id: row for row in rows}
        self._shown = [row for row in self._rows.values() if row.id not in hidden]
        self.hidden = [row for row in self._rows.values() if row.id in hidden]

    def __iter__(self) -> Iterator[R]:
        return iter(self._shown)

    def __len__(self) -> int:
        return len(self._shown)

    def __contains__(self, id: str) -> bool:
        return id in self._rows

    def __getitem__(self, id: str) -> R:
        return self._rows[id]

    def get(self, id: str) -> R | None:
        return self._rows.get(id)

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self._shown)

    def where(self, wanted: Callable[[R], bool]) -> "Table[R]":
        return Table(filter(wanted, self._rows.values()), {row.id for row in self.hidden})


class Ranges(NamedTuple):
    """Two columns whose ranges leave no gap and do not overlap, and reach as far as the shipped ones do.

    A row with neither bound has no range. If the table is `rolled`, a hidden row means rolling again.
    """

    low: str = "low"
    high: str = "high"
    per: str = ""  # a column: each of its values has a table of its own
    through: str = ""  # the table that has that column, in the row with the same id
    rolled: bool = True


ROLLED = (Ranges(),)
BANDS = (Ranges(rolled=False),)


@dataclass(frozen=True, eq=False)
class TableFile(Generic[R]):
    """Names `resources/tables/<game>/<name>.csv`, the model of its rows, and what else must hold."""

    name: str
    model: type[R]
    title: str = ""
    _: KW_ONLY
    ranges: tuple[Ranges, ...] = ()
    named: tuple[str, ...] = ()  # rows that the rules name, which cannot be hidden
    fixed: bool = False  # the rules name every row: they can be changed, but none added or hidden
    needs: tuple[str, ...] = ()  # tables that must have a row with the same id as each of this one's
    shares_ids: tuple[str, ...] = ()  # tables in one catalogue with it, unless a `Refers` lists them together


class Tables:
    """One revision of a game's tables with a campaign's changes, each read when it is first needed."""

    def __init__(
        self, game: str, changes: Changes | None = None, revision: int = LATEST, plain: "Tables | None" = None
    ) -> None:
        """`plain` is the same revision with no changes. It lends the tables that these leave alone."""
        self._plain = plain
        self._game, self.all_changes = game, changes or {}
        self.revision = latest_revision(game) if revision == LATEST else revision
        self._read: dict[str, Table[Any]] = {}

    def __getitem__(self, file: TableFile[R]) -> Table[R]:
        if (table := self._read.get(file.name)) is None:
            changes = self.changes(file)
            lent = self._plain[file] if self._plain and not changes else None
            table = self._read[file.name] = Table(self.rows(file), changes.hidden) if lent is None else lent
        return table

    def changes(self, file: TableFile[R]) -> TableChanges:
        return self.all_changes.get(file.name, TableChanges())

    def shipped_by_id(self, file: TableFile[R]) -> Mapping[str, Cells]:
        return shipped_rows(self._game, file.name, self.revision)

    def shipped(self, file: TableFile[R]) -> list[Cells]:
        return list(self.shipped_by_id(file).values())

    def cells_by_id(self, file: TableFile[R]) -> dict[str, Cells]:
        """Whole rows: the shipped ones, changed in their places, and then the added ones."""
        return self.changes(file).applied_to(self.shipped_by_id(file))

    def cells(self, file: TableFile[R]) -> list[Cells]:
        return list(self.cells_by_id(file).values())

    def rows(self, file: TableFile[R], **having: str) -> Iterator[R]:
        """All of them, or those with these cells."""
        for cells in self.cells(file):
            if having.items() <= cells.items():
                yield file.model.in_table(cells, file.name, file.title or file.name)


_cache_clearers: list[Callable[[], None]] = []


def table_cache(most: int | None = None) -> Callable[[F], F]:
    """An `lru_cache` for a function whose arguments hold tables or rows, which it must not keep for good.

    Results are not kept on the `Tables`, as finding them there would slow every evaluation.
    """

    def cached(function: F) -> F:
        wrapper = lru_cache(most)(function)
        _cache_clearers.append(wrapper.cache_clear)
        return cast(F, wrapper)

    return cached


def clear_table_caches() -> None:
    for clear in _cache_clearers:
        clear()

"""A game's tables: CSV files, each validated by a row model."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar, cast

from pydantic import BaseModel, BeforeValidator, ConfigDict

from hero_forge.engine.revisions import LATEST, latest_revision, shipped_rows
from hero_forge.engine.table_changes import Cells, Changes, TableChanges
from hero_forge.engine.words import marked

Status = Literal["book", "fan", "other-edition", "stand-in"]


def _split(cell: object) -> object:
    return [item.strip() for item in cell.split(";") if item.strip()] if isinstance(cell, str) else cell


Items = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""A cell that lists several things, with semicolons between them."""


# Marks for a column's `Annotated` type. Only `table_checks` reads them: loading a table does not.


class Refers:
    """The id of a row in one of some tables, or else what they hold in another `column`, after any `prefix`.

    With `owner`, this row is a part of that one. With `shown`, that one cannot be hidden while this is not.
    """

    def __init__(
        self, *tables: str, column: str = "id", prefix: str = "", owner: bool = False, shown: bool = False
    ) -> None:
        self.tables, self.column, self.prefix, self.owner, self.shown = tables, column, prefix, owner, shown


class OneOf:
    """The words that are allowed, besides any that the column `Refers` to."""

    def __init__(self, *words: str) -> None:
        self.words = words


class Form(NamedTuple):
    """How an entry is written. The pattern's group `id` is the reference; `between` parts alternatives."""

    pattern: str
    example: str
    between: str = ""


class IsDice(NamedTuple):
    summed: bool = False  # several terms, with a sign, or 0 for none


class Within(NamedTuple):
    least: int
    most: int


class Units:
    """The units that a number may be typed with, and what each is worth in the column's own.

    A key lists one unit's spellings, in lower case.
    """

    def __init__(self, worth: Mapping[str, int | Fraction]) -> None:
        self.worth = {word: each for spellings, each in worth.items() for word in spellings.split()}


class Entries(NamedTuple):
    """How many a list has."""

    exactly: int


DiceText = Annotated[str, IsDice()]
DiceSum = Annotated[str, IsDice(summed=True)]
Natural = Annotated[int, Within(0, 1000)]
Positive = Annotated[int, Within(1, 1000)]
LARGE = Within(0, 1_000_000)
Money = Annotated[int, LARGE]
METRES = Units({"m metre metres meter meters": 1})
Bound = Annotated[int, Within(-9999, 9999)]


class Dagger(int):
    """A true value that knows its rows, so that whatever is marked with it can lead back to them."""

    rows: tuple["Row", ...]


def _dagger(*rows: "Row") -> bool:
    dagger = Dagger(True)
    dagger.rows = rows
    return cast(bool, dagger)  # bool itself cannot be subclassed


class Row(BaseModel):
    """An empty cell takes its field's default. The status is that of the row's weakest column."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str
    name: str = ""
    help: str = ""
    status: Status
    source: str

    @property
    def unverified(self) -> bool:
        return self.status in ("other-edition", "stand-in") and _dagger(self)

    @property
    def marked(self) -> str:
        return marked(self.name, self.unverified)


class KeyedRow(Row):
    """A row whose id goes into the ids of scores or questions.

    Format version 1 made those from the name. Where that gave another word, `saved_as` keeps it.
    """

    saved_as: str = ""

    @property
    def key(self) -> str:
        return self.saved_as or self.id


class RangeRow(Row):
    """A row that is found by a roll or a score. Both bounds count."""

    low: Bound
    high: Bound


R = TypeVar("R", bound=Row)
Ranged = TypeVar("Ranged", bound=RangeRow)


def any_unverified(rows: Iterable[Row]) -> bool:
    unverified = [row for row in rows if row.unverified]
    return bool(unverified) and _dagger(*unverified)


def heading(title: str, rows: Iterable[Row]) -> str:
    """It has a dagger for as long as any of the rows under it does."""
    return marked(title, any_unverified(rows))


def row_at(rows: Iterable[Ranged], number: int) -> Ranged:
    """The row whose range holds the number; beyond the table's ends, the nearest row."""
    missed = []
    for row in rows:
        if row.low <= number <= row.high:
            return row
        missed.append(row)
    return min(missed, key=lambda row: max(row.low - number, number - row.high))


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

    def __init__(self, game: str, changes: Changes | None = None, revision: int = LATEST) -> None:
        self._game, self.all_changes = game, changes or {}
        self.revision = latest_revision(game) if revision == LATEST else revision
        self._read: dict[str, Table[Any]] = {}

    def __getitem__(self, file: TableFile[R]) -> Table[R]:
        if file.name not in self._read:
            self._read[file.name] = Table(self.rows(file), self.changes(file).hidden)
        return self._read[file.name]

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

    def rows(self, file: TableFile[R]) -> Iterator[R]:
        for cells in self.cells(file):
            yield file.model.model_validate({column: cell for column, cell in cells.items() if cell})

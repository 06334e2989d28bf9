"""A game's tables: CSV files, each validated by a row model."""

import csv
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from hero_forge.engine.campaign import Cells, TableChanges
from hero_forge.engine.words import marked

Status = Literal["book", "fan", "other-edition", "stand-in"]


def _split(cell: object) -> object:
    return [item.strip() for item in cell.split(";") if item.strip()] if isinstance(cell, str) else cell


Items = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""A cell that lists several things, with semicolons between them."""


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
        return self.status in ("other-edition", "stand-in")

    @property
    def marked(self) -> str:
        return marked(self.name, self.unverified)


class RangeRow(Row):
    """A row that is found by a roll or a score. Both bounds count."""

    low: int
    high: int


R = TypeVar("R", bound=Row)
Ranged = TypeVar("Ranged", bound=RangeRow)


def row_at(rows: Iterable[Ranged], number: int) -> Ranged:
    """The row whose range holds the number; beyond the table's ends, the nearest row."""
    return min(rows, key=lambda row: max(row.low - number, number - row.high, 0))


class Table(Generic[R]):
    """A hidden row is left out of a walk through the table, but is still found by its id."""

    def __init__(self, rows: Iterable[R], hidden: Container[str] = ()) -> None:
        self._rows = {row.id: row for row in rows}
        self._shown = [row for row in self._rows.values() if row.id not in hidden]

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


@dataclass(frozen=True, eq=False)
class TableFile(Generic[R]):
    """Names `resources/tables/<game>/<name>.csv`, and the model of its rows."""

    name: str
    model: type[R]


class Tables:
    """One game's tables with a campaign's changes, each read when it is first needed."""

    def __init__(self, game: str, changes: Mapping[str, TableChanges] | None = None) -> None:
        self._game, self._changes = game, changes or {}
        self._read: dict[str, Table[Any]] = {}

    def __getitem__(self, file: TableFile[R]) -> Table[R]:
        if file.name not in self._read:
            self._read[file.name] = Table(self.rows(file), self.changes(file).hidden)
        return self._read[file.name]

    def changes(self, file: TableFile[R]) -> TableChanges:
        return self._changes.get(file.name, TableChanges())

    def shipped(self, file: TableFile[R]) -> list[Cells]:
        path = files("hero_forge.resources") / "tables" / self._game / f"{file.name}.csv"
        return list(csv.DictReader(path.read_text("utf-8").splitlines()))

    def cells(self, file: TableFile[R]) -> list[Cells]:
        """The shipped rows, changed ones in their places, and then the added ones."""
        own = dict(self.changes(file).rows)
        return [*(own.pop(cells["id"], cells) for cells in self.shipped(file)), *own.values()]

    def rows(self, file: TableFile[R]) -> Iterator[R]:
        for cells in self.cells(file):
            yield file.model.model_validate({column: cell for column, cell in cells.items() if cell})

"""A table's rows, out of a grid of cells as people arrange and type them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.tables.changes import Cells
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import counted, listed, slug
from hero_forge.export.workbook.cells import SWITCHES, Spelling
from hero_forge.gamemaster.tables.checks import columns
from hero_forge.gamemaster.tables.new_rows import sharing_ids

HIDDEN = "hidden"  # the workbook's own column, after the table's
MAX_SHEET_ROWS = 5_000
MAX_COLUMNS = 200
_FAULTS_TOLD = 5


@record
class Unreadable:
    """A cell that no longer holds what was typed. It is a fault only in one of the table's columns."""

    cause: str


Grid = dict[int, Sequence[str | Unreadable]]
"""The rows that hold anything, by their numbers in the spreadsheet."""


@record
class WorksheetRow:
    number: int
    cells: Cells


def headings(row: Iterable[str | Unreadable]) -> list[str]:
    return [slug(cell) if isinstance(cell, str) else "" for cell in row]


def refusal(faults: Sequence[str], outcome: str) -> Refused:
    more = len(faults) - _FAULTS_TOLD
    rest = [f"And {counted(more, 'more fault')}."] if more > 0 else []
    told = [
        re.sub("(“[^”]{80})[^”]+”", r"\1…”", fault) for fault in faults[:_FAULTS_TOLD]
    ]  # a cell can be endless
    return Refused("\n".join([*told, *rest, outcome]))


class WorksheetReader:
    """Reads one table, and gathers its faults so that several can be told at once."""

    def __init__(self, game: AnyGame, file: TableFile[Any], tables: Tables) -> None:
        self.file = file
        self.faults = list[str]()
        self._game = game
        self._tables = tables
        self._columns = {column.name: column for column in columns(game, file)}
        self._current = {cells["id"]: cells for cells in tables.cells(file)}
        self._hidden = tables.changes(file).hidden
        self._blank = dict.fromkeys(tables.shipped(file)[0], "")
        self._spelling = Spelling(game, file, tables)
        self._names = {slug(column.title): name for name, column in self._columns.items()}
        self._names |= {slug(name): name for name in (*self._columns, HIDDEN)}
        self._places: dict[str, int] = {}

    def lines(self, grid: Grid) -> list[WorksheetRow]:
        """The rows under a worksheet's header."""
        header = self.header(grid)
        if header is None:
            self.fault(0, "", "There is no header row, with “id” and the names of the other columns.")
            return []
        self._place_columns(header, grid[header])
        self._miss_columns(header, grid[header])
        return [] if self.faults else self._rows(grid, header)

    def column_headed(self, heading: str) -> str:
        """The column's name, or ""."""
        return self._names.get(slug(heading), "")

    def check_new_ids(
        self, lines: Iterable[WorksheetRow], besides: Mapping[str, Iterable[WorksheetRow]] | None = None
    ) -> None:
        """An added row must not shadow another table's. `besides` are rows on their way into those."""
        added = [line for line in lines if line.cells["id"] not in self._current]
        for other in sharing_ids(self._game, self.file):
            coming = (line.cells for line in (besides or {}).get(other.name, ()))
            taken = {cells["id"].casefold() for cells in (*self._tables.cells(other), *coming)}
            for line in added:
                if (id := line.cells["id"]).casefold() in taken:
                    cause = f"“{id}” is already an id in the table {other.name}. Give this row another."
                    self.fault(line.number, "id", cause)

    def fault(self, row: int, column: str, cause: str) -> None:
        where = [f"Table {self.file.name}", *([f"row {row}"] if row else [])]
        if column:
            letters = f" ({column_letters(self._places[column])})" if column in self._places else ""
            where.append(f"column {column}{letters}")
        self.faults.append(f"{', '.join(where)}: {cause}")

    def refuse_faults(self, outcome: str) -> None:
        if self.faults:
            raise refusal(self.faults, outcome)

    def header(self, grid: Grid) -> int | None:
        for number, row in grid.items():
            named = {self._names.get(heading) for heading in headings(row)} - {None}
            if len(named) > 1 and named & {"id", "name"}:
                return number
        return None

    def _place_columns(self, header: int, row: Sequence[str | Unreadable]) -> None:
        for place, heading in enumerate(headings(row)):
            if name := self._names.get(heading):
                if name in self._places:
                    self.fault(header, name, f"Column {column_letters(place)} has the same heading.")
                self._places.setdefault(name, place)

    def _miss_columns(self, header: int, row: Sequence[str | Unreadable]) -> None:
        """Beside an unknown heading, a missing column may only be misspelt, and its edits would be lost."""
        unknown = [
            f"“{cell}”" for cell in row if isinstance(cell, str) and cell and slug(cell) not in self._names
        ]
        for name in (*self._columns, HIDDEN):
            if name in self._places:
                continue
            if unknown:
                self.fault(header, name, f"It is missing. Is it now headed {listed(unknown[:3], 'or')}?")
            elif name in self._columns and self._columns[name].required:
                self.fault(header, name, "It is missing, and every row needs it.")

    def _rows(self, grid: Grid, header: int) -> list[WorksheetRow]:
        lines = []
        first_at = dict[str, int]()
        for number, row in grid.items():
            given = {name: row[place] if place < len(row) else "" for name, place in self._places.items()}
            repeats_header = header and headings(row) == headings(grid[header])
            if number <= header or repeats_header or not any(given.values()):
                continue
            line = self.line(number, given)
            id = line.cells["id"]
            if id and first_at.setdefault(id, number) != number:
                self.fault(number, "id", f"“{id}” is already the id of row {first_at[id]}.")
            lines.append(line)
        return lines

    def line(self, number: int, given: Mapping[str, str | Unreadable]) -> WorksheetRow:
        typed = {}
        for name, cell in given.items():
            if isinstance(cell, Unreadable):
                self.fault(number, name, cell.cause)
            else:
                typed[name] = cell
        id = self._spelling.id(typed.pop("id", ""))
        hidden = typed.pop(HIDDEN, "yes" if id in self._hidden else "")
        if hidden and hidden.casefold() not in SWITCHES:
            self.fault(number, HIDDEN, f"“{hidden[:40]}” should be yes, no or empty.")
        cells = {**self._current.get(id, self._blank), "id": id}
        for name, text in typed.items():
            text = self._spelling.cell(self._columns[name], text, cells.get(name, ""))
            if text or name in cells:
                cells[name] = text
        return WorksheetRow(number, cells | {HIDDEN: SWITCHES.get(hidden.casefold(), "no")})


def column_letters(place: int) -> str:
    """A spreadsheet's name for a column: 0 is A, and 26 is AA."""
    return (column_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)

"""Rows copied from a spreadsheet or a text file: how they are read, and what they would change."""

import csv
import re
from collections import defaultdict
from collections.abc import Container
from io import StringIO
from typing import Any, get_args

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.tables.changes import Cells
from hero_forge.engine.tables.rows import Status
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import listed, slug
from hero_forge.export.daggers import DAGGER
from hero_forge.export.workbook.cells import trimmed
from hero_forge.export.workbook.rows import (
    HIDDEN,
    MAX_COLUMNS,
    MAX_SHEET_ROWS,
    WorksheetReader,
    column_letters,
)
from hero_forge.gamemaster.tables.cell_words import name_of, names_for
from hero_forge.gamemaster.tables.columns import owner_columns
from hero_forge.gamemaster.tables.new_rows import HOUSE_RULE, free_id, starting_cells, taken_ids
from hero_forge.gamemaster.tables.typed_cells import CellReader
from hero_forge.gamemaster.tables.wording import worded_columns

SEPARATORS = {"\t": "Tabs", ";": "Semicolons", ",": "Commas"}
LEFT_OUT = "-"
UNMATCHED = ""
MARKS = "Yours"  # the heading of the table editor's own column
_MAX_LETTERS = 2_000_000
_KINDS = {"kind", "social_class"}  # columns that tell apart the namesakes of one owner

Copied = dict[int, list[str]]
"""The rows that hold anything, by their numbers."""


@record
class PastedRow:
    before: Cells  # empty for a row that is added
    after: Cells
    was_hidden: bool
    hidden: bool
    guessed: tuple[str, ...] = ()  # the columns of an added row that have the table's commonest figures

    @property
    def changed_columns(self) -> list[str]:
        return [name for name, cell in self.after.items() if cell != self.before.get(name, "")]

    @property
    def changes_anything(self) -> bool:
        return bool(self.changed_columns) or self.hidden != self.was_hidden


class _Reader(WorksheetReader):
    """It knows columns by the table editor's headings too, and tells of them by those."""

    def __init__(self, game: AnyGame, file: TableFile[Any], tables: Tables) -> None:
        super().__init__(game, file, tables)
        self._titles = {column.name: column.title for column in worded_columns(game, file)}
        self._names |= {slug(title): name for name, title in self._titles.items()}
        self._names.setdefault(slug(MARKS), LEFT_OUT)

    def fault(self, row: int, column: str, cause: str) -> None:
        title = column and f", {self._titles.get(column, column.capitalize())}"
        self.faults.append(f"Pasted row {row}{title}: {cause}")


class Paste:
    """It starts from what the text makes plain. The user may then set the separator, header and matches."""

    def __init__(self, game: AnyGame, file: TableFile[Any], tables: Tables, text: str) -> None:
        """Raises Refused."""
        if len(text) > _MAX_LETTERS:
            raise Refused(f"That is too much to paste: {_MAX_LETTERS:,} characters at most.")
        self._game = game
        self._file = file
        self._tables = tables
        self._reader = _Reader(game, file, tables)
        self._columns = {each.name: each for each in worded_columns(game, file)}
        self._cell_readers = {
            name: CellReader(each, names_for(game, tables, file, each))
            for name, each in self._columns.items()
        }
        self._owners = owner_columns(game, file)
        self._starting = starting_cells(game, file)
        self._current = tables.cells_by_id(file)
        self._ids_by_name = defaultdict(list)
        for id, cells in self._current.items():
            self._ids_by_name[slug(name_of(cells))].append(id)
        self._splits = {separator: _split(text, separator) for separator in SEPARATORS}
        self.separator = max(SEPARATORS, key=self._likelihood)
        self.header = 0  # the number of its row, if there is one
        self.matches: dict[int, str] = {}  # by place: a column's name, LEFT_OUT or UNMATCHED
        if not self.copied:
            raise Refused("Copy some rows in your spreadsheet first, with their header.")
        self.set_separator(self.separator)

    @property
    def copied(self) -> Copied:
        return self._splits[self.separator]

    @property
    def body(self) -> Copied:
        header = self.copied.get(self.header)
        return {number: row for number, row in self.copied.items() if number > self.header and row != header}

    def set_separator(self, separator: str) -> None:
        self.separator = separator
        self.set_header(bool(self._found_header()))

    def set_header(self, has_header: bool) -> None:
        self.header = (self._found_header() or next(iter(self.copied), 0)) if has_header else 0
        rows = [row[: MAX_COLUMNS + 1] for row in self.body.values()]
        width = max(map(len, rows), default=0)
        names = self._headed(width) if self.header else self._unheaded(width)
        filled = {place for row in rows for place, cell in enumerate(row) if cell}
        self.matches = {place: name for place, name in enumerate(names) if name or place in filled}

    def heading(self, place: int) -> str:
        """What to call a column of the text."""
        return _at(self.copied.get(self.header, []), place) or f"Column {column_letters(place)}"

    def cells_at(self, place: int) -> list[str]:
        return [cell for row in self.body.values() if (cell := _at(row, place))]

    def rows(self) -> list[PastedRow]:
        """A row with no id is found by its name, or else added. Raises Refused, with what to put right."""
        places = self._places()
        reader = _Reader(self._game, self._file, self._tables)
        every: dict[int, Cells] = {
            number: {name: _at(row, place) for name, place in places.items()}
            for number, row in self.body.items()
        }
        given = {number: cells for number, cells in every.items() if any(cells.values())}
        taken = taken_ids(self._game, self._tables, self._file)
        taken |= {cells.get("id", "").casefold() for cells in given.values()}
        first_at: dict[tuple[str, ...], int] = {}
        lines = []
        for number, cells in given.items():
            by_id = bool(cells.get("id"))
            name = slug(cells.get("name", ""))
            if not by_id:
                cells = self._identified(reader, number, cells, taken)
            lines.append(line := reader.line(number, self._as_filed(reader, number, cells)))
            id, owners = line.cells["id"], [line.cells.get(each, "") for each in self._owners]
            same = (id,) if by_id or id in self._current else ("named", name, *owners)
            if (by_id or name) and first_at.setdefault(same, number) != number:
                reader.fault(number, "", f"It repeats row {first_at[same]}.")
        reader.check_new_ids(lines)
        self._check_thousands(reader, given)
        reader.refuse_faults("Correct the rows and copy them again.")
        return [self._pasted(line.cells, places) for line in lines]

    def _likelihood(self, separator: str) -> tuple[int, bool, bool, int]:
        rows = self._splits[separator].values()
        known = max((sum(bool(self._reader.column_headed(cell)) for cell in row) for row in rows), default=0)
        widths = {len(row) for row in rows} or {0}
        return known, separator == "\t" and max(widths) > 1, len(widths) == 1, max(widths)

    def _found_header(self) -> int:
        first = next(iter(self.copied), 0)
        has_heading = any(map(self._reader.column_headed, self.copied.get(first, [])))
        return self._reader.header(dict(self.copied)) or (first if has_heading else 0)

    def _headed(self, width: int) -> list[str]:
        header = self.copied[self.header][: MAX_COLUMNS + 1]
        return [self._reader.column_headed(_at(header, place)) for place in range(max(width, len(header)))]

    def _unheaded(self, width: int) -> list[str]:
        """Only whole rows of the workbook are known by their order, and a first column by its names."""
        names = [*self._columns, HIDDEN]
        statuses = self.cells_at(names.index("status"))
        if statuses and {cell.casefold() for cell in statuses} <= set(get_args(Status)):
            return [_at(names, place) for place in range(width)]
        is_name = any(slug(cell) in self._ids_by_name for cell in self.cells_at(0))
        return ["name" if is_name and not place else UNMATCHED for place in range(width)]

    def _places(self) -> dict[str, int]:
        """Where each of the table's columns is in the text. Raises Refused."""
        if len(self.copied) > MAX_SHEET_ROWS or any(len(row) > MAX_COLUMNS for row in self.copied.values()):
            raise Refused(
                f"That is too much to paste: {MAX_SHEET_ROWS:,} rows and {MAX_COLUMNS} columns at most."
            )
        if not self.body:
            raise Refused("There are no rows under the header.")
        if unmatched := [f"“{self.heading(place)[:40]}”" for place, name in self.matches.items() if not name]:
            rest = ["the others"] if unmatched[3:] else []
            raise Refused(f"Say where to put {listed([*unmatched[:3], *rest])}, or choose Leave out.")
        places: dict[str, int] = {}
        for place, name in self.matches.items():
            if name != LEFT_OUT and places.setdefault(name, place) != place:
                both = f"“{self.heading(places[name])}” and “{self.heading(place)}”"
                raise Refused(f"{both} go into the same column. Move one, or leave it out.")
        if not places.keys() & {"id", "name"}:
            raise Refused("One column must go into Name or Id, to say which row is which.")
        return places

    def _identified(self, reader: WorksheetReader, number: int, cells: Cells, taken: set[str]) -> Cells:
        """The cells of a row with no id, and the id. An empty cell of such a row changes nothing."""
        filled = {column: cell for column, cell in cells.items() if cell}
        name = filled.get("name", "")
        ids = self._meant(filled, self._ids_by_name.get(slug(name), []))
        if not name:
            reader.fault(number, "", "It has neither a name nor an id.")
        elif len(ids) > 1:
            advice = "Add a column that tells them apart, such as Id."
            reader.fault(number, "", f"Several rows are named “{name}”. {advice}")
        elif ids:
            return filled | {"id": ids[0], "name": self._current[ids[0]].get("name", "")}
        taken.add(id := free_id(name, taken))
        return filled | {"id": id}

    def _meant(self, cells: Cells, ids: list[str]) -> list[str]:
        """Of the owner's rows with this name: one that is just as given, or else those of the same kind."""

        def differing(id: str) -> set[str]:
            filed = self._as_filed(self._reader, 0, {**cells, "id": id})
            after = self._reader.line(0, {name: filed[name] for name in filed if name != HIDDEN}).cells
            compared = cells.keys() - {"name", HIDDEN}
            return {name for name in compared if after.get(name, "") != self._current[id].get(name, "")}

        differences = {id: differing(id) for id in ids}
        owned = [id for id in ids if differences[id].isdisjoint(self._owners)]
        same = [id for id in owned if not differences[id]]
        alike = [id for id in owned if differences[id].isdisjoint(_KINDS)]
        return same if len(same) == 1 else alike or owned

    def _as_filed(self, reader: WorksheetReader, number: int, cells: Cells) -> Cells:
        current = self._current.get(cells["id"], {})
        filed = dict(cells)
        for name in (each for each in cells if each in self._columns and each != "id"):
            words = cells[name].removesuffix(DAGGER).strip() if name == "name" else cells[name]
            try:
                filed[name] = self._cell_readers[name].cell(words, current.get(name, ""))
            except Refused as refusal:
                reader.fault(number, name, str(refusal))
        return filed

    def _check_thousands(self, reader: WorksheetReader, given: dict[int, Cells]) -> None:
        """Whoever writes 1,5 for one and a half may well write 1.200 for twelve hundred."""
        names = {name for name, column in self._columns.items() if column.kind == "number"}
        numbers = [
            (number, name, cells[name]) for number, cells in given.items() for name in cells if name in names
        ]
        if any(re.match(r"[0-9]+,[0-9]", cell) for *_, cell in numbers):
            for number, name, cell in numbers:
                if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", cell):
                    reader.fault(number, name, f"“{cell}” could be thousands. Write it without the point.")

    def _pasted(self, cells: Cells, given: Container[str]) -> PastedRow:
        after = dict(cells)
        id = cells["id"]
        hidden = after.pop(HIDDEN) == "yes"
        guessed = {}
        if id not in self._current:
            guessed = {
                name: cell
                for name, cell in self._starting.items()
                if not after.get(name) and (name not in given or self._columns[name].required)
            }
            after |= guessed | {name: cell for name, cell in HOUSE_RULE.items() if not after.get(name)}
        was_hidden = id in self._tables.changes(self._file).hidden
        return PastedRow(self._current.get(id, {}), after, was_hidden, hidden, tuple(guessed))


def _split(text: str, separator: str) -> Copied:
    def read(**options: Any) -> list[list[str]]:
        lines = StringIO(text.removeprefix("\ufeff"), newline="")
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, **options))

    try:
        try:
            rows = read(strict=True)
        except csv.Error:  # some spreadsheets copy a cell such as `"Old" axe` just as it is
            rows = read(quoting=csv.QUOTE_NONE)
    except csv.Error as error:
        raise Refused(f"This cannot be pasted as rows: {error}.") from error
    tidied = ([trimmed(cell) for cell in row] for row in rows)
    return {number: row for number, row in enumerate(tidied, 1) if any(row)}


def _at(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""

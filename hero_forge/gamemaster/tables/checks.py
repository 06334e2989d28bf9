"""Whether a campaign's rows can be played with: cells, then what holds between rows, then a trial."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any

from pydantic import ValidationError

from hero_forge.engine.game import AnyGame
from hero_forge.engine.records import record
from hero_forge.engine.stepwise import Stepwise, at_once
from hero_forge.engine.tables.changes import Changes
from hero_forge.engine.tables.marks import Refers
from hero_forge.engine.tables.revisions import LATEST, ids_ever_shipped
from hero_forge.engine.tables.table import Ranges, TableFile, Tables
from hero_forge.engine.text.words import capitalised, listed
from hero_forge.gamemaster.tables.cell_checks import ID, cell_fault, named_in
from hero_forge.gamemaster.tables.columns import Child, ColumnInfo, ColumnKind, children, columns, file_named
from hero_forge.gamemaster.tables.trial import CHARACTERS, remembered_trial

__all__ = ["Child", "ColumnInfo", "ColumnKind", "TableFault", "check_tables", "children", "columns"]

MAX_TABLE_ROWS = 2000
MAX_CAMPAIGN_ROWS = 10_000
CHECK_STEPS = 4 + 2 * CHARACTERS  # of `checking_tables`, unless it has creatures to try too
MAX_FAULTS = 100
NEEDS_A_ROW = "It needs a row with the same id in"

File = TableFile[Any]


@record
class TableFault:
    """The table, row and column are "" where the fault is not one's alone."""

    table: str
    row: str
    column: str
    cause: str

    def __str__(self) -> str:
        places = (("table", self.table), ("row", self.row), ("column", self.column))
        place = ", ".join(f"{what} “{name[:80]}”" for what, name in places if name)
        return f"{capitalised(place)}: {self.cause}" if place else self.cause


def check_tables(game: AnyGame, changes: Changes, revision: int = LATEST) -> list[TableFault]:
    return at_once(checking_tables(game, changes, revision))


def checking_tables(game: AnyGame, changes: Changes, revision: int = LATEST) -> Stepwise[list[TableFault]]:
    """The faults of the first stage that has any, as each stage relies on those before it.

    What is slow is remembered, so the same check is quick the second time.
    """
    tables = Tables(game.about.id, changes, revision)
    if faults := (yield from _checking_rows(game, tables)):
        return faults
    cause = (yield from remembered_trial(game, changes, tables.revision)) if changes else ""
    return [_trial_fault(changes, cause)] if cause else []


def faults_without_trial(game: AnyGame, changes: Changes) -> list[TableFault]:
    """Quick enough to show as a cell is left."""
    return at_once(_checking_rows(game, Tables(game.about.id, changes)))


def reference_faults(game: AnyGame, tables: Tables, file: File) -> list[TableFault]:
    """Those of one table, whatever else is wrong."""
    merged = _Merged(game, tables)
    referring = (column for column in columns(game, file) if column.references)
    return list(
        islice((fault for each in referring for fault in _references(merged, file, each)), MAX_FAULTS)
    )


def _checking_rows(game: AnyGame, tables: Tables) -> Stepwise[list[TableFault]]:
    for stage in _sizes, _cells, _relations:
        if faults := list(islice(stage(game, tables), MAX_FAULTS)):
            return faults
        yield
    return []


def _sizes(game: AnyGame, tables: Tables) -> Iterator[TableFault]:
    changes = tables.all_changes
    known = {file.name for file in game.table_files}
    for name, changed in changes.items():
        if name not in known:
            yield TableFault(name, "", "", "This game has no such table.")
        elif max(len(changed.rows), len(changed.hidden)) > MAX_TABLE_ROWS:
            yield TableFault(name, "", "", f"A table holds {MAX_TABLE_ROWS:,} rows of your own at most.")
    if sum(len(changed.rows) for changed in changes.values()) > MAX_CAMPAIGN_ROWS:
        yield TableFault("", "", "", f"A campaign holds {MAX_CAMPAIGN_ROWS:,} rows of its own at most.")


def _cells(game: AnyGame, tables: Tables) -> Iterator[TableFault]:
    for name, changed in tables.all_changes.items():
        file = file_named(game, name)
        shipped = tables.shipped_by_id(file)
        whole = tables.cells_by_id(file)
        taken = {id.casefold(): id for id in shipped}
        for id, cells in changed.rows.items():
            if not ID.fullmatch(id):
                cause = "An id is up to 80 plain letters, digits and underscores, such as sea_captain."
                yield TableFault(name, id, "id", cause)
            elif cells.get("id", id) != id:
                yield TableFault(name, id, "id", "It differs from the id that the row is kept under.")
            elif (other := taken.setdefault(id.casefold(), id)) != id:
                yield TableFault(name, id, "id", f"Another row has the id “{other}”.")
            elif file.fixed and id not in shipped:
                yield TableFault(name, id, "id", "This table’s rows can be changed, but none added.")
            else:
                yield from _row(game, file, tuple(whole[id].items()))
        for id in changed.hidden:
            if id not in changed.rows and id not in ids_ever_shipped(game.about.id, name):
                yield TableFault(name, id, "id", "There is no such row to hide.")
            elif file.fixed or id in file.named:
                yield TableFault(name, id, "id", "The rules name this row, so it cannot be hidden.")


@lru_cache(maxsize=MAX_CAMPAIGN_ROWS)  # an edit leaves all the other rows as they were
def _row(game: AnyGame, file: File, written: tuple[tuple[str, str], ...]) -> list[TableFault]:
    cells = dict(written)
    known = {column.name: column for column in columns(game, file)}
    causes = {name: "This table has no such column." for name in cells if name not in known}
    causes |= {name: cell_fault(column, cells.get(name, "")) for name, column in known.items()}
    if not cells.get("name", "").strip() and all(row.get("name") for row in game.tables.shipped(file)):
        causes["name"] = "It cannot be empty."
    if not any(causes.values()):
        try:
            file.model.model_validate({name: cell for name, cell in cells.items() if cell})
        except ValidationError as error:
            causes = {str(each["loc"][0]): f"{each['msg']}." for each in error.errors()}
    return [TableFault(file.name, cells["id"], name, cause) for name, cause in causes.items() if cause]


class _Merged:
    """The tables as text, with the changes in place."""

    def __init__(self, game: AnyGame, tables: Tables) -> None:
        self.rows = {file.name: tables.cells_by_id(file) for file in game.table_files}
        self._hidden = {(name, id) for name, changed in tables.all_changes.items() for id in changed.hidden}

    def is_hidden(self, table: str, id: str) -> bool:
        return (table, id) in self._hidden

    def targets(self, refers: Refers) -> dict[str, bool]:
        """What a reference may name, and whether that is out of its reach."""
        found: dict[str, bool] = {}
        for table in refers.tables:
            for id, cells in self.rows[table].items():
                value = refers.prefix + cells.get(refers.column, "")
                for word in (
                    (value,) if refers.column == "id" else (value, value.partition("=")[0].casefold())
                ):
                    found[word] = found.get(word, True) and refers.shown and self.is_hidden(table, id)
        return found


def _relations(game: AnyGame, tables: Tables) -> Iterator[TableFault]:
    merged = _Merged(game, tables)
    original = _Merged(game, game.tables_for(None, tables.revision))
    for file in game.table_files:
        if tables.all_changes and tables.all_changes.keys().isdisjoint(_rests_on(game, file)):
            continue  # it is as sound as it was shipped
        rows = merged.rows[file.name]
        if rows and all(merged.is_hidden(file.name, id) for id in rows):  # a later revision may add them all
            yield TableFault(file.name, "", "", "At least one row must stay shown.")
        for column in columns(game, file):
            if column.references:
                yield from _references(merged, file, column)
        for needed in file.needs:
            for id in rows:
                if id not in merged.rows[needed]:
                    yield TableFault(file.name, id, "id", f"{NEEDS_A_ROW} “{needed}”.")
        for ranges in file.ranges:
            yield from _ranges(merged, original, file, ranges)


def _rests_on(game: AnyGame, file: File) -> set[str]:
    referred = (name for column in columns(game, file) for each in column.references for name in each.tables)
    return {file.name, *file.needs, *referred, *(ranges.through for ranges in file.ranges)}


def _references(merged: _Merged, file: File, column: ColumnInfo) -> Iterator[TableFault]:
    targets = dict.fromkeys(column.choices, False)
    for refers in column.references:
        targets |= merged.targets(refers)
    tables = dict.fromkeys(f"“{table}”" for refers in column.references for table in refers.tables)
    for id, cells in merged.rows[file.name].items():
        for word in named_in(column, cells.get(column.name, "")):
            if word not in targets:
                close = get_close_matches(word, targets, 1)
                hint = f" Did you mean “{close[0]}”?" if close else ""
                yield TableFault(
                    file.name, id, column.name, f"“{word}” is not in {listed(tables, 'or')}.{hint}"
                )
            elif targets[word] and not merged.is_hidden(file.name, id):
                cause = f"It needs “{word}”, which is hidden. Take that out of this row first."
                yield TableFault(file.name, id, column.name, cause)


def _spans(merged: _Merged, file: File, ranges: Ranges) -> dict[str, list[tuple[int, int, str]]]:
    groups = defaultdict(list)
    for id, cells in merged.rows[file.name].items():
        low, high = (int(cells.get(column) or 0) for column in (ranges.low, ranges.high))
        holder = merged.rows[ranges.through].get(id, {}) if ranges.through else cells
        if low or high:
            groups[holder.get(ranges.per, "")].append((low, high, id))
    return {group: sorted(spans) for group, spans in groups.items()}


def _ranges(merged: _Merged, original: _Merged, file: File, ranges: Ranges) -> Iterator[TableFault]:
    groups = _spans(merged, file, ranges)
    shipped = _spans(original, file, ranges)
    for group in {**shipped, **groups}:
        spans = groups.get(group, [])
        within = f" for “{group}”" if group else ""
        shown = [span for span in spans if not merged.is_hidden(file.name, span[2])]
        if not shown:
            yield TableFault(file.name, "", ranges.low, f"No row is left to give a result{within}.")
            continue
        if backwards := [span for span in spans if span[0] > span[1]]:
            for low, high, id in backwards:
                yield TableFault(file.name, id, ranges.high, f"{high} is below the range’s start, {low}.")
            continue
        reach, holder = shown[0][1:]
        for low, high, id in shown[1:]:
            if low <= reach:
                cause = f"It overlaps “{holder}”: both take {_numbers(low, min(high, reach))}{within}."
                yield TableFault(file.name, id, ranges.low, cause)
            reach, holder = max((reach, holder), (high, id))
        ends = shipped.get(group, spans)
        reach = ends[0][0] - 1
        holder = ""
        for low, high, id in spans if ranges.rolled else shown:
            if low > reach + 1:
                cause = f"There is a gap before it: no row takes {_numbers(reach + 1, low - 1)}{within}."
                yield TableFault(file.name, id, ranges.low, cause)
            reach, holder = max((reach, holder), (high, id))
        if reach < ends[-1][1]:
            cause = f"There is a gap after it: no row takes {_numbers(reach + 1, ends[-1][1])}{within}."
            yield TableFault(file.name, holder, ranges.high, cause)


def _numbers(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _trial_fault(changes: Changes, cause: str) -> TableFault:
    touched = [(name, id) for name, each in changes.items() for id in (*each.rows, *each.hidden)]
    table = next(iter(changes)) if len(changes) == 1 else ""
    return TableFault(table, touched[0][1] if len(touched) == 1 else "", "", cause)

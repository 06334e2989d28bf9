"""What a workbook changes in a campaign."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import uuid4

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.stepwise import OnStep, at_once
from hero_forge.engine.tables.changes import TableChanges, changed_cells
from hero_forge.engine.tables.revisions import FIRST, latest_revision
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import listed, slug
from hero_forge.export.workbook.reading import WorkbookText, Worksheet, grid, open_book
from hero_forge.export.workbook.rows import HIDDEN, WorksheetReader, WorksheetRow, headings, refusal
from hero_forge.gamemaster.campaigns.settings import with_tables
from hero_forge.gamemaster.campaigns.tables import at_revision
from hero_forge.gamemaster.tables.checks import TableFault, checking_tables
from hero_forge.rules import GAMES

_UNTOUCHED = "Nothing was imported."
_HEADER_WITHIN = 20  # rows, on a worksheet that is not named after a table


def import_workbook(game: AnyGame, path: Path, onto: Campaign | None, on_step: OnStep) -> Campaign:
    onto = onto or Campaign(game.about.id, uuid4().hex, path.stem)
    book = open_book(path, on_step)
    # A cell is an edit only if it differs from the tables that the workbook was made from.
    onto = replace(at_revision(onto, _revision(game, book, path)), draft={})
    tables = game.tables_for(onto)
    readers = {}
    lines = {}
    for file, sheet in _worksheets(game, book, path).items():
        readers[file.name] = WorksheetReader(game, file, tables)
        lines[file.name] = readers[file.name].lines(grid(sheet))
        on_step()
    for name, reader in readers.items():
        if not (lines[name] or reader.faults):
            reader.fault(0, "", "It has no rows. To leave the table as it is, delete the worksheet.")
        if not reader.faults:
            for line in lines[name]:
                if not line.cells["id"]:
                    reader.fault(line.number, "id", "It is empty, and every row needs an id.")
        reader.check_new_ids(lines[name], lines)
    _refuse_any(readers)

    changes = dict(onto.tables)
    for name, reader in readers.items():
        if (new := _changes(tables, reader.file, lines[name])) != tables.changes(reader.file):
            changes[name] = new
            if new == TableChanges():
                del changes[name]
        on_step()
    latest = at_revision(replace(onto, tables=changes), latest_revision(onto.game))
    _refuse_faults(at_once(checking_tables(game, latest.tables), on_step), readers, lines)
    return with_tables(game, latest, latest.tables)


def _revision(game: AnyGame, book: WorkbookText, path: Path) -> int:
    """The first release's workbooks name only their game, and one that was made by hand not even that."""
    latest = latest_revision(game.about.id)
    named = re.search(r"revision ([1-9][0-9]{0,5})", book.keywords)
    if book.subject != game.about.id:
        return latest
    if named and int(named[1]) > latest:
        raise Refused(f"“{path.name}” has corrected tables from a newer Hero Forge. Update the program.")
    return int(named[1]) if named else FIRST


def _worksheets(game: AnyGame, book: WorkbookText, path: Path) -> dict[TableFile[Any], Worksheet]:
    made_for = book.subject
    if made_for in GAMES and made_for != game.about.id:
        raise Refused(f"“{path.name}” holds the tables of {made_for}, not {game.about.id}.")
    files = {slug(file.name): file for file in game.table_files}
    found: dict[TableFile[Any], Worksheet] = {}
    others = []
    for sheet in book.worksheets:
        if not (file := files.get(slug(sheet.title))):
            others.append(sheet)
        elif found.setdefault(file, sheet) is not sheet:
            raise Refused(f"“{found[file].title}” and “{sheet.title}” are both the table {file.name}.")
    absent = [file.name for file in game.table_files if file not in found]
    if not found:
        raise Refused(f"No worksheet in “{path.name}” is named after a table: {listed(absent, 'or')}.")
    for sheet in others:
        if absent and _looks_like_a_table(sheet):
            raise Refused(
                f"The worksheet “{sheet.title}” looks like a table, but none has that name. "
                f"Delete it, or name it {listed(absent, 'or')}."
            )
    return found


def _looks_like_a_table(sheet: Worksheet) -> bool:
    rows = grid(sheet, _HEADER_WITHIN).values()
    return any({"id", "status", "source"} <= set(headings(row)) for row in rows)


def _changes(tables: Tables, file: TableFile[Any], lines: Sequence[WorksheetRow]) -> TableChanges:
    """Characters may refer to a shipped row, so one that was deleted from the worksheet is hidden."""
    before = tables.changes(file)
    shipped = tables.shipped_by_id(file)
    whole = {line.cells["id"]: {k: cell for k, cell in line.cells.items() if k != HIDDEN} for line in lines}
    rows = changed_cells(shipped, whole)
    shown = {line.cells["id"] for line in lines if line.cells[HIDDEN] == "no"}
    hidden = tuple(id for id in {**shipped, **rows} if id not in shown)
    return TableChanges(rows, before.hidden if set(hidden) == set(before.hidden) else hidden)


def _refuse_faults(
    faults: Sequence[TableFault],
    readers: Mapping[str, WorksheetReader],
    lines: Mapping[str, Sequence[WorksheetRow]],
) -> None:
    numbers = {(name, line.cells["id"]): line.number for name in lines for line in lines[name]}
    elsewhere = []
    for fault in faults:
        if number := numbers.get((fault.table, fault.row)):
            readers[fault.table].fault(number, fault.column, fault.cause)
        elif fault.row and fault.table in lines:
            elsewhere.append(f"{fault} It was deleted from the worksheet, which hides it.")
        else:
            elsewhere.append(str(fault))
    _refuse_any(readers, elsewhere)


def _refuse_any(readers: Mapping[str, WorksheetReader], others: Sequence[str] = ()) -> None:
    if faults := [*(fault for reader in readers.values() for fault in reader.faults), *others]:
        raise refusal(faults, _UNTOUCHED)

"""Copying a row, with the rows of other tables that belong to it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.changes import Cells, TableChanges, changed_cells
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import numbered
from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.columns import children, columns
from hero_forge.gamemaster.tables.new_rows import taken_ids


def with_copy(
    game: AnyGame, changes: Mapping[str, TableChanges], file: TableFile[Any], id: str, new_id: str, name: str
) -> dict[str, TableChanges]:
    """Where a row may do without a range, no roll gives its copy, as the two would overlap."""
    tables = Tables(game.about.id, changes)
    result = dict(changes)

    def add(to: TableFile[Any], cells: Cells) -> None:
        bounds = {name for ranges in to.ranges for name in (ranges.low, ranges.high)}
        blank = {each.name: "" for each in columns(game, to) if each.name in bounds and not each.required}
        old = result.get(to.name, TableChanges())
        result[to.name] = replace(
            old, rows={**old.rows, **changed_cells({}, {cells["id"]: {**cells, **blank}})}
        )

    copy = {**tables.cells_by_id(file)[id], "id": new_id, "name": name, "saved_as": ""}
    add(file, copy)
    for child, column in children(game, file):
        own_kind = [each.name for each in columns(game, child) if each.refers_to == file.name]
        taken = taken_ids(game, tables, child)
        copied = {}
        for cells in tables.cells(child):
            if cells.get(column) == id:
                moved = {each: new_id for each in (column, *own_kind) if cells.get(each) == id}
                taken.add(own_id := numbered(f"{new_id}_{cells['id'].removeprefix(f'{id}_')}", taken, "_"))
                add(child, {**cells, "id": own_id, **moved})
                copied[cells["id"]] = own_id
        for each in columns(game, file):  # a creature's routine names its own attacks
            if each.refers_to == child.name and each.many and copy.get(each.name):
                copy[each.name] = ";".join(
                    copied.get(entry, entry) for entry in entries(each, copy[each.name])
                )
                add(file, copy)
    return result

"""Changes to a table, cell by cell: a campaign's own, or the reverse of a correction."""

from collections.abc import Mapping
from dataclasses import field

from hero_forge.engine.records import record

Cells = Mapping[str, str]
"""A row's cells by column, as text, just as in a table's CSV file."""


@record
class TableChanges:
    """`rows` holds, by id, the cells that differ from a shipped row, or all the cells of an added one.

    A hidden row is no longer offered or rolled, but whatever already refers to it still finds it.
    """

    rows: Mapping[str, Cells] = field(default_factory=dict)
    hidden: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rows or self.hidden)

    def applied_to(self, shipped: Mapping[str, Cells]) -> dict[str, Cells]:
        """Whole rows by id: the shipped ones, changed in their places, and then the added ones."""
        changed = {id: {"id": id, **shipped.get(id, {}), **cells} for id, cells in self.rows.items()}
        return {**shipped, **changed}


Changes = Mapping[str, TableChanges]
"""By the name of the table."""


def changed_cells(shipped: Mapping[str, Cells], rows: Mapping[str, Cells]) -> dict[str, Cells]:
    """What `TableChanges.rows` must hold to give these whole rows."""
    changed: dict[str, Cells] = {}
    for id, row in rows.items():
        original = shipped.get(id, {})
        columns = (column for column in {**original, **row} if column != "id")
        cells = {each: row.get(each, "") for each in columns if row.get(each, "") != original.get(each, "")}
        if cells or id not in shipped:
            changed[id] = cells
    return changed

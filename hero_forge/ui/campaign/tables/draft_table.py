"""One table as the editor has it, and the edits that can be made to its rows."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QApplication

from hero_forge.engine.stepwise import at_once
from hero_forge.engine.tables.changes import Cells, Changes, TableChanges, changed_cells
from hero_forge.engine.tables.rows import BORROWED
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.export.workbook.pasting import PastedRow
from hero_forge.gamemaster.campaigns.tables import checking_draft, differing_rows
from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.cell_words import Names, names_for
from hero_forge.gamemaster.tables.checks import CHECK_STEPS, NEEDS_A_ROW, ColumnInfo, TableFault, children
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.gamemaster.tables.new_rows import HOUSE_RULE, free_id, starting_cells, taken_ids
from hero_forge.gamemaster.tables.plain_causes import cause_in_words
from hero_forge.gamemaster.tables.row_copy import with_copy
from hero_forge.gamemaster.tables.wording import in_words, worded_columns
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.sliced_job import FloatingJob

FAULT, WAITS, UNFINISHED, HIDDEN = "Fault", "Waits", "Unfinished", "Hidden"
_CHECKING = "Checking your change"


def is_borrowed(cells: Cells) -> bool:
    return cells.get("status") in BORROWED


@dataclass(frozen=True)
class DraftTable:
    document: CampaignDocument
    table: str
    job: FloatingJob | None = None  # checks its edits between the window's events; otherwise, at once

    @property
    def file(self) -> TableFile[Any]:
        return file_named(self.document.game, self.table)

    @property
    def title(self) -> str:
        return self.file.title or in_words(self.table)

    @property
    def columns(self) -> list[ColumnInfo]:
        return worded_columns(self.document.game, self.file)

    @property
    def children(self) -> list[tuple["DraftTable", str]]:
        found = children(self.document.game, self.file)
        return [(replace(self, table=file.name), link) for file, link in found]

    @property
    def shipped(self) -> Mapping[str, Cells]:
        return self.document.game.tables.shipped_by_id(self.file)

    @property
    def changes(self) -> TableChanges:
        return self._tables.get(self.table, TableChanges())

    @property
    def all(self) -> dict[str, Cells]:
        return self.changes.applied_to(self.shipped)

    @property
    def faults(self) -> list[TableFault]:
        return [fault for fault in self.document.faults if fault.table == self.table]

    @property
    def waiting(self) -> set[str]:
        """The ids of the rows whose edits do not apply yet."""
        return {id for table, id in self.document.waiting if table == self.table}

    @property
    def marks(self) -> dict[str, str]:
        """By id, a word for each row that the campaign has touched."""
        changes, shipped, faults = self.changes, self.shipped, self.faults
        return (
            {id: "Changed" if id in shipped else "Added" for id in changes.rows}
            | dict.fromkeys(changes.hidden, HIDDEN)
            | dict.fromkeys(self.waiting, WAITS)
            | {fault.row: UNFINISHED for fault in faults}
            | {fault.row: FAULT for fault in faults if not self.still_needed(fault)}
        )

    @property
    def edited_tables(self) -> Tables:
        """All of the game's, with the changes that wait as well as the sound ones."""
        return Tables(self.document.game.about.id, self._tables)

    @property
    def _tables(self) -> Changes:
        return self.document.draft

    def state_of(self, id: str) -> str:
        if id in self.changes.hidden:
            return HIDDEN
        if id not in self.changes.rows:
            return ""
        return "Changed" if id in self.shipped else "Added"

    def targets(self, info: ColumnInfo, only_fitting: bool = False) -> Names:
        return names_for(self.document.game, self.edited_tables, self.file, info, only_fitting)

    @property
    def owners_left(self) -> dict[str, str] | None:
        """Where each row is about a row of another table, as a kit is: those that have none yet."""
        id = next(each for each in self.columns if each.name == "id")
        taken = self.all
        return (
            {key: name for key, name in self.targets(id).items() if key not in taken}
            if id.references
            else None
        )

    def title_of(self, column: str) -> str:
        return next((each.title for each in self.columns if each.name == column), column)

    def still_needed(self, fault: TableFault) -> str:
        """What a row that was added has yet to be given; or "" if this fault is a mistake."""
        cells = self.changes.rows.get(fault.row)
        if cells is None or fault.row in self.shipped:
            return ""
        if fault.cause.startswith(NEEDS_A_ROW):
            return next(
                DraftTable(self.document, name).title for name in self.file.needs if name in fault.cause
            )
        for info in self.columns:
            if info.name == fault.column != "id":
                given = len(entries(info, cells.get(info.name, "")))
                return info.title if given < max(info.entries, 1) else ""
        return ""

    def cause_in_words(self, fault: TableFault) -> str:
        return cause_in_words(self.document.game, self.edited_tables, self.file, fault.column, fault.cause)

    def is_in_no_book(self, info: ColumnInfo) -> bool:
        """Whether a column only steers the program, so that there is nothing to check it against."""
        steers = info.name in ("favour", "saved_as") or info.name.startswith("usual")
        return steers or (info.name == "group" and info.kind == "text")

    def default_of(self, info: ColumnInfo) -> str:
        """What an empty cell stands for, if anything."""
        default = self.file.model.model_fields[info.name].default
        if isinstance(default, bool):
            return "yes" if default else "no"
        return str(default) if isinstance(default, str | int) else ""

    def add(self, name: str) -> str:
        """Gives the new row's id."""
        return self._add(f"Add {name}", {"id": free_id(name, self._taken), "name": name})

    def add_owned(self, link: str, owner: str) -> str:
        cells = {"id": free_id(owner, self._taken), "name": in_words(owner), link: owner}
        return self._add(f"Add to {self.title}", cells)

    def _add(self, label: str, cells: Cells) -> str:
        self.put(label, [{**starting_cells(self.document.game, self.file), **cells, **HOUSE_RULE}])
        return cells["id"]

    def copy(self, original: str, name: str, id: str = "") -> str:
        """With the rows that belong to it. Gives the copy's id."""
        id = id or free_id(name, self._taken)
        tables = with_copy(self.document.game, self._tables, self.file, original, id, name)
        own = {**tables[self.table].rows[id], **HOUSE_RULE, "id": id}
        self._propose(f"Add {name}", self._with(tables, [own]))
        return id

    def paste(self, pasted: Sequence[PastedRow], then: Callable[[], object]) -> None:
        """`then` is called when the check ends, if the tables are still as the paste left them."""
        shown = {row.after["id"] for row in pasted if not row.hidden}
        ids = dict.fromkeys([*self.changes.hidden, *(row.after["id"] for row in pasted)])
        tables = self._with(self._tables, [row.after for row in pasted])
        hidden = tuple(id for id in ids if id not in shown)
        self._propose("Paste rows", self._set(tables, hidden=hidden), then)

    def change(self, id: str, cells: Cells, label: str = "") -> None:
        row = self.all[id]
        self.put(label or f"Change {row.get('name') or id}", [{**row, **cells}])

    def confirm(self, id: str, page: str) -> None:
        source = f"p. {page}" if page[:1].isdigit() else page
        self.change(id, {"status": "book", "source": source}, "Confirm a row")

    def put(self, label: str, rows: Sequence[Cells]) -> None:
        self._propose(label, self._with(self._tables, rows))

    def toggle_hidden(self, id: str) -> None:
        hidden = self.changes.hidden
        after = tuple(each for each in hidden if each != id) if id in hidden else (*hidden, id)
        label = "Show a row" if id in hidden else "Hide a row"
        self._propose(label, self._set(self._tables, hidden=after))

    def reset(self, id: str) -> None:
        """Back to the game's own row. An added one goes, and so do the added rows that belong to it."""
        tables = self._without(self._tables, [id])
        if id in self.shipped:
            self._propose("Reset a row", tables)
            return
        for rows, link in self.children:
            owned = [other for other, cells in rows.changes.rows.items() if cells.get(link) == id]
            tables = rows._without(tables, owned)
        self._propose("Remove a row", tables)

    def _propose(self, label: str, tables: Changes, then: Callable[[], object] = lambda: None) -> None:
        def steps() -> Iterator[None]:
            yield from self.document.proposing(label, tables)
            if not differing_rows(self._tables, tables):
                then()

        if self.job:
            self.job.do(_CHECKING, steps())
            return
        window, document = QApplication.activeWindow(), self.document
        with busy(window, _CHECKING, steps=CHECK_STEPS):
            at_once(checking_draft(document.game, document.campaign, tables), partial(step_done, window))
            document.propose(label, tables)
        then()

    @property
    def _taken(self) -> set[str]:
        return taken_ids(self.document.game, self.edited_tables, self.file)

    def _with(self, tables: Changes, rows: Sequence[Cells]) -> Changes:
        own = dict(tables.get(self.table, TableChanges()).rows)
        whole = {cells["id"]: cells for cells in rows}
        changed = changed_cells(self.shipped, whole)
        own = {id: cells for id, cells in (own | changed).items() if id in changed or id not in whole}
        return self._set(tables, rows=own)

    def _without(self, tables: Changes, ids: Container[str]) -> Changes:
        changes = tables.get(self.table, TableChanges())
        rows = {id: cells for id, cells in changes.rows.items() if id not in ids}
        return self._set(tables, rows=rows, hidden=tuple(id for id in changes.hidden if id not in ids))

    def _set(self, tables: Changes, **parts: Any) -> Changes:
        after = {**tables, self.table: replace(tables.get(self.table, TableChanges()), **parts)}
        return {name: changes for name, changes in after.items() if changes}

"""The one editor of every table of every game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Refused
from hero_forge.export.workbook.book import read_workbook, reading_steps, workbook_bytes, writing_steps
from hero_forge.export.workbook.pasting import Paste, PastedRow
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.storage.disk.file_names import file_stem
from hero_forge.storage.save_as import FileType, where_kept, write_chosen
from hero_forge.ui.campaign.tab_layout import MARGINS, heading
from hero_forge.ui.campaign.tables.draft_table import HIDDEN, DraftTable
from hero_forge.ui.campaign.tables.paste_dialog import PasteDialog, summary_of
from hero_forge.ui.campaign.tables.row_grid import RowGrid
from hero_forge.ui.campaign.tables.row_pane import RowPane
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.controls import STRETCH, Button, RemovingButton, column, row
from hero_forge.ui.widgets.dialogs import Dialog, captioned, choose_file
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.sliced_job import FloatingJob
from hero_forge.ui.widgets.theme import font
from hero_forge.ui.widgets.unsent import finish_typing

_WORKBOOKS = "Workbooks (*.xlsx)"
_CHANGED = "  ·  changed"
_MENU_EDGES = 48


class TablesTab(QWidget):
    """The workbook's library is imported only when it is wanted."""

    def __init__(self, document: CampaignDocument, checks: FloatingJob) -> None:
        super().__init__()
        self._document = document
        self._checks = checks
        every = (DraftTable(document, file.name, checks) for file in document.game.table_files)
        self._every = sorted(every, key=lambda rows: rows.title)
        self.rows = self._every[0]
        self.tables = ComboBox("Table")
        self.search = LineEdit("Search the table", "Search")
        widest = max(text_width(rows.title + _CHANGED, font(14)) for rows in self._every)
        self.tables.setMinimumWidth(widest + _MENU_EDGES)
        self.tables.activated.connect(lambda: self.go(self.tables.currentData()))
        self.search.textEdited.connect(lambda: self.refresh())
        self.grid = RowGrid()
        self.pane = RowPane()
        self.notice = Banner()
        self.grid.chosen.connect(self._show_row)
        self.grid.pasted.connect(self._paste)
        self.add = Button("Add…", lambda: self._ask_name(""), "accented")
        self.copy = Button("Copy…", lambda: self._ask_name(self.grid.current))
        self.hide_row = Button("Hide", lambda: self.rows.toggle_hidden(self.grid.current))
        self.reset = RemovingButton("Reset", lambda: self.rows.reset(self.grid.current))
        self.paste = Button("Paste rows", self._paste)
        self.paste.setToolTip("Rows copied from a spreadsheet, with their header")
        self.export = Button("Export workbook…", self._export)
        self.take = Button("Import workbook…", self._import)
        tools = row(self.add, self.copy, self.hide_row, self.reset, STRETCH, self.paste, gap=6)
        # The buttons are above the rows and the banners below, so that a banner never moves a button.
        sides = row(column(row(self.tables, self.search), tools, self.grid), self.pane, gap=16)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        head = heading(
            "Tables", "Put in the figures from your book, or your house rules.", self.export, self.take
        )
        self.setLayout(column(head, sides, self.notice, gap=14, margins=MARGINS))

    def go(self, table: str, id: str = "") -> None:
        finish_typing()
        self.rows = DraftTable(self._document, table or self.rows.table, self._checks)
        self.notice.hide()
        self._go_to_row(id)

    def refresh(self) -> None:
        self.notice.hide()
        self._draw(self.grid.current)

    def _go_to_row(self, id: str) -> None:
        self.search.clear()
        self._draw(id)

    def _draw(self, id: str) -> None:
        changed = self._document.draft
        names = [
            (rows.table, rows.title + _CHANGED if rows.table in changed else rows.title)
            for rows in self._every
        ]
        self.tables.write(names, self.rows.table)
        self.grid.draw(self.rows, self.search.text(), id)
        self._show_row()

    def _show_row(self) -> None:
        id = self.grid.current
        state = self.rows.state_of(id)
        self.pane.show_row(self.rows if id else None, id)
        file = self.rows.file
        self.add.setEnabled(not file.fixed)
        self.copy.setEnabled(bool(id) and not file.fixed)
        self.hide_row.setEnabled(bool(id) and not file.fixed and id not in file.named)
        self.hide_row.say("Show" if state == HIDDEN else "Hide")
        self.reset.setEnabled(bool(state))
        self.reset.say("Remove" if id and id not in self.rows.shipped else "Reset")

    def _ask_name(self, original: str) -> None:
        rows = self.rows
        if (owners := rows.owners_left) is not None:
            self._ask_owner(original, owners)
            return
        name = LineEdit("Name")
        name.setMaxLength(80)

        def add() -> None:
            if not (words := name.text().strip()):
                raise Refused("Give the row a name.")
            self._go_to_row(rows.copy(original, words) if original else rows.add(words))

        title = f"Copy {name_of(rows.all[original])}" if original else "Add a row"
        start = "" if original else " with that table’s commonest figures"
        words = f"It goes into “{rows.title}”{start}, and applies as soon as it is complete."
        Dialog(self, title, words, captioned("Name", name), verb="Add", confirm=add)
        name.setFocus()

    def _ask_owner(self, original: str, owners: dict[str, str]) -> None:
        rows = self.rows
        if not owners:
            Dialog(self, "Nothing to add", f"All that can have a row in “{rows.title}” have one already.")
            return
        menu = ComboBox("Which it is for")
        menu.write(list(owners.items()), next(iter(owners)))

        def add() -> None:
            id = menu.currentData()
            self._go_to_row(rows.copy(original, owners[id], id) if original else rows.add_owned("id", id))

        words = f"Each row of “{rows.title}” belongs to something that is listed elsewhere. Choose which."
        Dialog(self, "Add a row", words, captioned("Which it is for", menu), verb="Add", confirm=add)
        menu.setFocus()

    def _attempt(self, work: Callable[[], str]) -> None:
        finish_typing()
        try:
            if done := work():
                self.notice.say_until_closed(done, "ok")
        except Refused as refusal:
            self.notice.say_until_closed(f"Nothing has changed. {refusal}", "error")

    def _with_workbook(self, doing: str, steps: int, work: Callable[[Path], str], path: Path) -> None:
        with busy(self, f"{doing} {path.name}", steps):
            finish_typing()
            self._document.finish_check()
            self._attempt(lambda: work(path))

    def _paste(self) -> None:
        rows = self.rows

        def apply(pasted: Sequence[PastedRow]) -> None:
            rows.paste(pasted, lambda: report(pasted))
            self._go_to_row(pasted[0].after["id"])

        def report(pasted: Sequence[PastedRow]) -> None:
            if not self._document.faults:
                self.notice.say_until_closed(f"Pasted: {summary_of(pasted)}", "ok")

        def ask() -> str:
            paste = Paste(
                self._document.game, rows.file, rows.edited_tables, QGuiApplication.clipboard().text()
            )
            PasteDialog(self, rows, paste, apply)
            return ""

        self._attempt(ask)

    def _export(self) -> None:
        def write(path: Path) -> str:
            book = workbook_bytes(self._document.game, self._document.campaign, partial(step_done, self))
            kept = write_chosen(path, book, FileType.WORKBOOK)
            return f"Saved {path}. Edit it in a spreadsheet, then import it.{where_kept(kept)}"

        start = Path.home() / f"{file_stem(self._document.campaign.name)}.xlsx"
        then = partial(self._with_workbook, "Writing", writing_steps(self._document.game), write)
        choose_file(self, "Export the tables", start, _WORKBOOKS, then)

    def _import(self) -> None:
        def read(path: Path) -> str:
            document = self._document
            before = self._document.campaign
            imported = read_workbook(document.game, path, before, partial(step_done, self))
            document.edit("Import a workbook", imported)
            after = document.campaign.tables
            changed = [r.title for r in self._every if before.tables.get(r.table) != after.get(r.table)]
            dropped = " The rows that waited are dropped; Undo brings them back." if before.draft else ""
            return f"Imported {path.name}. Tables that changed: {', '.join(changed) or 'none'}.{dropped}"

        then = partial(self._with_workbook, "Reading", reading_steps(self._document.game), read)
        choose_file(self, "Import a workbook", Path.home(), _WORKBOOKS, then)

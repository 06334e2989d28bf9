"""One row on one screen, with the rows of other tables that belong to it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from hero_forge.export.daggers import DAGGER
from hero_forge.ui.campaign.tables.cell_inputs import WHOLE, input_for
from hero_forge.ui.campaign.tables.draft_table import DraftTable, is_borrowed, name_of
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import finish_typing

_STATUSES = {
    "book": "From the book",
    "fan": "From a fan’s transcription",
    "other-edition": "From another edition",
    "stand-in": "Not the game’s own",
    "own": "Your own",
}
_OPEN_UP_TO = 2


class RowForm(QWidget):
    def __init__(self, rows: DraftTable, leave_out: str = "", whole: bool = True) -> None:
        """Unless it is `whole`, it has only what a book could tell."""
        super().__init__()
        self._rows = rows
        self._id = ""
        self.inputs = {
            info.name: input_for(info)(
                rows, replace(info, title=rows.caption(info)), partial(self._change, info.name)
            )
            for info in rows.columns
            if info.name not in ("id", "status", "source", leave_out)
            and (whole or not rows.is_in_no_book(info))
        }
        grid = QGridLayout(self)
        place = 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(8)
        for quarter in range(WHOLE):
            grid.setColumnStretch(quarter, 1)
        for cell_input in self.inputs.values():
            place += -place % cell_input.span
            grid.addWidget(cell_input, place // WHOLE, place % WHOLE, 1, cell_input.span)
            place += cell_input.span

    def _change(self, name: str, cell: str) -> None:
        if self._id in self._rows.all:
            self._rows.change(self._id, {name: cell})

    def draw(self, id: str) -> None:
        self._id = id
        cells = self._rows.all[id]
        faults = {fault.column: fault.cause for fault in self._rows.faults if fault.row == id}
        for name, cell_input in self.inputs.items():
            cell_input.draw(cells.get(name, ""))
            cell_input.fault.say(faults.get(name, ""))


class OwnedRow(QWidget):
    """Its form is made when it is first unfolded."""

    def __init__(self, rows: DraftTable, id: str, link: str, unfolded: bool) -> None:
        super().__init__()
        self._rows = rows
        self._id = id
        self._link = link
        self.form: RowForm | None = None
        self.fold = Fold("", "", self.draw)
        self.fold.setChecked(unfolded)
        self.remove = Button("", self._remove, "quiet")
        head = row(self.fold, self.remove)
        head.setStretch(0, 1)
        self._body = column(head, gap=4)
        self.setLayout(self._body)

    def _remove(self) -> None:
        if self._id in self._rows.shipped:
            self._rows.toggle_hidden(self._id)
        else:
            self._rows.reset(self._id)

    def draw(self) -> None:
        rows = self._rows
        id = self._id
        if any(fault.row == id for fault in rows.faults):
            self.fold.setChecked(True)
        self.fold.setAccessibleName(name_of(rows.all[id]))
        self.fold.update()
        if id in rows.changes.hidden:
            self.remove.say("Show")
        else:
            self.remove.say("Hide" if id in rows.shipped else "Remove")
        if self.fold.isChecked() and not self.form:
            self.form = RowForm(rows, self._link)
            self._body.addWidget(self.form)
        if self.form:
            self.form.draw(id)
            self.form.setVisible(self.fold.isChecked())


class OwnedRows(QWidget):
    """The rows of one table that name this row in their column `link`."""

    def __init__(self, rows: DraftTable, link: str) -> None:
        super().__init__()
        self._rows = rows
        self._link = link
        self._owner = ""
        self.shown: dict[str, OwnedRow] = {}
        self.add = Button("Add one", lambda: rows.add_owned(link, self._owner), "link")
        self.add.setAccessibleName(f"Add to {rows.title}")
        self._body = column(row(Label(rows.title, serif(18), "accent"), STRETCH, self.add), hairline(), gap=2)
        self.setLayout(self._body)

    def draw(self, owner: str) -> None:
        ids = [id for id, cells in self._rows.all.items() if cells.get(self._link) == owner]
        self._owner = owner
        for id in self.shown.keys() - set(ids):
            self.shown[id].hide()
            self.shown.pop(id).deleteLater()
        for id in ids:
            if id not in self.shown:
                self.shown[id] = OwnedRow(self._rows, id, self._link, len(ids) <= _OPEN_UP_TO)
                self._body.addWidget(self.shown[id])
            self.shown[id].draw()
        self.add.setHidden(self._link == "id" and bool(ids))


class RowPane(QFrame):
    def __init__(self, for_player: bool = False) -> None:
        """`for_player`, it has no button by the box for a page, and leaves out the program's own keys."""
        super().__init__()
        self._for_player = for_player
        self.setObjectName("card")
        self._rows: DraftTable | None = None
        self.id = ""
        self.form: RowForm
        self.owned: list[OwnedRows] = []
        self.title = Label(face=serif(22))
        self.source = hint()
        self._scroll = scrolling(QWidget())
        self.page = LineEdit("Page of your book", "Such as 42")
        self.page.setMaxLength(100)
        self.confirm_it = Button("Confirm", self.confirm, "primary")
        self.confirm_it.setEnabled(False)
        self.page.textChanged.connect(lambda words: self.confirm_it.setEnabled(bool(words.strip())))
        check = row(Label("Page of your book", font(14, True)), self.page, margins=(0, 0, 12, 0))
        if not for_player:
            check.addWidget(self.confirm_it)
            self.page.on_finish(lambda _: self.confirm())
        head = column(self.title, self.source, gap=0, margins=(0, 0, 12, 0))
        self._body = panel("", column(head, self._scroll, hairline(), check))
        self.setLayout(column(self._body, margins=(16, 10, 4, 10)))

    def show_row(self, rows: DraftTable | None, id: str) -> None:
        self._body.setVisible(bool(rows and id in rows.all))
        if not (rows and id in rows.all):
            return
        if rows != self._rows:
            self._build(rows)
        if id != self.id:
            self.page.clear()
            self._scroll.verticalScrollBar().setValue(0)
        self.id = id
        cells = rows.all[id]
        self.title.setText(f"{name_of(cells)} {DAGGER}" if is_borrowed(cells) else name_of(cells))
        status = _STATUSES.get(cells.get("status", ""), "")
        state = "Changed, but not in use yet" if id in rows.waiting else rows.state_of(id)
        source = "" if self._for_player and is_borrowed(cells) else cells.get("source")
        self.source.setText("  ·  ".join(filter(None, [state, status, source])))
        self.confirm_it.say("Confirm" if is_borrowed(cells) else "Note the page")
        self.form.draw(id)
        for each in self.owned:
            each.draw(id)
        lay_out_now(self)

    def _build(self, rows: DraftTable) -> None:
        self._rows = rows
        self.id = ""
        self.form = RowForm(rows, whole=not self._for_player)
        self.owned = [OwnedRows(*child) for child in rows.children]
        self._scroll.takeWidget().deleteLater()  # later, since one of its boxes may be the sender
        content = panel("", column(self.form, *self.owned, STRETCH, gap=14, margins=(0, 0, 4, 0)))
        self._scroll.setWidget(content)
        content.setAutoFillBackground(False)

    def confirm(self) -> None:
        if self._rows and (page := self.page.text().strip()):
            self.page.clear()
            finish_typing()
            self._rows.confirm(self.id, page)

"""One row on one screen, with the rows of other tables that belong to it."""

from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.export.daggers import DAGGER
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.ui.campaign.tables.draft_table import UNFINISHED, DraftTable, is_borrowed
from hero_forge.ui.campaign.tables.owned_rows import OwnedRows
from hero_forge.ui.campaign.tables.row_form import RowForm
from hero_forge.ui.widgets.controls import (
    Button,
    Label,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.widgets.unsent import finish_typing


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
        statuses = next(rows.targets(each) for each in rows.columns if each.name == "status")
        status = statuses.get(cells.get("status", ""), "")
        state = rows.state_of(id)
        if id in rows.waiting:
            state = f"{UNFINISHED if rows.marks[id] == UNFINISHED else 'Changed'}, and not in use yet"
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
        fields = column(self.form, *self.owned, gap=14, margins=(0, 0, 4, 0))
        fields.addStretch(1)  # or the fields would drift apart in a tall window
        content = panel("", fields)
        self._scroll.setWidget(content)
        content.setAutoFillBackground(False)

    def confirm(self) -> None:
        if self._rows and (page := self.page.text().strip()):
            self.page.clear()
            finish_typing()
            self._rows.confirm(self.id, page)

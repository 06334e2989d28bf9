"""The rows of another table that belong to a row, as a kit does to an occupation."""

from PySide6.QtWidgets import QWidget

from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.campaign.tables.row_form import RowForm
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, RemovingButton, column, hairline, row
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.theme import serif

_LINE_HEIGHT, _MOST_LINES, _EDGES = 28, 5, 10


class OwnedRows(QWidget):
    """Those that name the owner in their column `link`. One form serves whichever is chosen."""

    def __init__(self, rows: DraftTable, link: str) -> None:
        super().__init__()
        self._rows = rows
        self._link = link
        self._owner = ""
        self.form: RowForm | None = None
        self.list = IdList(rows.title, _LINE_HEIGHT)
        self.list.chosen.connect(self._chosen)
        self.add = Button("Add one", self._add, "link")
        self.add.setAccessibleName(f"Add to {rows.title}")
        self.remove = RemovingButton("", self._remove, "link")
        head = row(Label(rows.title, serif(18), "accent"), STRETCH, self.remove, self.add)
        self._body = column(head, hairline(), self.list, gap=4)
        self.setLayout(self._body)

    def _add(self) -> None:
        self.list.choose(self._rows.add_owned(self._link, self._owner))

    def _remove(self) -> None:
        if self.list.current in self._rows.shipped:
            self._rows.toggle_hidden(self.list.current)
        else:
            self._rows.reset(self.list.current)

    def draw(self, owner: str) -> None:
        rows = self._rows
        owned = {id: cells for id, cells in rows.all.items() if cells.get(self._link) == owner}
        marks = rows.marks
        current = self.list.current
        lines = [
            (id, "  ·  ".join(filter(None, [name_of(cells), marks.get(id)]))) for id, cells in owned.items()
        ]
        self._owner = owner
        self.list.write(lines)
        if current not in owned and len(owned) > 1:
            at_fault = (self.list.ids.index(each.row) for each in rows.faults if each.row in owned)
            self.list.blockSignals(True)
            self.list.setCurrentRow(next(at_fault, -1))
            self.list.blockSignals(False)
        self.list.setFixedHeight(min(len(owned), _MOST_LINES) * _LINE_HEIGHT + _EDGES)
        self.list.setVisible(len(owned) > 1)
        self.add.setHidden(self._link == "id" and bool(owned))
        self._draw_form()

    def _chosen(self) -> None:
        self._draw_form()
        lay_out_now(self)

    def _draw_form(self) -> None:
        rows, id = self._rows, self.list.current
        self.remove.setVisible(bool(id))
        self.remove.say("Show" if id in rows.changes.hidden else "Hide" if id in rows.shipped else "Remove")
        if id and not self.form:
            self.form = RowForm(rows, self._link)
            self._body.addWidget(self.form)
        if self.form:
            if id:
                self.form.draw(id)
            self.form.setVisible(bool(id))

"""The boxes of one row."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.ui.campaign.tables.cell_inputs import WHOLE, input_for
from hero_forge.ui.campaign.tables.draft_table import DraftTable


class RowForm(QWidget):
    def __init__(self, rows: DraftTable, leave_out: str = "", whole: bool = True) -> None:
        """Unless it is `whole`, it has only what a book could tell."""
        super().__init__()
        self._rows = rows
        self._id = ""
        self.inputs = {
            info.name: input_for(info)(rows, info, partial(self._change, info.name))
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
        faults = {fault.column: fault for fault in self._rows.faults if fault.row == id}
        for name, cell_input in self.inputs.items():
            cell_input.draw(cells.get(name, ""))
            if not (fault := faults.get(name)):
                cell_input.complain("")
            elif self._rows.still_needed(fault):
                count = cell_input.info.entries
                cell_input.complain(f"Still needed: {count} in all." if count else "Still needed.", "accent")
            else:
                cell_input.complain(self._rows.cause_in_words(fault))

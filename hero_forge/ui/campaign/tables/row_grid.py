"""A table's rows at a glance."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTableView

from hero_forge.export.daggers import DAGGER
from hero_forge.ui.campaign.tables.draft_table import DraftTable, is_borrowed, name_of
from hero_forge.ui.widgets.controls import Index
from hero_forge.ui.widgets.theme import colours, font

_NOT_SHOWN = "id", "name", "help", "status"
_WIDEST = 210


class _Model(QAbstractTableModel):
    def __init__(self, grid: "RowGrid") -> None:
        super().__init__(grid)
        self.headings: list[str] = []
        self.lines: list[list[str]] = []  # the name, what the campaign did to it, and the cells

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.lines)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        named = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.headings[section] if named else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        line, at = self.lines[index.row()], index.column()
        if role == Qt.ItemDataRole.DisplayRole:
            return line[at]
        if role == Qt.ItemDataRole.FontRole:
            return font(13, at < 2)
        if role == Qt.ItemDataRole.ForegroundRole:
            c = colours()
            inks = {"Fault": c.error, "Waits": c.warning} if at == 1 else {"Hidden": c.muted}
            return QColor(inks.get(line[1], c.accent if at == 1 else c.ink))
        return None


class RowGrid(QTableView):
    chosen = Signal()
    pasted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.ids: list[str] = []
        self.setObjectName("grid")
        self.setAccessibleName("Rows")
        self.setModel(self._model)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(40)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.selectionModel().currentRowChanged.connect(self.chosen)

    @property
    def current(self) -> str:
        return self.ids[self.currentIndex().row()] if self.currentIndex().isValid() else ""

    def draw(self, rows: DraftTable, search: str, wanted: str) -> None:
        model = self._model
        words = search.casefold().split()
        at = max(self.currentIndex().row(), 0)
        shown = [each for each in rows.columns if each.name not in _NOT_SHOWN]
        held_up = dict.fromkeys(rows.waiting, "Waits") | {fault.row: "Fault" for fault in rows.faults}
        lines = {
            id: [
                name_of(cells),
                held_up.get(id) or rows.state_of(id) or (DAGGER if is_borrowed(cells) else ""),
            ]
            + [cells.get(each.name, "").replace(";", "; ") for each in shown]
            for id, cells in rows.all.items()
        }
        lines = {
            id: line
            for id, line in lines.items()
            if all(w in " ".join([id, *line]).casefold() for w in words)
        }
        headings = ["Name", "Yours", *(each.title for each in shown)]
        is_new = headings != model.headings
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        model.beginResetModel()
        self.ids = list(lines)
        model.headings = headings
        model.lines = list(lines.values())
        model.endResetModel()
        if is_new:
            self.resizeColumnsToContents()
            for index in range(len(headings)):
                self.setColumnWidth(index, 72 if index == 1 else min(self.columnWidth(index), _WIDEST))
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        at = self.ids.index(wanted) if wanted in lines else min(at if wanted else 0, len(lines) - 1)
        self.setCurrentIndex(model.index(at, 0))
        self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit()
        else:
            super().keyPressEvent(event)

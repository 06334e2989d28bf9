"""A table's rows at a glance."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QTableView

from hero_forge.engine.tables.changes import Cells
from hero_forge.export.daggers import DAGGER
from hero_forge.export.workbook.pasting import MARKS
from hero_forge.gamemaster.tables.cell_words import cell_in_words, name_of
from hero_forge.ui.campaign.tables.draft_table import FAULT, HIDDEN, WAITS, DraftTable, is_borrowed
from hero_forge.ui.widgets.controls import Index
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import colours, font

_NOT_SHOWN = "id", "name", "help", "status", "saved_as"
_WIDEST, _MARK_WIDTH, _PADDING, _MEASURED_ROWS = 210, 88, 22, 40
_ROW = 28
_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.FontRole, Qt.ItemDataRole.ForegroundRole


class _Lines:
    """A table's rows in words. Each is worded when it is first shown or searched."""

    def __init__(self, rows: DraftTable) -> None:
        self.cells: dict[str, Cells] = rows.all
        self._marks = rows.marks
        self._columns = [(each, rows.targets(each)) for each in rows.columns if each.name not in _NOT_SHOWN]
        self._columns.sort(key=lambda pair: pair[0].name != "damage")  # first, to be seen without scrolling
        self._worded: dict[str, list[str]] = {}
        self.headings = ["Name", MARKS, *(each.title for each, _ in self._columns)]

    def line(self, id: str) -> list[str]:
        """The name, what the campaign did to the row, and its cells."""
        if id not in self._worded:
            cells = self.cells[id]
            name = f"{name_of(cells)} {DAGGER}" if is_borrowed(cells) else name_of(cells)
            words = (cell_in_words(each, cells.get(each.name, ""), names) for each, names in self._columns)
            self._worded[id] = [name, self._marks.get(id, ""), *words]
        return self._worded[id]

    def matches(self, id: str, words: list[str]) -> bool:
        whole = " ".join([id, *self.line(id)]).casefold()
        return all(word in whole for word in words)


class _Model(QAbstractTableModel):
    def __init__(self, grid: "RowGrid") -> None:
        super().__init__(grid)
        self.headings: list[str] = []
        self.ids: list[str] = []
        self.lines: _Lines

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.ids)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        named = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.headings[section] if named else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        line, at = self.lines.line(self.ids[index.row()]), index.column()
        if role == Qt.ItemDataRole.DisplayRole:
            return line[at]
        if role == Qt.ItemDataRole.FontRole:
            return font(13, at < 2)
        c = colours()
        inks = {FAULT: c.error, WAITS: c.warning} if at == 1 else {HIDDEN: c.muted}
        return QColor(inks.get(line[1], c.accent if at == 1 else c.ink))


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
        self.verticalHeader().setDefaultSectionSize(_ROW)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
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
        lines = _Lines(rows)
        is_new = lines.headings != model.headings
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        model.beginResetModel()
        self.ids = model.ids = [id for id in lines.cells if not words or lines.matches(id, words)]
        model.headings = lines.headings
        model.lines = lines
        model.endResetModel()
        if is_new:
            self._fit_columns(lines)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        at = self.ids.index(wanted) if wanted in self.ids else min(at if wanted else 0, len(self.ids) - 1)
        self.setCurrentIndex(model.index(at, 0))
        self.blockSignals(False)

    def _fit_columns(self, lines: _Lines) -> None:
        """Qt's own way asks the model for every role of every cell."""
        sample = [lines.headings, *map(lines.line, self.ids[:_MEASURED_ROWS])]
        for at, texts in enumerate(zip(*sample, strict=True)):
            widest = max(text_width(each, font(13, True)) for each in (texts[0], max(texts, key=len)))
            self.setColumnWidth(at, _MARK_WIDTH if at == 1 else min(widest + _PADDING, _WIDEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A message below must not hide the row that it is about."""
        super().resizeEvent(event)
        top = self.rowViewportPosition(self.currentIndex().row())
        if event.size().height() - _ROW < top < event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pasted.emit()
        else:
            super().keyPressEvent(event)

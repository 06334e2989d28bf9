"""The layout of a points table: a row for each target, and a column for each pool under what it has left."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from hero_forge.engine.questions import Target
from hero_forge.ui.questions.points.cells import Place, SpendCell, SpendCells
from hero_forge.ui.questions.points.drawing import (
    HEADER,
    ROW,
    column_widths,
    help_fits,
    paint_heading,
    row_height,
)
from hero_forge.ui.questions.points.model import SpendModel
from hero_forge.ui.widgets.controls import Index, scroll_down_only

_ANY_HEIGHT = 2**24 - 1


class _Header(QHeaderView):
    def __init__(self, table: "SpendTable") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setFixedHeight(HEADER)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        paint_heading(painter, rect, self._table.cells.headings[section])


class SpendTable(QTableView):
    """One that `scrolls` takes the height that it is given. Any other is as tall as its rows."""

    def __init__(self, name: str, scrolls: bool) -> None:
        super().__init__()
        self._model = SpendModel(self)
        self._scrolls = scrolls
        self._fitted_width = 0
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Header(self))
        self.setModel(self._model)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        if scrolls:
            scroll_down_only(self)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        else:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def cells(self) -> SpendCells:
        return self._model.cells

    @property
    def here(self) -> Place:
        return self.currentIndex().row(), self.currentIndex().column()

    def cell(self, index: Index) -> SpendCell:
        return self.cells.lines[index.row()][index.column()]

    def shows_help_of(self, target: Target) -> bool:
        lines = zip(self.cells.targets, self.cells.lines, strict=True)
        return any(help_fits(line[0], self.columnWidth(0)) for each, line in lines if each.id == target.id)

    def draw(self, cells: SpendCells) -> None:
        if cells.shape == self.cells.shape:
            self._redraw(cells)
        else:
            self._replace(cells)

    def _redraw(self, new: SpendCells) -> None:
        old = self.cells
        self._model.cells = new
        changed = [row for row, line in enumerate(new.lines) if line != old.lines[row]]
        for row in changed:
            self.viewport().update(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))
        if any(new.lines[row][0] != old.lines[row][0] for row in changed):
            self._fit()
        if editor := self.indexWidget(self.currentIndex()):
            self.itemDelegate().setEditorData(editor, self.currentIndex())
        if old.headings != new.headings:
            self.horizontalHeader().viewport().update()

    def _replace(self, new: SpendCells) -> None:
        """The cursor stays on its target, if that is still listed."""
        row, column = self.here
        was_on = self.cells.targets[row].id if row >= 0 else None
        self._model.beginResetModel()
        self._model.cells = new
        self._model.endResetModel()
        self._fit()
        self.verticalScrollBar().setValue(0)
        _, ids = new.shape
        if was_on in ids:
            self.setCurrentIndex(self._model.index(ids.index(was_on), column))

    def _fit(self) -> None:
        self._fitted_width = self.viewport().width()
        widths = column_widths(self.cells, self._fitted_width)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        heights = [row_height(line[0], widths[0]) for line in self.cells.lines]
        for row, height in enumerate(heights):
            self.setRowHeight(row, height)
        if self._scrolls:
            self.setMaximumHeight(_ANY_HEIGHT if heights else HEADER)
            self.setMinimumHeight(HEADER)
        else:
            self.setFixedHeight(HEADER + sum(heights))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A message beneath may come and go. The rows stay where they are, even at the end of the list."""
        bar = self.verticalScrollBar()
        scrolled = bar.value()
        super().resizeEvent(event)
        if self.viewport().width() != self._fitted_width:
            self._fit()
        elif bar.value() < scrolled:
            bar.setMaximum(scrolled)
            bar.setValue(scrolled)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        bar = self.verticalScrollBar()
        bar.setSingleStep(ROW)
        bar.setEnabled(bar.maximum() > 0)

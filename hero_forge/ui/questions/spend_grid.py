"""The grid of a Spend: a row for each target, a column for each pool, a box wherever points may go."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from hero_forge.engine.questions import Allocation, Pool, Spend, Target
from hero_forge.ui.questions.spend_cells import SpendCell, SpendCells, paint_cell, paint_heading
from hero_forge.ui.sheet.daggers import on_dagger
from hero_forge.ui.widgets.controls import Index, is_enter, reveal, tooltip
from hero_forge.ui.widgets.inputs import NumberBox
from hero_forge.ui.widgets.theme import font

ROW = 30
HEADER = 58
SIGN = 26
_MOST_ROWS = 13
_MOST_POINTS = 9999


class _Model(QAbstractTableModel):
    def __init__(self, grid: "SpendGrid") -> None:
        super().__init__(grid)
        self.cells = SpendCells()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cells.lines)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.cells.headings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.cells.lines[index.row()][index.column()].kind == "box"
        return (
            Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.ItemIsEnabled
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            target = self.cells.targets[index.row()]
            return tooltip(target.barred or target.help)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            name = self.cells.targets[index.row()].name
            heading = self.cells.headings[index.column()].text
            return f"{name}, {heading}: {self.cells.lines[index.row()][index.column()].text}"
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        named = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.AccessibleTextRole
        return " ".join(self.cells.headings[section][1:3]) if named else None


class _Header(QHeaderView):
    def __init__(self, grid: "SpendGrid") -> None:
        super().__init__(Qt.Orientation.Horizontal, grid)
        self._grid = grid
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setFixedHeight(HEADER)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        paint_heading(painter, rect, self._grid.cells.headings[section])


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: "SpendGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        state = option.state  # type: ignore[attr-defined]
        focused, hovered = state & QStyle.StateFlag.State_HasFocus, state & QStyle.StateFlag.State_MouseOver
        paint_cell(painter, option.rect, self._grid.cell(index), bool(focused), bool(hovered))  # type: ignore[attr-defined]

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        pool, target = self._grid.place(index)
        box = NumberBox(f"{pool.label} points on {target.name}", partial(self._grid.typed.emit, pool, target))
        box.setParent(parent)
        box.empty_is_zero = True
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, NumberBox)
        editor.write_number(int(self._grid.cell(index).text), -_MOST_POINTS, _MOST_POINTS)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect.adjusted(4, 2, -4, -2))  # type: ignore[attr-defined]

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        assert isinstance(editor, NumberBox)
        editor.unsent.finish()


class SpendGrid(QTableView):
    typed = Signal(object, object, int)  # pool, target, amount
    stepped = Signal(object, object, int)  # pool, target, change
    opened = Signal(object, QRect)
    pointed = Signal(object)
    daggered = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self._step = 1
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Header(self))
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setFocusProxy(self)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.entered.connect(self._point)

    @property
    def cells(self) -> SpendCells:
        return self._model.cells

    def cell(self, index: Index) -> SpendCell:
        return self.cells.lines[index.row()][index.column()]

    def place(self, index: Index) -> tuple[Pool, Target]:
        return self.cells.pools[index.column() - self.cells.first_pool], self.cells.targets[index.row()]

    def draw(self, spend: Spend, allocation: Allocation, targets: Sequence[Target]) -> None:
        old = self.cells
        new = SpendCells.of(spend, allocation, targets)
        model = self._model
        self._step = spend.step
        if old.shape == new.shape:
            model.cells = new
            for index, line in enumerate(new.lines):
                if line != old.lines[index]:
                    self.viewport().update(0, self.rowViewportPosition(index), self.width(), ROW)
            if editor := self.indexWidget(self.currentIndex()):
                self.itemDelegate().setEditorData(editor, self.currentIndex())
            if old.headings != new.headings:
                self.horizontalHeader().viewport().update()
        else:
            model.beginResetModel()
            model.cells = new
            model.endResetModel()
            self._fit()

    def _fit(self) -> None:
        """As tall as the window lets it be with the pools' meters still in view."""
        fitting = max(3, min(_MOST_ROWS, (self.window().height() - 380) // ROW))
        lines = len(self.cells.lines)
        self.setFixedHeight(HEADER + (lines * ROW if lines <= fitting + 1 else fitting * ROW + ROW // 2))
        for index, width in enumerate(self.cells.widths(self.viewport().width())):
            self.setColumnWidth(index, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _point(self, index: Index) -> None:
        if index.isValid():
            self.pointed.emit(self.cells.targets[index.row()])

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._point(current)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """What was refused stays open to be mended, until the player turns to another cell."""
        assert isinstance(editor, NumberBox)
        if not (editor.unsent.refusal and editor is self.indexWidget(self.currentIndex())):
            editor.unsent.release()
            super().closeEditor(editor, hint)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if (
            not self.currentIndex().isValid()
            and self.cells.lines
            and event.reason() != Qt.FocusReason.MouseFocusReason
        ):
            first = next((at for at, cell in enumerate(self.cells.lines[0]) if cell.kind == "box"), 0)
            self.setCurrentIndex(self._model.index(0, first))
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        rect = self.visualRect(index)
        x = event.position().x()
        target = self.cells.targets[index.row()]
        if self.cell(index).kind == "box" and not rect.left() + SIGN < x < rect.right() - SIGN:
            self.stepped.emit(*self.place(index), self._step if x > rect.center().x() else -self._step)
        elif self.cell(index).kind != "name" or on_dagger(
            x - rect.left() - 12, target.label, target.provenance, font()
        ):
            self._activate(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _activate(self, index: QModelIndex) -> None:
        if self.cell(index).kind == "box":
            self.edit(index)
        elif self.cell(index).kind in ("base", "total"):
            self.opened.emit(self.cells.targets[index.row()], self.visualRect(index))
        elif self.cell(index).kind == "name" and self.cells.targets[index.row()].provenance.borrowed:
            self.daggered.emit(self.cells.targets[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        sign = {"+": 1, "=": 1, "-": -1}.get(event.text())
        in_box = index.isValid() and self.cell(index).kind == "box"
        if self.state() == QTableView.State.EditingState:
            return
        if in_box and sign:
            self.stepped.emit(*self.place(index), sign * self._step)
        elif in_box and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.typed.emit(*self.place(index), self.place(index)[1].start)
        elif index.isValid() and is_enter(event):
            self._activate(index)
        elif not event.text() or (in_box and event.text().strip() and event.text().isprintable()):
            super().keyPressEvent(event)
            reveal(self.viewport(), self.visualRect(self.currentIndex()))
        else:
            event.ignore()

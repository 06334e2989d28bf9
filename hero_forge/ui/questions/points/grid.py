"""Working a points table by mouse and keys. Every key that leaves a box first sends what was typed in it."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Pool, Target
from hero_forge.ui.questions.points.cells import Place
from hero_forge.ui.questions.points.drawing import INDENT, box_in, name_face, paint_cell
from hero_forge.ui.questions.points.table import SpendTable
from hero_forge.ui.sheet.daggers import on_dagger
from hero_forge.ui.widgets.controls import Index, is_enter, reveal
from hero_forge.ui.widgets.inputs import NumberBox

Key = Qt.Key
_SIGN_WIDTH = 26
_MOST_POINTS = 9999
_SIGNS = {"+": 1, "=": 1, "-": -1}
_TABS = {Key.Key_Tab: 1, Key.Key_Backtab: -1}
_ACROSS = {Key.Key_Right: 1, Key.Key_Left: -1}
_DOWN = {Key.Key_Down: 1, Key.Key_Up: -1}


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: "SpendGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        state = option.state  # type: ignore[attr-defined]
        focused = bool(state & QStyle.StateFlag.State_HasFocus)
        hovered = bool(state & QStyle.StateFlag.State_MouseOver)
        paint_cell(painter, option.rect, self._grid.cell(index), focused, hovered)  # type: ignore[attr-defined]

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
        editor.setGeometry(box_in(option.rect).adjusted(-2, -1, 2, 2))  # type: ignore[attr-defined]

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        assert isinstance(editor, NumberBox)
        editor.unsent.finish()

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress:
            assert isinstance(event, QKeyEvent) and isinstance(editor, NumberBox)
            if is_enter(event) or event.key() in _TABS | _ACROSS | _DOWN:
                self._grid.leave_box(editor, event)
                return True
        return super().eventFilter(editor, event)


class SpendGrid(SpendTable):
    typed = Signal(object, object, int)  # pool, target, amount
    stepped = Signal(object, object, int)  # pool, target, 1 or -1
    opened = Signal(object, QRect)
    pointed = Signal(object)
    daggered = Signal(object)

    def __init__(self, name: str, scrolls: bool) -> None:
        super().__init__(name, scrolls)
        self.setAccessibleDescription("Tab goes from box to box, and Escape leaves the table.")
        self.setItemDelegate(_Delegate(self))
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.entered.connect(self._point)

    def place(self, index: Index) -> tuple[Pool, Target]:
        return self.cells.pools[index.column() - self.cells.first_pool], self.cells.targets[index.row()]

    def go_to(self, place: Place | None) -> bool:
        if place:
            self.setCurrentIndex(self.model().index(*place))
            self.scrollTo(self.currentIndex())
            reveal(self.viewport(), self.visualRect(self.currentIndex()))
        return place is not None

    def go_to_first(self) -> None:
        self.go_to(self.cells.across((-1, -1), 1))

    def _point(self, index: Index) -> None:
        if index.isValid():
            self.pointed.emit(self.cells.targets[index.row()])

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._point(current)

    def leave_box(self, box: NumberBox, event: QKeyEvent) -> None:
        """Send what was typed, and go the way of the key.

        The cursor stays after a refusal, and when a bar comes up under the table, which must not scroll then.
        """
        room = self.visibleRegion().boundingRect().height()
        try:
            typed = box.value()
        except Refused:
            box.unsent.send()  # so that it says why
            return
        box.unsent.finish()
        self.closeEditor(box, QAbstractItemDelegate.EndEditHint.NoHint)
        if not self.currentIndex().isValid() or self.cell(self.currentIndex()).text != str(typed):
            return
        if self.visibleRegion().boundingRect().height() < room:
            return
        key = Key(event.key())
        if key in _TABS:
            self.focusNextPrevChild(key == Key.Key_Tab and not _shifted(event))
        elif key in _ACROSS:
            self.go_to(self.cells.across(self.here, _ACROSS[key]))
        else:
            by = _DOWN.get(key, -1 if _shifted(event) else 1)
            self.go_to(self.cells.down(self.here, by) or self.cells.across(self.here, by))

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """What is no number stays open to be mended, until the player turns to another cell."""
        assert isinstance(editor, NumberBox)
        if not (editor.unsent.refusal and editor is self.indexWidget(self.currentIndex())):
            editor.unsent.release()
            super().closeEditor(editor, hint)

    def focusNextPrevChild(self, next: bool) -> bool:
        if self.hasFocus() and self.go_to(self.cells.across(self.here, 1 if next else -1)):
            return True
        return self.window().focusNextPrevChild(next)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid() and event.reason() != Qt.FocusReason.MouseFocusReason:
            self.go_to_first()
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self.setAutoScroll(False)  # or a row at the edge would move from under the mouse
        super().mousePressEvent(event)
        self.setAutoScroll(True)
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        cell = self.cell(index)
        rect = self.visualRect(index)
        x = event.position().x() - rect.left()
        target = self.cells.targets[index.row()]
        if cell.kind == "box" and not _SIGN_WIDTH < x < rect.width() - _SIGN_WIDTH:
            self.stepped.emit(*self.place(index), 1 if x > _SIGN_WIDTH else -1)
        elif cell.kind != "name" or on_dagger(x - INDENT, target.label, target.provenance, name_face(cell)):
            self._activate(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _activate(self, index: QModelIndex) -> None:
        cell = self.cell(index)
        target = self.cells.targets[index.row()]
        if cell.kind == "box":
            self.edit(index)
        elif cell.kind == "tick":
            self.typed.emit(*self.place(index), target.sizes[0] if cell.text == "0" else 0)
        elif cell.kind in ("base", "total"):
            self.opened.emit(target, self.visualRect(index))
        elif cell.kind == "name" and cell.borrowed:
            self.daggered.emit(target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.state() == QTableView.State.EditingState:
            return
        if not self.hasFocus() and self.cells.lines:  # passed on by the search: take up its first find
            self.setFocus()
            if not is_enter(event):
                return
        index = self.currentIndex()
        if key == Key.Key_Escape:
            self.window().focusNextPrevChild(True)
        elif not index.isValid():
            event.ignore()
        elif is_enter(event) or key == Key.Key_Space:
            self._activate(index)
        elif key in _DOWN and self.cell(index).takes_points:
            self.go_to(self.cells.down(self.here, _DOWN[Key(key)]))
        elif key in _ACROSS:
            self._step_aside(_ACROSS[Key(key)])
        elif key in (Key.Key_Delete, Key.Key_Backspace) or (event.text() and event.text().isprintable()):
            self._type(event)
        else:
            super().keyPressEvent(event)
            self.go_to(self.here)

    def _step_aside(self, by: int) -> None:
        """To the row's next box. Past the last lie the total and the name, which Enter explains."""
        row, column = self.here
        beyond = [(at, cell) for at, cell in enumerate(self.cells.lines[row]) if (at - column) * by > 0][::by]
        self.go_to(next(((row, at) for at, cell in beyond if cell.kind != "none"), None))

    def _type(self, event: QKeyEvent) -> None:
        """Into the row's nearest box, wherever on the row the cursor is."""
        if not self.go_to(self.cells.nearest(self.here)):
            return
        pool, target = self.place(self.currentIndex())
        if event.key() in (Key.Key_Delete, Key.Key_Backspace):
            self.typed.emit(pool, target, target.start)
        elif event.text() in _SIGNS:
            self.stepped.emit(pool, target, _SIGNS[event.text()])
        else:
            self.edit(self.currentIndex(), QTableView.EditTrigger.AnyKeyPressed, event)


def _shifted(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)

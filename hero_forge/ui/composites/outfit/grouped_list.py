"""A list in groups, whose rows a subclass paints. Qt supplies the keyboard and the screen reader's view."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from hero_forge.ui.widgets.controls import Index, is_enter, scroll_down_only, tooltip
from hero_forge.ui.widgets.painting import painting
from hero_forge.ui.widgets.still import hold_still, repaint_if_reshaped, unrepainted

T = TypeVar("T")
_ROOT = QModelIndex()
_USABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class _Model(QStringListModel):
    """Its strings are blank. They let Qt count the rows itself, which it does several times for each row."""

    def __init__(self, parent: QListView, spoken: Callable[[int], str]) -> None:
        super().__init__(parent)
        self.keys: list[str | None] = []  # None for a heading
        self._spoken = spoken

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _USABLE if index.isValid() and self.keys[index.row()] else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self._spoken(index.row()) if role == Qt.ItemDataRole.AccessibleTextRole else None


class _RowHeight(QStyledItemDelegate):
    def __init__(self, parent: QListView, height: int) -> None:
        super().__init__(parent)
        self._height = height

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._height)


class GroupedList(QListView, Generic[T]):
    """Its rows are all of one height, so that moving the highlight moves nothing else."""

    highlighted = Signal()

    def __init__(self, name: str, row_height: int, key: Callable[[T], str]) -> None:
        super().__init__()
        self.rows: list[T | str] = []  # text is a heading
        self.groups: Mapping[str, Sequence[T]] = {}
        self._key = key
        self._row_height = row_height
        self._refilling = False
        self._was_control = False
        self._hovered = -1  # the row under the pointer
        self._painted: dict[int, object] = {}  # the state that each row was last painted in
        self._model = _Model(self, self._spoken_row)
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_RowHeight(self, row_height))
        self.setModel(self._model)
        self.setMouseTracking(True)
        self.entered.connect(self._hover)
        self.viewportEntered.connect(lambda: self._hover(_ROOT))
        self.setMinimumHeight(row_height)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(row_height)
        scroll_down_only(self)
        hold_still(self, self.viewport())

    def paint_heading(self, painter: QPainter, rect: QRect, heading: str) -> None:
        raise NotImplementedError

    def paint_thing(self, painter: QPainter, rect: QRect, thing: T, current: bool, hovered: bool) -> None:
        raise NotImplementedError

    def state_of(self, thing: T) -> object:
        """All that its row shows and an edit can change."""
        raise NotImplementedError

    def spoken(self, thing: T) -> str:
        raise NotImplementedError

    def tip(self, row: T | str, rect: QRect, at: QPoint) -> str:
        return "" if isinstance(row, str) else self.spoken(row)

    def press(self, thing: T, rect: QRect, at: QPoint) -> bool:
        """Act on a click, and say whether it was on one of the row's controls."""
        raise NotImplementedError

    def repeats(self, thing: T, rect: QRect, at: QPoint) -> bool:
        """Whether both clicks of a double click count there, as they do on a stepper."""
        return False

    def open(self, thing: T) -> None:
        """At Enter, or a double click."""
        raise NotImplementedError

    @property
    def current(self) -> T | None:
        return self._thing_at(self.currentIndex())

    def _thing_at(self, index: Index) -> T | None:
        row = self.rows[index.row()] if index.isValid() else None
        return None if isinstance(row, str) else row

    def fill(self, groups: Mapping[str, Sequence[T]]) -> bool:
        """Whether rows came or went. The highlight stays on its thing, and the scroll bar where it was."""
        rows: list[T | str] = []
        keys: list[str | None] = []
        for heading, things in groups.items():
            rows += [heading, *things]
            keys += [None, *map(self._key, things)]
        self.groups, self.rows = groups, rows
        if refilled := keys != self._model.keys:
            self._refill(keys)
        self._repaint_what_changed()
        return refilled

    def _refill(self, keys: list[str | None]) -> None:
        """The rows above the first that comes or goes need no repaint, though Qt would give them one."""
        old, bar, viewport = self._model.keys, self.verticalScrollBar(), self.viewport()
        was = old[self.currentIndex().row()] if self.currentIndex().isValid() else None
        scrolled = bar.value()
        with unrepainted(viewport):
            self._refilling = True
            self._model.keys = keys
            self._model.setStringList([""] * len(keys))
            if was and was in keys:
                self.setCurrentIndex(self._model.index(keys.index(was)))
            self._refilling = False
            if scrolled or was or self.isVisible():  # left to itself, Qt would paint it in a second pass
                self.doItemsLayout()
                bar.setValue(scrolled)
        kept = next(number for number, pair in enumerate(zip_longest(old, keys)) if pair[0] != pair[1])
        kept = kept if bar.value() == scrolled else 0
        self._painted = {n: state for n, state in self._painted.items() if n < kept and n != self._hovered}
        self._hovered = -1
        viewport.update(viewport.rect().adjusted(0, kept * self._row_height - bar.value(), 0, 0))

    def _repaint_what_changed(self) -> None:
        painted, self._painted = self._painted, {}
        for number, rect in self._rows_in(self.viewport().rect()):
            if number in painted and painted[number] == self._state_at(number):
                self._painted[number] = painted[number]
            else:
                self.viewport().update(rect)

    def _state_at(self, number: int) -> object:
        row = self.rows[number]
        return row if isinstance(row, str) else self.state_of(row)

    def _rows_in(self, area: QRect) -> Iterator[tuple[int, QRect]]:
        """The number and the place of each."""
        height, width, scrolled = self._row_height, self.viewport().width(), self.verticalOffset()
        first, last = ((y + scrolled) // height for y in (area.top(), area.bottom()))
        for number in range(first, min(last + 1, len(self.rows))):
            yield number, QRect(0, number * height - scrolled, width, height)

    def highlight(self, key: str | None) -> None:
        found = key is not None and key in self._model.keys
        self.setCurrentIndex(self._model.index(self._model.keys.index(key)) if found else _ROOT)

    def scroll_to_heading(self, heading: str) -> None:
        if heading in self.groups:
            self.scrollTo(self._model.index(self.rows.index(heading)), QListView.ScrollHint.PositionAtTop)

    def highlight_near(self, row: int) -> None:
        """For when the highlighted thing has gone."""
        keys = self._model.keys
        self.highlight(next(filter(None, [*keys[row:], *reversed(keys[:row])]), None))

    def _spoken_row(self, number: int) -> str:
        row = self.rows[number]
        return row if isinstance(row, str) else self.spoken(row)

    def _hover(self, index: QModelIndex) -> None:
        """Qt repaints the rows that the pointer leaves and enters."""
        self._hovered = index.row()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Left to Qt, every row between two that have changed would be painted too."""
        stale, current = event.region(), self.currentIndex().row()
        with painting(self.viewport()) as painter:
            for number, rect in self._rows_in(event.rect()):
                row = self.rows[number]
                if not stale.intersects(rect):
                    continue
                if number not in self._painted:
                    self._painted[number] = self._state_at(number)
                if isinstance(row, str):
                    self.paint_heading(painter, rect, row)
                else:
                    self.paint_thing(painter, rect, row, number == current, number == self._hovered)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.row() == 1:  # or the first heading could not be reached by keyboard
            self.scrollToTop()
        if not self._refilling:
            self.highlighted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        repaint_if_reshaped(self.viewport(), event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            if (thing := self.current) is not None:
                self.open(thing)
        elif event.key() == Qt.Key.Key_Home:
            self.highlight_near(0)
        else:
            super().keyPressEvent(event)

    def _pressed(self, event: QMouseEvent) -> bool:
        at = event.position().toPoint()
        index = self.indexAt(at)
        thing = self._thing_at(index)
        left = event.button() == Qt.MouseButton.LeftButton
        return left and thing is not None and self.press(thing, self.visualRect(index), at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setAutoScroll(False)  # a row that is half in view must stay under the pointer
        super().mousePressEvent(event)
        self.setAutoScroll(True)
        self._was_control = self._pressed(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On a control it is one click, as another row may have come under the pointer."""
        at = event.position().toPoint()
        index = self.indexAt(at)
        thing = self._thing_at(index)
        if thing is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if not self._was_control:
            self.open(thing)
        elif self.repeats(thing, self.visualRect(index), at):
            self._pressed(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(_ROOT)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            index = self.indexAt(event.pos())
            words = (
                self.tip(self.rows[index.row()], self.visualRect(index), event.pos())
                if index.isValid()
                else ""
            )
            QToolTip.showText(event.globalPos(), tooltip(words), self)
            return True
        return super().viewportEvent(event)

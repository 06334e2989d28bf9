"""A list of options, one of them highlighted."""

from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListView

from hero_forge.engine.questions import Option
from hero_forge.ui.questions.option_list.delegate import (
    HEADING,
    INSET,
    MARK_ROOM,
    NAME_LINE,
    OptionDelegate,
    takes_the_same_room,
)
from hero_forge.ui.questions.option_list.model import OptionModel
from hero_forge.ui.questions.option_list.stock import Stock
from hero_forge.ui.sheet.daggers import on_dagger
from hero_forge.ui.widgets.controls import is_enter
from hero_forge.ui.widgets.reading import is_listening
from hero_forge.ui.widgets.theme import font

_MOVES = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class OptionList(QListView):
    """Enter or Space takes the highlighted option.

    So does a click, unless the list is for `browsing`: there it takes a double click, or one on the plus.
    """

    taken = Signal(str)
    highlighted = Signal()
    daggered = Signal(object)  # the option

    def __init__(self, name: str, browsing: bool = False) -> None:
        super().__init__()
        self._browsing = browsing
        self._words = ""
        self._pressed: int | None = None
        self._model = OptionModel(self)
        self._delegate = OptionDelegate(self, self._model)
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        self.setMinimumHeight(1)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover, browsing)
        self.selectionModel().currentChanged.connect(lambda: self.highlighted.emit())

    @property
    def options(self) -> list[Option[Any]]:
        """Those in view, in order."""
        return [line.option for line in self._model.lines]

    @property
    def current(self) -> Option[Any] | None:
        index = self.currentIndex()
        return self._model.lines[index.row()].option if index.isValid() else None

    def draw(self, stock: Stock, words: str) -> None:
        """It keeps its place, unless the search has changed."""
        kept = self.current if words == self._words else None
        scrolled = self.verticalScrollBar().value()
        self._words = words
        old, new, width = self._model.lines, stock.lines(words), self.viewport().width()
        same = (takes_the_same_room(*pair, width) for pair in zip(old, new, strict=True))
        # A screen reader says the highlighted row again only if the list starts afresh.
        in_place = kept is not None and len(old) == len(new) and not is_listening() and all(same)
        self._model.write(stock, new, in_place)
        if in_place:
            self.viewport().update()
            return
        self.highlight(kept.id if kept else "")
        if kept:
            self.verticalScrollBar().setValue(scrolled)

    def highlight(self, id: str) -> None:
        """That option or, failing it, the first."""
        row = next((row for row, option in enumerate(self.options) if option.id == id), 0)
        self.setCurrentIndex(self._model.index(row))
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def best_width(self) -> int:
        return self._delegate.best_width()

    def best_height(self, width: int, most: int) -> int:
        height = 0
        for row in range(self._model.rowCount()):
            height += self._delegate.height(row, width)
            if height >= most:
                return most
        return height

    def take_current(self) -> None:
        if option := self.current:
            self.taken.emit(option.id)

    def _row_at(self, event: QMouseEvent) -> tuple[int | None, QPoint]:
        """The row under the mouse, and where in it. A heading belongs to none."""
        spot = event.position().toPoint()
        index = self.indexAt(spot)
        if not index.isValid():
            return None, spot
        top = self.visualRect(index).top() + (HEADING if self._model.heading(index.row()) else 0)
        return index.row() if spot.y() >= top else None, spot - QPoint(0, top)

    def _point_at(self, row: int | None) -> None:
        if row is not None:
            self.setAutoScroll(False)  # or the list would slide from under the mouse
            self.setCurrentIndex(self._model.index(row))
            self.setAutoScroll(True)

    def _on_plus(self, spot: QPoint) -> bool:
        return spot.x() >= self.viewport().width() - MARK_ROOM

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._browsing:
            self._point_at(self._row_at(event)[0])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._row_at(event)[0] if event.button() == Qt.MouseButton.LeftButton else None
        self._point_at(self._pressed)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, spot = self._row_at(event)
        pressed = self._pressed
        self._pressed = None
        if row is None or row != pressed:
            return
        option = self.options[row]
        if spot.y() < NAME_LINE and on_dagger(
            spot.x() - INSET, option.label, option.provenance, font(14, True)
        ):
            self.daggered.emit(option)
        elif not self._browsing or self._on_plus(spot):
            self.taken.emit(option.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        row, spot = self._row_at(event)
        if row is not None and self._browsing and not self._on_plus(spot):
            self.taken.emit(self.options[row].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.take_current()
            return
        super().keyPressEvent(event)
        if event.key() in _MOVES:
            event.accept()  # even at the list's end, or the page behind would scroll

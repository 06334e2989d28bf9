"""What the lists of this screen share: a model of spoken lines, and a delegate that paints them."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QPixmap,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from hero_forge.ui.widgets.controls import Index, scroll_down_only, tooltip
from hero_forge.ui.widgets.painting import painting
from hero_forge.ui.widgets.reading import tell_current_row
from hero_forge.ui.widgets.theme import colours

_PICTURES_KEPT = 48
_MOVING = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


def list_item(spoken: str, height: int) -> QStandardItem:
    """It holds its own height, so that Qt lays a long list out without calling Python."""
    item = QStandardItem(spoken)
    item.setSizeHint(QSize(40, height))
    return item


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "PaintedList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect = option.rect  # type: ignore[attr-defined]
        painter.drawPixmap(rect.topLeft(), self._view.picture(index.row(), rect.height()))


class PaintedList(QListView):
    """It takes only the keys that move in it, and Space. The others go on to the screen."""

    def __init__(self, name: str, ground: str = "card") -> None:
        """`ground` names the colour behind it."""
        super().__init__()
        self._ground = ground
        self._pictures: dict[Hashable, QPixmap] = {}
        self.setObjectName("clear")
        self.viewport().setObjectName("clear")
        self.setAccessibleName(name)
        self.items = QStandardItemModel(self)
        self.setModel(self.items)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        scroll_down_only(self)
        self.verticalScrollBar().setSingleStep(20)
        self.setMinimumHeight(40)
        self.clicked.connect(lambda index: self.take(index.row()))

    @property
    def current(self) -> int:
        return self.currentIndex().row()

    def write(self, row: int, spoken: str, height: int) -> None:
        """The list is laid out again only if the row's height has changed."""
        item = self.items.item(row)
        if item and item.sizeHint().height() == height:
            item.setText(spoken)
            self.viewport().update()
        else:
            self.items.setItem(row, list_item(spoken, height))

    def go_to(self, row: int) -> None:
        index = self.items.index(row, 0)
        self.setCurrentIndex(index)
        self.scrollTo(index)

    def picture(self, row: int, height: int) -> QPixmap:
        """Most rows only move from one repaint to the next, so the latest pictures are kept."""
        c, rect = colours(), QRect(0, 0, self.viewport().width(), height)
        focused, sharpness = self.hasFocus() and row == self.current, self.devicePixelRatioF()
        key = self.look_of(row), rect.width(), focused, c, sharpness
        pixmap = self._pictures.pop(key, None)
        if pixmap is None:
            pixmap = QPixmap(rect.size() * sharpness)
            pixmap.setDevicePixelRatio(sharpness)
            pixmap.fill(getattr(c, self._ground))
            with painting(pixmap) as painter:
                self.paint_row(painter, row, rect, focused)
        self._pictures[key] = pixmap
        if len(self._pictures) > _PICTURES_KEPT:
            del self._pictures[next(iter(self._pictures))]
        return pixmap

    def look_of(self, row: int) -> Hashable:
        """All that its picture rests on."""
        raise NotImplementedError

    def paint_row(self, painter: QPainter, row: int, rect: QRect, focused: bool) -> None:
        raise NotImplementedError

    def take(self, row: int) -> None:
        """At a click, or at Space."""
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVING:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Space and self.current >= 0:
            self.take(self.current)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        tell_current_row(self)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.indexAt(event.pos()).data() or ""), self)
            return True
        return super().viewportEvent(event)

"""What a painted widget says to a screen reader.

Qt's own list lies unseen over the widget, with a row for each thing drawn, so Qt's C++ serves the rows, their
places and their focus. It is made only once a screen reader is listening.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QRect, QStringListModel, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QFocusEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QListView, QWidget

from hero_forge.ui.widgets.controls import Index, reveal
from hero_forge.ui.widgets.painting import box, painting
from hero_forge.ui.widgets.theme import colours

_STEPS = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageUp: -8,
    Qt.Key.Key_PageDown: 8,
    Qt.Key.Key_Home: -(10**9),
    Qt.Key.Key_End: 10**9,
}


class Said(NamedTuple):
    rect: QRect
    text: str


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, words: str) -> None:
    """Have it read out, wherever the focus is."""
    if not (words and is_listening() and source.isVisible()):
        return
    if QApplication.platformName().startswith(("xcb", "wayland")):
        from hero_forge.ui.widgets.herald import Herald

        Herald.of(source.window()).say(words)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, words))


def tell_current_row(view: QListView) -> None:
    """For a list that has just got the focus, of which Qt gives only the name."""

    def tell() -> None:
        if view.hasFocus() and view.currentIndex().isValid():
            focus = QAccessibleEvent(view, QAccessible.Event.Focus)
            focus.setChild(view.currentIndex().row())
            QAccessible.updateAccessibility(focus)

    if is_listening():
        QTimer.singleShot(0, view, tell)


def in_rows(pieces: Iterable[Said]) -> list[Said]:
    """Pieces that follow each other across the page are read together."""
    rows: list[Said] = []
    for rect, text in (piece for piece in pieces if piece.text):
        last = rows[-1] if rows else None
        if last and rect.top() < last.rect.center().y() < rect.bottom():
            rows[-1] = Said(last.rect.united(rect), f"{last.text}, {text}")
        else:
            rows.append(Said(rect, text))
    return rows


class Reading(QObject):
    """Its owner calls `refresh` when `rows` would give something new.

    An owner with a cursor of its own is told in `moved` which row the arrow keys have reached, and shows that
    itself. Every other key goes on to the owner.
    """

    def __init__(
        self,
        owner: QWidget,
        rows: Callable[[], Sequence[Said]],
        moved: Callable[[int], object] | None = None,
        name: str = "",
    ) -> None:
        super().__init__(owner)
        self._owner = owner
        self._rows = rows
        self._moved = moved
        self._name = name
        self.view: _Rows | None = None
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._wake)

    def _wake(self) -> None:
        """PySide has no signal for a screen reader that starts later than we do."""
        if not self.view and is_listening():
            QTimer.singleShot(0, self, self.refresh)

    def refresh(self) -> None:
        if not (self.view or is_listening()):
            return
        owner, rows = self._owner, self._rows()
        if not self.view:
            self.view = _Rows(
                owner.viewport() if isinstance(owner, QAbstractScrollArea) else owner, self._moved
            )
        self.view.setAccessibleName(self._name or owner.accessibleName())
        self.view.setAccessibleDescription(owner.accessibleDescription() if self._moved else "")
        self.view.write(rows)
        if self._moved:
            owner.setFocusProxy(self.view if rows else None)  # type: ignore[arg-type]
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.setVisible(bool(rows))

    def go_to(self, row: int) -> None:
        if self.view:
            self.view.go_to(row)


class _Rows(QListView):
    def __init__(self, canvas: QWidget, moved: Callable[[int], object] | None) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._moved = moved
        self._rows: Sequence[Said] = ()
        self._texts = QStringListModel(self)
        self.setModel(self._texts)
        self.setObjectName("clear")
        self.viewport().setObjectName("clear")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setAutoScroll(False)
        self.setGeometry(canvas.rect())
        self.lower()  # the Tab key goes by the order of children
        canvas.installEventFilter(self)

    def write(self, rows: Sequence[Said]) -> None:
        """Rows are changed in place where they can be, so that the reader is not told its place again."""
        before, self._rows = self._rows, rows
        if len(before) == len(rows):
            for row, (old, new) in enumerate(zip(before, rows, strict=True)):
                if old.text != new.text:
                    self._texts.setData(self._texts.index(row), new.text)
        else:
            current = self.currentIndex().row()
            self._texts.setStringList([row.text for row in rows])
            if current >= 0:
                self.go_to(current)

    def _nearest(self, row: int) -> int:
        return max(0, min(row, len(self._rows) - 1))

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._texts.index(self._nearest(row)))

    def _move_to(self, row: int) -> None:
        if not self._rows:
            return
        if self._moved:
            self._moved(row)
        else:
            reveal(self._canvas, self._rows[row].rect)
        self.go_to(row)
        self._canvas.update()

    def visualRect(self, index: Index) -> QRect:
        return self._rows[index.row()].rect if 0 <= index.row() < len(self._rows) else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        under = (row for row, said in enumerate(self._rows) if said.rect.contains(point))
        return self._texts.index(max(under, default=-1))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget) and watched is self.parent():
            self.setGeometry(watched.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._move_to(self._nearest(self.currentIndex().row() + _STEPS[Qt.Key(event.key())]))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move_to(self._nearest(self.currentIndex().row()))
        tell_current_row(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() and not self._moved:
            with painting(self.viewport()) as painter:
                box(painter, self.visualRect(self.currentIndex()), "", colours().accent, width=2)

"""Where the Tab key and a second click go. Pages gain and lose widgets, so that is worked out at the time."""

from typing import ClassVar, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

_TABBING = Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Shift
_CLICKING = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease


def tab_stops(parent: QWidget) -> list[QWidget]:
    stops = []
    for child in parent.children():
        if isinstance(child, QWidget) and not child.isWindow() and not child.isHidden() and child.isEnabled():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy():
                stops.append(child)
            else:
                stops += tab_stops(child)
    return stops


def next_stop(window: QWidget, forwards: bool, start: QWidget | None = None) -> QWidget | None:
    """The first stop after `start` or else the focused widget, which need not be a stop itself any more."""
    stops = tab_stops(window)
    focused = start or window.focusWidget()
    if not stops:
        return None
    here = _path(focused, window) if focused else []
    if forwards:
        return next((stop for stop in stops if _path(stop, window) > here), stops[0])
    return next((stop for stop in reversed(stops) if _path(stop, window) < here), stops[-1])


class LastClick(QObject):
    """A button takes no focus at a click, but Tab should go on from it. This watches a window's handle."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._button: QWidget | None = None
        self._focused: QWidget | None = None

    def take(self) -> QWidget | None:
        """The button, unless the player has typed since, or the focus has moved."""
        button, self._button = self._button, None
        return button if button and isValid(button) and self._window.focusWidget() is self._focused else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            clicked = self._window.childAt(event.position().toPoint())
            self._button = clicked if isinstance(clicked, QAbstractButton) else None
            self._focused = self._window.focusWidget()
        elif isinstance(event, QKeyEvent) and event.key() not in _TABBING:
            self._button = None
        return False


class SecondClick(QObject):
    """The second half of a double click presses only what the first did. This watches a window's handle.

    Whatever has come under the pointer in between, or a button that has changed its words, was never seen.
    """

    _released: ClassVar[tuple[int, int, QPoint] | None] = None  # the id of its watcher, when and where

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._pressed: _Aim | None = None
        self._clicked: _Aim | None = None  # kept at the release, as a double click begins with a press too
        self._shield = _Shield(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            if event.type() == QEvent.Type.MouseButtonPress:
                self._pressed = self._aim(event)
                self._shield.cover(self._pressed.widget if self._began_elsewhere(event) else None)
            elif event.type() == QEvent.Type.MouseButtonRelease:
                self._clicked = self._pressed
                SecondClick._released = id(self), event.timestamp(), _on_screen(event)
            elif event.type() == QEvent.Type.MouseButtonDblClick and self._aim(event) != self._clicked:
                self._shield.cover(self._aim(event).widget)
        return False

    def _began_elsewhere(self, event: QMouseEvent) -> bool:
        """Newer Qt makes no double click of presses in two windows."""
        if not self._released or self._released[0] == id(self):
            return False
        _, when, where = self._released
        hints = QApplication.styleHints()
        near = (_on_screen(event) - where).manhattanLength() <= hints.mouseDoubleClickDistance()
        return near and 0 <= event.timestamp() - when < hints.mouseDoubleClickInterval()

    def _aim(self, event: QMouseEvent) -> "_Aim":
        widget = self._window.childAt(event.position().toPoint()) or self._window
        return _Aim(widget, widget.text() if isinstance(widget, QAbstractButton) else "")


def _on_screen(event: QMouseEvent) -> QPoint:
    return event.globalPosition().toPoint()


class _Aim(NamedTuple):
    widget: QWidget
    words: str


class _Shield(QObject):
    """It stops one click at the widget. If the window did, Qt would think the button still down."""

    _covered: QWidget | None = None

    def cover(self, widget: QWidget | None) -> None:
        self._covered = widget
        if widget:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._covered or event.type() not in _CLICKING:
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._covered = None
        return True


def _path(widget: QWidget, window: QWidget) -> list[int]:
    path: list[int] = []
    while widget is not window and (parent := widget.parentWidget()):
        path.insert(0, parent.children().index(widget))
        widget = parent
    return path

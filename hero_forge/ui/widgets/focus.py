"""The order of the Tab key. Pages gain and lose widgets, so it is worked out when it is pressed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget
from shiboken6 import isValid

_TABBING = Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Shift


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


def _path(widget: QWidget, window: QWidget) -> list[int]:
    path: list[int] = []
    while widget is not window and (parent := widget.parentWidget()):
        path.insert(0, parent.children().index(widget))
        widget = parent
    return path

"""The order of the Tab key. Pages gain and lose widgets, so it is worked out when it is pressed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_stops(parent: QWidget) -> list[QWidget]:
    stops = []
    for child in parent.children():
        if isinstance(child, QWidget) and not child.isWindow() and not child.isHidden() and child.isEnabled():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy():
                stops.append(child)
            else:
                stops += tab_stops(child)
    return stops


def next_stop(window: QWidget, forwards: bool) -> QWidget | None:
    """The first stop after the focused widget, which need not be a stop itself any more."""
    stops = tab_stops(window)
    focused = window.focusWidget()
    if not stops:
        return None
    here = _path(focused, window) if focused else []
    if forwards:
        return next((stop for stop in stops if _path(stop, window) > here), stops[0])
    return next((stop for stop in reversed(stops) if _path(stop, window) < here), stops[-1])


def _path(widget: QWidget, window: QWidget) -> list[int]:
    path: list[int] = []
    while widget is not window and (parent := widget.parentWidget()):
        path.insert(0, parent.children().index(widget))
        widget = parent
    return path

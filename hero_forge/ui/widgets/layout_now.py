"""Laying a window out before it is painted."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QScrollArea, QWidget

_MOST_PASSES = 4  # some widgets learn their height only once they are given a width


def lay_out_now(widget: QWidget) -> None:
    """Call it after a redraw that may change heights deep in a page.

    Qt passes a change of size up one parent at each turn of the event loop, and paints in between,
    so the page would be seen squashed for a moment.
    """
    if widget.isVisible():
        for _ in range(_MOST_PASSES):
            if not _lay_out_innermost_first(widget.window()):
                break


def _lay_out_innermost_first(widget: QWidget) -> bool:
    """Whether there was anything to do."""
    changed = False
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible():
            changed |= _lay_out_innermost_first(child)
    if changed and isinstance(widget, QScrollArea):  # it has no layout, and fits its content at this event
        QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.LayoutRequest))
    elif layout := widget.layout():
        changed |= layout.activate()
    return changed

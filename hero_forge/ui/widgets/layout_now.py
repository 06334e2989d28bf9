"""Laying a window out before it is painted."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.present import present

_PASSES = 24  # more than widgets are ever nested; a pass with nothing to do costs next to nothing


@contextmanager
def laid_out_later(parent: QWidget) -> Iterator[None]:
    """Showing a widget lays out all that is above it at once, and the next change would do that again."""
    layouts, widget = [], cast(QWidget | None, parent)
    while widget and (layout := widget.layout()) and layout.isEnabled():
        layout.setEnabled(False)
        layouts.append(layout)
        widget = widget.parentWidget()
    try:
        yield
    finally:
        for each in layouts:
            each.setEnabled(True)


def show_with_the_rest(widget: QWidget, shown: bool) -> None:
    """Or hide it."""
    if widget.isHidden() == shown:
        with laid_out_later(present(widget.parentWidget())):
            widget.setVisible(shown)


def lay_out_now(widget: QWidget) -> None:
    """Call it after a redraw that may change heights deep in a page.

    Qt passes a change of size up one parent at each turn of the event loop, and paints in between,
    so the page would be seen squashed for a moment.
    """
    if widget.isVisible():
        for _ in range(_PASSES):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)  # so that one repaint serves all

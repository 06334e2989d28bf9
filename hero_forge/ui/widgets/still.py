"""Repainting only what moves, when a message comes or goes and the page above it changes height.

Qt otherwise repaints the whole of a widget that is resized, and everything in it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

_CARDS_FOOT = 12  # its edge and its round corners


def hold_still(*widgets: QWidget) -> None:
    """For those that paint nothing themselves. One that does must also call `repaint_if_reshaped`."""
    for widget in widgets:
        widget.setAttribute(Qt.WidgetAttribute.WA_StaticContents)


def repaint_if_reshaped(widget: QWidget, event: QResizeEvent) -> None:
    """For a widget that paints from the top down, so that only its width matters."""
    if event.size().width() != event.oldSize().width():
        widget.update()


@contextmanager
def unrepainted(widget: QWidget) -> Iterator[None]:
    """For a change after which the caller knows better than Qt what to repaint."""
    widget.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled)  # `setUpdatesEnabled` ends in a repaint
    try:
        yield
    finally:
        widget.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)


class Card(QFrame):
    """A card that stretches with the page."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        hold_still(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        repaint_if_reshaped(self, event)
        top = min(self.height(), event.oldSize().height()) - _CARDS_FOOT
        self.update(self.rect().adjusted(0, top, 0, 0))

"""A word over the window during one piece of work that cannot be cut into slices."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from hero_forge.ui.widgets.controls import Label, panel, row
from hero_forge.ui.widgets.theme import font


@contextmanager
def busy(widget: QWidget | None, doing: str) -> Iterator[None]:
    """It is painted before the work starts. Keys and clicks wait their turn, so none is lost."""
    QApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
    note = panel("banner", row(Label(f"{doing}…", font(14, True)), margins=(16, 8, 16, 8)))
    if widget:
        window = widget.window()
        note.setParent(window)
        note.adjustSize()
        note.move((window.width() - note.width()) // 2, 6)
        note.show()
        note.repaint()
    try:
        yield
    finally:
        note.hide()
        note.deleteLater()
        QApplication.restoreOverrideCursor()

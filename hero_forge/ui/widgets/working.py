"""A sign that the window is at work, for what cannot be done at once and has no steps to count."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.painting import CENTRE, box, painting, text
from hero_forge.ui.widgets.theme import colours, font

_WORDS = "One moment…"
_TOP = 56  # under the top bar


class WorkingSign(QWidget):
    """It floats over its window, so that nothing moves when it comes or goes."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAccessibleName(_WORDS)
        self.resize(140, 32)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            box(painter, self.rect(), c.card, c.accent, self.height() / 2)
            text(painter, self.rect(), _WORDS, font(14, True), c.accent, CENTRE)


@contextmanager
def working(widget: QWidget) -> Iterator[None]:
    """The sign is painted at once. No event is let in, so nothing can change under the work."""
    window = widget.window()
    sign = window.findChild(WorkingSign, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if not isinstance(sign, WorkingSign) or not sign.isHidden():
        yield
        return
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    sign.move((window.width() - sign.width()) // 2, _TOP)
    sign.raise_()
    sign.show()
    sign.repaint()
    try:
        yield
    finally:
        sign.hide()
        QGuiApplication.restoreOverrideCursor()

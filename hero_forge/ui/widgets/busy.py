"""A sign that the window is at work, for what cannot be done at once and has no steps to count."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.painting import CENTRE, box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_TOP = 56  # under the top bar


class BusySign(QWidget):
    """It floats over its window, so that nothing moves when it comes or goes."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def say(self, words: str) -> None:
        room = self.window().width()
        self.setAccessibleName(words)
        self.resize(min(text_width(words, font(14, True)) + 48, room), 32)
        self.move((room - self.width()) // 2, _TOP)
        self.raise_()
        self.show()
        self.repaint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            box(painter, self.rect(), c.card, c.accent, self.height() / 2)
            text(painter, self.rect(), self.accessibleName(), font(14, True), c.accent, CENTRE)


@contextmanager
def busy(widget: QWidget | None, doing: str = "One moment") -> Iterator[None]:
    """The sign is painted at once. Keys and clicks wait their turn, so nothing can change under the work."""
    sign = _sign_of(widget.window()) if widget else None
    if not (sign and sign.isHidden()):
        yield
        return
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    sign.say(f"{doing}…")
    try:
        yield
    finally:
        sign.hide()
        QGuiApplication.restoreOverrideCursor()


def _sign_of(window: QWidget) -> BusySign:
    sign = window.findChild(BusySign, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return sign if isinstance(sign, BusySign) else BusySign(window)

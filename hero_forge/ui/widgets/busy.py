"""A sign that the window is at work, for what is soon over and must not be interrupted."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets import sliced_job
from hero_forge.ui.widgets.painting import box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_TOP = 56  # under the top bar
_MARGIN, _GAP, _BAR = 24, 12, 120


class BusySign(QWidget):
    """It floats over its window, so that nothing moves when it comes or goes."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.done = self._steps = 0
        self._painted_at = 0.0
        self.hide()

    def say(self, words: str, steps: int) -> None:
        self.done, self._steps = 0, steps
        room = self.window().width()
        self.setAccessibleName(words)
        width = text_width(words, font(14, True)) + 2 * _MARGIN + (_GAP + _BAR if steps else 0)
        self.resize(min(width, room), 32)
        self.move((room - self.width()) // 2, _TOP)
        self.raise_()
        self.show()
        self.repaint()

    def advance(self) -> None:
        """Quick steps are not painted, since all else that has changed would be painted with them."""
        self.done = min(self.done + 1, self._steps)
        if perf_counter() - self._painted_at >= sliced_job.SLICE_SECONDS / 2:
            self.repaint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        inside = self.rect().adjusted(_MARGIN, 0, 0, 0)
        with painting(self) as painter:
            box(painter, self.rect(), c.card, c.accent, self.height() / 2)
            text(painter, inside, self.accessibleName(), font(14, True), c.accent)
            if self._steps:
                bar = QRect(self.width() - _MARGIN - _BAR, self.height() // 2 - 4, _BAR, 8)
                box(painter, bar, c.tint, radius=4)
                bar.setWidth(_BAR * self.done // self._steps)
                box(painter, bar, c.accent, radius=4)
        self._painted_at = perf_counter()


@contextmanager
def busy(widget: QWidget | None, doing: str = "One moment", steps: int = 0) -> Iterator[None]:
    """The sign is painted at once. Keys and clicks wait their turn, so nothing can change under the work.

    With `steps`, the most that the work can take, it has a bar, which `step_done` advances.
    """
    sign = sign_of(widget.window()) if widget else None
    if not (sign and sign.isHidden()):
        yield
        return
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    sign.say(f"{doing}…", steps)
    try:
        yield
    finally:
        sign.hide()
        QGuiApplication.restoreOverrideCursor()


def step_done(widget: QWidget | None) -> None:
    """The window may be painted, so it must be fit to be seen. Outside `busy`, nothing happens."""
    if widget and (sign := sign_of(widget.window())).isVisible():
        sign.advance()


def sign_of(window: QWidget) -> BusySign:
    sign = window.findChild(BusySign, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return sign if isinstance(sign, BusySign) else BusySign(window)

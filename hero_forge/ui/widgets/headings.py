"""The headings of a page's sections."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.ui.widgets.controls import Label, PaintedButton, column, hairline, hint, reveal
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import box, painting, stroke, text, text_width
from hero_forge.ui.widgets.theme import colours, font, serif


class Heading(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.title = Label(face=serif(18), tone="accent", wrap=True)
        self.help = hint()
        self.setLayout(column(self.title, self.help, hairline(), gap=2, margins=(0, 6, 0, 0)))


class Fold(PaintedButton):
    """The heading of a section that opens and closes."""

    def __init__(self, title: str, help: str, toggled: Callable[[], object]) -> None:
        super().__init__(title)
        self._help = help
        self.setAccessibleDescription(help)
        self.setCheckable(True)
        self.setFixedHeight(28)
        self._toggled = toggled
        self.clicked.connect(self._turn)

    def _neighbours(self) -> set[QWidget]:
        children = (self.parentWidget() or self).children()
        return {each for each in children if isinstance(each, QWidget) and not each.isHidden()}

    def _turn(self) -> None:
        before = self._neighbours()
        self._toggled()
        lay_out_now(self)
        if self.isChecked():
            QTimer.singleShot(30, self, lambda: self._reveal(self._neighbours() - before))  # once laid out

    def _reveal(self, opened: set[QWidget]) -> None:
        bottom = max(each.geometry().bottom() for each in (self, *opened))
        reveal(self, QRect(0, 0, self.width(), bottom - self.y()))

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        title = self.accessibleName()
        arrow: list[tuple[float, float]] = (
            [(-4, -2), (0, 2), (4, -2)] if self.isChecked() else [(-2, -4), (2, 0), (-2, 4)]
        )
        with painting(self) as painter:
            box(
                painter,
                self.rect(),
                c.tint if self.underMouse() else "",
                c.accent if self.hasFocus() else "",
                width=2,
            )
            stroke(painter, QPointF(11, 14), arrow, c.accent, 1.8)
            text(painter, self.rect().adjusted(24, 0, 0, 0), title, font(14, True), c.accent)
            left = 36 + text_width(title, font(14, True))
            text(painter, QRect(left, 0, self.width() - left - 4, 28), self._help, font(13), c.muted)

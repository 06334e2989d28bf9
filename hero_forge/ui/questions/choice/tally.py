"""How many are picked, and which."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QMoveEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.painting import box, painting, text, text_width
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.theme import colours, font

_HEIGHT = 30
_MOST_PIPS = 10


class Tally(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.count = ""
        self._names: Sequence[str] = ()
        self._least = 0
        self._most = 0

    def draw(self, names: Sequence[str], least: int, most: int) -> None:
        self._names = names
        self._least = least
        self._most = most
        self.count = f"{len(names)} of {most if least == most else f'up to {most}'} picked"
        self.setAccessibleName(f"{self.count}: {', '.join(names)}" if names else self.count)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        picked = len(self._names)
        ink = c.ok if picked and self._least <= picked <= self._most else c.accent
        rect = self.rect().adjusted(11, 0, -11, 0)
        with painting(self) as painter:
            box(painter, self.rect(), c.tinted(ink))
            if self._most <= _MOST_PIPS:
                for pip in range(self._most):
                    box(
                        painter,
                        QRect(rect.left() + 13 * pip, 10, 10, 10),
                        ink if pip < picked else "",
                        ink,
                        5,
                    )
                rect.setLeft(rect.left() + 13 * self._most + 5)
            text(painter, rect, self.count, font(13, True), ink)
            rect.setLeft(rect.left() + text_width(self.count, font(13, True)) + 12)
            text(painter, rect, ", ".join(self._names), font(13), c.ink)


class TallyPlace(QWidget):
    """Where the tally rests. As the form scrolls, the tally stays over the cards for as long as they show."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.setFixedHeight(_HEIGHT + 4)
        self.tally = Tally(view)
        self._area: QScrollArea | None = None

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        if not self._area:
            area = self.parentWidget()
            while area and not isinstance(area, QScrollArea):
                area = area.parentWidget()
            if isinstance(area, QScrollArea):
                self._area = area
                area.verticalScrollBar().valueChanged.connect(self.follow)
        self.follow()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow()

    def follow(self) -> None:
        view = present(self.parentWidget())
        in_sight = view.mapFrom(self._area.viewport(), QPoint()).y() if self._area else 0
        top = max(self.y(), min(int(in_sight), view.height() - 2 * _HEIGHT))
        self.tally.setGeometry(self.x(), top, self.width(), _HEIGHT)
        self.tally.raise_()

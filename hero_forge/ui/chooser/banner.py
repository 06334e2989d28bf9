"""The head of the detail: the option's name over the game's picture."""

from functools import lru_cache
from importlib.resources import files

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.marks import star
from hero_forge.ui.widgets.painting import box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font, serif

TALL, SHORT = 68, 34
_ART_ROOM = 130  # where the picture is too strong to write on
_INSET = 16


class OptionBanner(QWidget):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.title = ""
        self._figures = ""
        self._concept = ""
        self.setFixedHeight(TALL)

    def say(self, title: str, figures: str, concept: str) -> None:
        """`concept` is the name of the one that stars it."""
        self.title = title
        self._figures = figures
        self._concept = concept
        self.setAccessibleName(title)
        self.setAccessibleDescription(figures)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        tall = self.height() == TALL
        room = self.width() - 2 * _INSET
        second = tall and bool(self._figures or self._concept)
        with painting(self) as painter:
            scale = self.devicePixelRatioF()
            painter.drawPixmap(0, 0, _backdrop(self._game, self.width(), self.height(), scale, c.tint))
            title = QRect(_INSET, 7, room, 30) if second else QRect(_INSET, 0, room, self.height())
            text(painter, title, self.title, serif(24 if tall else 18), c.ink)
            if not second:
                return
            left = _INSET
            if self._concept:
                chip = QRect(left, 39, text_width(self._concept, font(12, True)) + 32, 21)
                box(painter, chip, c.card, radius=10)
                star(painter, QPointF(left + 13, 49.5), c.accent, 5)
                text(painter, chip.adjusted(23, 0, 0, 0), self._concept, font(12, True), c.accent)
                left = chip.right() + 10
            figures = QRect(left, 39, self.width() - left - _ART_ROOM, 21)
            text(painter, figures, self._figures, font(13), c.ink)


@lru_cache(maxsize=2)
def _backdrop(game: str, width: int, height: int, scale: float, tint: str) -> QPixmap:
    """The picture fades into the tint, so that words can stand on it."""
    flat = QPixmap(round(width * scale), round(height * scale))
    flat.fill(QColor(tint))
    if height == TALL:
        picture = QSvgRenderer(str(files("hero_forge.resources") / "icons" / f"{game}.svg"))
        whole = picture.viewBoxF()
        wide = height * whole.width() / whole.height()
        left = width - wide
        clear = QColor(tint)
        clear.setAlpha(30)
        fade = QLinearGradient(left, 0, left + wide * 0.7, 0)
        fade.setColorAt(0, QColor(tint))
        fade.setColorAt(1, clear)
        with painting(flat) as painter:
            painter.scale(scale, scale)
            picture.render(painter, QRectF(left, 0, wide, height))
            painter.fillRect(QRectF(0, 0, width, height), fade)
    rounded = QPixmap(flat.size())
    rounded.fill(Qt.GlobalColor.transparent)
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(flat.rect().adjusted(0, 0, 0, flat.height())), 9 * scale, 9 * scale)
    with painting(rounded) as painter:
        painter.fillPath(outline, QBrush(flat))  # which, unlike clipping, gives smooth corners
    rounded.setDevicePixelRatio(scale)
    return rounded

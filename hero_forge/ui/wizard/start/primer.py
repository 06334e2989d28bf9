"""Three things to know about a game."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.engine.about import Primer
from hero_forge.ui.widgets.controls import Label, column, row
from hero_forge.ui.widgets.marks import star
from hero_forge.ui.widgets.painting import box, die_icon, painting, polygon
from hero_forge.ui.widgets.theme import colours, font

_CENTRE = QPointF(9, 9)
_CAPTIONS_FIT = 380


def _compass(painter: QPainter, colour: str) -> None:
    box(painter, QRectF(1, 1, 16, 16), "", colour, 8, 1.4)
    polygon(painter, _CENTRE, [(4, -4), (1.5, 1.5), (-4, 4), (-1.5, -1.5)], colour)


def _die(painter: QPainter, colour: str) -> None:
    die_icon(colour).paint(painter, QRect(0, 0, 22, 18))


def _spark(painter: QPainter, colour: str) -> None:
    star(painter, _CENTRE + QPointF(-2, 2), colour, 7)
    star(painter, _CENTRE + QPointF(5, -5), colour, 3.5)


class _Sign(QWidget):
    def __init__(self, draw: Callable[[QPainter, str], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedSize(18, 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, colours().accent)


class PrimerCard(QFrame):
    def __init__(self, primer: Primer) -> None:
        super().__init__()
        self.setObjectName("card")
        self._captions = []
        lines = column(gap=6, margins=(14, 10, 12, 10))
        for draw, topic, words in (
            (_compass, "The world", primer.world),
            (_die, "The dice", primer.dice),
            (_spark, "Magic", primer.magic),
        ):
            caption = Label(topic, font(14, True))
            caption.setFixedWidth(68)
            self._captions.append(caption)
            lines.addLayout(row(_Sign(draw), caption, Label(words, wrap=True)))
        self.setLayout(lines)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for caption in self._captions:
            caption.setVisible(self.width() >= _CAPTIONS_FIT)

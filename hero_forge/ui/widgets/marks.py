"""The wizard's marks: a star suits the concept, a lock is barred, a crown is best, dashes are a preview."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from hero_forge.ui.widgets.controls import Label, row
from hero_forge.ui.widgets.painting import (
    CENTRE,
    Tone,
    box,
    painting,
    polygon,
    stroke,
    text,
    text_width,
    tick,
)
from hero_forge.ui.widgets.stamps import stamp_in, stamped
from hero_forge.ui.widgets.theme import Colours, colours, font

STAR_ROOM = 16
_STAR = (0, -1), (0.27, -0.27), (1, 0), (0.27, 0.27), (0, 1), (-0.27, 0.27), (-1, 0), (-0.27, -0.27)
_TRIANGLE = (0, -8), (9, 7.5), (-9, 7.5)
_CROWN = (-7, -4), (-3.5, 0), (0, -6), (3.5, 0), (7, -4), (5.5, 5), (-5.5, 5)


def mark(painter: QPainter, rect: QRect, tone: Tone, c: Colours) -> None:
    """A tick for done, a triangle for a problem, a cross for an error, an "i" for news."""
    stamp_in(painter, rect, _mark, tone, c)


def _mark(painter: QPainter, rect: QRect, tone: Tone, c: Colours) -> None:
    colour = getattr(c, tone)
    centre = QRectF(rect).center()
    if tone == "ok":
        box(painter, rect, c.tinted(colour), radius=rect.width() / 2)
        tick(painter, centre, colour)
    elif tone == "warning":
        polygon(painter, centre, _TRIANGLE, colour, edge=3)
        text(painter, rect.adjusted(0, 3, 0, 0), "!", font(13, True), c.card, CENTRE)
    elif tone == "error":
        box(painter, rect.adjusted(1, 1, -1, -1), colour, radius=6)
        for slope in 1, -1:
            stroke(painter, centre, [(-3.5, -3.5 * slope), (3.5, 3.5 * slope)], c.card, 2)
    else:
        box(painter, rect.adjusted(1, 1, -1, -1), "", colour, rect.width() / 2, 1.5)
        text(painter, rect, "i", font(13, True), colour, CENTRE)


def star(painter: QPainter, at: QPointF, colour: str, radius: float = 5.5) -> None:
    polygon(painter, at, [(x * radius, y * radius) for x, y in _STAR], colour)


def crown(painter: QPainter, at: QPointF, colour: str) -> None:
    polygon(painter, at, _CROWN, colour)


def flag(painter: QPainter, at: QPointF, colour: str) -> None:
    stroke(painter, at, [(-4, -6), (-4, 6.5)], colour, 1.6)
    polygon(painter, at, [(-4, -6.5), (6.5, -2.5), (-4, 1.5)], colour)


@stamped(8)
def lock(painter: QPainter, at: QPointF, colour: str) -> None:
    box(painter, QRectF(at.x() - 3.5, at.y() - 6.5, 7, 10), "", colour, 3, 1.5)
    box(painter, QRectF(at.x() - 5, at.y() - 1.5, 10, 7.5), colour, radius=1.5)


def starred_name(painter: QPainter, rect: QRect, name: str, face: QFont, ink: str, starred: bool) -> int:
    """The name gives way to its star. Gives the width that they take."""
    star_room = STAR_ROOM if starred else 0
    width = min(text_width(name, face), rect.width() - star_room)
    text(painter, QRect(rect.left(), rect.top(), width, rect.height()), name, face, ink)
    if starred:
        star(painter, QPointF(rect.left() + width + 9, rect.center().y() + 1), colours().accent)
    return width + star_room


@stamped(12)
def plus(painter: QPainter, at: QPointF, colour: str, fill: str = "") -> None:
    """In a ring, on a row that can be added."""
    box(painter, QRectF(at.x() - 10.5, at.y() - 10.5, 21, 21), fill, colour, 10.5)
    for x, y in (4, 0), (0, 4):
        stroke(painter, at, [(-x, -y), (x, y)], colour, 1.5)


@stamped(6)
def cross(painter: QPainter, at: QPointF, colour: str) -> None:
    """On a row that can be taken away."""
    for slope in 1, -1:
        stroke(painter, at, [(-3.5, -3.5 * slope), (3.5, 3.5 * slope)], colour, 1.4)


def tick_box(painter: QPainter, square: QRect, ticked: bool) -> None:
    stamp_in(painter, square, _tick_box, ticked, colours())


def _tick_box(painter: QPainter, square: QRect, ticked: bool, c: Colours) -> None:
    box(painter, square, c.accent if ticked else c.card, c.accent if ticked else c.edge, 4)
    if ticked:
        tick(painter, QRectF(square).center(), c.on_accent)


def highlight(painter: QPainter, row: QRect, focused: bool) -> None:
    """Behind the row of a list that Enter would take."""
    box(painter, row, colours().tint, colours().accent, width=2 if focused else 1)


def preview_box(painter: QPainter, rect: QRect, c: Colours) -> None:
    """Behind what would change, if the highlighted option were taken."""
    box(painter, rect, c.tint)
    painter.setPen(QPen(QColor(c.accent), 1, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


class Starred(QFrame):
    """A line of the concept's advice. It hides when there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.label = Label(face=font(13), tone="accent", wrap=True)
        self.setLayout(row(self.label, margins=(17, 0, 0, 0)))
        self.hide()

    def say(self, words: str) -> None:
        self.label.setText(words)
        self.setVisible(bool(words))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            star(painter, QPointF(6, 10), colours().accent)

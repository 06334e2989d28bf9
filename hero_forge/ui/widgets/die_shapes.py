"""Dice in their own shapes: solid, in outline, or dashed while they are not rolled."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from hero_forge.engine.real_dice import Die
from hero_forge.ui.widgets.painting import CENTRE, pips, stroke, text
from hero_forge.ui.widgets.stamps import stamp_in
from hero_forge.ui.widgets.theme import Colours, font, mix

_Points = list[tuple[float, float]]


def _ring(corners: int, radius: float = 1, down: float = 0) -> _Points:
    turns = (2 * pi * corner / corners for corner in range(corners))
    return [(radius * sin(turn), down - radius * cos(turn)) for turn in turns]


# The outline, the face that is up, and how far below the middle its number is. From −1 to 1 each way.
_SHAPES: dict[int, tuple[_Points, _Points, float]] = {
    4: ([(0, -0.92), (1, 0.82), (-1, 0.82)], [], 0.26),
    8: ([(0, -1), (0.92, 0), (0, 1), (-0.92, 0)], [(0, -1), (0.92, 0), (0, 0.5), (-0.92, 0)], -0.06),
    10: (
        [(0, -1), (0.92, -0.16), (0.92, 0.24), (0, 1), (-0.92, 0.24), (-0.92, -0.16)],
        [(0, -1), (0.58, 0.26), (0, 0.64), (-0.58, 0.26)],
        0.04,
    ),
    12: (_ring(5, 1.02, 0.08), _ring(5, 0.7, 0.08), 0.08),
    20: (_ring(6), [(0, -0.72), (0.76, 0.52), (-0.76, 0.52)], 0.08),
    30: (_ring(10), [(0, -0.78), (0.72, 0), (0, 0.78), (-0.72, 0)], 0),
}


def _path(points: _Points, size: int) -> QPainterPath:
    path = QPainterPath()
    radius = size / 2 - 1
    path.addPolygon([QPointF(size / 2 + x * radius, size / 2 + y * radius) for x, y in points])
    path.closeSubpath()
    return path


def draw_die(painter: QPainter, rect: QRect, die: Die, solid: bool, c: Colours) -> None:
    stamp_in(painter, rect, _draw_whole, die, solid, c)


def _draw_whole(painter: QPainter, rect: QRect, die: Die, solid: bool, c: Colours) -> None:
    size = rect.width()
    painter.setOpacity(0.5 if die.struck else 1)
    _draw(painter, die, size, solid and not die.struck, c)
    if die.struck:
        painter.setOpacity(1)
        stroke(painter, QPointF(), [(2, size - 2), (size - 2, 2)], c.ink, 1.5)


def _draw(painter: QPainter, die: Die, size: int, solid: bool, c: Colours) -> None:
    corners, top, down = _SHAPES.get(die.shape, ([], [], 0))
    square = QRectF(1.5, 1.5, size - 3, size - 3)
    body = _path(corners, size) if corners else QPainterPath()
    if not corners:
        body.addRoundedRect(square, size / 5, size / 5)
    if not die.face:
        painter.strokePath(body, QPen(QColor(c.edge), 1.2, Qt.PenStyle.DashLine))
        return
    fill, ink = (c.accent, c.on_accent) if solid else (c.card, c.accent)
    side = mix(c.on_accent, c.accent, 0.2) if solid else mix(c.accent, c.card, 0.16)
    painter.fillPath(body, QColor(side if top else fill))
    if top:
        painter.fillPath(_path(top, size), QColor(fill))
    painter.strokePath(body, QPen(QColor(c.accent), 1.2, j=Qt.PenJoinStyle.RoundJoin))
    if die.pips:
        pips(painter, square, int(die.face), ink)
    else:
        face = font(max(12, round(size * (0.42 if len(die.face) == 1 else 0.37))), True)
        text(painter, QRect(-4, round(down * size / 2), size + 8, size), die.face, face, ink, CENTRE)

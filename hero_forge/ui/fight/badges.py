"""The small marks of a fight. Each side has a shape of its own, so none rests on colour."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from hero_forge.engine.sheet.badge_shapes import BADGE_SHAPES
from hero_forge.ui.widgets.painting import CENTRE, box, stroke, text
from hero_forge.ui.widgets.stamps import stamp_in, stamped
from hero_forge.ui.widgets.theme import Colours, font

MOST_SIDES = len(BADGE_SHAPES)


@stamped(18)
def side_badge(painter: QPainter, at: QPointF, radius: float, side: int, badge: str, c: Colours) -> None:
    fill, edge = (c.accent, c.accent) if not side else (c.card if side % 2 else c.warning_tint, c.ink)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge), 1.4))
    painter.setBrush(QColor(fill))
    painter.drawPolygon([at + QPointF(x * radius, y * radius) for x, y in BADGE_SHAPES[side % MOST_SIDES]])
    face = font(13 if radius > 12 and len(badge) < 2 else 12, True)
    place = QRect(round(at.x()) - 15, round(at.y()) - 10, 30, 19)
    text(painter, place, badge, face, c.ink if side else c.on_accent, CENTRE)


def key_cap(painter: QPainter, rect: QRect, key: str, ink: str, edge: str) -> None:
    stamp_in(painter, rect, _key_cap, key, ink, edge)


def _key_cap(painter: QPainter, rect: QRect, key: str, ink: str, edge: str) -> None:
    box(painter, rect, "", edge, 4)
    text(painter, rect.adjusted(0, -1, 0, 0), key, font(12, True), ink, CENTRE)


def step_number(painter: QPainter, rect: QRect, number: str, fill: str, ink: str) -> None:
    box(painter, rect, fill, radius=rect.width() / 2)
    text(painter, rect.adjusted(0, -1, 0, 0), number, font(13, True), ink, CENTRE)


@stamped(9)
def sights(painter: QPainter, at: QPointF, colour: str) -> None:
    box(painter, QRectF(at.x() - 5.5, at.y() - 5.5, 11, 11), "", colour, 5.5, 1.3)
    for x, y in (1, 0), (-1, 0), (0, 1), (0, -1):
        stroke(painter, at, [(3 * x, 3 * y), (7.5 * x, 7.5 * y)], colour, 1.3)

"""The shades that show how much is stopped, on the figure and in its legend."""

from typing import Literal

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from hero_forge.engine.sheet.body_diagram import Zone
from hero_forge.ui.composites.outfit.silhouette import shape_of
from hero_forge.ui.widgets.painting import painting, text, text_width
from hero_forge.ui.widgets.stamps import stamp, stamped
from hero_forge.ui.widgets.theme import Colours, colours, font, mix

_SHADES = (8, 1.0), (4, 0.55), (1, 0.22)  # the least that is stopped, and the share of the accent
_LEGEND = (0, "bare"), (1, "1–3"), (4, "4–7"), (8, "8 or more")
Edge = Literal["plain", "chosen", "previewed"]


def _share(stops: int) -> float:
    return next((share for least, share in _SHADES if stops >= least), 0)


def _shade(painter: QPainter, shape: QPainterPath, share: float, c: Colours) -> None:
    painter.fillPath(shape, QColor(mix(c.accent, c.card, share) if share else c.warning_tint))
    if not share:  # stippled, so that it does not rest on colour alone
        painter.fillPath(shape, QBrush(QColor(mix(c.warning, c.card, 0.6)), Qt.BrushStyle.Dense7Pattern))


@stamped(7)
def _swatch(painter: QPainter, at: QPointF, share: float, c: Colours) -> None:
    shape = QPainterPath()
    shape.addRoundedRect(at.x() - 5.5, at.y() - 5.5, 11, 11, 3, 3)
    _shade(painter, shape, share, c)
    painter.strokePath(shape, QPen(QColor(c.accent if share else c.warning)))


def _zone(
    painter: QPainter, at: QPointF, zone: Zone, place: QTransform, share: float, edge: Edge, c: Colours
) -> None:
    painter.setBrushOrigin(at)  # so that the stipple runs on from zone to zone
    shape = place.map(shape_of(zone)).translated(at)
    _shade(painter, shape, share, c)
    if edge == "previewed":
        pen = QPen(QColor(c.ink), 1.3, Qt.PenStyle.DashLine)
    else:
        pen = QPen(QColor(c.accent if share else c.warning), 2.5 if edge == "chosen" else 1)
    painter.strokePath(shape, pen)


def paint_zone(painter: QPainter, zone: Zone, place: QTransform, stops: int, edge: Edge, c: Colours) -> None:
    bounds = place.mapRect(shape_of(zone).boundingRect()).toAlignedRect().adjusted(-3, -3, 3, 3)
    stamp(painter, QPointF(), bounds, _zone, zone, place, _share(stops), edge, c)


class Legend(QWidget):
    """What the shades mean. The labels give the same in figures."""

    def __init__(self) -> None:
        super().__init__()
        self._widths = [text_width(words, font(12)) + 26 for _, words in _LEGEND]
        self.setAccessibleName(f"Shades of armour: {', '.join(words for _, words in _LEGEND)}")
        self.setFixedHeight(16)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        x = (self.width() - sum(self._widths)) // 2 + 5
        with painting(self) as painter:
            for (stops, words), width in zip(_LEGEND, self._widths, strict=True):
                _swatch(painter, QPointF(x + 6, 8), _share(stops), c)
                text(painter, QRect(x + 16, 0, width - 16, 16), words, font(12), c.muted)
                x += width

"""Drawings that are made once and then copied, since smooth edges are slow to draw."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import Concatenate, ParamSpec, TypeVarTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPixmap

from hero_forge.ui.widgets.painting import painting

_BLEED = 2  # room for an edge that overhangs

Details = TypeVarTuple("Details")
Given = ParamSpec("Given")
Mark = Callable[Concatenate[QPainter, QPointF, Given], None]


def stamp(
    painter: QPainter,
    at: QPointF,
    bounds: QRect,
    draw: Callable[[QPainter, QPointF, *Details], None],
    *details: *Details,
) -> None:
    """As `draw(painter, at, *details)`, which keeps within `bounds`, as measured from `at`.

    It must rest on its details alone, colours included.
    """
    device = painter.deviceTransform()
    scale, corner = device.m11(), at + bounds.topLeft()
    pixel = device.map(corner)
    x, y = round(pixel.x() % 1 / scale, 3), round(pixel.y() % 1 / scale, 3)  # past a whole pixel
    painter.drawPixmap(corner - QPointF(x, y), _drawn(draw, details, bounds, scale, x, y))


def stamp_in(
    painter: QPainter, rect: QRect, draw: Callable[[QPainter, QRect, *Details], None], *details: *Details
) -> None:
    """As `draw(painter, rect, *details)`. Quicker than `stamp`, as it goes to the nearest whole pixel."""
    picture = _drawn_in(draw, details, rect.width(), rect.height(), painter.device().devicePixelRatio())
    painter.drawPixmap(rect.x() - _BLEED, rect.y() - _BLEED, picture)


def stamped(reach: int) -> Callable[[Mark[Given]], Mark[Given]]:
    """For a mark that keeps so near to its point, and whose details are given in order."""
    bounds = QRect(-reach, -reach, 2 * reach, 2 * reach)

    def decorate(draw: Callable[..., None]) -> Callable[..., None]:
        return lambda painter, at, *details: stamp(painter, at, bounds, draw, *details)

    return decorate


@lru_cache(maxsize=256)
def _drawn(
    draw: Callable[..., None], details: tuple[Hashable, ...], bounds: QRect, scale: float, x: float, y: float
) -> QPixmap:
    pixmap = _clear(bounds.width(), bounds.height(), scale)
    with painting(pixmap) as painter:
        draw(painter, QPointF(x, y) - bounds.topLeft(), *details)
    return pixmap


@lru_cache(maxsize=256)
def _drawn_in(
    draw: Callable[..., None], details: tuple[Hashable, ...], width: int, height: int, scale: float
) -> QPixmap:
    pixmap = _clear(width + 2 * _BLEED, height + 2 * _BLEED, scale)
    with painting(pixmap) as painter:
        painter.translate(_BLEED, _BLEED)
        draw(painter, QRect(0, 0, width, height), *details)
    return pixmap


def _clear(width: int, height: int, scale: float) -> QPixmap:
    pixmap = QPixmap(ceil(width * scale) + 1, ceil(height * scale) + 1)
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap

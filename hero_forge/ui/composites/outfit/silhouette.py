"""The figure's shape, cut into a game's hit locations."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from hero_forge.engine.sheet.blocks import Region
from hero_forge.engine.sheet.body_diagram import FIGURE_SIZE, Zone, region_outline
from hero_forge.ui.widgets.painting import rounded_path

_FINE = 8  # Cutting turns curves into lines, so it is done at a large size.
_SEAM = 0.6
_MOST_STRETCH = 1.25  # of its height, in a narrow room


def fitted(room: QRectF) -> QTransform:
    """From the figure's own box to the middle of `room`."""
    width, height = FIGURE_SIZE
    down = max(min(room.width() / width * _MOST_STRETCH, room.height() / height), 0.01)
    across = min(room.width() / width, down)
    middle = room.center()
    return QTransform(across, 0, 0, down, middle.x() - width * across / 2, middle.y() - height * down / 2)


@cache
def _region(region: Region) -> QPainterPath:
    return rounded_path(region_outline(region))


@cache
def shape_of(zone: Zone) -> QPainterPath:
    enlarge = QTransform.fromScale(_FINE, _FINE)
    band = QPainterPath()
    band.addRect(0, zone.top + _SEAM, FIGURE_SIZE[0], zone.bottom - zone.top - 2 * _SEAM)
    shape = QPainterPath()
    for region in zone.regions:
        shape.addPath(enlarge.map(_region(region)).intersected(enlarge.map(band)))
    return enlarge.inverted()[0].map(shape)

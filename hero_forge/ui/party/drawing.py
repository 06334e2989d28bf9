"""A member of the party in a few lines, as the rail draws one."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from hero_forge.engine.play.rules import Gauge
from hero_forge.gamemaster.standing import Standing, level
from hero_forge.ui.widgets.painting import RIGHT, box, text, text_width
from hero_forge.ui.widgets.theme import Colours, font, serif

_LEAST_PIP = 7


def spoken(standing: Standing) -> str:
    gauge = f"{standing.gauge.label} {level(standing.gauge)}" if standing.gauge else ""
    return ", ".join(filter(None, [standing.name, standing.role, gauge, standing.trouble]))


def draw_name(painter: QPainter, line: QRect, standing: Standing, c: Colours, points: str = "") -> None:
    """The name, with the role or the trouble on the line below. A long name sends the points there too."""
    below = line.translated(0, 20)
    width = text_width(points, font(14, True)) + 4
    crowded = text_width(standing.name, serif(17)) + width > line.width()
    text(painter, below if crowded else line, points, font(14, True), c.ink, RIGHT)
    text(painter, line, standing.name, serif(17), c.muted if standing.fate else c.ink)
    ink = c.error if standing.ailing and not standing.fate else c.muted
    if crowded:
        below.adjust(0, 0, -width, 0)
    text(painter, below, standing.trouble or standing.role, font(12), ink)


def draw_gauge(painter: QPainter, rect: QRect, gauge: Gauge | None, c: Colours) -> None:
    """A pip for each point, or one bar where they would be too small. A plain counter has neither."""
    if not gauge or not gauge.maximum or gauge.maximum < 0:
        return
    step = rect.width() / gauge.maximum
    if step < _LEAST_PIP:
        box(painter, rect, "", c.edge, 3)
        filled = step * min(max(gauge.current, 0), gauge.maximum)
        box(painter, QRectF(rect.left(), rect.top(), filled, rect.height()), c.accent, radius=3)
        return
    for point in range(gauge.maximum):
        pip = QRectF(rect.left() + point * step, rect.top(), step - 2, rect.height())
        if point < gauge.current:
            box(painter, pip, c.accent, radius=2.5)
        else:
            box(painter, pip, "", c.edge, 2.5)

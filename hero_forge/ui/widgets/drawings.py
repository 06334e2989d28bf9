"""The printed sheets' line drawings, on the screen and in its colours."""

import re
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from hero_forge.engine.tables.revisions import RESOURCES
from hero_forge.ui.widgets.theme import mix


@lru_cache(maxsize=64)
def _renderer(name: str, ink: str, paper: str) -> QSvgRenderer | None:
    file = RESOURCES.joinpath("art", *f"{name}.svg".split("/"))
    if not file.is_file():
        return None
    greys = file.read_text("utf-8")
    tinted = re.sub(r"#(\w\w)\1\1", lambda grey: mix(paper, ink, int(grey[1], 16) / 255), greys)
    return QSvgRenderer(QByteArray(tinted.encode()))


def paint_drawing(painter: QPainter, rect: QRect, name: str, ink: str, paper: str) -> None:
    """Nothing if there is no such drawing, as for a campaign's own Rune."""
    if renderer := _renderer(name, ink, paper):
        renderer.render(painter, QRectF(rect))

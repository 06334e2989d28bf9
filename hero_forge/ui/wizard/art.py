"""The concepts' pictures. Each file is drawn in the colours of `_DRAWN_IN`, and shown in its game's."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

from hero_forge.engine.about import About
from hero_forge.engine.tables.revisions import RESOURCES
from hero_forge.ui.widgets.painting import painting
from hero_forge.ui.widgets.theme import is_dark, mix

WIDTH_TO_HEIGHT = 176 / 104
_ANYONE = "wanderer"
_BLACK, _WHITE = "#0C0814", "#FFFFFF"


class Palette(NamedTuple):
    sky: str
    horizon: str
    moon: str
    far: str
    near: str
    figure: str


_DRAWN_IN = Palette("#AD99C0", "#E9DAD3", "#FFF3DC", "#BFB4D6", "#907EBD", "#38256F")


def card_palette(game: About) -> Palette:
    """Dawn in the light theme, and dusk in the dark."""
    accent, moon = game.accent, _DRAWN_IN.moon
    if is_dark():
        sky, far, near, figure = (mix(accent, _BLACK, share) for share in (0.55, 0.95, 0.68, 0.2))
        return Palette(sky, mix(game.dark_accent, accent, 0.5), mix(accent, moon, 0.1), far, near, figure)
    far, near = mix(accent, _WHITE, 0.38), mix(accent, _WHITE, 0.66)
    return Palette(
        mix(accent, moon, 0.5), mix(accent, moon, 0.13), moon, far, near, mix(accent, _BLACK, 0.62)
    )


def night_palette(game: About) -> Palette:
    """With no scenery, so that the picture has no edge on a banner of its sky's colour."""
    sky = mix(game.accent, _BLACK, 0.7)
    return Palette(sky, sky, _DRAWN_IN.moon, "none", "none", mix(game.accent, _BLACK, 0.24))


@lru_cache(maxsize=64)
def _picture(name: str, palette: Palette, width: int, height: int) -> QImage:
    swaps = dict(zip(_DRAWN_IN, palette, strict=True))
    drawn = (RESOURCES / "concepts" / "art" / f"{name}.svg").read_text("utf-8")
    renderer = QSvgRenderer(QByteArray(re.sub("|".join(swaps), lambda old: swaps[old[0]], drawn).encode()))
    image = QImage(QSize(width, height), QImage.Format.Format_RGB32)
    size = renderer.viewBoxF().size().scaled(width, height, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    image.fill(palette.sky)
    with painting(image) as painter:
        left, top = (width - size.width()) / 2, (height - size.height()) / 2
        renderer.render(painter, QRectF(left, top, size.width(), size.height()))
    return image


def rounded_top(rect: QRect) -> QPainterPath:
    """The outline of the upper part of a card."""
    rounded, square = QPainterPath(), QPainterPath()
    rounded.addRoundedRect(QRectF(rect.adjusted(0, 0, 0, 12)), 9, 9)
    square.addRect(QRectF(rect))
    return rounded.intersected(square)


def draw_art(painter: QPainter, rect: QRect, name: str, palette: Palette) -> None:
    """Cropped to fill the top of a card. With no name, it is one that suits any hero."""
    scale = painter.device().devicePixelRatioF()
    brush = QBrush(
        _picture(name or _ANYONE, palette, round(rect.width() * scale), round(rect.height() * scale))
    )
    brush.setTransform(QTransform.fromTranslate(rect.x(), rect.y()).scale(1 / scale, 1 / scale))
    painter.fillPath(rounded_top(rect), brush)  # unlike clipping, this gives smooth corners

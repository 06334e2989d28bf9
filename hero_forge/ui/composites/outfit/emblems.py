"""The picture on a pack's card: the most telling thing in it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from hero_forge.engine.belongings.items import Item
from hero_forge.ui.widgets.painting import box, polygon, stroke
from hero_forge.ui.widgets.theme import Colours

Emblem = Callable[[QPainter, Colours], None]
"""It draws around the origin, up to 14 to each side and 20 up and down."""
_O = QPointF()


def bag(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-5, -18, 10, 12), "", c.accent, 4, 1.6)
    box(painter, QRectF(-12, -12, 24, 29), c.accent, radius=6)
    box(painter, QRectF(-12, -2, 24, 1.5), c.card, radius=0)
    box(painter, QRectF(-3, -5, 6, 8), c.warning_tint, radius=1.5)


def lantern(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-4.5, -21, 9, 9), "", c.accent, 4.5, 1.6)
    polygon(painter, _O, [(-4, -13), (4, -13), (11, -7), (-11, -7)], c.accent)
    box(painter, QRectF(-9, -8, 18, 24), c.warning_tint, c.accent, 1, 1.8)
    polygon(painter, _O, [(0, -2), (3.5, 5), (2.5, 9), (0, 10), (-2.5, 9), (-3.5, 5)], c.accent)
    box(painter, QRectF(-11, 14, 22, 5), c.accent, radius=1.5)


def tent(painter: QPainter, c: Colours) -> None:
    polygon(painter, _O, [(0, -11), (15, 14), (-15, 14)], c.accent)
    polygon(painter, _O, [(0, 0), (5, 12), (-5, 12)], c.warning_tint)
    stroke(painter, _O, [(-3, -16), (0, -10), (3, -16)], c.accent, 1.8)


def horseshoe(painter: QPainter, c: Colours) -> None:
    side: list[tuple[float, float]] = [(7, -12), (9.5, -5), (10, 2), (8, 8), (4, 11.5)]
    shoe = [*side, (0, 12.5), *((-x, y) for x, y in reversed(side))]
    stroke(painter, _O, shoe, c.accent, 6.5)
    for x, y in shoe[1::2]:
        box(painter, QRectF(x - 1, y - 1, 2, 2), c.warning_tint, radius=1)


def arrows(painter: QPainter, c: Colours) -> None:
    for at in QPointF(-7, 2), QPointF(7, -2):
        stroke(painter, at, [(0, -10), (0, 13)], c.accent, 1.8)
        polygon(painter, at, [(0, -19), (5, -8), (-5, -8)], c.accent)
        for y in 8, 13:
            stroke(painter, at, [(-4, y + 4), (0, y), (4, y + 4)], c.accent, 1.8)


def key(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-9, -19, 18, 18), c.warning_tint, c.accent, 7, 4)
    stroke(painter, _O, [(0, -2), (0, 17), (7, 17)], c.accent, 3.6)
    stroke(painter, _O, [(0, 10), (5, 10)], c.accent, 3.6)


def book(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-12, -16, 24, 32), c.accent, radius=3)
    box(painter, QRectF(-9, 9, 21, 4.5), c.warning_tint, radius=1.5)
    for y in -9, -4:
        stroke(painter, _O, [(-5, y), (6, y)], c.warning_tint, 1.6)


def bottle(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-6, -18, 12, 4), c.accent, radius=1.5)
    box(painter, QRectF(-4, -16, 8, 12), c.accent, radius=0)
    box(painter, QRectF(-12, -7, 24, 24), c.accent, radius=10)
    for x, y in (5, 0), (0, 5):
        stroke(painter, QPointF(0, 5), [(-x, -y), (x, y)], c.warning_tint, 2.6)


def hammer(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-3, -10, 6, 28), c.warning_tint, c.accent, 2, 1.6)
    polygon(painter, _O, [(-12, -17), (5, -17), (14, -10), (5, -7), (-12, -7)], c.accent)


def hook(painter: QPainter, c: Colours) -> None:
    box(painter, QRectF(-4.5, -19, 9, 9), "", c.accent, 3.5, 2)
    for side in 1, -1:
        stroke(
            painter, _O, [(0, -10), (0, 15), (6 * side, 14), (10 * side, 10), (11 * side, 4)], c.accent, 2.8
        )
        polygon(painter, _O, [(11 * side, -3), (14.5 * side, 5), (7 * side, 5)], c.accent)


_TOLD_BY: dict[Emblem, set[str]] = {
    horseshoe: {"saddle", "mule", "horse"},
    tent: {"tent"},
    arrows: {"arrows", "quiver"},
    key: {"picks", "crowbar"},
    book: {"writing", "papyrus", "book"},
    bottle: {"healers"},
    lantern: {"lantern", "lamp"},
    hammer: {"tools", "hammer"},
    hook: {"hook", "fishing"},
}
"""Words in the ids of a pack's things. The first to be found wins."""


def emblem_of(items: Sequence[Item]) -> Emblem:
    words = {word for item in items for word in item.listed_as.split("_")}
    return next((emblem for emblem, telling in _TOLD_BY.items() if telling & words), bag)


def paint_emblem(painter: QPainter, at: QPointF, emblem: Emblem, c: Colours) -> None:
    painter.translate(at)
    emblem(painter, c)
    painter.translate(-at)

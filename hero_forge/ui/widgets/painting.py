"""Small drawings: boxes, text, dice and the marks that show a state without relying on colour."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QIcon,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QStaticText,
    QTextOption,
)

if TYPE_CHECKING:
    from hero_forge.engine.sheet.body_diagram import Corner

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)
Tone = Literal["accent", "ok", "warning", "error"]

_SMOOTH = QPainter.RenderHint.Antialiasing
_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1)
_PIPS = {
    1: [(0, 0)],
    2: [*_CORNERS[2:]],
    3: [*_CORNERS[2:], (0, 0)],
    4: [*_CORNERS],
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


def painting(device: QPaintDevice) -> QPainter:
    """For a `with`, which ends it."""
    painter = QPainter(device)
    painter.setRenderHint(_SMOOTH)
    return painter


@cache
def metrics(face: QFont) -> QFontMetrics:
    return QFontMetrics(face)


@lru_cache(maxsize=8192)
def text_width(words: str, face: QFont) -> int:
    return metrics(face).horizontalAdvance(words) + 1


@lru_cache(maxsize=8192)
def wrapped_height(words: str, face: QFont, width: int) -> int:
    return metrics(face).boundingRect(0, 0, width, 0, WRAPPED, words).height() if words else 0


@lru_cache(maxsize=1024)
def two_lines(words: str, face: QFont, width: int) -> tuple[str, str]:
    """The whole words that fit in one line, and the rest."""
    if text_width(words, face) <= width:
        return words, ""
    fits = metrics(face).elidedText(words, Qt.TextElideMode.ElideRight, width)
    first = words[: len(fits)].rpartition(" ")[0]
    return (first, words[len(first) + 1 :]) if first else (words, "")


@cache
def _pen(colour: str, width: float) -> QPen:
    if not colour:
        return QPen(Qt.PenStyle.NoPen)
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


@cache
def _brush(colour: str) -> QBrush:
    """Given a colour alone, PySide would load every kind of gradient, which slows the start."""
    return QBrush(QColor(colour), Qt.BrushStyle.SolidPattern) if colour else QBrush()


def _ink(painter: QPainter, fill: str, outline: str, width: float) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setPen(_pen(outline, width))
    painter.setBrush(_brush(fill))


def box(
    painter: QPainter, rect: QRect | QRectF, fill: str, outline: str = "", radius: float = 6, width: float = 1
) -> None:
    if not (radius or outline) and isinstance(rect, QRect):  # nothing to smooth, which is the slow part
        painter.fillRect(rect, _brush(fill))
        return
    if fill and outline and painter.opacity() == 1:  # two fills are quicker than one smooth line
        box(painter, rect, outline, radius=radius)
        box(painter, QRectF(rect).adjusted(width, width, -width, -width), fill, radius=max(radius - width, 0))
        return
    _ink(painter, fill, outline, width)
    inset = width / 2 if outline else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def text(
    painter: QPainter, rect: QRect, words: str, face: QFont, colour: str, align: Qt.AlignmentFlag | int = LEFT
) -> None:
    """One line, shortened to fit, unless `align` is WRAPPED."""
    if not words:
        return
    painter.setFont(face)
    painter.setPen(_pen(colour, 1))
    if align == WRAPPED and wrapped_height(words, face, rect.width()) > rect.height():
        painter.drawText(rect, WRAPPED, words)  # which cuts it off
    elif align == WRAPPED:
        painter.drawStaticText(rect.topLeft(), _set_paragraph(words, face, rect.width()))
    else:
        x, y, line = _set_line(words, face, rect.width(), rect.height(), align)
        painter.drawStaticText(rect.x() + x, rect.y() + y, line)


def text_in_two_lines(painter: QPainter, rect: QRect, words: str, face: QFont, colour: str) -> None:
    """From the top. Only the second is shortened to fit, and both are as quick to repaint as any line."""
    height = metrics(face).height()
    for number, line in enumerate(two_lines(words, face, rect.width())):
        text(painter, QRect(rect.x(), rect.y() + number * height, rect.width(), height), line, face, colour)


@lru_cache(maxsize=128)
def _set_paragraph(words: str, face: QFont, width: int) -> QStaticText:
    """It keeps its lines for as long as it is drawn in one face."""
    paragraph = QStaticText(words.replace("\n", "\N{LINE SEPARATOR}"))
    paragraph.setTextFormat(Qt.TextFormat.PlainText)
    paragraph.setTextWidth(width)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    paragraph.setTextOption(option)
    return paragraph


@lru_cache(maxsize=1024)
def _set_line(
    words: str, face: QFont, width: int, height: int, align: Qt.AlignmentFlag | int
) -> tuple[int, int, QStaticText]:
    """Most lines are the same from one repaint to the next, and setting one costs more than drawing it."""
    measure = metrics(face)
    words = words.replace("\n", " ")
    if text_width(words, face) > width:
        words = measure.elidedText(words, Qt.TextElideMode.ElideRight, width)
    line = QStaticText(words)
    line.setTextFormat(Qt.TextFormat.PlainText)
    spare = width + 1 - text_width(words, face)
    x = 0
    if align == CENTRE:
        x = spare // 2
    elif align == RIGHT:
        x = spare
    return x, (height - measure.height() + 1) // 2, line


def stroke(
    painter: QPainter, at: QPointF, points: list[tuple[float, float]], colour: str, width: float
) -> None:
    _ink(painter, "", colour, width)
    painter.drawPolyline([at + QPointF(x, y) for x, y in points])


def polygon(
    painter: QPainter, at: QPointF, points: Iterable[tuple[float, float]], fill: str, edge: float = 0
) -> None:
    """An `edge` of that width rounds its corners."""
    _ink(painter, fill, fill if edge else "", edge)
    painter.drawPolygon([at + QPointF(x, y) for x, y in points])


def rounded_path(corners: "list[Corner]") -> QPainterPath:
    path = QPainterPath(QPointF(*corners[0].start))
    for start, control, end in corners:
        path.lineTo(*start)
        path.quadTo(*control, *end)
    path.closeSubpath()
    return path


def outline(painter: QPainter, at: QPointF, corners: "list[Corner]", fill: str, colour: str) -> None:
    _ink(painter, fill, colour, 1.2)
    painter.drawPath(rounded_path(corners).translated(at))


def leader(painter: QPainter, at: QPointF, points: list[tuple[float, float]], colour: str) -> None:
    stroke(painter, at, points, colour, 1)
    _ink(painter, colour, "", 0)
    painter.drawEllipse(at + QPointF(*points[-1]), 2.2, 2.2)


def tick(painter: QPainter, at: QPointF, colour: str) -> None:
    stroke(painter, at, [(-4.5, 0.5), (-1.5, 3.5), (4.5, -3.5)], colour, 2)


def chevron(painter: QPainter, at: QPointF, colour: str) -> None:
    stroke(painter, at, [(-4, -2), (0, 2), (4, -2)], colour, 1.6)


def pips(painter: QPainter, rect: QRectF, face: int, colour: str) -> None:
    _ink(painter, colour, "", 0)
    step = rect.width() * 0.24
    radius = rect.width() * 0.085
    for x, y in _PIPS[face]:
        painter.drawEllipse(rect.center() + QPointF(x * step, y * step), radius, radius)


@cache
def die_icon(colour: str) -> QIcon:
    pixmap = QPixmap(66, 54)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        face = QRectF(2, 3, 48, 48)
        box(painter, face, "", colour, 11, 4)
        pips(painter, face.adjusted(3, 3, -3, -3), 5, colour)
    return QIcon(pixmap)

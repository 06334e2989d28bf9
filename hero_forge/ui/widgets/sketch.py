"""Text and boxes that are laid out once, and painted in the colours of the moment."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from hero_forge.ui.widgets.painting import LEFT, box, metrics, text, two_lines
from hero_forge.ui.widgets.reading import Said, in_rows
from hero_forge.ui.widgets.theme import Colours, colours

TONE_INKS = {"great": "ok", "good": "ok", "bad": "warning", "awful": "error"}
Stroke = Callable[[QPainter, Colours], object]


class Sketch:
    """An `ink` is the name of one of the Colours."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self.words: list[str] = []  # all that it says
        self._pieces: list[Said] = []

    def read(self) -> list[Said]:
        return in_rows(self._pieces)

    def line(
        self, rect: QRect, words: str, face: QFont, ink: str = "ink", align: Qt.AlignmentFlag = LEFT
    ) -> None:
        if words:
            self.words.append(words)
            self._pieces.append(Said(rect, words))
            self.strokes.append(lambda painter, c: text(painter, rect, words, face, getattr(c, ink), align))

    def wrap(
        self, x: int, y: int, width: int, words: str, face: QFont, ink: str = "ink", most: int = 99
    ) -> int:
        """In `most` lines. Gives the foot of the last."""
        step, top, first = line_height(face), y, len(self._pieces)
        for line in wrapped(words, face, width, most):
            self.line(QRect(x, y, width, step), line, face, ink)
            y += step
        self._pieces[first:] = [Said(QRect(x, top, width, y - top), words)]
        return y

    def rule(self, x: int, y: int, width: int) -> None:
        self.strokes.append(lambda painter, c: painter.fillRect(QRect(x, y, width, 1), c.hairline))

    def tint(self, rect: QRect | QRectF, ink: str, radius: int = 8) -> None:
        """Behind all the rest."""
        self.strokes.insert(
            0, lambda painter, c: box(painter, rect, c.tinted(getattr(c, ink)), radius=radius)
        )

    def paint(self, painter: QPainter) -> None:
        c = colours()
        for stroke in self.strokes:
            stroke(painter, c)


def line_height(face: QFont) -> int:
    return min(metrics(face).height(), face.pixelSize() + 4)


def wrapped(words: str, face: QFont, width: int, most: int = 99) -> list[str]:
    lines: list[str] = []
    while words and len(lines) < most - 1:
        line, words = two_lines(words, face, width)
        lines.append(line)
    return [*lines, words] if words else lines

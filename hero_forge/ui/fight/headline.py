"""A heading that shrinks to fit, then takes fewer words, and at last a second line."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.fight.fitting import fitting
from hero_forge.ui.widgets.painting import RIGHT, painting, text, text_width, two_lines
from hero_forge.ui.widgets.theme import colours, font, serif

_SMALLEST, _TWO_LINES = 18, 36


class Headline(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size
        self.words = self._aside = self._shorter = ""
        self.setFixedHeight(_TWO_LINES if size > _SMALLEST else size + 6)

    def say(self, words: str, aside: str = "", shorter: str = "") -> None:
        """The `aside` is at the right, if there is room. The `shorter` stand in for words that do not fit."""
        if (words, aside, shorter) != (self.words, self._aside, self._shorter):
            self.words, self._aside, self._shorter = words, aside, shorter
            self.setAccessibleName(words)
            self.setAccessibleDescription(aside)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        words = fitting([self.words, self._shorter or self.words], serif(_SMALLEST), self.width())
        faces = (serif(size) for size in range(self._size, _SMALLEST, -3))
        face = next((each for each in faces if text_width(words, each) <= self.width()), serif(_SMALLEST))
        with painting(self) as painter:
            if text_width(words, face) > self.width() and self.height() >= _TWO_LINES:
                self._paint_two_lines(painter, words)
            else:
                text(painter, self.rect(), words, face, c.ink)
            if text_width(words, face) + text_width(self._aside, font(12)) + 6 < self.width():
                text(painter, self.rect(), self._aside, font(12), c.muted, RIGHT)

    def _paint_two_lines(self, painter: QPainter, words: str) -> None:
        lead, colon, rest = words.partition(": ")
        face = serif(16)
        lines = (f"{lead}:", rest) if colon else two_lines(words, face, self.width())
        for at, line in enumerate(lines):
            text(painter, QRect(0, at * 17, self.width(), 18), line, face, colours().ink)

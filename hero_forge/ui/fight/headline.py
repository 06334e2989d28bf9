"""A heading of one line, which shrinks and then shortens to fit."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.painting import RIGHT, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font, serif

_SMALLEST = 18


class Headline(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size
        self.words = self._aside = self._shorter = ""
        self.setFixedHeight(size + 8)

    def say(self, words: str, aside: str = "", shorter: str = "") -> None:
        """The `aside` is at the right, if there is room. The `shorter` stand in for words that do not fit."""
        if (words, aside, shorter) != (self.words, self._aside, self._shorter):
            self.words, self._aside, self._shorter = words, aside, shorter
            self.setAccessibleName(words)
            self.setAccessibleDescription(aside)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        words = (
            self.words
            if text_width(self.words, serif(_SMALLEST)) <= self.width()
            else self._shorter or self.words
        )
        faces = (serif(size) for size in range(self._size, _SMALLEST, -3))
        face = next((each for each in faces if text_width(words, each) <= self.width()), serif(_SMALLEST))
        with painting(self) as painter:
            text(painter, self.rect(), words, face, c.ink)
            if text_width(words, face) + text_width(self._aside, font(12)) + 6 < self.width():
                text(painter, self.rect(), self._aside, font(12), c.muted, RIGHT)

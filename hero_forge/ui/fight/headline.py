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
        self.words = self._aside = ""
        self.setFixedHeight(size + 8)

    def say(self, words: str, aside: str = "") -> None:
        """The `aside` is shown at the right, if there is room."""
        if (words, aside) != (self.words, self._aside):
            self.words, self._aside = words, aside
            self.setAccessibleName(words)
            self.setAccessibleDescription(aside)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        faces = (serif(size) for size in range(self._size, _SMALLEST, -3))
        face = next(
            (each for each in faces if text_width(self.words, each) <= self.width()), serif(_SMALLEST)
        )
        with painting(self) as painter:
            text(painter, self.rect(), self.words, face, c.ink)
            if text_width(self.words, face) + text_width(self._aside, font(12)) + 6 < self.width():
                text(painter, self.rect(), self._aside, font(12), c.muted, RIGHT)

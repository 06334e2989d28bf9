"""The top of a hero's card: the name and who they are, against a night sky with the concept's figure."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.engine.about import About
from hero_forge.engine.evaluation import Evaluation
from hero_forge.ui.widgets.controls import STRETCH, Label, column, row
from hero_forge.ui.widgets.painting import painting
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.wizard.art import WIDTH_TO_HEIGHT, draw_art, night_palette, rounded_top
from hero_forge.ui.wizard.summary import who

_MARGIN = 14
_FIGURE = 0.84  # the share of the picture, from its right edge, that words keep out of
_WORDS_NEED = 140


class HeroBanner(QFrame):
    def __init__(self, game: About, height: int, name_size: int, *leading: QWidget) -> None:
        super().__init__()
        self._palette = night_palette(game)
        self._art: str | None = ""
        self._picture = QRect(0, 0, round(height * WIDTH_TO_HEIGHT), height)
        self._taken = sum(widget.width() + _MARGIN for widget in leading) + _MARGIN
        self.name = Label(face=serif(name_size), wrap=True)
        self.who = Label(face=font(15 if leading else 13), wrap=True)
        self.setStyleSheet(f"QLabel {{ color: {self._palette.moon}; }}")
        self.setMinimumHeight(height)
        self._row = row(*leading, column(STRETCH, self.name, self.who, STRETCH, gap=0), gap=_MARGIN)
        self.setLayout(self._row)

    def draw(self, evaluation: Evaluation) -> None:
        self.name.setText(evaluation.name)
        self.who.say(who(evaluation))
        self._art = None if evaluation.character.creature else evaluation.hero.concept.art  # all show people
        self.update()

    @property
    def _has_room_for_art(self) -> bool:
        return self.width() - self._taken - self._picture.width() * _FIGURE >= _WORDS_NEED

    def resizeEvent(self, event: QResizeEvent) -> None:
        right = round(self._picture.width() * _FIGURE) if self._has_room_for_art else _MARGIN
        self._row.setContentsMargins(_MARGIN, 6, right, 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = QRect(self._picture)
        picture.moveBottomRight(self.rect().bottomRight())
        ground = round(picture.height() * 6 / 104)  # as high as at the picture's edge
        with painting(self) as painter:
            painter.fillPath(rounded_top(self.rect()), QColor(self._palette.sky))
            if self._art is not None and self._has_room_for_art:
                draw_art(painter, picture, self._art, self._palette)
            painter.fillRect(0, self.height() - ground, self.width(), ground, QColor(self._palette.figure))

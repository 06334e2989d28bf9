"""The words around the cards: the key to the marks, the rows' labels and the groups' headings."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.composites.comparison import Aspect
from hero_forge.engine.real_dice import real_dice
from hero_forge.engine.tables.provenance import Provenance
from hero_forge.export.daggers import daggered
from hero_forge.ui.questions.dice.face import HEIGHT
from hero_forge.ui.widgets.die_shapes import draw_die
from hero_forge.ui.widgets.marks import crown, star
from hero_forge.ui.widgets.painting import painting, text, text_width, two_lines
from hero_forge.ui.widgets.theme import colours, font

WIDTH = 164
_LINE = 18
_HELP_LINE = 13  # set close, so that one row's words stand apart from the next's
_KEY = "You may re-roll it", "It stands", "Best of its row"


class Key(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.concept = ""
        self.setAccessibleName(f"Key to the marks: {'. '.join(_KEY)}")
        self.setFixedWidth(WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        lines = list(_KEY)
        with painting(self) as painter:
            for line, solid in enumerate((True, False)):
                draw_die(painter, QRect(0, line * _LINE, 17, 17), real_dice(6, 3)[0], solid, c)
            crown(painter, QPointF(8.5, 2.5 * _LINE), c.ok)
            if self.concept:
                star(painter, QPointF(8.5, 3.5 * _LINE), c.accent)
                lines.append("Key to your concept")
            for line, words in enumerate(lines):
                text(painter, QRect(24, line * _LINE, WIDTH - 24, _LINE), words, font(12), c.muted)


class RowLabel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(WIDTH, HEIGHT)
        self._told = "", "", False

    def draw(self, aspect: Aspect, provenance: Provenance) -> None:
        told = daggered(aspect.label, provenance), aspect.help, aspect.starred
        if told != self._told:
            self._told = told
            self.setAccessibleName(told[0])
            self.setAccessibleDescription(
                f"{aspect.help} Key to your concept." if aspect.starred else aspect.help
            )
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        label, help, starred = self._told
        lines = list(filter(None, two_lines(help, font(12), WIDTH)))
        top = (HEIGHT - _LINE - _HELP_LINE * len(lines)) // 2
        with painting(self) as painter:
            text(painter, QRect(0, top, WIDTH, _LINE), label, font(14, True), c.ink)
            if starred:
                star(painter, QPointF(text_width(label, font(14, True)) + 10, top + 9), c.accent)
            for number, line in enumerate(lines):
                place = QRect(0, top + _LINE - 1 + number * _HELP_LINE, WIDTH, _HELP_LINE)
                text(painter, place, line, font(12), c.muted)

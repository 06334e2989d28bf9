"""What an occupation would give, line by line."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.editing.career_gains import Change, Gains
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.ui.widgets.painting import RIGHT, WRAPPED, painting, text, text_width, wrapped_height
from hero_forge.ui.widgets.theme import colours, font, serif

_LINE = 22
_HEADING = 30
_FIGURE = 56
_RESULT = 104


class Line(NamedTuple):
    """A heading, a change, or with neither figures nor `heading`, a paragraph."""

    words: str
    figures: tuple[str, ...] = ()
    before: str = ""
    after: str = ""
    falls: bool = False
    heading: bool = False


def _change(change: Change, years: int = 0) -> Line:
    figures = (signed(change.yearly), signed(change.yearly * years)) if years else ()
    return Line(change.label, figures, change.before, change.after, change.falls)


def lines_of(gains: Gains, years: int) -> list[Line]:
    columns = "A year", counted(years, "year")
    sections = [
        (
            Line("Your pick, such as", columns, after="Your chance"),
            [_change(each, years) for each in gains.examples],
        ),
        (Line("Skills", columns, after="Your chance"), [_change(each, years) for each in gains.taught]),
        (Line("To spend later"), [_change(each) for each in gains.budgets]),
        (Line("New in your kit"), [Line(", ".join(gains.kit))] if gains.kit else []),
        (Line("What you give up"), [_change(each) for each in gains.lost]),
    ]
    return [line for title, lines in sections if lines for line in (title._replace(heading=True), *lines)]


class GainsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.setAccessibleName("What it gives")

    def draw(self, lines: list[Line]) -> None:
        self.lines = lines
        spoken = (" ".join(filter(None, (line.words, *line.figures, line.after))) for line in lines)
        self.setAccessibleDescription(". ".join(spoken))
        self._fit()
        self.update()

    def _height(self, line: Line) -> int:
        if line.heading:
            return _HEADING
        return _LINE if line.after else wrapped_height(line.words, font(13), self.width()) + 4

    def _fit(self) -> None:
        self.setFixedHeight(sum(map(self._height, self.lines)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = 0
        with painting(self) as painter:
            for line in self.lines:
                rect = QRect(0, top, self.width(), self._height(line))
                top += rect.height()
                if not rect.intersects(event.rect()):
                    continue
                if line.heading:
                    _paint_heading(painter, rect.adjusted(0, 5, 0, -2), line)
                elif line.after:
                    _paint_change(painter, rect, line)
                else:
                    text(painter, rect.adjusted(0, 2, 0, 0), line.words, font(13), colours().ink, WRAPPED)


def _figure_place(rect: QRect, line: Line, index: int) -> QRect:
    left = rect.right() - _RESULT - (len(line.figures) - index) * _FIGURE
    return QRect(left, rect.top(), _FIGURE, rect.height())


def _paint_heading(painter: QPainter, rect: QRect, line: Line) -> None:
    c = colours()
    text(painter, rect, line.words, serif(16), c.accent)
    for index, words in enumerate(line.figures):
        text(painter, _figure_place(rect, line, index), words, font(12), c.muted, RIGHT)
    text(painter, rect, line.after, font(12), c.muted, RIGHT)
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(c.hairline))


def _paint_change(painter: QPainter, rect: QRect, line: Line) -> None:
    c = colours()
    text(painter, rect.adjusted(0, 0, -_RESULT - len(line.figures) * _FIGURE, 0), line.words, font(), c.ink)
    for index, words in enumerate(line.figures):
        text(painter, _figure_place(rect, line, index), words, font(), c.ink, RIGHT)
    changed = c.warning if line.falls else c.accent
    text(painter, rect, line.after, font(14, True), changed if line.before else c.ink, RIGHT)
    room = rect.adjusted(0, 0, -text_width(line.after, font(14, True)) - 5, 0)
    text(painter, room, line.before and f"{line.before} →", font(12), c.muted, RIGHT)

"""Pairs of opposed scores, as sliders with a name and a value at each end."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.engine.composites.opposites import Opposites, Pair
from hero_forge.engine.questions import Count
from hero_forge.engine.steps.page import Asked
from hero_forge.export.daggers import daggered
from hero_forge.ui.questions.base import CompositeView
from hero_forge.ui.questions.problem_banner import ProblemBanner
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Label,
    column,
    hairline,
    hint,
    panel,
    reveal,
    row,
    scrolling,
    set_tone,
)
from hero_forge.ui.widgets.marks import lock
from hero_forge.ui.widgets.painting import CENTRE, box, painting, stroke, text
from hero_forge.ui.widgets.slider import Slider
from hero_forge.ui.widgets.stamps import stamp, stamped
from hero_forge.ui.widgets.still import Card, hold_still
from hero_forge.ui.widgets.theme import Colours, colours, font, mix

_HEIGHT = 48
_TRACK = 33  # from the top
_KNOB = 9
_NAME_WIDTH = 124
_WORDS_FIT = 340  # the least width of a slider whose ends can be named


class _Track(NamedTuple):
    """What a slider's knob runs along. Most pairs have the same."""

    width: int
    total: int
    usual_least: int
    least: int
    most: int

    @property
    def step(self) -> float:
        return (self.width - 2 * _KNOB - 6) / (self.total - 2)

    def x_of(self, value: float) -> float:
        return _KNOB + 3 + (value - 1) * self.step

    def stretch(self, one: float, other: float) -> QRectF:
        left, right = sorted((self.x_of(one), self.x_of(other)))
        return QRectF(left, _TRACK - 2.5, right - left, 5)


def _paint_track(painter: QPainter, at: QPointF, track: _Track, c: Colours) -> None:
    painter.translate(at)
    low, high = track.usual_least, track.total - track.usual_least
    for usual, end in (low, 1), (high, track.total - 1):
        if track.least <= end <= track.most:
            box(painter, track.stretch(usual, end), mix(c.warning, c.card, 0.45), radius=2.5)
        else:
            lock(painter, QPointF(track.x_of(usual + (1.3 if end > usual else -1.3)), _TRACK), c.edge)
    box(painter, track.stretch(low, high), c.hairline, radius=2.5)
    for value in range(track.least, track.most + 1):
        reach = 6 if value in (low, track.total / 2, high) else 2
        stroke(painter, QPointF(track.x_of(value), _TRACK), [(0, -reach), (0, reach)], c.edge, 1)


@stamped(_KNOB + 4)
def _paint_knob(painter: QPainter, at: QPointF, ink: str, focused: bool, c: Colours) -> None:
    knob = QRectF(at.x() - _KNOB, at.y() - _KNOB, 2 * _KNOB, 2 * _KNOB)
    if focused:
        box(painter, knob.adjusted(-3, -3, 3, 3), c.card, c.accent, _KNOB + 3, 2)
    box(painter, knob, ink, c.card, _KNOB, 2)


class PairSlider(Slider):
    """Its value is the right-hand score. Its scale runs past its range, to show what the rules bar."""

    def __init__(self, total: int, usual_least: int) -> None:
        super().__init__()
        self._total = total
        self._usual_least = usual_least
        self.setFixedHeight(_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def _track(self) -> _Track:
        return _Track(self.width(), self._total, self._usual_least, self.minimum(), self.maximum())

    def x_of(self, value: float) -> float:
        return self._track.x_of(value)

    def value_at(self, x: float) -> int:
        return 1 + round((x - self.x_of(1)) / self._track.step)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, track, position = colours(), self._track, self.sliderPosition()
        ink = c.accent if self._usual_least <= position <= self._total - self._usual_least else c.warning
        with painting(self) as painter:
            text(
                painter, QRect(0, 3, track.width, 18), self.accessibleDescription(), font(12), c.muted, CENTRE
            )
            stamp(painter, QPointF(), QRect(0, _TRACK - 8, track.width, 16), _paint_track, track, c)
            box(painter, track.stretch(self._total / 2, position), ink, radius=2.5)
            _paint_knob(painter, QPointF(track.x_of(position), _TRACK), ink, self.hasFocus(), c)


class _Scale(QWidget):
    """Over the sliders: the usual limits and the middle."""

    def __init__(self, opposites: Opposites, slider: PairSlider) -> None:
        super().__init__()
        self._slider = slider
        total, least = opposites.total, opposites.usual_least
        most = total - least
        self._marks = {least: str(most), total / 2: str(total // 2), most: str(most)}
        self._ends = dict.fromkeys(((1 + least) / 2, (most + total - 1) / 2), opposites.unusual)
        self.setAccessibleName(f"The middle is {total // 2}. Over {most} is {opposites.unusual}.")
        self.setFixedHeight(24)

    def paintEvent(self, event: QPaintEvent) -> None:
        left = self.mapFromGlobal(self._slider.mapToGlobal(QPoint())).x()
        marks = self._marks | self._ends if self._slider.width() >= _WORDS_FIT else self._marks
        with painting(self) as painter:
            for value, words in marks.items():
                place = QRect(left + round(self._slider.x_of(value)) - 40, 4, 80, 20)
                text(painter, place, words, font(12, words.isdecimal()), colours().muted, CENTRE)


class _End:
    """One score of a pair: its name, perhaps a tag, and its value."""

    def __init__(self, name: str, side: Qt.AlignmentFlag) -> None:
        self.name = Label(name)
        self.tag = Label(face=font(12), tone="accent")
        self.value = Label(face=font(18, True))
        self.value.setAlignment(CENTRE)
        self.value.setFixedWidth(30)
        parts = [self.tag, self.name] if side == Qt.AlignmentFlag.AlignRight else [self.name, self.tag]
        line = row(*parts, gap=6)
        line.setAlignment(side)
        self.names = panel("", line)
        self.names.setFixedWidth(_NAME_WIDTH)

    def draw(self, value: str, stronger: bool) -> None:
        self.value.setText(value)
        set_tone(self.value, "accent" if stronger else "muted")


class PairRow(QFrame):
    def __init__(self, opposites: Opposites, pair: Pair, send: Callable[[int], object]) -> None:
        super().__init__()
        self._total = opposites.total
        self.left = _End(pair.left.label, Qt.AlignmentFlag.AlignRight)
        self.right = _End(pair.right.label, Qt.AlignmentFlag.AlignLeft)
        self.slider = PairSlider(opposites.total, opposites.usual_least)
        self.slider.setAccessibleName(f"{pair.right.label}, against {pair.left.label}")
        self.slider.sliderMoved.connect(lambda right: self._show(right, str(self._total - right), str(right)))
        self.slider.valueChanged.connect(lambda right: send(self._total - right))
        line = row(self.left.names, self.left.value, self.slider, self.right.value, self.right.names)
        line.setStretch(2, 1)
        self.setLayout(line)

    def draw(self, opposites: Opposites, pair: Pair, asked: Asked) -> None:
        question = asked.question
        assert isinstance(question, Count)
        total = self._total
        self.slider.write(total - asked.answer.value, total - question.most, total - question.least)
        self.slider.setAccessibleDescription(question.help)
        self._show(self.slider.value(), pair.left.shown, pair.right.shown)
        for end, score in (self.left, pair.left), (self.right, pair.right):
            end.tag.say(opposites.tag if score.id in opposites.tagged else "")

    def _show(self, position: int, left: str, right: str) -> None:
        self.left.draw(left, 2 * position < self._total)
        self.right.draw(right, 2 * position > self._total)


class OppositesView(CompositeView[Opposites]):
    def build(self) -> None:
        self.rows: dict[str, PairRow] = {}
        self._legend = hint()
        self._legend.setContentsMargins(12, 6, 0, 0)
        lines = column(gap=0, margins=(10, 2, 0, 2))
        for pair in self.composite.pairs:
            self.rows[pair.question] = PairRow(self.composite, pair, partial(self._send, pair.question))
            if not lines.count():
                lines.addWidget(_Scale(self.composite, self.rows[pair.question].slider))
            lines.addWidget(hairline())
            lines.addWidget(self.rows[pair.question], 1)
        content = panel("", column(self._legend, lines, STRETCH, gap=0))
        hold_still(content)
        self.scroll_area = scrolling(content)
        card = Card()
        card.setLayout(column(self.scroll_area, margins=(1, 1, 1, 1)))
        self.banner = ProblemBanner(self.document)
        self.setLayout(column(card, self.banner))

    def draw(self) -> None:
        for pair in self.composite.pairs:
            self.rows[pair.question].draw(self.composite, pair, self.asked[pair.question])
        legend = self.composite.legend
        self._legend.say(daggered(legend.text, legend.provenance) if legend else "")
        self.banner.draw(self.problems)

    def focus_question(self, id: str) -> None:
        slider = self.rows[id].slider
        slider.setFocus()
        reveal(slider, slider.rect())

    def _send(self, id: str, left: int) -> None:
        run = "" if self.rows[id].slider.dragged else id
        self.attempt(lambda editor: editor.answer(id, left, run))

"""Periods of a life, end to end on a scale of years."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.steps.page import Timeline
from hero_forge.engine.text.words import counted
from hero_forge.ui.widgets.controls import tooltip
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, box, painting, text
from hero_forge.ui.widgets.theme import colours, font, mix

_NARROWEST = 34


class TimelineView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._timeline = Timeline("", 0, ())
        self.setFixedHeight(92)

    def draw(self, timeline: Timeline) -> None:
        if timeline != self._timeline:
            self._timeline = timeline
            periods = "; ".join(f"{label}, {counted(years, 'year')}" for label, years in timeline.periods)
            self.setAccessibleName(f"{timeline.title}: {periods}")
            self.setToolTip(tooltip(periods))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        periods = self._timeline.periods
        at = self._timeline.start
        least = min(_NARROWEST, self.width() // max(len(periods), 1))
        per_year = (self.width() - least * len(periods)) / max(sum(years for _, years in periods), 1)
        left = 0.0
        with painting(self) as painter:
            text(painter, QRect(0, 0, self.width(), 22), self._timeline.title, font(14, True), c.ink)
            for index, (label, years) in enumerate(periods):
                bar = QRect(round(left), 26, round(least + years * per_year) - 3, 46)
                fill, ink = (mix(c.accent, c.card, 0.22), c.ink) if index % 2 else (c.accent, c.on_accent)
                box(painter, bar, fill)
                text(painter, bar.adjusted(4, 3, -4, -22), label, font(14, True), ink, CENTRE)
                text(painter, bar.adjusted(4, 22, -4, -4), counted(years, "year"), font(12), ink, CENTRE)
                text(painter, QRect(bar.left(), 73, 40, 19), str(at), font(12), c.muted, LEFT)
                left = left + least + years * per_year
                at = at + years
            text(painter, QRect(0, 73, self.width() - 3, 19), str(at), font(12), c.muted, RIGHT)

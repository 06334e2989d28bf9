"""Periods end to end on a scale of ages. Each is a button, and each boundary a slider."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from hero_forge.engine.composites.career import Spans, moved, shifted
from hero_forge.engine.text.words import counted
from hero_forge.ui.widgets.controls import PaintedButton, tooltip
from hero_forge.ui.widgets.keys import DELETE_KEYS, native_keys
from hero_forge.ui.widgets.marks import preview_box
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, box, painting, stroke, text
from hero_forge.ui.widgets.slider import Slider
from hero_forge.ui.widgets.theme import colours, font, mix

_BAR, _AGES, _PREVIEW = 48, 20, 22  # heights, from the top
_GRIP = 18
_NARROWEST = 56
_SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class PeriodButton(PaintedButton):
    def __init__(self, timeline: "Timeline", index: int) -> None:
        super().__init__("")
        self.setParent(timeline)
        self._timeline = timeline
        self._index = index
        self._pressed_at: QPoint | None = None
        self._dragging = False
        self.lines = "", ""
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(native_keys("Ctrl with Left or Right moves it, and Delete removes it."))
        self.clicked.connect(lambda: timeline.chosen.emit(index))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = self.mapToParent(event.position().toPoint())
            self._timeline.chosen.emit(self._index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            at = self.mapToParent(event.position().toPoint())
            self._dragging |= (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
            if self._dragging:
                self._timeline.carry(self._index, at.x())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            x = self.mapToParent(event.position().toPoint()).x()
            self._timeline.moved.emit(self._index, self._timeline.period_at(x))
        self._pressed_at = None
        self._dragging = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        timeline = self._timeline
        if event.key() in DELETE_KEYS:
            timeline.removed.emit(self._index)
        elif event.key() not in _SIDEWAYS:
            super().keyPressEvent(event)
        elif 0 <= (to := self._index + _SIDEWAYS[event.key()]) < len(timeline.spans):
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                timeline.moved.emit(self._index, to)
            else:
                timeline.chosen.emit(to)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        fill, ink = (c.accent, c.on_accent) if self.isChecked() else (mix(c.accent, c.card, 0.2), c.ink)
        inside = self.rect().adjusted(4, 4, -4, -4)
        with painting(self) as painter:
            box(painter, self.rect(), fill, c.ink if self.hasFocus() else self.outline(""), 8, 2)
            text(painter, inside.adjusted(0, 0, 0, -18), self.lines[0], font(14, True), ink, CENTRE)
            text(painter, inside.adjusted(0, 20, 0, 0), self.lines[1], font(12), ink, CENTRE)


class Boundary(Slider):
    """Its value is the age at which one period gives way to the next."""

    def __init__(self, timeline: "Timeline", index: int) -> None:
        super().__init__()
        self.setParent(timeline)
        self._timeline = timeline
        self._index = index
        self.setCursor(Qt.CursorShape.SplitHCursor)
        self.setToolTip("Drag it, or step it with Left and Right")

    def value_at(self, x: float) -> int:
        return self._timeline.age_at(self._index, self.x() + x)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        lively = self.hasFocus() or self.underMouse()
        grip = QRect(2, 9, _GRIP - 4, _BAR - 18)
        with painting(self) as painter:
            box(painter, grip, c.card, c.accent if lively else c.edge, 5, 2 if self.hasFocus() else 1)
            for x in -1.5, 1.5:
                stroke(painter, grip.toRectF().center(), [(x, -5), (x, 5)], c.edge, 1)


class Timeline(QWidget):
    chosen = Signal(int)
    moved = Signal(int, int)  # from, to
    shifted = Signal(int, int, bool)  # the period whose end moves, by how many years, and whether by a drag
    removed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.spans: Spans = ()
        self.periods: list[PeriodButton] = []
        self.boundaries: list[Boundary] = []
        self._shown: Spans = ()  # as a drag under way would leave them
        self._start = 0
        self._flag = ""
        self._selected = 0
        self._preview = 0, ""
        self.setFixedHeight(_BAR + _AGES + _PREVIEW)

    def draw(self, start: int, spans: Spans, selected: int, flag: str) -> None:
        self._start = start
        self.spans = spans
        self._selected = selected
        self._flag = flag
        while len(self.periods) < len(spans):  # made in turn, which is the order of the Tab key
            if self.periods:
                self.boundaries.append(self._make_boundary(len(self.boundaries)))
            self.periods.append(PeriodButton(self, len(self.periods)))
        ages = self._ages(spans)
        self.setAccessibleName(f"Career, from age {ages[0]}. Now {ages[-1]}.")
        for index, boundary in enumerate(self.boundaries[: len(spans) - 1]):
            boundary.write(ages[index + 1], ages[index] + 1, ages[index + 2] - 1)
            boundary.setAccessibleName(f"Age on going from {spans[index].label} to {spans[index + 1].label}")
        self._arrange(spans, selected)

    def preview(self, kept: int, words: str) -> None:
        """Mark the selected period's years, all but the first `kept`. With no words, mark none."""
        self._preview = kept, words
        self.setAccessibleDescription(words)
        self.update(0, _BAR + _AGES, self.width(), _PREVIEW)

    def carry(self, index: int, x: int) -> None:
        to = self.period_at(x)
        self._arrange(moved(self.spans, index, to), to)

    def period_at(self, x: int) -> int:
        return sum(x > edge for edge in self._edges(self.spans)[1:-1])

    def age_at(self, boundary: int, x: float) -> int:
        least, per_year = self._scale()
        return self._start + round((x - least * (boundary + 1)) / per_year)

    def _make_boundary(self, index: int) -> Boundary:
        boundary = Boundary(self, index)
        boundary.sliderMoved.connect(partial(self._drag_boundary, index))
        boundary.valueChanged.connect(
            lambda age: self.shifted.emit(index, age - self._ages(self.spans)[index + 1], boundary.dragged)
        )
        return boundary

    def _drag_boundary(self, index: int, age: int) -> None:
        self._arrange(shifted(self.spans, index, age - self._ages(self.spans)[index + 1]), self._selected)

    def _ages(self, spans: Spans) -> list[int]:
        return list(accumulate((span.years for span in spans), initial=self._start))

    def _scale(self) -> tuple[float, float]:
        """The width that every period has, so that a short one can be seen, and what each year adds."""
        count = len(self.spans)
        years = sum(span.years for span in self.spans)
        least = min(_NARROWEST, 0.7 * self.width() / count) if years else self.width()
        return least, (self.width() - least * count) / max(years, 1)

    def _edges(self, spans: Spans) -> list[int]:
        least, per_year = self._scale()
        return [round(x) for x in accumulate((least + span.years * per_year for span in spans), initial=0.0)]

    def _arrange(self, spans: Spans, selected: int) -> None:
        self._shown = spans
        edges = self._edges(spans)
        ages = self._ages(spans)
        for index, (button, span) in enumerate(zip(self.periods, spans, strict=False)):
            left = edges[index] + (_GRIP // 2 if index else 0)
            right = edges[index + 1] - (_GRIP // 2 if index + 1 < len(spans) else 0)
            years = counted(span.years, "year") + (f", {self._flag}" if span.flagged else "")
            button.lines = span.label, years
            button.setAccessibleName(f"{span.label}, {years}, from age {ages[index]}")
            button.setToolTip(tooltip(button.accessibleName()))
            button.setChecked(index == selected)
            button.setGeometry(left, 0, max(right - left, 4), _BAR)
        for boundary, edge in zip(self.boundaries, edges[1:], strict=False):
            boundary.setGeometry(edge - _GRIP // 2, 0, _GRIP, _BAR)
        for index, button in enumerate(self.periods):
            button.setVisible(index < len(spans))
        for index, boundary in enumerate(self.boundaries):
            boundary.setVisible(index + 1 < len(spans))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.spans:
            self._arrange(self.spans, self._selected)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        edges = self._edges(self._shown)
        ages = self._ages(self._shown)
        line = QRect(2, _BAR, self.width() - 4, _AGES)
        kept, words = self._preview
        with painting(self) as painter:
            text(painter, line, f"Age {ages[0]}", font(13), c.muted, LEFT)
            text(painter, line, f"Now {ages[-1]}", font(13), c.muted, RIGHT)
            for edge, age in zip(edges[1:-1], ages[1:-1], strict=True):
                text(painter, QRect(edge - 20, _BAR, 40, _AGES), str(age), font(13, True), c.ink, CENTRE)
            if words and self._shown == self.spans:
                left, right = edges[self._selected : self._selected + 2]
                left += (right - left) * kept // max(self.spans[self._selected].years, 1)
                lane = QRect(left, _BAR + _AGES, right - left, _PREVIEW)
                preview_box(painter, lane, c)
                text(painter, lane.adjusted(4, 0, -4, 0), words, font(12, True), c.accent, CENTRE)

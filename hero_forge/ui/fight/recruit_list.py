"""The list of those who could join: a tick for a person, and a count for a recipe."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from hero_forge.ui.fight.painted_list import PaintedList
from hero_forge.ui.fight.recruits import Recruit
from hero_forge.ui.widgets.controls import is_enter
from hero_forge.ui.widgets.marks import highlight, plus, tick_box
from hero_forge.ui.widgets.painting import CENTRE, box, stroke, text, text_width
from hero_forge.ui.widgets.theme import colours, font, serif

_HEIGHT, _HEADING = 32, 30
_STEPPER, _INDENT = 92, 20
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Minus: -1}


class RecruitList(PaintedList):
    counted = Signal()

    def __init__(self) -> None:
        super().__init__(
            "Who could join. Enter or Right adds one, Left takes one off, and a digit sets how many."
        )
        self.shown: Sequence[Recruit] = ()

    def draw(self, recruits: Sequence[Recruit]) -> None:
        self.shown = recruits
        self.items.setRowCount(len(recruits))
        for row in range(len(recruits)):
            self._write(row)
        self.go_to(0)

    def _heads_group(self, row: int) -> bool:
        return not row or self.shown[row].heading != self.shown[row - 1].heading

    def _write(self, row: int) -> None:
        each = self.shown[row]
        spoken = f"{each.name}: {each.wanted} wanted. {each.about}"
        self.write(row, spoken, _HEIGHT + _HEADING * self._heads_group(row))

    def _want(self, row: int, wanted: int) -> None:
        self.shown[row].wanted = min(max(wanted, 0), self.shown[row].most)
        self._write(row)
        self.go_to(row)
        self.counted.emit()

    def take(self, row: int) -> None:
        each = self.shown[row]
        self._want(row, 0 if each.most == each.wanted == 1 else each.wanted + 1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # two quick clicks add two

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        row = self.indexAt(at).row()
        if row < 0 or event.button() != Qt.MouseButton.LeftButton:
            return
        if self.shown[row].most > 1 and at.x() < _STEPPER // 3 + 4:
            self._want(row, self.shown[row].wanted - 1)
        else:
            self.take(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.current
        if row >= 0 and event.key() in _STEPS:
            self._want(row, self.shown[row].wanted + _STEPS[Qt.Key(event.key())])
        elif row >= 0 and event.text().isdecimal():
            self._want(row, int(event.text()))
        elif is_enter(event):
            if row >= 0:
                self.take(row)
        else:
            super().keyPressEvent(event)

    def look_of(self, row: int) -> Hashable:
        return self.shown[row], self.shown[row].wanted, self._heads_group(row), row == self.current

    def paint_row(self, painter: QPainter, row: int, rect: QRect, focused: bool) -> None:
        c, each = colours(), self.shown[row]
        if self._heads_group(row):
            text(painter, QRect(4, 4, rect.width(), _HEADING - 4), each.heading, serif(17), c.accent)
            rect.setTop(_HEADING)
        if row == self.current:
            highlight(painter, rect, focused)
        middle = rect.y() + _HEIGHT // 2
        if each.most == 1:
            tick_box(painter, QRect(_STEPPER - 25, middle - 8, 16, 16), bool(each.wanted))
        else:
            plus(painter, QPointF(_STEPPER - 17, middle), c.accent)
            if each.wanted:
                box(painter, QRect(7, middle - 10, 21, 21), "", c.accent, 10.5)
                stroke(painter, QPointF(17.5, middle + 0.5), [(-4, 0), (4, 0)], c.accent, 1.5)
                text(
                    painter, QRect(30, rect.y(), 33, _HEIGHT), str(each.wanted), font(17, True), c.ink, CENTRE
                )
        words = rect.adjusted(_STEPPER + 4, 0, -6, 0)
        indent, face = (_INDENT, font(14)) if each.owner else (0, font(14, True))
        if indent:
            stroke(painter, QPointF(words.x() + 4.5, middle + 0.5), [(0, -10), (0, 0), (9, 0)], c.edge, 1.3)
        text(painter, words.adjusted(indent, 0, 0, 0), each.name, face, c.ink)
        left = min(max(indent + text_width(each.name, face) + 12, 150), words.width())
        text(painter, words.adjusted(left, 0, 0, 0), each.about, font(13), c.muted)

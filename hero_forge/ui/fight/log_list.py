"""The fight's log, by rounds, the newest first. A click on an entry shows its whole working."""

from collections.abc import Hashable
from functools import cached_property
from math import inf

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent

from hero_forge.engine.saved.fight import Entry, Fight
from hero_forge.ui.fight.painted_list import PaintedList, list_item
from hero_forge.ui.play.log import draw_badge
from hero_forge.ui.widgets.painting import box, text_width
from hero_forge.ui.widgets.sketch import TONE_INKS, Sketch
from hero_forge.ui.widgets.theme import SCROLL_BAR, colours, font

LOG_WIDTH = 260
_WIDTH = LOG_WIDTH - 8 - SCROLL_BAR
_LEFT, _HEADING = 46, 24
_USUAL_HEIGHT = 80  # of a row that has not come near enough to be wrapped


def in_brief(entry: Entry) -> str:
    return ": ".join(filter(None, [entry.title, entry.outcome]))


class _Row:
    def __init__(self, entry: Entry, round: int) -> None:
        self.entry, self.round = entry, round
        self.whole = False
        self.heads_round = True
        self.fitted = 0  # the height that the list has for it

    @cached_property
    def laid_out(self) -> tuple[Sketch, int]:
        """With its height, and without the round's heading."""
        entry, sketch, room = self.entry, Sketch(), _WIDTH - _LEFT - 4
        ink = TONE_INKS.get(entry.tone, "ink")
        y = sketch.wrap(_LEFT, 5, room, entry.title, font(13, True), ink)
        y = sketch.wrap(_LEFT, y, room, entry.outcome, font(13))
        if self.whole:
            for line in *entry.workings, "Real dice" * entry.typed:
                y = sketch.wrap(_LEFT, y + 2, room, line, font(12), "muted")
        else:
            for line in entry.gist:
                y = sketch.wrap(_LEFT, y, room, line, font(12), "muted")
        badge = QRect(6, 6, 33, 33) if entry.badge else QRect(6, 5, 33, 18)
        edge = "muted" if ink == "ink" else ink
        sketch.strokes.append(lambda painter, c: draw_badge(painter, badge, entry.badge, getattr(c, edge)))
        return sketch, max(y, badge.bottom()) + 7

    @property
    def height(self) -> int:
        return self.laid_out[1] + _HEADING * self.heads_round


class LogList(PaintedList):
    def __init__(self) -> None:
        super().__init__("Log. Space shows an entry’s whole working.")
        self._rows: list[_Row] = []  # the oldest first
        self.verticalScrollBar().valueChanged.connect(self._fit_near)

    def draw(self, fight: Fight) -> None:
        rows, log = self._rows, fight.log
        had = len(rows)
        while rows and (len(rows) > len(log) or rows[-1].entry.id != log[len(rows) - 1].id):
            rows.pop()
            self.items.removeRow(0)
        kept = len(rows)
        if kept == had == len(log):
            return
        for entry in log[kept:]:
            round = rows[-1].round + rows[-1].entry.ends_round if rows else fight.first_round
            rows.append(_Row(entry, round))
            spoken = ". ".join([f"Round {round}", in_brief(entry), *entry.workings])
            self.items.insertRow(0, list_item(spoken, _USUAL_HEIGHT))
        for at in range(max(kept - 1, 0), len(rows)):
            rows[at].heads_round = rows[at].entry.ends_round or at == len(rows) - 1
        self._fit_down_to(2 * self.height())
        self.go_to(0)
        self.viewport().update()

    def _fit_near(self) -> None:
        """As far as one page below what is in view."""
        self._fit_down_to(self.verticalScrollBar().value() + 2 * self.height())

    def _fit_down_to(self, foot: float) -> None:
        y = 0
        for row, shown in enumerate(reversed(self._rows)):
            if y > foot:
                return
            if shown.fitted != shown.height:
                shown.fitted = shown.height
                self.items.item(row).setSizeHint(QSize(40, shown.height))
                self.scheduleDelayedItemsLayout()
            y += shown.fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_near()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_End:
            self._fit_down_to(inf)
        super().keyPressEvent(event)

    def take(self, row: int) -> None:
        shown = self._rows[-1 - row]
        shown.whole = not shown.whole
        del shown.laid_out
        self._fit_near()

    def look_of(self, row: int) -> Hashable:
        shown = self._rows[-1 - row]
        return shown, shown.whole, shown.heads_round, row == 0

    def paint_row(self, painter: QPainter, row: int, rect: QRect, focused: bool) -> None:
        c, shown = colours(), self._rows[-1 - row]
        if shown.heads_round:
            heading, words = Sketch(), f"Round {shown.round}"
            heading.line(QRect(6, 2, _WIDTH, 20), words, font(12, True), "muted")
            left = text_width(words, font(12, True)) + 14
            heading.rule(left, 12, _WIDTH - left)
            heading.paint(painter)
            painter.translate(0, _HEADING)
        sketch, height = shown.laid_out
        if focused or not row:
            box(
                painter,
                QRect(0, 0, _WIDTH, height - 1),
                "" if row else c.page,
                c.accent if focused else "",
                8,
                2,
            )
        sketch.paint(painter)

"""A grid whose widgets are kept by key, so that focus and half-typed text survive an edit."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple, TypeVar, cast

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.errors import passing_errors

FULL, HALF, THIRD = 6, 3, 2
"""Sixths of the page's width."""

W = TypeVar("W", bound=QWidget)
_GAP = 12
_MOST_HIDDEN = 40


class _Line(NamedTuple):
    widgets: list[QWidget]
    across: int  # how many there is room for
    level: bool  # whether they all end where the tallest does


def _height(widget: QWidget, width: int) -> int:
    wrapped = widget.heightForWidth(width)
    return max(wrapped if wrapped >= 0 else widget.sizeHint().height(), widget.minimumHeight())


class KeyedGrid(QWidget):
    """Call `begin`, then `place` for each widget in order, then `end`.

    It places them itself. A QGridLayout would wrap all their text at several widths that they never have.
    """

    def __init__(self) -> None:
        super().__init__()
        self.widgets: dict[Hashable, QWidget] = {}
        self._wanted: list[tuple[Hashable, int]] = []
        self._laid_out: list[tuple[Hashable, int]] = []
        self._lines: list[_Line] = []

    @property
    def is_empty(self) -> bool:
        return not self._wanted

    def begin(self) -> None:
        self._wanted = []

    def place(self, key: Hashable, make: Callable[[], W], span: int = FULL) -> W:
        if key not in self.widgets:
            self.widgets[key] = make()
            self.widgets[key].setParent(self)
            self._laid_out.append((key, 0))  # so that it is hidden later, even if `end` is never reached
        self._wanted.append((key, span))
        return cast(W, self.widgets[key])

    def hoist(self, under: Hashable) -> None:
        """Move the widget just placed up, to follow an earlier one."""
        last = self._wanted.pop()
        self._wanted.insert([key for key, _ in self._wanted].index(under) + 1, last)

    def end(self) -> None:
        wider = {THIRD: HALF} if self.width() < 600 else {}
        wanted = [(key, FULL if self.width() < 420 else wider.get(span, span)) for key, span in self._wanted]
        if wanted != self._laid_out:
            self._lay_out(wanted)

    def _lay_out(self, wanted: list[tuple[Hashable, int]]) -> None:
        shown = {key: self.widgets[key] for key, _ in wanted}
        for key in dict(self._laid_out).keys() - shown.keys():
            self.widgets[key].hide()  # kept, since it may well come back
        for key in [key for key in self.widgets if key not in shown][:-_MOST_HIDDEN]:
            self.widgets.pop(key).deleteLater()
        self._laid_out = wanted
        self._lines = list(self._in_lines(wanted))
        self._arrange()
        self._stack(list(shown.values()))
        for widget in shown.values():
            widget.show()

    def _stack(self, widgets: list[QWidget]) -> None:
        """The Tab key follows the order of children. Only those out of it move, as that repaints them."""
        places = {child: place for place, child in enumerate(self.children())}
        for later, widget in pairwise(reversed(widgets)):
            if places[widget] > places[later]:
                widget.stackUnder(later)
                places[widget] = places[later]

    def _in_lines(self, wanted: list[tuple[Hashable, int]]) -> Iterator[_Line]:
        """Widgets of one span share a line until it is full. Cards widen to fill theirs, and end level."""
        for span, run in groupby(wanted, itemgetter(1)):
            widgets = [self.widgets[key] for key, _ in run]
            across = FULL // span
            for at in range(0, len(widgets), across):
                line = widgets[at : at + across]
                are_cards = all(each.objectName() == "card" for each in line)
                yield _Line(line, len(line) if are_cards else across, are_cards)

    def _arrange(self) -> None:
        top, room = 0, self.width()
        for widgets, across, level in self._lines:
            width = (room + _GAP) // across - _GAP
            heights = [_height(each, width) for each in widgets]
            for place, (widget, height) in enumerate(zip(widgets, heights, strict=True)):
                left = place * (room - width) // max(across - 1, 1)
                widget.setGeometry(left, top, width, max(heights) if level else height)
            top += max(heights) + _GAP
        self.setFixedHeight(max(top - _GAP, 0))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # one of them may need another height
            self._arrange()
        return super().event(event)

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()  # a hidden widget gets no such requests

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.end()
            self._arrange()

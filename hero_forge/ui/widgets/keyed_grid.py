"""A grid whose widgets are kept by key, so that focus and half-typed text survive an edit."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

FULL, HALF, THIRD = 6, 3, 2
"""Sixths of the page's width."""

W = TypeVar("W", bound=QWidget)
_Cell = tuple[int, int, int]  # line, first sixth and span
_MOST_HIDDEN = 40


def _is_card(widget: QWidget) -> bool:
    return widget.objectName() == "card"


class KeyedGrid(QWidget):
    """Call `begin`, then `place` for each widget in order, then `end`."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        for sixth in range(FULL):
            self._grid.setColumnStretch(sixth, 1)
        self.widgets: dict[Hashable, QWidget] = {}
        self._wanted: list[tuple[Hashable, int]] = []
        self._laid_out: list[tuple[Hashable, int]] = []
        self._cells: dict[QWidget, _Cell] = {}

    @property
    def is_empty(self) -> bool:
        return not self._wanted

    def begin(self) -> None:
        self._wanted = []
        self._grid.setEnabled(False)  # or every widget that appears would lay the page out again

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
        self._grid.setEnabled(True)

    def _lay_out(self, wanted: list[tuple[Hashable, int]]) -> None:
        for key in dict(self._laid_out).keys() - dict(wanted).keys():
            self.widgets[key].hide()  # kept, since it may well come back
        for key in [key for key in self.widgets if key not in dict(wanted)][:-_MOST_HIDDEN]:
            self.widgets.pop(key).deleteLater()
        old = self._cells
        self._cells = dict(self._in_lines(wanted))
        self._laid_out = wanted
        for widget, cell in old.items():
            if self._cells.get(widget) != cell:
                self._grid.removeWidget(widget)
        in_order = list(self._cells) == [child for child in self.children() if child in self._cells]
        for widget, (line, at, span) in self._cells.items():
            if old.get(widget) != (line, at, span):
                self._grid.addWidget(widget, line, at, 1, span)
                if span == HALF and not _is_card(widget):  # cards in a line end level
                    self._grid.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
                widget.show()
            if not in_order:
                widget.raise_()  # the Tab key follows the order of children

    def _in_lines(self, wanted: list[tuple[Hashable, int]]) -> Iterator[tuple[QWidget, _Cell]]:
        """Widgets of one span share a line until it is full. Cards widen to fill theirs."""
        lines: list[tuple[int, list[QWidget]]] = []
        for span, run in groupby(wanted, itemgetter(1)):
            widgets = [self.widgets[key] for key, _ in run]
            across = FULL // span
            lines += [(span, widgets[at : at + across]) for at in range(0, len(widgets), across)]
        for line, (span, widgets) in enumerate(lines):
            width = FULL // len(widgets) if all(map(_is_card, widgets)) else span
            for place, widget in enumerate(widgets):
                yield widget, (line, place * width, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.end()

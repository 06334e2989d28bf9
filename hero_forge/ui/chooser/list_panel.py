"""The list with the tools that narrow it. A short list has none."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from hero_forge.engine.preview.ranking import Listed, Wish
from hero_forge.ui.chooser.ranked_list import RankedList
from hero_forge.ui.widgets.controls import STRETCH, Segments, column, panel, row
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox
from hero_forge.ui.widgets.still import Card

_SEARCHED_ABOVE = 7
_SORTED_ABOVE = 12
_ROOMY = 260
_BROAD = 480


class ListPanel(QWidget):
    wished = Signal()

    def __init__(self, label: str, other_ways: Sequence[QWidget]) -> None:
        """`other_ways` answer without the list, as dice do."""
        super().__init__()
        self.search = SearchBox(f"Search: {label}", "Search")
        self.order = Segments("Suits you", "A to Z")
        self.open_only = QCheckBox("Open to me")
        self.options = RankedList(label)
        self.options.setMinimumHeight(1)
        self.no_match = NoMatch(self.search)
        self.search.serve(self.options)
        self._tools = panel("", row(self.order, STRETCH, self.open_only, gap=2))
        self._wants_tools = False
        card = Card()
        card.setLayout(column(self.options, self.no_match, margins=(3, 3, 3, 3)))
        self._other_ways = other_ways
        self._top = row(self.search)
        self._body = column(self._top, self._tools, card, *other_ways)
        self._body.setStretch(2, 1)
        self.setLayout(self._body)
        for signal in self.search.textChanged, self.order.chosen, self.open_only.toggled:
            signal.connect(lambda _: self.wished.emit())

    @property
    def wish(self) -> Wish:
        return Wish(self.search.text().strip(), self.order.index == 1, self.open_only.isChecked())

    def equip(self, count: int, any_barred: bool, any_suited: bool, any_gives: bool) -> None:
        self.search.setPlaceholderText("Search by name, or what it gives" if any_gives else "Search")
        self.search.setVisible(count > _SEARCHED_ABOVE or bool(self.search.text()))
        self.order.buttons[0].say("Suits you" if any_suited else "As listed")
        self.open_only.setVisible(any_barred)
        self._wants_tools = count > _SORTED_ABOVE
        self._fit_tools()

    def draw(self, rows: Sequence[Listed], among: int, chosen: str, current: str) -> None:
        self.options.draw(rows, chosen, current)
        self.options.setVisible(bool(rows) or not self.wish.words)
        self.search.count(len(rows), among)
        self.no_match.draw(len(rows))

    def _fit_tools(self) -> None:
        self._tools.setVisible(self._wants_tools and self.height() >= _ROOMY)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()
        # In a low window the list needs all the height, and has width to spare.
        place = self._top if self.height() < _ROOMY and self.width() > _BROAD else self._body
        for each in self._other_ways:
            if place.indexOf(each) < 0:
                place.addWidget(each)

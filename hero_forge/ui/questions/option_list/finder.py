"""A list of options that follows a search box."""

from PySide6.QtWidgets import QWidget

from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.ui.questions.option_list.stock import Stock
from hero_forge.ui.questions.option_list.view import OptionList
from hero_forge.ui.widgets.controls import column
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox


class OptionFinder(QWidget):
    """Its owner places the box, which need not be beside it."""

    def __init__(self, search: SearchBox, name: str, browsing: bool = False) -> None:
        super().__init__()
        self.search = search
        self.list = OptionList(name, browsing)
        self.no_match = NoMatch(search)
        self._stock = Stock()
        search.setMaxLength(MAX_NAME)
        search.serve(self.list)
        search.textChanged.connect(self._follow_search)
        self.setLayout(column(self.list, self.no_match, gap=0))

    def draw(self, stock: Stock) -> None:
        self._stock = stock
        self._follow_search()

    def _follow_search(self) -> None:
        words = self.search.text().strip()
        self.list.draw(self._stock, words)
        found = self.list.options
        if words and not found and self.list.hasFocus():
            self.search.setFocus()
        self.list.setHidden(bool(words) and not found)
        self.no_match.draw(len(found))
        among = sum(option.id != CUSTOM for option in self._stock.options)
        self.search.count(sum(not option.id.startswith(CUSTOM) for option in found), among)
        self.list.highlighted.emit()

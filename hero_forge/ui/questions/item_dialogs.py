"""Choosing a listed item, and filling in an item's fields."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Option
from hero_forge.ui.questions.field_inputs import FieldInputs
from hero_forge.ui.questions.option_list import OptionFinder, Stock
from hero_forge.ui.widgets.controls import column, panel
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.search_box import SearchBox

NAME = Field("name", "Name", "")
_WIDE = 720
_ONE_COLUMN = 7  # fields; more would not fit a laptop's screen


class ItemDialog(Dialog):
    """`save` may raise Refused."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        words: str,
        fields: Sequence[Field],
        given: Values,
        save: Callable[[Values], object],
        verb: str,
    ) -> None:
        self.form = FieldInputs(fields, given, columns=1 if len(fields) <= _ONE_COLUMN else 2)
        if len(fields) > _ONE_COLUMN:
            self.form.setMinimumWidth(min(_WIDE, parent.window().width() - 80))
        super().__init__(parent, title, words, self.form, verb=verb, confirm=lambda: save(self.form.values))
        self.form.start_typing()


class GoodsDialog(Dialog):
    def __init__(
        self, parent: QWidget, goods: Sequence[Option[Item]], take: Callable[[Option[Item]], object]
    ) -> None:
        self._goods = goods
        self._take = take
        self.search = SearchBox("Search the list", "Search by name, or by what it does")
        self.finder = OptionFinder(self.search, "Listed things")
        self.finder.setMinimumSize(
            min(560, parent.window().width() - 80), min(380, parent.window().height() // 2)
        )
        self.finder.list.taken.connect(self._choose)
        super().__init__(
            parent,
            "Add from the list",
            "It costs nothing here. For what the list lacks, choose “Write in” instead.",
            self.search,
            panel("card", column(self.finder, margins=(4, 4, 4, 4))),
            verb="Add",
            confirm=self._take_current,
        )
        self.finder.draw(Stock(goods, adds=True))
        self.search.setFocus()

    def _take_current(self) -> None:
        if not (option := self.finder.list.current):
            raise Refused("There is nothing to add.")
        self._take(option)

    def _choose(self, id: str) -> None:
        self.accept()
        self._take(next(each for each in self._goods if each.id == id))

"""Choosing a listed item, and filling in an item's fields."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Option
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.text.words import slug
from hero_forge.ui.questions.field_inputs import FieldInputs
from hero_forge.ui.questions.ware_list import WareList
from hero_forge.ui.widgets.controls import column, hint, panel
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import LineEdit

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
        self._goods, self._take = goods, take
        self.search = LineEdit("Search the list", "Search")
        self.search.setMaxLength(MAX_NAME)
        self.search.textChanged.connect(self._draw)
        self.wares = WareList("Listed things")
        self.wares.setMinimumHeight(min(360, parent.window().height() // 2))
        self.wares.taken.connect(self._choose)
        self._none = hint("Nothing listed has that name. Cancel, and choose “Write in”.")
        body = self.search, panel("card", column(self.wares, margins=(1, 4, 1, 4))), self._none
        super().__init__(
            parent,
            "Add from the list",
            "It costs nothing here.",
            *body,
            verb="Add",
            confirm=self._take_current,
        )
        self._draw()
        self.search.setFocus()

    def _draw(self) -> None:
        wanted = self.search.text().strip().casefold()
        found = [each for each in self._goods if wanted in f"{each.label} {each.group}".casefold()]
        self.wares.draw(sorted(found, key=lambda each: slug(each.label) != slug(wanted)), None, 0)
        self._none.setHidden(bool(found))

    def _take_current(self) -> None:
        if not self.wares.wares:
            raise Refused("There is nothing to add.")
        self._take(self.wares.wares[max(self.wares.currentIndex().row(), 0)])

    def _choose(self, id: str) -> None:
        self.accept()
        self._take(next(each for each in self._goods if each.id == id))

"""A list in a form: what is taken, and a search whose results drop down."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent

from hero_forge.ui.questions.option_list import OptionPopup
from hero_forge.ui.questions.rows.base import RowsView
from hero_forge.ui.widgets.controls import column, is_enter, panel
from hero_forge.ui.widgets.inputs import draw_arrow
from hero_forge.ui.widgets.search_box import SearchBox


class AddBox(SearchBox):
    """A click, a letter, Down or Enter asks for its list."""

    list_wanted = Signal()

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder)
        self.popup: OptionPopup | None = None
        self.textEdited.connect(self._ask)

    def _ask(self) -> bool:
        """Whether the list was closed."""
        closed = not (self.popup and self.popup.isVisible())
        if closed:
            self.list_wanted.emit()
        return closed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._ask()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        opens = is_enter(event) or event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up)
        if not (opens and self._ask()):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.text():
            draw_arrow(self)


class RowsInForm(RowsView):
    """Its catalogue is priced only when it is opened."""

    def build(self) -> None:
        self.build_basket()
        question = self.question
        prompt = "Add: search, or type your own" if question.custom else "Add: search the list"
        self.search = AddBox(f"Add: {question.label}", prompt)
        self.search.list_wanted.connect(self._drop_list)
        self._card = panel("card", column(self.basket, margins=(12, 2, 8, 4)))
        self.add(self.heading(self.balance), self.search, self._card)

    def draw(self) -> None:
        self.draw_basket()
        self._card.setVisible(bool(self.rows))

    def _drop_list(self) -> None:
        if not self.search.popup:
            self.search.popup = OptionPopup(self.search, f"Catalogue: {self.question.label}")
            self.search.popup.taken.connect(self.take)
            self.search.popup.daggered.connect(self.document.follow_daggers)
        self.search.popup.drop(self.stock())

"""A minor choice, as a drop-down whose rows give the figures that decide."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView

from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.engine.text.words import capitalised
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.choice.other_ways import ChoiceDice
from hero_forge.ui.questions.option_list import OptionPopup, Stock, starred_in
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, panel, row, tooltip
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.keyed_grid import HALF
from hero_forge.ui.widgets.theme import font

_SOMETHING_ELSE = Option(CUSTOM, "Something else…", "", None)
_MOVES = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


class OptionMenu(ComboBox):
    """Arrows and letters open it rather than change it, so that nothing is chosen unseen."""

    picked = Signal(str)
    daggered = Signal(object)

    def __init__(self, name: str, stock: Callable[[], Stock]) -> None:
        super().__init__(name)
        self._stock = stock
        self.popup: OptionPopup | None = None  # made when first wanted: a page may have a dozen menus

    def view(self) -> QAbstractItemView:
        return self._popup().list

    def _popup(self) -> OptionPopup:
        if not self.popup:
            self.popup = OptionPopup(self, self.accessibleName())
            self.popup.taken.connect(self.picked)
            self.popup.daggered.connect(self.daggered)
        return self.popup

    def showPopup(self) -> None:
        self._popup().drop(self._stock())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            self._popup().drop(self._stock(), searching=True)
            self._popup().search.insert(event.text())
        elif event.key() in _MOVES:
            self.showPopup()
        else:
            super().keyPressEvent(event)


class MenuView(QuestionView[Choice[Any]]):
    span = HALF

    def build(self) -> None:
        self.menu = OptionMenu(self.question.label, self._stock)
        self.menu.picked.connect(self._pick)
        self.menu.daggered.connect(self.document.follow_daggers)
        self.only = Label(wrap=True)
        self.other = Button(_SOMETHING_ELSE.label, lambda: self._pick(CUSTOM), "link")
        self.other.setAccessibleName(f"Something else: {self.question.label}")
        line = row(self.only, self.other)
        line.setStretch(0, 1)
        self._no_choice = panel("", line)
        self._no_choice.setMinimumHeight(34)
        self.own = LineEdit(f"Your own: {self.question.label}", "Type your own")
        self.own.setMaxLength(MAX_NAME)
        self.own.on_each_key(lambda words: self.send(CUSTOM + words, run=self.asked.id))
        self.figures = Label(face=font(13), wrap=True)
        self.caution = Label(face=font(13), tone="warning", wrap=True)
        self.dice = ChoiceDice(self) if self.question.dice else None
        self.add(self.caption, self.menu, self._no_choice, self.own, self.figures, self.caution, self.help)
        if self.dice:
            self.add(panel("", row(self.dice, STRETCH)))

    def help_text(self) -> str:
        chosen = self.question.chosen(self.asked.stored)
        is_news = chosen and chosen.id != self.question.default and not chosen.id.startswith(CUSTOM)
        return (chosen.help if chosen and is_news else "") or self.question.help

    @property
    def _own(self) -> str:
        """What is stored, if it is the player's own invention."""
        stored = self.asked.stored
        return (
            stored if self.question.custom and isinstance(stored, str) and stored.startswith(CUSTOM) else ""
        )

    def _stock(self) -> Stock:
        question = self.question
        chosen = question.chosen(self.asked.stored)
        listed = chosen.id if chosen else ""
        unfit = {option.id for option in question.options if option.caution}
        return Stock(
            [*question.options, _SOMETHING_ELSE] if question.custom else question.options,
            starred=[id for id in starred_in(self, question.options) if id not in unfit],
            starred_first=True,
            chosen=CUSTOM if self._own else listed,
            takes_own=question.custom is not None,
        )

    def draw(self) -> None:
        question = self.question
        chosen = None if self._own else question.chosen(self.asked.stored)
        stock = self._stock()
        self.menu.write([(line.option.id, line.option.label) for line in stock.lines()], stock.chosen)
        self.menu.setToolTip(tooltip(question.help))
        no_choice = chosen is not None and len(question.options) == 1
        self.menu.setHidden(no_choice)
        self._no_choice.setVisible(no_choice)
        self.only.setText(chosen.label if chosen else "")
        self.other.setVisible(question.custom is not None)
        self.own.write(self._own.removeprefix(CUSTOM))
        self.own.setVisible(bool(self._own))
        detail = chosen.detail if chosen else ""
        self.figures.say(capitalised(detail))
        self.caution.say(chosen.caution if chosen else "")
        if self.dice and question.dice:
            self.dice.draw()

    def _pick(self, id: str) -> None:
        if id != CUSTOM:
            self.send(id)
        elif self.send(CUSTOM + self.own.text(), run=self.asked.id):
            self.own.setFocus()

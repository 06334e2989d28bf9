"""A list that is its step's main task: the catalogue and what is taken, side by side."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from hero_forge.engine.questions import Option
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.text.numbers import Number
from hero_forge.ui.questions.option_list import OptionFinder, Stock
from hero_forge.ui.questions.option_list.stock import SUITED
from hero_forge.ui.questions.rows.base import RowsView
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
    set_tone,
)
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.search_box import SearchBox
from hero_forge.ui.widgets.still import hold_still
from hero_forge.ui.widgets.theme import font, serif

_ROOM_FOR_QUOTE = 300


class RowsInPane(RowsView):
    """Under the catalogue is a quote: what the highlighted option would give, cost and leave."""

    def build(self) -> None:
        self.build_basket()
        self._stock = Stock()
        cards = row(gap=12)
        for card, share in (self._build_catalogue(), 3), (self._build_taken(), 2):
            card.setMinimumWidth(170)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            cards.addWidget(card, share)
        self.body.addLayout(cards, 1)

    def _build_catalogue(self) -> QFrame:
        label = self.question.label
        prompt = "Search, or type your own" if self.question.custom else "Search"
        self.search = SearchBox(f"Search: {label}", prompt)
        self.search.textChanged.connect(self._leave_shelf)
        self.shelf = ComboBox(f"Kind: {label}")
        self.shelf.activated.connect(self._turn_to_shelf)
        self._finder = OptionFinder(self.search, f"Catalogue: {label}", browsing=True)
        self.catalogue = self._finder.list
        self.catalogue.taken.connect(self.take)
        self.catalogue.highlighted.connect(self._draw_quote)
        self.catalogue.daggered.connect(self.document.follow_daggers)
        self.gives = Label(face=font(13), wrap=True)
        self.costs = Label(face=font(13, True), wrap=True)
        self.button = Button("Take it", self.catalogue.take_current, "accented")
        quote = row(column(self.gives, self.costs, gap=0), self.button, margins=(11, 8, 8, 8))
        quote.setStretch(0, 1)
        self._quote = panel("", column(hairline(), quote, gap=0))
        tools = row(self.search, self.shelf, margins=(8, 8, 8, 8))
        tools.setStretch(0, 5)
        tools.setStretch(1, 4)
        body = column(tools, self._finder, self._quote, gap=0, margins=(0, 0, 0, 2))
        body.setStretch(1, 1)
        return panel("card", body)

    def _build_taken(self) -> QFrame:
        self._title = Label(face=serif(18))
        self._empty = hint("Nothing yet. Press a plus, or Enter, to take something.")
        head = row(self._title, STRETCH, self.balance, margins=(12, 10, 12, 8))
        rows = panel("", column(self._empty, self.basket, STRETCH, gap=0, margins=(12, 4, 0, 4)))
        hold_still(rows, self.basket)
        # Or the rows would all shift, and be repainted, in the moment before the basket takes its new height.
        self._list.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
        self._list.setAlignment(Qt.AlignmentFlag.AlignTop)
        return panel("card", column(head, hairline(), scrolling(rows), gap=0, margins=(0, 0, 0, 4)))

    def help_text(self) -> str:
        return ""

    def focus_question(self, id: str) -> None:
        (self.catalogue if self.catalogue.isVisibleTo(self) else self.search).setFocus()

    def draw(self) -> None:
        budget = self.question.budget
        self._title.setText(budget.label if budget else "Yours")
        self.draw_basket()
        self._empty.setHidden(bool(self.rows))
        self._restock()

    def _restock(self) -> None:
        self._stock = self.stock()
        shelves = list(dict.fromkeys(option.group for option in self._stock.options if option.group))
        if self._stock.starred:
            shelves.insert(0, SUITED)
        shelf = self.shelf.currentData() if self.shelf.currentData() in shelves else ""
        self.shelf.write([("", "Everything"), *((each, each) for each in shelves)], shelf)
        self.shelf.setVisible(len(shelves) > 1)
        self._draw_catalogue()

    def _draw_catalogue(self) -> None:
        stock = self._stock
        if (shelf := self.shelf.currentData()) == SUITED:
            stock = replace(stock, options=[each for each in stock.options if each.id in stock.starred])
        elif shelf:
            stock = replace(stock, options=[each for each in stock.options if each.group == shelf])
        self._finder.draw(stock)

    def _turn_to_shelf(self) -> None:
        self.search.clear()
        self._draw_catalogue()

    def _leave_shelf(self, words: str) -> None:
        """A search is of everything."""
        if words and self.shelf.currentData():
            self.shelf.setCurrentIndex(0)
            self._draw_catalogue()

    def take(self, id: str) -> None:
        super().take(id)
        if id.startswith(CUSTOM):
            self.search.clear()

    def _draw_quote(self) -> None:
        option = self.catalogue.current
        self._quote.setVisible(option is not None and self.height() >= _ROOM_FOR_QUOTE)
        if option is None:
            return
        within_reach = not (option.barred or self._stock.is_too_dear(option))
        had = next((each for each in reversed(self.taken) if each.option.id == option.id), None)
        if had and not within_reach:  # or the bar on a second would read as a refusal of the first
            self.gives.setText(f"{option.label}: taken. {had.remark}".strip())
            self.costs.say(option.barred or self._cost_in_words(option.price, "Another costs"))
        elif option.barred:
            self.gives.setText(f"{option.label}: {option.help}")
            self.costs.say(option.barred)
        else:
            self._quote_for(option)
        set_tone(self.costs, "accent" if within_reach else "muted" if had else "warning")
        self.button.setAccessibleName(f"Take {option.label}")
        self.button.set_kind("accented" if within_reach else "plain")
        if self.button.hasFocus() and not within_reach:
            self.catalogue.setFocus()
        self.button.setEnabled(within_reach)

    def _quote_for(self, option: Option[Any]) -> None:
        """From the row that taking it would add, so that it cannot disagree with the result."""
        question = self.question
        added = question.read(question.added(self.asked.stored, option.id, {})).value[-1]
        self.gives.setText(f"{option.label}: {added.remark or option.detail or option.help}")
        self.costs.say(self._cost_in_words(added.cost))

    def _cost_in_words(self, cost: Number, costs: str = "Costs") -> str:
        if not (budget := self.question.budget):
            return ""
        after = self._stock.left - cost
        if cost < 0:
            return f"Returns {budget.form(-cost)}, which makes {budget.form(after)}."
        if after < 0:
            left = f"only {budget.form(self._stock.left)}" if self._stock.left > 0 else "none"
            return f"{costs} {budget.form(cost)}, and you have {left} left."
        return f"{costs} {budget.form(cost)}, and leaves {budget.form(after)}."

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw_quote()

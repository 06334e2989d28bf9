"""A list of rows as a shop: the catalogue with its prices, what is taken, and the balance."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from hero_forge.engine.fields import QUANTITY
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Option, Rows, Taken
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.taken_row import TakenRow
from hero_forge.ui.questions.ware_list import WareList, price_text
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Label,
    column,
    panel,
    reveal_soon,
    row,
    scrolling,
    set_tone,
)
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.theme import font

SHORTEST, TALLEST = 250, 480
LONG_CATALOGUE = 60


class ShopView(QuestionView[Rows[Any]]):
    def build(self) -> None:
        label = self.question.label
        self.search = LineEdit(
            f"Search: {label}", "Search, or type your own" if self.question.custom else "Search"
        )
        self.search.setMaxLength(MAX_NAME)
        self.search.textChanged.connect(lambda: self.draw())
        self.shelf = ComboBox(f"Kind: {label}")
        self.shelf.activated.connect(lambda: self.draw())
        self.catalogue = WareList(f"Catalogue: {label}")
        self.catalogue.taken.connect(self._add)
        self.catalogue.daggered.connect(self.document.follow_daggers)
        self.search.returnPressed.connect(self.catalogue.take_current)
        self._balance = Label(face=font(18, True))
        self._balance.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._empty = Label("Nothing yet: click something on the left.", font(13), "muted")
        self.rows: dict[object, TakenRow] = {}
        self._list = column(self._empty, gap=0, margins=(12, 0, 0, 4))
        self._list.addStretch(1)
        self._basket = panel("", self._list)
        self._title = Label(face=font(14, True))
        head = row(self._title, STRETCH, self._balance, margins=(12, 8, 12, 4))
        offered = panel(
            "card",
            column(row(self.search, self.shelf, margins=(8, 8, 8, 0)), self.catalogue, margins=(1, 1, 1, 4)),
        )
        yours = panel("card", column(head, scrolling(self._basket), gap=2, margins=(1, 1, 1, 4)))
        panes = row(gap=12)
        for pane, share in (offered, 6), (yours, 5):
            pane.setMinimumWidth(200)
            pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            panes.addWidget(pane, share)
        self.shelf.setMinimumWidth(140)
        self._panes = panel("", panes)
        self.add(self.heading(), self._panes)

    def shows_itself(self, problem: Problem) -> bool:
        return problem.shortfall

    def draw(self) -> None:
        question = self.question
        budget = self.question.budget
        taken: tuple[Taken[Any], ...] = self.asked.answer.value
        left = question.left(taken)
        self._title.setText(budget.label if budget else "Yours")
        self._balance.setText(f"{budget.form(left)} left" if budget else "")
        set_tone(self._balance, "error" if left < 0 else "accent")
        words = self.search.text().strip()
        options = question.offered(self.asked.stored)
        shelves = list(dict.fromkeys(option.group for option in options if option.group))
        shelf = self.shelf.currentData() if self.shelf.currentData() in shelves else ""
        self.shelf.write([("", "Everything"), *((each, each) for each in shelves)], shelf)
        self.shelf.setVisible(len(shelves) > 1)
        # The whole shop stays within the window, so that the balance is always in view.
        tallest = TALLEST if len(options) > LONG_CATALOGUE else 340
        self._panes.setFixedHeight(max(SHORTEST, min(tallest, self.window().height() - 280)))
        if words:
            wanted = words.casefold()
            wares = [
                each for each in options if wanted in f"{each.label} {each.detail} {each.group}".casefold()
            ]
            wares.sort(
                key=lambda each: (
                    wanted not in (each.label.casefold(), each.label.casefold().partition(",")[0])
                )
            )  # Enter takes the first
            if (
                question.custom
                and len(words) <= MAX_NAME
                and all(each.label.casefold() != wanted for each in wares)
            ):
                wares.append(Option(CUSTOM + words, f"Add “{words}”", "Something of your own.", None))
        else:
            wares = [each for each in options if shelf in ("", each.group)]
        self.catalogue.draw(wares, budget, left)
        self._draw_rows(taken)

    def _draw_rows(self, taken: tuple[Taken[Any], ...]) -> None:
        old = self.rows
        self.rows = {}
        budget = self.question.budget
        for index, each in enumerate(taken):
            key = each.id, each.option.id, tuple(field.id for field in each.option.fields)
            if key not in old:
                old[key] = TakenRow(
                    self._basket, each, partial(self.remove, each.id), partial(self.set_field, each.id)
                )
                self._list.insertWidget(index, old[key])
            self.rows[key] = old.pop(key)
            self.rows[key].draw(each, price_text(each.cost, budget))
        for gone in old.values():
            gone.hide()
            self._list.removeWidget(gone)
            gone.deleteLater()
        self._empty.setHidden(bool(taken))

    def _add(self, id: str) -> None:
        same = [row for row in self.asked.answer.value if row.option.id == id and QUANTITY.id in row.values]
        if same:
            self.set_field(same[0].id, QUANTITY.id, same[0].quantity + 1)
        elif self.send(self.question.added(self.asked.stored, id, {})) and self.rows:
            added = list(self.rows.values())[-1]
            blanks = [box for box in added.fields.values() if isinstance(box, LineEdit) and not box.text()]
            if blanks or id.startswith(CUSTOM):
                self.search.clear()
            if blanks:
                blanks[0].setFocus()
            reveal_soon(added)

    def remove(self, id: str) -> None:
        self.send(tuple(entry for entry in entries_in(self.asked.stored) if entry.id != id))

    def set_field(self, id: str, field: str, value: FieldValue) -> None:
        entries = tuple(
            replace(entry, values={**entry.values, field: value}) if entry.id == id else entry
            for entry in entries_in(self.asked.stored)
        )
        self.send(entries, run=f"{self.asked.id}/{id}/{field}")

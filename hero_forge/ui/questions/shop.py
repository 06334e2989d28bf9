"""A list of rows as a shop: the catalogue with its prices, what is taken, and the balance."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from hero_forge.engine.character import FieldValue
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Field, Rows, Taken
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.engine.questions.rows import QUANTITY
from hero_forge.engine.words import marked
from hero_forge.ui.controls import (
    STRETCH,
    Label,
    RoundButton,
    Toggle,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
    set_tone,
    tooltip,
)
from hero_forge.ui.inputs import ComboBox, LineEdit, SpinBox
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.catalogue import Catalogue, Ware, price_text
from hero_forge.ui.theme import font

SHORTEST, TALLEST = 250, 480
LONG_CATALOGUE = 60


class FieldInput(QWidget):
    def __init__(self, field: Field, owner: str, changed: Callable[[FieldValue], object]) -> None:
        super().__init__()
        self._field = field
        name = f"{field.label}: {owner}"
        self.input: ComboBox | Toggle | SpinBox | LineEdit
        if field.choices:
            menu = self.input = ComboBox(name)
            menu.activated.connect(lambda: changed(menu.currentData()))
        elif isinstance(field.default, bool):
            self.input = Toggle(name)
            self.input.clicked.connect(lambda on: changed(on))
        elif isinstance(field.default, int):
            self.input = SpinBox(name)
            self.input.setFixedWidth(40 + 7 * len(str(field.most)))
            self.input.valueChanged.connect(lambda number: changed(number))
        else:
            self.input = LineEdit(name)
            self.input.setMaxLength(MAX_NAME)
            self.input.offer(field.hints)
            self.input.textEdited.connect(lambda words: changed(words))
        self.input.setToolTip(tooltip(field.label))
        caption = Label("×" if field.id == QUANTITY.id else field.label, font(12), "muted")
        caption.setMinimumWidth(0)
        line = row(caption, self.input, gap=6)
        line.setStretch(1, 1)
        self.setLayout(line)

    def draw(self, value: FieldValue) -> None:
        if isinstance(self.input, ComboBox):
            self.input.write(self._field.choices, str(value))
        elif isinstance(self.input, Toggle):
            self.input.setChecked(bool(value))
        elif isinstance(self.input, SpinBox):
            self.input.write(int(value), self._field.least, self._field.most)
        else:
            self.input.write(str(value))


class TakenRow(QWidget):
    def __init__(self, shop: "ShopView", taken: Taken[Any]) -> None:
        super().__init__()
        option = taken.option
        self._name = Label(marked(option.label, option.unverified), font(14, True), wrap=True)
        self._cost = Label(face=font(13), tone="muted")
        self._remark = hint(size=12)
        self.remove = RoundButton("x", f"Remove {option.label}", partial(shop.remove, taken.id))
        self.fields = {
            field.id: FieldInput(field, option.label, partial(shop.set_field, taken.id, field.id))
            for field in option.fields
        }
        beside = [field for id, field in self.fields.items() if id == QUANTITY.id]
        wide = [field for field in self.fields.values() if isinstance(field.input, ComboBox | LineEdit)]
        small = [field for field in self.fields.values() if field not in beside + wide]
        self._name.setToolTip(tooltip(option.help))
        head = row(column(self._name, self._remark, gap=0), *beside, self._cost, self.remove, gap=6)
        head.setStretch(0, 1)
        under = [row(*small[at : at + 2], STRETCH, gap=12) for at in range(0, len(small), 2)]
        self.setLayout(column(head, *wide, *under, hairline(), gap=4, margins=(0, 4, 0, 0)))

    def draw(self, taken: Taken[Any], cost: str) -> None:
        self._cost.setText(cost)
        self._remark.say(taken.remark)
        for id, field in self.fields.items():
            field.draw(taken.values[id])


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
        self.catalogue = Catalogue(f"Catalogue: {label}")
        self.catalogue.taken.connect(self._add)
        self.search.returnPressed.connect(self.catalogue.take_current)
        self._balance = Label(face=font(18, True))
        self._balance.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._empty = hint("Nothing yet. Click something on the left to add it.")
        self.rows: dict[object, TakenRow] = {}
        self._list = column(self._empty, gap=0, margins=(12, 0, 0, 4))
        self._list.addStretch(1)
        self._title = Label(face=font(14, True))
        head = row(self._title, STRETCH, self._balance, margins=(12, 8, 12, 4))
        offered = panel(
            "card",
            column(row(self.search, self.shelf, margins=(8, 8, 8, 0)), self.catalogue, margins=(1, 1, 1, 4)),
        )
        yours = panel("card", column(head, scrolling(panel("", self._list)), gap=2, margins=(1, 1, 1, 4)))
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
        question, budget = self.question, self.question.budget
        taken: tuple[Taken[Any], ...] = self.asked.answer.value
        left = question.left(taken)
        self._title.setText(budget.label if budget else "Yours")
        self._balance.setText(f"{budget.form(left)} left" if budget else "")
        set_tone(self._balance, "error" if left < 0 else "accent")
        words = self.search.text().strip()
        options = question.offered()
        shelves = list(dict.fromkeys(option.group for option in options if option.group))
        shelf = self.shelf.currentData() if self.shelf.currentData() in shelves else ""
        self.shelf.write([("", "Everything"), *((each, each) for each in shelves)], shelf)
        self.shelf.setVisible(len(shelves) > 1)
        # The whole shop stays within the window, so that the balance is always in view.
        tallest = TALLEST if len(options) > LONG_CATALOGUE else 340
        self._panes.setFixedHeight(max(SHORTEST, min(tallest, self.window().height() - 280)))
        wares = [Ware.of(option, budget, left) for option in options if words or shelf in ("", option.group)]
        wares = [ware for ware in wares if ware.matches(words)] if words else wares
        if question.custom and words:
            wares.append(Ware(CUSTOM + words, f"Add “{words}”", "", "Something of your own.", ""))
        self.catalogue.draw(wares)
        self._draw_rows(taken)

    def _draw_rows(self, taken: tuple[Taken[Any], ...]) -> None:
        old, self.rows, budget = self.rows, {}, self.question.budget
        for index, each in enumerate(taken):
            key = each.id, each.option.id, repr(each.option.fields)
            if key not in old:
                old[key] = TakenRow(self, each)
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
        elif self.send(self.question.added(self.asked.stored, id, {})) and id.startswith(CUSTOM):
            self.search.clear()

    def remove(self, id: str) -> None:
        self.send(tuple(entry for entry in self.question.entries(self.asked.stored) if entry.id != id))

    def set_field(self, id: str, field: str, value: FieldValue) -> None:
        entries = tuple(
            replace(entry, values={**entry.values, field: value}) if entry.id == id else entry
            for entry in self.question.entries(self.asked.stored)
        )
        self.send(entries, run=f"{self.asked.id}/{id}/{field}")

"""What every list shares: the rows that are taken, the balance, and the edits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from hero_forge.engine.fields import QUANTITY
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Rows, Taken
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.option_list import Stock, price_text, starred_in
from hero_forge.ui.questions.rows.taken_row import TakenRow
from hero_forge.ui.widgets.controls import Label, column, panel, reveal_soon, set_tone
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font


class RowsView(QuestionView[Rows[Any]]):
    def build_basket(self) -> None:
        self.balance = Label(face=font(18, True))
        self.rows: dict[object, TakenRow] = {}
        self._list = column(gap=0)
        self.basket = panel("", self._list)

    def shows_itself(self, problem: Problem) -> bool:
        return problem.shortfall

    @property
    def taken(self) -> Sequence[Taken[Any]]:
        rows: Sequence[Taken[Any]] = self.asked.answer.value
        return rows

    def stock(self) -> Stock:
        question = self.question
        options = question.offered(self.asked.stored)
        return Stock(
            options,
            starred=starred_in(self, options),
            starred_first=True,
            adds=True,
            held={row.option.id for row in self.taken},
            budget=question.budget,
            left=question.left(self.taken),
            takes_own=question.custom is not None,
        )

    def draw_basket(self) -> None:
        budget = self.question.budget
        left = self.question.left(self.taken)
        self.balance.say(f"{budget.form(left)} left" if budget else "")
        set_tone(self.balance, "error" if left < 0 else "accent")
        only_counted = {option.price for option in self.question.options} == {1}  # so "1 spell" is no news
        old = self.rows
        self.rows = {}
        for index, each in enumerate(self.taken):
            key = each.id, each.option.id, tuple(field.id for field in each.option.fields)
            if key not in old:
                old[key] = TakenRow(
                    self.basket, each, partial(self.remove, each.id), partial(self.set_field, each.id)
                )
                self._list.insertWidget(index, old[key])
            self.rows[key] = old.pop(key)
            self.rows[key].draw(
                each, "" if only_counted and each.cost == 1 else price_text(each.cost, budget)
            )
        for gone in old.values():
            gone.hide()
            self._list.removeWidget(gone)
            gone.deleteLater()

    def take(self, id: str) -> None:
        """One more of a thing that is counted, or else a new row, with the keyboard in its first blank."""
        same = [row for row in self.taken if row.option.id == id and QUANTITY.id in row.values]
        if same:
            self.set_field(same[0].id, QUANTITY.id, same[0].quantity + 1)
        elif self.send(self.question.added(self.asked.stored, id, {})) and self.rows:
            added = list(self.rows.values())[-1]
            blanks = [box for box in added.fields.values() if isinstance(box, LineEdit) and not box.text()]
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

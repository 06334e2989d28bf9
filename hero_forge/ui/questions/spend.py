"""Spending points: in a table, or with steppers on the cards of the rolls that they adjust."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect

from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Allocation, Pool, Spend, Target
from hero_forge.engine.questions.spend import cell_key
from hero_forge.engine.text.numbers import written
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.description import Description
from hero_forge.ui.questions.spend_grid import SpendGrid
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import Button, Label, Segments, column, panel, row
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font

FILTERED_ABOVE = 14


class Adjustment(NamedTuple):
    amount: int
    step: Callable[[int], object]


class _Spending(QuestionView[Spend]):
    @property
    def allocation(self) -> Allocation:
        allocation: Allocation = self.asked.answer.value
        return allocation

    def put(self, pool: Pool, target: Target, amount: int) -> None:
        key = cell_key(pool.id, target.id)
        self.send(self.question.changed(self.asked.stored, {key: amount}), run=f"{self.asked.id}/{key}")

    def step(self, pool: Pool, target: Target, by: int) -> None:
        now = self.allocation.amount(pool.id, target.id)
        amount = self.allocation.stepped(pool, target, by)
        if amount != now:
            self.put(pool, target, amount)
        elif by > 0 or now:  # Try it all the same, so that the rules say why not.
            self.put(pool, target, now + by // abs(by) if now or not target.sizes else target.sizes[0])

    def reset(self) -> None:
        cleared = {cell_key(pool, id): self.question.by_id[id].start for pool, id, _ in self.allocation}
        self.send(self.question.changed(self.asked.stored, cleared))


class AdjustView(_Spending):
    """The tally under the cards whose steppers do the spending."""

    def build(self) -> None:
        self._tally = Label(face=font(14, True))
        self._reset = Button("Reset", self.reset, "link")
        self.help = Label(wrap=True)
        line = row(self._tally, self.help, self._reset, gap=12, margins=(14, 8, 8, 8))
        line.setStretch(1, 1)
        self.add(panel("banner", line))

    def shows_itself(self, problem: Problem) -> bool:
        return problem.subject.endswith("unspent")

    def draw(self) -> None:
        pool = self.question.pools[0]
        spent = written(self.allocation.spent(pool))
        self._tally.setText(
            f"{spent} of {written(pool.budget)} points {'moved' if pool.balanced else 'spent'}"
        )
        self._reset.setEnabled(any(self.allocation))

    def adjustments(self) -> dict[str, Adjustment]:
        """By the id of the roll."""
        pool = self.question.pools[0]
        return {
            target.roll: Adjustment(self.allocation.on(target.id), partial(self.step, pool, target))
            for target in self.question.targets
        }


class SpendView(_Spending):
    def build(self) -> None:
        self.filter = LineEdit(f"Filter: {self.question.label}", "Filter")
        self.filter.setFixedWidth(130)
        self.filter.textChanged.connect(lambda: self.redraw())
        self.scope = Segments("Mine", "All")
        self.scope.chosen.connect(lambda: self.redraw())
        self._reset = Button("Reset", self.reset, "link")
        self._reset.setAccessibleName(f"Reset: {self.question.label}")
        self.grid = SpendGrid(self.question.label)
        self.grid.typed.connect(self.put)
        self.grid.stepped.connect(self.step)
        self.grid.opened.connect(self._explain)
        self.grid.daggered.connect(self.document.follow_daggers)
        self.grid.pointed.connect(self._describe)
        self._about = Description()
        self._listed: set[str] = set()
        card = panel(
            "card",
            column(self.grid, column(self._about, margins=(12, 6, 12, 6)), gap=0, margins=(1, 1, 1, 1)),
        )
        self.add(self.heading(self._reset, self.filter, self.scope), card)
        self._describe(None)

    def shows_itself(self, problem: Problem) -> bool:
        return problem.subject.endswith("unspent")

    def draw(self) -> None:
        targets = self.question.targets
        words = self.filter.text().strip().casefold()
        has_short_list = 0 < sum(target.featured for target in targets) < len(targets)
        # A row that has had points stays, or it would vanish under the player's hands at 0.
        self._listed |= {id for _, id, _ in self.allocation}
        if words:
            targets = [target for target in targets if words in target.name.casefold()]
        elif has_short_list and self.scope.index == 0:
            targets = [target for target in targets if target.featured or target.id in self._listed]
        self.scope.setVisible(has_short_list)
        self.filter.setVisible(len(self.question.targets) > FILTERED_ABOVE)
        self._reset.setEnabled(bool(self.asked.stored))
        self._about.make_room((f"{each.name}: {each.help}" for each in self.question.targets), 100)
        self.grid.draw(self.question, self.allocation, targets)

    def _describe(self, target: Target | None) -> None:
        how = "Click − or + in a box, or type a number. The arrow keys move between boxes."
        self._about.setText(f"{target.name}: {target.barred or target.help}" if target else how)

    def _explain(self, target: Target, spot: QRect) -> None:
        if score := self.document.evaluation.hero.scores.get(target.id):
            Popover(self.document, score, self.grid.viewport(), spot)

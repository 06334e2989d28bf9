"""Spending points: in a table, or with steppers on the cards of the rolls that they adjust."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Allocation, Pool, Spend, Target
from hero_forge.engine.questions.spend import cell_key
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.engine.text.numbers import signed, written
from hero_forge.engine.text.search import Fact, search
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.points.cells import SpendCells, sheet_scores
from hero_forge.ui.questions.points.foot import TableFoot
from hero_forge.ui.questions.points.grid import SpendGrid
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, Segments, column, panel, row
from hero_forge.ui.widgets.marks import Starred
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox
from hero_forge.ui.widgets.theme import font

SEARCHED_ABOVE = 14
_ROOMY = 280  # the height under which the rows need all the room
_MOVES = "Enter, Tab and the arrows go to the next box; Esc leaves the table."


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
        self.steppers: Sequence[QWidget] = ()  # the plus of each card, as the form finds them
        self._tally = Label(face=font(14, True))
        self._reset = Button("Reset", self.reset, "link")
        self.help = Label(wrap=True)
        self.help.setMinimumHeight(2 * self.help.fontMetrics().lineSpacing())
        line = row(self._tally, self.help, self._reset, gap=12, margins=(14, 8, 8, 8))
        line.setStretch(1, 1)
        self.add(panel("banner", line))

    def shows_itself(self, problem: Problem) -> bool:
        return problem.subject.endswith(("unspent", "uneven"))

    def help_text(self) -> str:
        """What is still to be evened out takes its place, since a banner would move the steppers."""
        return next((each.message for each in self._problems if each.subject == "uneven"), self.question.help)

    def focus_question(self, id: str) -> None:
        next(iter(self.steppers), self).setFocus(Qt.FocusReason.TabFocusReason)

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
        label = self.question.label
        alone = self.question.alone
        self._listed: set[str] = set()
        self._pointed = ""
        self._scores: dict[str, Score] = {}
        self._problems: Sequence[Problem] = ()
        self.search = SearchBox(f"Search: {label}")
        self.search.setFixedWidth(220 if alone else 150)
        self.search.textChanged.connect(self._searched)
        self.scope = Segments("Short list", "All")
        self.scope.chosen.connect(lambda: self.redraw())
        self._legend = Starred()
        self._reset = Button("Reset", self.reset, "link")
        self._reset.setAccessibleName(f"Reset: {label}")
        self.grid = SpendGrid(label, scrolls=alone)
        self.grid.typed.connect(self.put)
        self.grid.stepped.connect(lambda pool, target, by: self.step(pool, target, by * self.question.step))
        self.grid.opened.connect(self._explain)
        self.grid.daggered.connect(self.document.follow_daggers)
        self.grid.pointed.connect(self._point)
        self.search.serve(self.grid)
        self.no_match = NoMatch(self.search)
        self.foot = TableFoot(self.document)
        inside = column(self.grid, self.no_match, self.foot, gap=0, margins=(1, 1, 1, 1))
        inside.setStretch(0, 1)
        inside.setStretch(1, 1)
        if alone:
            self._footnote = Footnote(lambda: self.document.follow_daggers(*self._basis))
            tools = row(self.search, self.scope, self._legend, STRETCH, self._reset, margins=(0, 0, 0, 4))
            tools.setStretch(2, 1)
            tools.setAlignment(self._legend, Qt.AlignmentFlag.AlignVCenter)
            self._sources = panel("", row(self._footnote, STRETCH))
            self.add(tools, panel("card", inside), self._sources)
            self.body.setStretch(1, 1)
        else:
            self.add(self.heading(self._reset, self.search, self.scope), panel("card", inside))

    @property
    def _basis(self) -> tuple[Basis, ...]:
        return self.asked, *self.question.targets

    def shows_itself(self, problem: Problem) -> bool:
        return True

    def focus_question(self, id: str) -> None:
        self.grid.setFocus()

    def point_at(self, skill: str) -> None:
        """At the row that raises this score, which is listed if it was not."""
        if id := next((id for id, score in self._scores.items() if score.id == skill), None):
            self._listed.add(id)
            self.search.clear()
            self.draw()
            row = [target.id for target in self.grid.cells.targets].index(id)
            self.grid.go_to(self.grid.cells.nearest((row, 0)))

    def draw(self) -> None:
        question = self.question
        hero = self.document.evaluation.hero
        worth_points = [target.id for target in question.targets if not (target.barred or target.capped)]
        starred = set(hero.concept.suited(question.id, worth_points))
        # A row that has had points stays, or it would vanish under the player's hands at 0.
        self._listed |= {id for _, id, _ in self.allocation}
        featured = {target.id for target in question.targets if target.featured}
        has_short_list = 0 < len(featured) < len(question.targets)
        # Rows with figures, as spells have, are so tall that few show at once.
        first = {target.id for target in question.targets if target.figures} & starred
        targets = sorted(question.targets, key=lambda target: (bool(target.barred), target.id not in first))
        if self.search.text().strip():
            targets = [each.thing for each in search(self.search.text(), targets, _name, _facts)]
        elif has_short_list and self.scope.index == 0:
            short_list = featured | starred | self._listed
            targets = [target for target in targets if target.id in short_list]
        self.scope.setVisible(has_short_list)
        self.search.setVisible(question.alone or len(question.targets) > SEARCHED_ABOVE)
        self.search.count(len(targets), len(question.targets))
        self.no_match.draw(len(targets))
        self._reset.setEnabled(bool(self.asked.stored))
        self._scores = sheet_scores(question, hero)
        self.grid.draw(SpendCells.of(question, self.allocation, targets, self._scores, starred))
        if question.alone:
            self._legend.say("Suits your concept" if starred else "")
            self._footnote.speak_of(provenance_of(*self._basis))
        self._draw_foot()

    def _draw_foot(self) -> None:
        problems = [problem for problem in self._problems if not problem.subject.endswith("unspent")]
        self.foot.draw(self._description(), problems)
        if self.question.alone:
            roomy = self.height() >= _ROOMY
            self.foot.setVisible(roomy or bool(problems))
            self._sources.setVisible(roomy and not self._footnote.isHidden())

    def _description(self) -> str:
        target = next((each for each in self.grid.cells.targets if each.id == self._pointed), None)
        if not target:
            return self._keys()
        score = self._scores.get(target.id)
        if score and score.value != self.allocation.total(target):
            amounts = [(part.label, part.amount) for part in score.parts if not isinstance(part.amount, str)]
            parts = "; ".join(f"{label} ({signed(amount)})" for label, amount in amounts)
            return f"{target.name} is {score.shown}: {parts}."
        help = target.barred or target.help
        return f"{target.name}: {help}" if help and not self.grid.shows_help_of(target) else self._keys()

    def _keys(self) -> str:
        ticks = [len(target.sizes) == 1 for target in self.grid.cells.targets if not target.barred]
        return (
            f"Click a box, or {'press Space' if all(ticks) else 'type a number'}. {_MOVES}" if ticks else ""
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw_foot()

    def _searched(self) -> None:
        self.redraw()
        if self.search.text().strip():
            self.grid.go_to_first()

    def _point(self, target: Target) -> None:
        self._pointed = target.id
        self._draw_foot()

    def _explain(self, target: Target, spot: QRect) -> None:
        if score := self.document.evaluation.hero.scores.get(target.id):
            Popover(self.document, score, self.grid.viewport(), spot)


def _name(target: Target) -> str:
    return target.name


def _facts(target: Target) -> list[Fact]:
    return [Fact(target.help, target.figures)]

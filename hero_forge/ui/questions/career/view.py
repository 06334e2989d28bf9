"""The timeline, the tools for its selected period, and the occupations."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox

from hero_forge.engine.questions import Rows
from hero_forge.engine.steps.career import Career, Spans, moved, removed, shifted, taken_over
from hero_forge.ui.questions.base import CompositeView
from hero_forge.ui.questions.career.chooser import OccupationChooser
from hero_forge.ui.questions.career.timeline import Timeline
from hero_forge.ui.questions.problem_banner import ProblemBanner
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.controls import STRETCH, Button, Segments, column, hint, panel, row

_BOTH_FIT = 330  # in less height, the timeline and the occupations take turns
_FLAG_HELP_FITS = 700


class CareerView(CompositeView[Career]):
    def build(self) -> None:
        self.selected = len(self.composite.spans) - 1
        self.parts = Segments("Years", "Occupations")
        self.parts.chosen.connect(lambda: self._fit())
        self.timeline = Timeline()
        self.timeline.chosen.connect(self._select)
        self.timeline.moved.connect(self._move)
        self.timeline.shifted.connect(self._shift)
        self.timeline.removed.connect(self._remove)
        self.flag = QCheckBox(self.composite.flag.label)
        self.flag.setToolTip(self.composite.flag_help)
        self.flag.clicked.connect(self._set_flag)
        self._flag_help = hint(self.composite.flag_help, 12)
        self.earlier = Button("Move earlier", lambda: self._move(self.selected, self.selected - 1), "link")
        self.later = Button("Move later", lambda: self._move(self.selected, self.selected + 1), "link")
        self.remove = Button("Remove", lambda: self._remove(self.selected), "link")
        self.add = Button("Add a period", self._add, "link")
        tools = row(
            self.flag, self._flag_help, STRETCH, self.earlier, self.later, self.remove, self.add, gap=4
        )
        tools.setStretch(1, 1)
        tools.addStrut(34)
        self._years = panel("", column(self.timeline, tools, STRETCH, gap=2))
        self.chooser = OccupationChooser(self.document)
        self.chooser.previewed.connect(self.timeline.preview)
        self.chooser.taken.connect(lambda spans, index: self._become(spans, index, "Occupation"))
        self.banner = ProblemBanner(self.document)
        body = column(self.parts, self._years, self.chooser, self.banner, gap=6)
        body.setStretch(2, 1)
        self.setLayout(body)

    @property
    def _spans(self) -> Spans:
        return self.composite.spans

    def draw(self) -> None:
        career = self.composite
        count = len(self._spans)
        self.selected = min(self.selected, count - 1)
        span = self._spans[self.selected]
        self.timeline.draw(career.start, self._spans, self.selected, career.flag.label.lower())
        self.flag.setChecked(span.flagged)
        self.earlier.setEnabled(self.selected > 0)
        self.later.setEnabled(self.selected + 1 < count)
        self.remove.setEnabled(count > 1)
        self.add.setEnabled(span.years > 1 and career.earlier in self.asked)
        self.chooser.draw(career, self.selected)
        too_long = any(
            problem.question == career.earlier and not problem.subject for problem in self.problems
        )
        accept = Action("Keep the years as shown", lambda: self._become(self._spans, self.selected, "Years"))
        self.banner.draw(self.problems, *([accept] if too_long else []))
        self._fit()

    def _may_be_flagged(self) -> bool:
        career = self.composite
        if self.selected + 1 == len(self._spans):
            return career.flag.id in self.asked
        rows = self.asked[career.earlier].question
        assert isinstance(rows, Rows)
        occupation = self._spans[self.selected].occupation
        return any(career.flag in option.fields for option in rows.options if option.id == occupation)

    def _fit(self) -> None:
        both = self.height() >= _BOTH_FIT
        self.parts.setVisible(not both)
        self._years.setVisible(both or self.parts.index == 0)
        self.chooser.setVisible(both or self.parts.index == 1)
        self.banner.setVisible(bool(self.problems) and not self._years.isHidden())
        self.flag.setVisible(self._may_be_flagged())
        self._flag_help.setVisible(self._may_be_flagged() and self.width() >= _FLAG_HELP_FITS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def focus_question(self, id: str) -> None:
        (self.chooser.list if self._years.isHidden() else self.timeline.periods[self.selected]).setFocus()

    def _select(self, index: int) -> None:
        self.selected = index
        self.draw()
        self.timeline.periods[index].setFocus()

    def _become(self, spans: Spans, selected: int, label: str, run: str = "") -> bool:
        now = self.document.evaluation
        answers = self.composite.answers(spans, now.asked, now.character.answers)
        before = self.selected
        self.selected = selected
        done = self.attempt(lambda editor: editor.answer_all(answers, label, run))
        if not done:
            self.selected = before
            self.draw()
        return done

    def _move(self, index: int, to: int) -> None:
        if to == index:
            self.draw()
        elif self._become(moved(self._spans, index, to), to, "Move a period"):
            self.focus_question("")

    def _shift(self, index: int, by: int, dragged: bool) -> None:
        run = "" if dragged else f"boundary/{index}"
        self._become(shifted(self._spans, index, by), self.selected, "Years", run)

    def _remove(self, index: int) -> None:
        if len(self._spans) > 1:
            self._become(removed(self._spans, index), max(index - 1, 0), "Remove a period")
            self.focus_question("")

    def _add(self) -> None:
        """Out of the later half of the selected one, ready to be given its occupation."""
        span = self._spans[self.selected]
        spans = taken_over(self._spans, self.selected, (span.years + 1) // 2, span.occupation)
        if self._become(spans, self.selected + 1, "Add a period"):
            self.parts.select(1)
            self._fit()
            self.chooser.list.setFocus()

    def _set_flag(self, flagged: bool) -> None:
        spans = list(self._spans)
        spans[self.selected] = replace(spans[self.selected], flagged=flagged)
        self._become(spans, self.selected, self.composite.flag.label)

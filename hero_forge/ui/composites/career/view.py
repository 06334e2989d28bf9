"""The timeline, the tools for its selected period, and the occupations."""

from dataclasses import replace
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox

from hero_forge.engine.composites.career import Career, Span, Spans, moved, removed, shifted, taken_over
from hero_forge.engine.preview.period import PeriodOutlook
from hero_forge.engine.questions import Option, Rows
from hero_forge.ui.chooser.browser import OptionBrowser
from hero_forge.ui.composites.career.from_age import FromAge
from hero_forge.ui.composites.career.timeline import Timeline
from hero_forge.ui.questions.base import CompositeView
from hero_forge.ui.questions.problem_banner import ProblemBanner
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.controls import STRETCH, Button, Segments, column, hint, panel, row
from hero_forge.ui.widgets.layout_now import laid_out_later

_BOTH_FIT = 330  # in less height, the timeline and the occupations take turns
_FLAG_HELP_FITS = 700


class CareerView(CompositeView[Career]):
    def build(self) -> None:
        self.selected = len(self.composite.spans) - 1
        self._period: tuple[int, Span] | None = None  # the selected one, as it was last drawn
        self._kept = 0  # its years that a new occupation would leave as they are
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
        tools.addStrut(36)  # as tall with the flag as without
        self._years = panel("", column(self.timeline, tools, STRETCH, gap=2))
        self.from_age = FromAge()
        self.from_age.changed.connect(self._keep)
        self.browser = OptionBrowser(self.document, "Occupations", terms=self.from_age)
        self.browser.described.connect(self._show_takeover)
        self.browser.wanted.connect(self._take_over)
        self.banner = ProblemBanner(self.document)
        body = column(self.parts, self._years, self.browser, self.banner, gap=6)
        body.setStretch(2, 1)
        self.setLayout(body)

    @property
    def _spans(self) -> Spans:
        return self.composite.spans

    @property
    def wide(self) -> bool:  # type: ignore[override]
        return self.browser.needs_sheets_room

    @property
    def _can_split(self) -> bool:
        return self._spans[self.selected].years > 1 and self.composite.earlier in self.asked

    @property
    def _outlook(self) -> PeriodOutlook:
        return PeriodOutlook(self.document.evaluation, self.composite, self.selected, self._kept)

    @property
    def _newcomer(self) -> Option[Any] | None:
        """The highlighted occupation, unless the selected period has it already."""
        option = self.browser.current
        return option if option and option.id != self._spans[self.selected].occupation else None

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
        self.add.setEnabled(self._can_split)
        self._draw_occupations()
        too_long = any(
            problem.question == career.earlier and not problem.subject for problem in self.problems
        )
        accept = Action("Keep the years as shown", lambda: self._become(self._spans, self.selected, "Years"))
        with laid_out_later(self):
            self.banner.draw(self.problems, *([accept] if too_long else []))
            self._fit()

    def _draw_occupations(self) -> None:
        index, span = self.selected, self._spans[self.selected]
        if self._period != (index, span):
            self._period = index, span
            just_added = index > 0 and self._spans[index - 1].occupation == span.occupation
            self._kept = (span.years + 1) // 2 if self._can_split and not just_added else 0
            self.browser.start_again()
        outlook = self._outlook
        chosen = next((option for option in outlook.options if option.id == span.occupation), None)
        self.browser.draw(outlook, self.composite.present, chosen)

    def _show_takeover(self) -> None:
        span, new = self._spans[self.selected], self._newcomer
        start = self.composite.age_at(self.selected)
        self.from_age.draw(start, span.years, self._kept)
        self.from_age.setVisible(bool(new) and self._can_split)
        words = f"{new.label} from {start + self._kept}" if new and span.years and not new.barred else ""
        self.timeline.preview(self._kept, words)

    def _keep(self, years: int) -> None:
        self._kept = years
        self._draw_occupations()
        self.browser.look()

    def _take_over(self, occupation: str) -> None:
        if self.from_age.age.unsent.finish() and occupation != self._spans[self.selected].occupation:
            self._become(*self._outlook.career_with(occupation), "Occupation")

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
        self.browser.setVisible(both or self.parts.index == 1)
        self.banner.setVisible(bool(self.problems) and not self._years.isHidden())
        self.flag.setVisible(self._may_be_flagged())
        self._flag_help.setVisible(self._may_be_flagged() and self.width() >= _FLAG_HELP_FITS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def focus_question(self, id: str) -> None:
        if self._years.isHidden():
            self.browser.take_focus()
        else:
            self.timeline.periods[self.selected].setFocus()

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
        """The one that is previewed, or else the selected one's later half, ready for its occupation."""
        span, new = self._spans[self.selected], self._newcomer
        half = (span.years + 1) // 2
        if new and not new.barred:
            self._kept = self._kept or half
            self._take_over(new.id)
            return
        spans = taken_over(self._spans, self.selected, half, span.occupation)
        if self._become(spans, self.selected + 1, "Add a period"):
            self.parts.select(1)
            self._fit()
            self.browser.take_focus()

    def _set_flag(self, flagged: bool) -> None:
        spans = list(self._spans)
        spans[self.selected] = replace(spans[self.selected], flagged=flagged)
        self._become(spans, self.selected, self.composite.flag.label)

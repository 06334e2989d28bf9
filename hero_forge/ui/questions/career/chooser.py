"""Choosing the occupation that takes over a period, from an age, with what it would give in view."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from hero_forge.editing.career_gains import Gains, gains
from hero_forge.engine.questions import Choice, Option, Rows
from hero_forge.engine.steps.career import Career, Span, Spans, taken_over
from hero_forge.engine.text.search import Fact, search
from hero_forge.engine.text.words import counted
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.career.gains_view import GainsView, Line, lines_of
from hero_forge.ui.questions.career.occupations import Listed, OccupationList
from hero_forge.ui.sheet.daggers import dagger_button
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    RoundButton,
    column,
    hairline,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.inputs import NumberBox
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox
from hero_forge.ui.widgets.theme import serif


class OccupationChooser(QFrame):
    previewed = Signal(int, str)  # the years of the period that stay as they are, and words for the rest
    taken = Signal(object, int)  # the new spans, and which of them is the new period

    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self._career: Career
        self._index = 0
        self._period: tuple[int, Span] | None = None
        self._kept = 0
        self._facts: dict[str, list[Fact]] = {}
        self.search = SearchBox("Search the occupations", "Name, skill or kit")
        self.search.textChanged.connect(lambda: self._list(""))
        self.list = OccupationList()
        self.list.highlighted.connect(self._highlighted)
        self.list.picked.connect(self._take)
        self.search.serve(self.list)
        self.no_match = NoMatch(self.search)
        listing = panel("card", column(self.no_match, self.list, gap=0, margins=(3, 3, 1, 3)))
        sides = row(column(self.search, listing), self._make_detail(), gap=12)
        sides.setStretch(0, 1)
        sides.setStretch(1, 2)
        self.setLayout(sides)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def _make_detail(self) -> QFrame:
        self.title = Label(face=serif(22))
        self._dagger = dagger_button("this occupation", lambda: self._document.follow_daggers(self._option))
        self.gains = GainsView()
        heading = row(self.title, self._dagger)
        heading.setStretch(0, 1)
        self._area = scrolling(panel("", column(heading, self.gains, STRETCH, gap=0, margins=(14, 6, 2, 8))))
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName("What the occupation gives")
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.age = NumberBox("From age", lambda age: self._keep(int(age) - self._career.age_at(self._index)))
        self.age.setFixedWidth(48)
        sooner = RoundButton("-", "A year sooner", lambda: self.age.step_by(-1))
        later = RoundButton("+", "A year later", lambda: self.age.step_by(1))
        for button in sooner, later:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do the same in the box
        self.whole = Button("", lambda: self._keep(0), "link")
        self._when = panel("", row(Label("From age"), sooner, self.age, later, self.whole, gap=4))
        self.take = Button("Choose", self._take, "accented")
        foot = row(self._when, STRETCH, self.take, gap=0, margins=(14, 6, 8, 6))
        return panel("card", column(self._area, hairline(), foot, gap=0, margins=(1, 1, 1, 1)))

    @property
    def _span(self) -> Span:
        return self._career.spans[self._index]

    @property
    def _options(self) -> dict[str, Option[Any]]:
        is_last = self._index + 1 == len(self._career.spans)
        asked = self._document.evaluation.asked[self._career.present if is_last else self._career.earlier]
        assert isinstance(asked.question, Choice | Rows)
        return {option.id: option for option in asked.question.options}

    @property
    def _option(self) -> Option[Any] | None:
        return self._options.get(self.list.current)

    @property
    def _most_kept(self) -> int:
        return max(self._span.years - 1, 0) if self._career.earlier in self._document.evaluation.asked else 0

    def draw(self, career: Career, index: int) -> None:
        self._career = career
        self._index = index
        self._facts = {}
        current = self.list.current
        if self._period != (index, self._span):
            self._period = index, self._span
            current = self._span.occupation
            just_added = index > 0 and career.spans[index - 1].occupation == current
            self._kept = 0 if just_added else min((self._span.years + 1) // 2, self._most_kept)
        self._list(current)

    def _list(self, current: str) -> None:
        options = self._options
        starred = self._document.evaluation.hero.concept.suited(self._career.present, options)
        ranked = sorted(options.values(), key=lambda each: (bool(each.barred), each.id not in starred))
        listed = [
            Listed(
                each.id,
                each.label,
                each.barred or why or each.detail or each.help,
                each.id in starred,
                bool(each.barred),
            )
            for each, why in self._found(ranked)
        ]
        self.list.draw(listed, current or ("" if self.search.text().strip() else self._span.occupation))
        self.list.setVisible(bool(listed))
        self.search.count(len(listed), len(options))
        self.no_match.draw(len(listed))
        self._describe()

    def _found(self, options: list[Option[Any]]) -> list[tuple[Option[Any], str]]:
        found = search(self.search.text(), options, lambda option: option.label, self._facts_of)
        return [(each.thing, each.why) for each in found]

    def _facts_of(self, option: Option[Any]) -> list[Fact]:
        if option.id not in self._facts:  # each costs an evaluation, and every key asks for them all
            given = [] if option.barred else self._gains(option).names
            self._facts[option.id] = [Fact(words) for words in (*given, option.help)]
        return self._facts[option.id]

    def _outcome(self, option: Option[Any]) -> tuple[Spans, int]:
        """The career if the option were taken, and which period would be its."""
        kept = 0 if option.id == self._span.occupation else self._kept
        return taken_over(self._career.spans, self._index, kept, option.id), self._index + bool(kept)

    def _gains(self, option: Option[Any]) -> Gains:
        return gains(self._document.editor, self._career, *self._outcome(option), option.value)

    def _highlighted(self) -> None:
        self._area.verticalScrollBar().setValue(0)
        self._describe()

    def _keep(self, years: int) -> None:
        self._kept = years
        self._describe()

    def _describe(self) -> None:
        option = self._option
        is_new = option is not None and option.id != self._span.occupation
        start = self._career.age_at(self._index)
        self.age.write_number(start + self._kept, start, start + self._most_kept)
        self.whole.say(f"All {counted(self._span.years, 'year')}")
        self.whole.setEnabled(self._kept > 0)
        self._when.setVisible(is_new and self._most_kept > 0)
        self.take.say("Chosen" if option and not is_new else "Choose")
        self.take.setEnabled(is_new)
        self.title.setText(option.label if option else "")
        self._dagger.setVisible(bool(option and option.provenance.borrowed))
        lines = [Line(f"{option.barred} {option.help}".strip())] if option else []
        words = ""
        if option and not option.barred:
            spans, index = self._outcome(option)
            if is_new and self._span.years:
                words = f"{option.label} from {start + self._kept}"
                years = counted(spans[index].years, "year")
                lines = [Line(f"{option.help} It takes {years} from {self._span.label}.")]
            lines += lines_of(self._gains(option), spans[index].years)
        self.gains.draw(lines)
        self.previewed.emit(self._kept, words)

    def _take(self) -> None:
        if self.age.unsent.finish() and (option := self._option) and option.id != self._span.occupation:
            self.taken.emit(*self._outcome(option))

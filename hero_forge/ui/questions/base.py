"""What the widgets of all questions share: a caption, sending an edit, and saying what is wrong."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QWidget
from shiboken6 import isValid

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Problem, Refused, worst_of
from hero_forge.engine.questions import Choice, Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.page import Asked, Composite
from hero_forge.engine.tables.provenance import is_borrowed
from hero_forge.export.daggers import DAGGER
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.problem_actions import problem_actions
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import Label, column, hint, row
from hero_forge.ui.widgets.dialogs import Dialog, ask_gamemaster
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.keyed_grid import FULL
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.refusal_box import RefusalBox
from hero_forge.ui.widgets.theme import font

Q = TypeVar("Q", bound=Question[Any])
C = TypeVar("C", bound=Composite)


class AnswerView(QFrame):
    """Kept across evaluations. `draw` writes only what has changed, and never causes an edit.

    One with a pane to itself fills the height, scrolls its own lists, and leaves its help to the page.
    It paints nothing itself, since it is not repainted when it is resized.
    """

    wide = False  # whether a main task needs the live sheet's room
    side: QWidget | None = None  # what a main task shows in place of the live sheet

    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self.document = document
        self._refusal: RefusalBox | None = None

    def draw(self) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """For a change of the widget's own, such as a search, that is no edit."""
        self.draw()
        lay_out_now(self)

    def focus_question(self, id: str) -> None:
        """Put the keyboard where that question is answered."""
        next(iter(tab_stops(self)), self).setFocus()

    def attempt(self, change: Callable[[Editor], object]) -> bool:
        try:
            self.document.edit(change)
        except Refused as refusal:
            self._refuse(refusal, change)
            return False
        return True

    def _refuse(self, refusal: Refused, change: Callable[[Editor], object]) -> None:
        def allow(note: str) -> None:
            self.document.edit(lambda editor: editor.waive(refusal.waiver, note))
            self.attempt(change)

        self.draw()
        if not self._refusal:
            self._refusal = RefusalBox.of(self)
            self.document.changed.connect(self._withdraw_refusal)
        overrule = Action("Overrule…", lambda: ask_gamemaster(self, str(refusal), allow))
        self._refusal.say(self, str(refusal), *([overrule] if refusal.waiver else []))

    def _withdraw_refusal(self) -> None:
        if self._refusal and isValid(self._refusal):  # it may go first, as the window closes
            self._refusal.withdraw(self)

    def hideEvent(self, event: QHideEvent) -> None:
        self._withdraw_refusal()


class CompositeView(AnswerView, Generic[C]):
    """One control for several questions. It shows their problems itself."""

    def __init__(self, document: CharacterDocument, composite: C) -> None:
        super().__init__(document)
        self.composite = composite
        self.asked: dict[str, Asked] = {}
        self.problems: Sequence[Problem] = ()
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self, composite: C, asked: Sequence[Asked], problems: Sequence[Problem]) -> None:
        self.composite = composite
        self.asked = {each.id: each for each in asked}
        self.problems = problems
        self.draw()


class QuestionView(AnswerView, Generic[Q]):
    span = FULL
    marks_caption = True  # False where the view shows the dagger itself
    question: Q

    def __init__(self, document: CharacterDocument, asked: Asked) -> None:
        super().__init__(document)
        self._take(asked)
        self.caption = Label(face=font(14, True), wrap=True)
        self.help = hint()
        self.body = column(gap=4)
        self.setLayout(self.body)
        self.banner: Banner | None = None
        self.build()

    @property
    def locked(self) -> bool:
        return self.asked.id in self.document.evaluation.locks

    def build(self) -> None:
        raise NotImplementedError

    def add(self, *items: QWidget | QLayout) -> None:
        for item in items:
            if isinstance(item, QLayout):
                self.body.addLayout(item)
            else:
                self.body.addWidget(item)

    def heading(self, *tools: QWidget) -> QHBoxLayout:
        """The caption and the help, with tools at their right."""
        line = row(column(self.caption, self.help, gap=0), *tools, margins=(0, 0, 0, 4))
        line.setStretch(0, 1)
        return line

    def _take(self, asked: Asked) -> None:
        self.asked = asked
        self.question = asked.question  # type: ignore[assignment]

    def refresh(self, asked: Asked, problems: Sequence[Problem]) -> None:
        self._take(asked)
        self._problems = problems
        label = self.question.label
        # A choice is marked for what is chosen, and a list for any of its rows.
        question = asked.question
        rows = question.chosen(asked.stored) if isinstance(question, Choice) else question.basis_of_options()
        borrowed = self.marks_caption and is_borrowed((rows, asked))
        self.caption.setText(f"{label} {DAGGER}" if borrowed else label)
        self.help.say(self.help_text())
        self.draw()
        worth_saying = [problem for problem in problems if not self.shows_itself(problem)]
        if worth_saying:
            worst = worst_of(worth_saying)
            self._banner().say(
                worst.message, worst.tone, *self._fitting(problem_actions(self, self.document, worst))
            )
        elif self.banner:
            self.banner.hide()

    def help_text(self) -> str:
        return self.question.help

    def shows_itself(self, problem: Problem) -> bool:
        """Whether the widget already makes this plain, as a meter does with points still to spend."""
        return False

    def follow_dagger(self, id: str) -> None:
        """That of one of the question's options."""
        options = getattr(self.question, "options", ())
        self.document.follow_daggers(*(option for option in options if option.id == id))

    def send(self, stored: Stored, run: str = "") -> bool:
        id = self.asked.id
        return self.attempt(lambda editor: editor.answer(id, stored, run))

    def send_once_confirmed(self, stored: Stored, name: str) -> None:
        """For an answer that is final."""
        Dialog(self, name, self.question.help, verb="Make it final", confirm=lambda: self.send(stored))

    def _fitting(self, actions: list[Action]) -> list[Action]:
        return actions if self.span == FULL else [action for action in actions if action.kind == "link"]

    def _banner(self) -> Banner:
        if not self.banner:
            self.banner = Banner(stacked=self.span < FULL)
            self.body.addWidget(self.banner)
        return self.banner

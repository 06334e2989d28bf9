"""The buttons under every page of the wizard."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.questions import Rows, Spend
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.page import Asked, Page, Status
from hero_forge.engine.text.words import counted
from hero_forge.generation.autofill import fill_step
from hero_forge.ui.pages.wizard_page import MARGIN
from hero_forge.ui.widgets.controls import STRETCH, Button, row
from hero_forge.ui.widgets.layout_now import show_with_the_rest
from hero_forge.ui.widgets.present import present

_ROOMY = 760
_FILL = "Fill this step for me"
_TRY_FILL_AFTER_MS = 200  # it takes as long as several edits, so it waits for a pause


def _is_spending(asked: Asked) -> bool:
    question = asked.question
    return isinstance(question, Spend) or (isinstance(question, Rows) and bool(question.budget))


def _what_is_left(page: Page) -> str:
    """A budget is not counted, since the page gives its own figure for what is left."""
    left = page.left
    if page.status is not Status.ERROR and all(map(_is_spending, left)):
        return "More to spend"
    whose = ""
    if len(page.tabs) > 1 and (tab := left[0].question.tab):  # the one to whom the link leads
        whose = f"{page.tabs[tab]}: "
        left = [asked for asked in left if asked.question.tab == tab]
    return f"{whose}{counted(len(left), 'roll' if all(asked.is_roll for asked in left) else 'choice')} left"


class Footer(QFrame):
    moved = Signal(int)
    filled = Signal()
    sought = Signal()  # the first choice that is left
    left_wizard = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("footer")
        self.back = Button("Back", lambda: self.moved.emit(-1))
        self.back.setMinimumWidth(84)
        self.fill = Button(_FILL, self.filled.emit, dice=True)
        self.fill.setAccessibleName(_FILL)
        self.home = Button("All characters", self.left_wizard.emit)
        self.left = Button("", self.sought.emit, "link")
        self.next = Button("", lambda: self.moved.emit(1))
        self.next.setObjectName("next")
        buttons = self.back, self.fill, self.home, STRETCH, self.left, self.next
        self.setLayout(row(*buttons, margins=(MARGIN, 13, MARGIN, 13)))
        self._drawn: tuple[Evaluation, Page] | None = None
        self._tried_on: Character | None = None
        self._would_fill: dict[str, bool] = {}  # by step, for that character
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._try_fill)

    def keep_clear(self, right: int) -> None:
        present(self.layout()).setContentsMargins(MARGIN, 13, MARGIN + right, 13)

    def draw(
        self, evaluation: Evaluation, page: Page | None, following: str, first: bool, width: int
    ) -> None:
        """Start and Review have no `page`. Next always works, but is filled only when nothing is left."""
        roomy = width >= _ROOMY
        left = page.left if page else []
        self.left.say(_what_is_left(page) if page and left else "")
        show_with_the_rest(self.left, bool(left))
        self.next.say(f"Next: {following}" if roomy or not page else "Next")
        self.next.setDefault(not left)  # a state, as a change of kind is slow to restyle
        self.back.setHidden(first)
        self.home.setVisible(page is None)
        self.fill.say(_FILL if roomy else "Fill")
        self.fill.setEnabled(bool(page and page.can_be_filled and not evaluation.awaited(page)))
        self._offer_fill(evaluation, page)

    def _offer_fill(self, evaluation: Evaluation, page: Page | None) -> None:
        """Where only optional choices remain, it takes a trial to tell whether Fill would make any."""
        arrived = not (page and self._drawn and self._drawn[1].id == page.id)
        self._drawn = (evaluation, page) if page else None
        self._pause.stop()
        if (character := replace(evaluation.character, seen=())) != self._tried_on:
            self._tried_on, self._would_fill = character, {}
        if not (page and page.can_be_filled and page.complete and not page.left):
            show_with_the_rest(self.fill, bool(page and page.can_be_filled))
        elif page.id in self._would_fill:
            self.fill.setVisible(self._would_fill[page.id])
        else:
            self._pause.start(_TRY_FILL_AFTER_MS)
            if arrived:
                self.fill.setHidden(page.done)

    def _try_fill(self) -> None:
        assert self._drawn
        evaluation, page = self._drawn
        filled = fill_step(evaluation.game, evaluation.character, page.id)
        self._would_fill[page.id] = filled.character.answers != evaluation.character.answers
        self.fill.setVisible(self._would_fill[page.id])

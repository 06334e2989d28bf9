"""The buttons under every page of the wizard."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.steps.page import Page
from hero_forge.engine.text.words import counted
from hero_forge.ui.pages.wizard_page import MARGIN
from hero_forge.ui.widgets.controls import STRETCH, Button, row

_ROOMY = 760
_FILL = "Fill this step for me"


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
        self.next = Button("", lambda: self.moved.emit(1), "primary")
        buttons = self.back, self.fill, self.home, STRETCH, self.left, self.next
        self.setLayout(row(*buttons, margins=(MARGIN, 13, MARGIN, 13)))

    def draw(
        self, evaluation: Evaluation, page: Page | None, following: str, first: bool, width: int
    ) -> None:
        """Start and Review have no `page`. Next always works, but is filled only when nothing is left."""
        roomy = width >= _ROOMY
        left = page.left if page else []
        noun = "roll" if all(asked.is_roll for asked in left) else "choice"
        self.left.say(f"{counted(len(left), noun)} left")
        self.left.setVisible(bool(left))
        self.next.say(f"Next: {following}" if roomy or not page else "Next")
        self.next.set_kind("plain" if left else "primary")
        self.back.setHidden(first)
        self.home.setVisible(page is None)
        self.fill.say(_FILL if roomy else "Fill")
        self.fill.setVisible(bool(page and page.can_be_filled))
        self.fill.setEnabled(bool(page and page.can_be_filled and not evaluation.awaited(page)))

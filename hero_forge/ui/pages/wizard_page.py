"""What the wizard needs of whatever stands between the rail and the live sheet."""

from typing import Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from hero_forge.ui.widgets.controls import Label, column, hint, row
from hero_forge.ui.widgets.marks import Starred
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import serif

START = ":start"
REVIEW = ""
MARGIN = 24


class Go(Protocol):
    """To a step, to one of its questions if that is given, and there to a skill's points."""

    def __call__(self, step: str, question: str = "", skill: str = "", /) -> object: ...


class WizardPage(QWidget):
    turned = Signal()  # to another of its panes
    step: str

    @property
    def wide(self) -> bool:
        """Whether it needs the live sheet's room."""
        return True

    @property
    def side(self) -> QWidget | None:
        """What it shows in place of the live sheet."""
        return None

    def refresh(self) -> None:
        raise NotImplementedError

    def enter(self, by: int) -> None:
        """The player arrives: by Next (1), by Back (-1) or at a jump (0)."""

    def neighbour(self, by: int) -> str:
        """The title of its next or previous pane, if it has one."""
        return ""

    def advance(self, by: int) -> None:
        """To that pane."""

    def show_question(self, id: str, focus: bool) -> None:
        """Bring one of its questions into view."""

    def point_at(self, question: str, skill: str) -> None:
        """Put the cursor on a skill, if that question is in view and spends points on it."""

    def take_focus(self) -> None:
        self.setFocus()


class PageHead(QFrame):
    """The title, with tools beside it or, where they do not fit, beneath; a line of help; and advice."""

    def __init__(self, *tools: QWidget) -> None:
        super().__init__()
        self.title = Label(face=serif(28), wrap=True)
        self.lead = hint(size=14)
        self.advice = Starred()
        self._tools = row(*tools)
        self._top = row(self.title, self._tools, gap=4)
        self._top.setStretch(0, 1)
        self._tools.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setLayout(column(self._top, self.lead, self.advice, gap=1, margins=(MARGIN, 10, MARGIN, 10)))

    def say(self, title: str, lead: str, advice: str = "") -> None:
        self.title.setText(title)
        self.lead.say(lead)
        self.advice.say(advice)
        self._arrange()

    def _arrange(self) -> None:
        needed = text_width(self.title.text(), serif(28)) + self._tools.sizeHint().width() + 2 * MARGIN + 16
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.LeftToRight if needed <= self.width() else ways.TopToBottom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

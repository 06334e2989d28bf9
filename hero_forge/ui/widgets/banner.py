"""A message in the page: what happened, and the way on or back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.ui.widgets.controls import Button, ButtonKind, Label, column, row, set_tone
from hero_forge.ui.widgets.marks import mark
from hero_forge.ui.widgets.painting import Tone, painting
from hero_forge.ui.widgets.theme import colours


class Action(NamedTuple):
    words: str
    run: Callable[[], object]
    kind: ButtonKind = "link"


class Banner(QFrame):
    def __init__(self, stacked: bool = False) -> None:
        """A narrow one is `stacked`: its buttons go under its words."""
        super().__init__()
        self.setObjectName("banner")
        self.label = Label(wrap=True)
        self.buttons: list[Button] = []
        self._actions: Sequence[Action] = ()
        self._tone: Tone = "accent"
        self._row = (column if stacked else row)(gap=4, margins=(42, 7, 8, 7))
        self._row.addWidget(self.label, 1)
        self.setLayout(self._row)
        self.setMinimumHeight(40)
        self.hide()

    def say(self, words: str, tone: Tone = "accent", *actions: Action) -> None:
        """A standing note, which a screen reader gives only when the user comes to it."""
        self.label.setText(words)
        self.setAccessibleName(words)
        self._tone = tone
        set_tone(self, tone)
        if [action.words for action in actions] != [action.words for action in self._actions]:
            for button in self.buttons:
                button.hide()
                button.deleteLater()
            self.buttons = [
                Button(action.words, partial(self._act, index), action.kind)
                for index, action in enumerate(actions)
            ]
            for button in self.buttons:
                self._row.addWidget(button)
        self._actions = actions
        if self.parentWidget():
            self.show()

    def announce(self, words: str, tone: Tone, *actions: Action) -> None:
        """The answer to something that the user did, which is also read out."""
        self.say(words, tone, *actions)
        if QtGui.QAccessible.isActive():  # the first screen loads neither this class nor the module
            from hero_forge.ui.widgets.reading import announce

            announce(self, words)

    def announce_if_new(self, words: str, tone: Tone, *actions: Action) -> None:
        """For a trouble that is drawn again and again while it lasts."""
        is_new = self.isHidden() or words != self.label.text()
        (self.announce if is_new else self.say)(words, tone, *actions)

    def say_until_closed(
        self, words: str, tone: Tone, *actions: Action, holder: QWidget | None = None
    ) -> None:
        """Announced, with a Close button. A `holder` gives it margins, and shows and hides in its place."""
        if holder:
            holder.show()
        self.announce(words, tone, *actions, Action("Close", (holder or self).hide, "quiet"))

    def _act(self, index: int) -> None:
        self._actions[index].run()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            mark(painter, QRect(11, self.height() // 2 - 11, 22, 22), self._tone, colours())

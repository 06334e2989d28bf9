"""Besides choosing from the list: leaving it to chance, or inventing one's own."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.questions import Choice, Pick
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.dice import TypedDice
from hero_forge.ui.widgets.controls import Button, row
from hero_forge.ui.widgets.inputs import LineEdit

_REAL_DICE = {2, 3, 4, 6, 8, 10, 12, 20, 100}  # a D2 and a D3 are read from a D6


def id_named(question: Choice[Any] | Pick[Any], words: str) -> str:
    """Typing the name of a listed option picks that option."""
    return next((o.id for o in question.options if o.label.casefold() == words.casefold()), CUSTOM + words)


class OwnText(QWidget):
    """For what the list lacks."""

    def __init__(self, view: QuestionView[Any], take: Callable[[str], object]) -> None:
        super().__init__()
        self.box = LineEdit(f"Your own: {view.question.label}", "Or invent your own")
        self.box.setMaxLength(MAX_NAME)
        self.box.on_finish(self._send)
        self.button = Button("Use it", self.box.unsent.finish)
        self._take = take
        self.setLayout(row(self.box, self.button, margins=(0, 4, 0, 0)))

    def _send(self, typed: str) -> None:
        if words := typed.strip():
            self.box.clear()
            self._take(words)


class ChoiceDice(QWidget):
    """Rolling for a choice in place of making it."""

    def __init__(self, view: QuestionView[Choice[Any]]) -> None:
        super().__init__()
        self._view = view
        self.button = Button(
            "", lambda: view.attempt(lambda editor: editor.roll(view.asked.id)), "link", dice=True
        )
        self.typed = TypedDice(view)
        self.typed.setFixedWidth(116)
        self.setLayout(row(self.button, self.typed, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self) -> None:
        question = self._view.question
        real = _REAL_DICE.issuperset(parse_dice(question.dice).sides)
        self.button.say(f"Roll {question.dice}" if real else "Pick at random")
        self.button.setAccessibleName(f"{'Roll for' if real else 'Pick at random:'} {question.label}")
        self.typed.setVisible(real)
        self.typed.draw(question, self._view.asked.stored)

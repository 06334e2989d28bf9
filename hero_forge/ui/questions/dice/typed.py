"""The box for real dice."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, DiceQuestion
from hero_forge.engine.real_dice import spaced
from hero_forge.ui.questions.base import AnswerView
from hero_forge.ui.widgets.controls import reveal
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.inputs import LineEdit


class TypedDice(LineEdit):
    """Takes them at Enter, or when the player moves on."""

    question: DiceQuestion[Any]

    def __init__(self, view: AnswerView) -> None:
        super().__init__("Your dice")
        self._view = view
        self.is_open = False
        self.setMaxLength(60)
        self.on_finish(self._commit)

    def draw(self, question: DiceQuestion[Any], stored: object) -> None:
        self.question = question
        self.is_open = stored is None and not isinstance(question, Choice)
        dice = parse_dice(question.dice)
        wanted = "each die" if question.needs_faces else f"{dice.lowest}–{dice.highest}"
        self.setAccessibleName(f"Your dice for {question.label}, {dice}")
        self.setPlaceholderText(f"or type {wanted}" if isinstance(question, Choice) else wanted)
        words = ""
        if isinstance(stored, Rolled):
            words = " ".join(map(str, stored.faces)) if question.needs_faces else str(stored.total)
        if words != self._written:
            self.unsent.release()
            self.write(words)

    @property
    def _words(self) -> str:
        return spaced(parse_dice(self.question.dice), self.text(), self.question.needs_faces)

    @property
    def faces_so_far(self) -> list[int | None]:
        """One for each die. None where it is not typed yet, or where the total is."""
        dice = parse_dice(self.question.dice)
        faces: list[int | None] = []
        with suppress(Refused):
            faces += dice.typed(self._words, self.question.needs_faces).faces
        for word, top in zip([] if faces else self._words.split(), dice.sides, strict=False):
            faces.append(int(word) if word.isdecimal() and 1 <= int(word) <= top else None)
        return faces + [None] * (len(dice.sides) - len(faces))

    def _commit(self, typed: str) -> None:
        id, words = self.question.id, self._words
        if typed.strip() and words != self._written:
            self.question.typed(words)  # dice that cannot be are refused like any other typing
            self._view.attempt(lambda editor: editor.type_roll(id, words))
        self.write(self._written)

    def _entered(self) -> None:
        if not self.text().strip() or not self.unsent.finish():
            self.selectAll()
        elif not focus_open_roll(self.window(), start=self.window().focusWidget()):
            self._view.document.dice_typed.emit()


def focus_open_roll(window: QWidget, start: QWidget | None = None) -> bool:
    """Put the keyboard in the next empty box for dice, and say whether there is one."""
    boxes = [stop for stop in tab_stops(window) if isinstance(stop, TypedDice)]
    at = next((at for at, box in enumerate(boxes) if box is start), 0)
    box = next((box for box in (*boxes[at:], *boxes[:at]) if box.is_open), None)
    if box:
        box.setFocus(Qt.FocusReason.TabFocusReason)
        reveal(box, box.rect())
    return box is not None

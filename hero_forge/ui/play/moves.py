"""Doing something at the table: ask for its inputs and any real dice, then record it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.engine.answer import Waiting
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice, Roller
from hero_forge.engine.saved.events import Event
from hero_forge.export.daggers import daggered, footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.field_inputs import FieldInputs
from hero_forge.ui.widgets.controls import Label, column, hint
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font

PlayAction = Callable[[Roller], Event | Sequence[Event]]
Then = Callable[[], object]
WAITS = "The rules for this wait for an answer that is still open. Finish the character under Create."


def _act(document: CharacterDocument, action: PlayAction, typed: Sequence[str]) -> None:
    try:
        document.edit(lambda editor: editor.act(action, typed if document.types_dice else None))
    except Waiting:
        raise Refused(WAITS) from None


class MoveDialog(Dialog):
    """It stays open for as long as the action asks for dice. Nothing is recorded until the last is in."""

    def __init__(
        self,
        parent: QWidget,
        document: CharacterDocument,
        title: str,
        words: str,
        action: Callable[[Values], PlayAction],
        form: FieldInputs,
        *more: QWidget,
    ) -> None:
        self._document = document
        self._action = action
        self.form = form
        self._typed: list[str] = []
        self._wanted: NeedsDice | None = None
        self._so_far = hint()
        self._prompt = Label(face=font(14, True), wrap=True)
        self.dice = LineEdit("Dice")
        self.dice.setMaxLength(400)
        asking = column(self._so_far, self._prompt, self.dice, gap=4)
        for widget in self._so_far, self._prompt, self.dice:
            widget.hide()
        super().__init__(parent, title, words, form, asking, *more, verb="Record")
        self._fit()
        form.start_typing()

    def _fit(self) -> None:
        self.resize(self.width(), self.heightForWidth(self.width()))

    def ask_for(self, wanted: NeedsDice) -> None:
        self._wanted = wanted
        dice = parse_dice(wanted.dice)
        self.form.setEnabled(False)  # other inputs might call for other dice
        self.refusal.hide()
        self._prompt.say(f"{wanted.label.removesuffix(':')}: roll {dice}")
        self.dice.setAccessibleName(self._prompt.text())
        self.dice.setPlaceholderText(f"{dice.lowest} to {dice.highest}")
        self.dice.clear()
        self.dice.show()
        self.dice.setFocus()
        self._fit()

    def _go(self) -> None:
        typed = [*self._typed, self.dice.text()] if self._wanted else []
        try:
            self.check_boxes()
            _act(self._document, self._action(self.form.values), typed)
        except NeedsDice as wanted:
            if self._wanted:
                self._so_far.say(f"{self._so_far.text()} {self._wanted.label}: {typed[-1]}.".strip())
            self._typed = typed
            self.ask_for(wanted)
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
            self.dice.selectAll()
        else:
            self.accept()


def run_action(
    parent: QWidget, document: CharacterDocument, title: str, action: PlayAction, then: Then = lambda: None
) -> None:
    """At once, unless real dice must be typed. `then` follows once it is recorded. Raises Refused."""
    try:
        _act(document, action, [])
    except NeedsDice as wanted:
        words = "Roll your own dice, and type what they show."
        dialog = MoveDialog(parent, document, title, words, lambda _: action, FieldInputs(()))
        dialog.ask_for(wanted)
        dialog.accepted.connect(then)
    else:
        then()


def run_or_tell(
    parent: QWidget, document: CharacterDocument, title: str, action: PlayAction, then: Then = lambda: None
) -> None:
    try:
        run_action(parent, document, title, action, then)
    except Refused as refusal:
        Dialog(parent, title, str(refusal))


def run_move(parent: QWidget, document: CharacterDocument, move: Move, preset: Values | None = None) -> None:
    if move.fields:
        ask_move(parent, document, move, preset)
    else:
        run_or_tell(parent, document, move.label, partial(move.run, {}))


def ask_move(
    parent: QWidget, document: CharacterDocument, move: Move, preset: Values | None, *more: QWidget
) -> MoveDialog:
    form = FieldInputs(move.fields, preset)
    title = daggered(move.label.removesuffix("…"), move.provenance)
    notes = [hint(note, 12)] if (note := footnote(move.provenance)) else []
    return MoveDialog(
        parent, document, title, move.help, lambda values: partial(move.run, values), form, *more, *notes
    )


def button_words(move: Move) -> str:
    return move.label.removesuffix("…") + ("…" if move.fields else "")

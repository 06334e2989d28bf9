"""The fight: everyone in the game's order of action, and the round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hero_forge.editing.editor import Editor
from hero_forge.engine.answer import Waiting
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.party.fighter_row import FighterRow
from hero_forge.ui.party.party import Member, Party
from hero_forge.ui.play.moves import run_move
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, empty, hint, panel, row, scrolling
from hero_forge.ui.widgets.theme import font, serif


class _FightUndoStep(NamedTuple):
    """Something done on this screen, and what it takes to undo it."""

    label: str
    round: int  # before it
    documents: Sequence[CharacterDocument]  # once for each edit


def _moves(member: Member) -> Sequence[Move]:
    with suppress(Waiting):
        return member.document.evaluation.play.moves()
    return ()


class FightView(QWidget):
    chosen = Signal(CharacterDocument)
    history_changed = Signal()

    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party = party
        self.fighters: dict[Member, FighterRow] = {}
        self._arranged: list[QWidget] = []
        self.undoable: list[_FightUndoStep] = []
        self.redoable: list[_FightUndoStep] = []
        self._busy = False
        self.round = Label(face=serif(28))
        self.notice = Banner()
        self.restart = Button("New fight", lambda: self._turn_to(1, "New fight"))
        self.restart.setToolTip("Back to round 1. Wounds stay.")
        self.next = Button("Next round", self.next_round, "primary")
        self._lead = hint("In order of action. Click a name to roll; switch off those who are out.", 14)
        self._others = Label("Not in the fight", font(14, True), "muted")
        self._others.setContentsMargins(0, 10, 0, 0)
        self._lines = column(self._others, gap=6)
        head = column(row(self.round, STRETCH, self.restart, self.next), self._lead, gap=0)
        top = column(head, self.notice, margins=(24, 12, 24, 0))
        lines = scrolling(panel("", column(self._lines, STRETCH, margins=(24, 0, 12, 16))))
        self.setLayout(column(top, lines, gap=10))
        party.documents.changed.connect(self._edited)
        party.documents.closed.connect(self.forget)

    def refresh(self) -> None:
        party = self._party
        for member in self.fighters.keys() - set(party.members):
            self.fighters[member].hide()
            self.fighters.pop(member).deleteLater()
        for member in party.members:
            if member not in self.fighters:
                self.fighters[member] = FighterRow(member, self._open, self._hit, party.set_fighting)
            self.fighters[member].refresh()
        others = [self.fighters[member] for member in party.members if not member.fighting]
        arranged: list[QWidget] = [
            *(self.fighters[member] for member in party.order_of_action),
            self._others,
            *others,
        ]
        if arranged != self._arranged:
            self._arranged = arranged
            empty(self._lines)
            for line in arranged:
                self._lines.addWidget(line)
                line.raise_()  # the Tab key goes by the order of children
        self._others.setVisible(bool(others))
        self.round.setText(f"The fight: round {party.round}")
        self.restart.setEnabled(party.round > 1)

    def _open(self, member: Member) -> None:
        self.chosen.emit(member.document)

    def _hit(self, member: Member) -> None:
        if move := next((move for move in _moves(member) if move.id == "hit"), None):
            run_move(self, member.document, move)

    def _edited(self, document: CharacterDocument) -> None:
        if self.isVisible() and not self._busy and document.editor.undoable:
            change = document.editor.undoable[-1]
            name = document.evaluation.name
            self._add_undo_step(_FightUndoStep(f"{name}: {change.label}", self._party.round, [document]))
            if log := document.editor.character.log:
                event = log[-1]
                self.notice.say(". ".join(filter(None, [f"{name}: {event.title}", event.detail])))

    def next_round(self) -> None:
        """Each fighter makes the moves that the game has for a new round."""
        edited: list[CharacterDocument] = []
        refusals = []
        asking = []
        self._busy = True
        for member in self._party.order_of_action:
            document = member.document
            for move in _moves(member):
                if move.place == "round" and not member.standing.fate:
                    before = len(document.editor.undoable)
                    run = partial(move.run, {field.id: field.default for field in move.fields})
                    try:
                        document.edit(
                            partial(Editor.act, action=run, typed=[] if document.types_dice else None)
                        )
                    except NeedsDice:
                        asking.append((document, move))
                    except Refused as refusal:
                        refusals.append(f"{member.standing.name}: {refusal}")
                    edited += [document] * (len(document.editor.undoable) - before)
        self._busy = False
        self._turn_to(self._party.round + 1, "Next round", edited)
        if refusals:
            self.notice.say_until_closed(" ".join(refusals), "warning")
        for document, move in reversed(asking):  # the first to act ends up on top
            run_move(self, document, move)

    def _turn_to(self, round: int, label: str, edited: Sequence[CharacterDocument] = ()) -> None:
        self.notice.hide()
        self._add_undo_step(_FightUndoStep(label, self._party.round, edited))
        self._party.set_round(round)

    def _add_undo_step(self, step: _FightUndoStep) -> None:
        self.undoable.append(step)
        self.redoable.clear()
        self.history_changed.emit()

    def forget(self) -> None:
        """Away from this screen, each character's own undo takes over."""
        self.undoable.clear()
        self.redoable.clear()
        self.notice.hide()

    def undo(self) -> None:
        self._undo_or_redo(self.undoable, self.redoable, Editor.undo)

    def redo(self) -> None:
        self._undo_or_redo(self.redoable, self.undoable, Editor.redo)

    def _undo_or_redo(
        self, source: list[_FightUndoStep], target: list[_FightUndoStep], way: Callable[[Editor], object]
    ) -> None:
        step = source.pop()
        target.append(step._replace(round=self._party.round))
        self._busy = True
        for document in step.documents:
            document.edit(way)
        self._busy = False
        self.notice.hide()
        self._party.set_round(step.round)

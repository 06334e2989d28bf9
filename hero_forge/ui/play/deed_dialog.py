"""A deed from the Play view: its fields, and then the same working as on the fight screen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from hero_forge.engine.answer import Waiting
from hero_forge.engine.fields import Values
from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.fight.lines import Total
from hero_forge.engine.fight.worked import TableDice, Worked
from hero_forge.engine.play.alone import work_out
from hero_forge.engine.problems import Refused
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import daggered, footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.play.deed_form import MODIFIER, DeedForm
from hero_forge.ui.play.moves import WAITS
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    column,
    hint,
    panel,
    row,
    scrolling,
    set_tone,
)
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.theme import font
from hero_forge.ui.working.view import Working

CAST = "Cast a spell"
_WIDE = QSize(880, 560)
_NARROW = 540
_AROUND_THE_FORM = 185
_UNDER_THE_FORM = 90  # for the working, where it is not beside it
_UNROLLED = "Press Roll to see what comes of it. You can then type over any die, or untick what follows."


def _outcome(worked: Worked) -> str:
    """The working gives it itself, unless a sum stands in its place."""
    summed = any(isinstance(line, Total) for line in worked.lines)
    return ": ".join(filter(None, worked.conclusion[:2])) if summed and not worked.waiting else ""


class DeedDialog(Dialog):
    """Nothing changes before Apply. The `deeds` are one, or the spells to choose among."""

    def __init__(
        self,
        parent: QWidget,
        document: CharacterDocument,
        deeds: Sequence[Deed],
        preset: Values | None = None,
    ) -> None:
        self._document = document
        self._fighter = document.evaluation.play.fighter
        self._attempt = 0  # 0 until Roll is pressed
        self._typed: dict[str, str] = {}
        self._unticked: set[str] = set()
        self.worked: Worked | None = None
        self.form = DeedForm(self._fighter, deeds, preset or {})
        self.working = Working()
        self.note = hint(size=14)
        self.outcome = Label(face=font(14, True), wrap=True)
        self.roll = Button("Roll", self._roll, dice=True)
        deed = self.form.deed
        provenance = provenance_of([each.basis for each in deeds])
        result = panel("card", column(self.note, self.working, STRETCH, gap=0, margins=(14, 10, 14, 8)))
        wide = deed.kind in ("alone", "cast", "aid") and parent.window().width() > _WIDE.width()
        panes = row(self.form, result, gap=16) if wide else column(self.form, result, gap=12)
        panes.setStretch(1, 1)
        if wide:
            self.form.setFixedWidth(380)
        area = scrolling(panel("", panes))
        title, words = (CAST, "") if deed.kind == "cast" else (deed.label, deed.about)
        notes = [hint(note, 12)] if (note := footnote(provenance)) else []
        words = f"{words} Nothing changes until you press Apply.".strip()
        super().__init__(parent, daggered(title, provenance), words, area, *notes, verb="Apply")
        self.foot.insertWidget(0, self.roll)
        self.foot.insertWidget(1, self.outcome, 1)
        self.form.edited.connect(self._work)
        self.working.typed.connect(self._type)
        self.working.ticked.connect(self._tick)
        self.working.entered.connect(self.go.setFocus)
        document.changed.connect(self.close)  # the deeds are those of the character as it was
        height = self.form.sizeHint().height() + _AROUND_THE_FORM
        self.enlarge(_WIDE.expandedTo(QSize(0, height)) if wide else QSize(_NARROW, height + _UNDER_THE_FORM))
        self._work()
        self.form.start_typing()

    def _type(self, key: str, text: str) -> None:
        self._typed[key] = text
        self._work()

    def _tick(self, key: str, ticked: bool) -> None:
        (self._unticked.discard if ticked else self._unticked.add)(key)
        self._work()

    def _roll(self) -> None:
        self._attempt += 1
        self._typed, self._unticked = {}, set()
        self._work()
        if self._attempt == 1 and self.roll.hasFocus():
            self.go.setFocus()
        self.working.focus_wanted_die()

    def _worked(self) -> Worked:
        # As everywhere, neither Cancel nor Undo can improve a roll: only Roll again does.
        character, form = self._document.editor.character, self.form
        seed = character.chance(f"play/{self._fighter.state.last_event}/{self._attempt}").random()
        dice = TableDice(str(seed), self._typed, bool(self._attempt) and not self._document.types_dice)
        values = form.values
        modifier = int(values.get(MODIFIER, 0))
        try:
            return work_out(self._fighter, form.deed, values, dice, self._unticked, form.on_self, modifier)
        except Waiting:
            raise Refused(WAITS) from None

    def _work(self) -> None:
        try:
            self.worked, fault = self._worked(), ""
        except Refused as refusal:
            self.worked, fault = None, str(refusal)
        worked, real = self.worked, self._document.types_dice
        unrolled = bool(worked and worked.waiting and not (real or self._attempt))
        self.note.say(_UNROLLED if unrolled else fault)
        set_tone(self.note, "error" if fault else "muted")
        self.working.setVisible(bool(worked) and not unrolled)
        if worked and not unrolled:
            self.working.draw(worked, self.form.deed.basis)
        self.outcome.setText(_outcome(worked) if worked else "")
        self.roll.say("Clear the dice" if real else "Roll again" if self._attempt else "Roll")
        self.roll.setVisible(bool(worked and worked.throws))
        self.go.setEnabled(bool(worked) and not unrolled)
        main, other = (self.roll, self.go) if unrolled else (self.go, self.roll)
        main.setDefault(True)
        main.set_kind("primary")
        other.set_kind("plain")
        self.roll.draw_die()
        lay_out_now(self)

    def _go(self) -> None:
        if self.worked and not self.working.focus_wanted_die():
            event = self.worked.event(self._fighter)
            self.accept()
            self._document.edit(lambda editor: editor.record(event))

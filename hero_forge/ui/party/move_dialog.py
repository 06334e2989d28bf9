"""Rest or experience for the whole party: who takes part, the inputs once, any real dice, and the results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from hero_forge.editing.editor import Editor
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from hero_forge.engine.saved.character import Character
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import daggered, footnote
from hero_forge.gamemaster.party_moves import PartyMove, Result, experience, rests
from hero_forge.gamemaster.standing import is_living, standing
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.joint_edit import JointEdit
from hero_forge.ui.party.move_form import MoveForm
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, panel, scrolling, set_tone
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.forms import chain_tabs, scrolling_card, tick_box
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.reading import announce
from hero_forge.ui.widgets.theme import font


def offer_rest(
    parent: QWidget, party: Sequence[CharacterDocument], real_dice: bool = False
) -> "PartyMoveDialog":
    party = _present(party)
    moves = rests([each.evaluation for each in party])
    return PartyMoveDialog(parent, party, "rest", moves, "Rest", real_dice)


def offer_experience(
    parent: QWidget, party: Sequence[CharacterDocument], real_dice: bool = False
) -> "PartyMoveDialog":
    party = [each for each in _present(party) if not each.evaluation.hero.is_creature]
    moves = [experience([each.evaluation for each in party])]
    return PartyMoveDialog(parent, party, "experience", moves, "Roll for the ticks", real_dice)


def _present(party: Sequence[CharacterDocument]) -> list[CharacterDocument]:
    for each in party:
        each.check_for_external_changes()
    return [each for each in party if not standing(each.evaluation).fate]


class MemberLine:
    def __init__(self, document: CharacterDocument) -> None:
        self.tick = tick_box(document.name, 190)
        self.tick.setFont(font(14, True))
        self.wanted = is_living(document.evaluation)  # it outlasts a move that is not for this member
        self.tick.clicked.connect(self._choose)
        self.words = Label(face=font(14), wrap=True)
        self.words.setMinimumHeight(24)
        self.detail = hint(size=12)
        self.detail.hide()

    def _choose(self, wanted: bool) -> None:
        self.wanted = wanted

    def say(self, words: str, tone: str, detail: str = "") -> None:
        self.words.setText(words)
        set_tone(self.words, tone)
        self.detail.say(detail)
        self.tick.setAccessibleDescription(f"{words} {detail}".strip())


class PartyMoveDialog(Dialog):
    """Nothing is recorded until the last die is in. Then it stays, to show what came of it."""

    made = Signal(JointEdit, str)  # with the words for it

    def __init__(
        self,
        parent: QWidget,
        party: Sequence[CharacterDocument],
        what: str,
        moves: Sequence[PartyMove],
        verb: str,
        real_dice: bool,
    ) -> None:
        self._party, self._what, self._moves = party, what, moves
        self._before = [each.editor.character for each in party]  # the moves hold for these alone
        self._typed: dict[int, list[str]] = {}  # by member
        self._wanted: tuple[int, NeedsDice] | None = None
        self._joint: JointEdit | None = None
        self._finished = False
        self.menu = ComboBox("Kind of rest")
        self.menu.write([(str(at), daggered(it.label, it.provenance)) for at, it in enumerate(moves)], "0")
        self.form = MoveForm()
        self.real_dice = QCheckBox("Type my dice")
        self.real_dice.setChecked(real_dice or any(each.types_dice for each in party))
        self._help, self._footnote = hint(size=14), hint(size=12)
        self._inputs = panel("", column(self.menu, self._help, self.form, self.real_dice))
        self.lines = [MemberLine(each) for each in party]
        self.prompt = Label(face=font(14, True), wrap=True)
        self.dice = LineEdit("Dice")
        self.dice.setMaxLength(400)
        for hidden in self.prompt, self.dice, *[self.menu] * (len(moves) < 2):
            hidden.hide()
        body = self._inputs, self._list(), self.prompt, self.dice, self._footnote
        title = f"{what.capitalize()} for the party"
        super().__init__(parent, title, "Choose who takes part.", *body, verb=verb)
        self.menu.currentIndexChanged.connect(self._draw)
        self.go.setEnabled(False)
        if moves:
            self._draw()
        else:
            self.refusal.announce("Nobody in the party can rest.", "warning")
        self.enlarge(QSize(680, 380 + 40 * len(party)))
        (self.menu if moves[1:] else self.go).setFocus()

    def _list(self) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(1, 1)
        for at, line in enumerate(self.lines):
            grid.addWidget(line.tick, at, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(column(line.words, line.detail, gap=0), at, 1)
        lines = panel("", column(grid, STRETCH, margins=(12, 8, 4, 8)))
        return scrolling_card(scrolling(lines))

    @property
    def _move(self) -> PartyMove:
        return self._moves[self.menu.currentIndex()]

    def _draw(self) -> None:
        move = self._move
        self._help.setText(move.help)
        self._footnote.say(footnote(move.provenance))
        self.form.draw(move, [each.name for each in self._party])
        for at, line in enumerate(self.lines):
            part = move.parts.get(at)
            line.tick.setEnabled(bool(part))
            line.tick.setChecked(bool(part) and line.wanted)
            line.say(part.before if part else move.excused[at], "" if part else "muted")
        self._name_obstacles(move.parts)
        self.go.setEnabled(bool(move.parts))
        self.refusal.hide()
        chain_tabs(self.menu, *self.form.stops, self.real_dice)

    def _name_obstacles(self, members: Iterable[int]) -> list[str]:
        """Each on its member's line. Gives the names of those who have one."""
        move, values, stopped = self._move, self.form.values, []
        for at in members:
            before = move.parts[at].before
            if obstacle := move.obstacle(at, self._party[at].evaluation, values):
                self.lines[at].say(obstacle, "error", before)
                stopped.append(self._party[at].name)
            else:
                self.lines[at].say(before, "")
        return stopped

    def _go(self) -> None:
        if self._finished:
            self.accept()
            return
        try:
            self.check_boxes()
            self._take_die()
            if results := self._results():
                self._record(results)
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
            self.dice.selectAll()

    def _take_die(self) -> None:
        if self._wanted:
            at, wanted = self._wanted
            parse_dice(wanted.dice).typed(self.dice.text())
            self._typed[at].append(self.dice.text())
            self._wanted = None

    def _results(self) -> dict[int, Result]:
        """None, while a die is wanted."""
        ticked = [at for at, line in enumerate(self.lines) if line.tick.isChecked()]
        if not ticked:
            raise Refused("Tick those who take part.")
        if not self._typed and (stopped := self._name_obstacles(ticked)):
            way_on = " To go on without them, untick them." * (len(stopped) < len(ticked))
            raise Refused(f"{listed(stopped)} cannot take part, so nothing is done yet.{way_on}")
        values, results = self.form.values, {}
        for at in ticked:
            self._party[at].editor.begin_life()
            typed = self._typed.setdefault(at, []) if self.real_dice.isChecked() else None
            try:
                results[at] = self._move.tried(at, self._party[at].evaluation, values, typed)
            except NeedsDice as wanted:
                self._ask_for(at, wanted)
                return {}
        return results

    def _ask_for(self, at: int, wanted: NeedsDice) -> None:
        self._wanted = at, wanted
        dice = parse_dice(wanted.dice)
        self.prompt.say(f"{self._party[at].name} · {wanted.label.removesuffix(':')}: roll {dice}")
        self.dice.setAccessibleName(self.prompt.text())
        self.dice.setPlaceholderText(f"{dice.lowest} to {dice.highest}")
        self.dice.clear()
        self.dice.show()
        self.dice.setFocus()
        self.go.say("Record")
        self._settle()

    def _settle(self) -> None:
        """Other inputs might call for other dice."""
        self.refusal.hide()
        self._inputs.setEnabled(False)
        for line in self.lines:
            line.tick.setEnabled(False)

    def _record(self, results: dict[int, Result]) -> None:
        edits = {
            self._party[at]: partial(_become, self._before[at], each.after)
            for at, each in results.items()
            if each.after
        }
        label = self._move.label
        if edits:
            self._joint = JointEdit(edits, self._what, f"{label}, for the party")
            self.made.emit(self._joint, f"{label}: {listed(each.name for each in edits)}.")
        for at, line in enumerate(self.lines):
            if result := results.get(at):
                line.say(result.words, "ok" if result.after else "error", result.detail)
            else:
                line.say(self._move.excused.get(at, "Took no part."), "muted")
        self._settle()
        self._show_only_results()
        told = (f"{self._party[at].name}: {each.words.removesuffix('.')}" for at, each in results.items())
        announce(self, ". ".join(told))

    def _show_only_results(self) -> None:
        self._finished = True
        self.go.say("Close")
        self.go.setFocus()
        self.lead.setText(f"{self._move.label}: what came of it.")
        for done in self._inputs, self.prompt, self.dice, self.back_out:
            done.hide()
        if self._joint:
            self.refusal.say("It is on their sheets.", "ok", Action("Undo", self._undo))

    def _undo(self) -> None:
        try:
            if self._joint:
                self._joint.move()
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
        else:
            self.accept()


def _become(before: Character, after: Evaluation, editor: Editor) -> None:
    if replace(editor.character, seen=before.seen) != before:  # beginning its life is no change
        raise Refused(f"{after.name} has changed in another window. Cancel, and begin again.")
    editor.take_update(after, "")

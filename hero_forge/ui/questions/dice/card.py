"""The card of one roll."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from hero_forge.engine.odds import Outcome, term
from hero_forge.engine.questions import DiceQuestion, Roll
from hero_forge.engine.questions.reroll import Reroll
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.tables.provenance import is_borrowed
from hero_forge.engine.text.numbers import signed
from hero_forge.ui.questions.base import Q, QuestionView
from hero_forge.ui.questions.dice.die_button import DieButton
from hero_forge.ui.questions.dice.face import RollFace
from hero_forge.ui.questions.dice.look import Look, look_of
from hero_forge.ui.questions.dice.moves import RollMoves
from hero_forge.ui.questions.dice.typed import TypedDice
from hero_forge.ui.questions.points.view import Adjustment
from hero_forge.ui.sheet.daggers import dagger_button
from hero_forge.ui.widgets.controls import Button, Label, RoundButton, column, panel, row, set_tone
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.keyed_grid import HALF
from hero_forge.ui.widgets.layout_now import show_with_the_rest
from hero_forge.ui.widgets.theme import font

_HEAD = 36  # room for two lines of help, or any tool, so that the card keeps its size
_DAGGER = 20


class DiceCard(QuestionView[Q]):
    """A line that says what the roll is for, and its face."""

    span = HALF

    def build(self) -> None:
        self.setObjectName("card")
        self.body.setContentsMargins(14, 6, 10, 3)
        self.body.setSpacing(0)
        self.caption.setWordWrap(False)
        self.caption.setMinimumHeight(_HEAD)
        self.help.setFont(font(12))
        self.face = RollFace(self)
        self._name = row(self.caption, gap=0)
        self.head = row(self._name, self.help)
        self.head.setStretch(1, 1)
        self.head.addStretch()
        self.add(self.head, self.face)
        self.document.dice_mode_changed.connect(self._change_mode)

    @property
    def button(self) -> DieButton:
        return self.face.buttons[0]

    def _change_mode(self) -> None:
        if self.isVisible():  # any other is drawn when it is next shown, and its question may be gone
            self.draw()

    def add_tool(self, tool: QWidget) -> None:
        self.head.addWidget(tool)

    def focus_question(self, id: str) -> None:
        stops = tab_stops(self.face) or tab_stops(self)
        box = self.face.boxes.get(id)
        (box if box and box in stops else next(iter(stops), self)).setFocus()


class RollCard(DiceCard[DiceQuestion[Any]]):
    marks_caption = False

    def build(self) -> None:
        super().build()
        self.guests: dict[str, QuestionView[Any]] = {}
        self.again: Button | None = None
        self.dagger: Button | None = None
        self.keep: Button | None = None
        self._keep: Callable[[], object] | None = None
        self.repeats_help = False  # that of the card before it
        self._adjustment: Adjustment | None = None
        self._stepper: QWidget | None = None
        self._guest_room = column(gap=2)
        self.body.addLayout(self._guest_room)
        self.body.addStretch()

    @property
    def typed(self) -> TypedDice:
        return self.face.boxes[self.asked.id]

    def takes(self, id: str) -> bool:
        """Whether that question is answered on its dice."""
        one = self.question.one_die if isinstance(self.question, Roll) else None
        return one is not None and id in (one.choice, one.new_roll)

    def help_text(self) -> str:
        question = self.question
        evaluation = self.document.evaluation
        for each in map(evaluation.asked.__getitem__, evaluation.locks):
            offered = isinstance(each.question, Reroll) and question.id in each.question.rolls
            if offered and each.answer.value:
                return f"No longer counts: see {evaluation.page(each.step).title}."
        help = "" if self.repeats_help else question.help
        if isinstance(question, Roll) and question.caption and question.summed and not self.asked.open:
            named = question.result(self.asked.answer.value).name
            return help if named else f"{question.caption}. {help}".strip()
        return help

    def draw(self) -> None:
        moves = RollMoves(self, self.asked)
        look = self._adjusted(look_of(self.asked)._replace(solid=moves.solid))
        self.face.draw(look, moves.offered(), moves.to_type, self.question.label)
        self.setAccessibleName(self.face.accessibleName())
        self._draw_again(moves.may_pick_a_die and moves.may_roll_again and not self.document.types_dice)
        self._draw_dagger(is_borrowed(self.asked))

    def _adjusted(self, look: Look) -> Look:
        change = self._adjustment.amount if self._adjustment else 0
        rolled = look.outcome
        if not change or rolled.worth is None:
            return look
        working = f"{rolled.result} rolled{term(change)}"
        return look._replace(
            outcome=Outcome.number(rolled.worth + change, working, rolled.name), changed=True
        )

    def _draw_again(self, wanted: bool) -> None:
        """For where a click on a die does something else."""
        if wanted and not self.again:
            self.again = Button("Again", lambda: RollMoves(self, self.asked).roll_again(), "link")
            self.again.setAccessibleName(f"Roll again: {self.question.label}")
            self.add_tool(self.again)
        if self.again:
            show_with_the_rest(self.again, wanted)

    def offer_keep(self, keep: Callable[[], object] | None) -> None:
        """The way back from a re-roll that is begun, until its dice are thrown."""
        self._keep = keep
        if keep and not self.keep:
            self.keep = Button("Keep it after all", lambda: self._keep and self._keep(), "link")
            self.add_tool(self.keep)
        if self.keep:
            show_with_the_rest(self.keep, keep is not None)

    def _draw_dagger(self, wanted: bool) -> None:
        if wanted and not self.dagger:
            self.dagger = dagger_button(self.question.label, lambda: self.document.follow_daggers(self.asked))
            self.dagger.setFixedWidth(_DAGGER)
            self._name.addWidget(self.dagger)
        if self.dagger:
            show_with_the_rest(self.dagger, wanted)

    def host(self, asked: Asked, kind: type[QuestionView[Any]]) -> QuestionView[Any]:
        """Show another question on this card."""
        if asked.id not in self.guests:
            guest = self.guests[asked.id] = kind(self.document, asked)
            guest.setObjectName("")
            gap = 0 if isinstance(guest, RollCard) else 8
            guest.body.setContentsMargins(0, gap, 0, gap)
            guest.help.setFont(font(12))
            self._guest_room.addWidget(guest)
        return self.guests[asked.id]

    def adjust(self, adjustment: Adjustment | None) -> None:
        """Show a stepper for points that are moved onto this roll, or off it."""
        if not (adjustment or self._adjustment):
            return
        self._adjustment = adjustment
        if not self._stepper:
            self._change = Label(face=font(14, True))
            self._change.setFixedWidth(22)
            self._change.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.fewer = RoundButton("-", f"Lower {self.question.label}", lambda: self._step(-1))
            self.more = RoundButton("+", f"Raise {self.question.label}", lambda: self._step(1))
            self._stepper = panel("", row(self.fewer, self._change, self.more, gap=2))
            for key, by in (Qt.Key.Key_Up, 1), (Qt.Key.Key_Down, -1):
                arrow = QShortcut(key, self._stepper, partial(self._step, by))
                arrow.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self.add_tool(self._stepper)
        self._stepper.setVisible(adjustment is not None)
        if adjustment:
            self._change.setText(signed(adjustment.amount) if adjustment.amount else "0")
            set_tone(self._change, "accent" if adjustment.amount else "muted")
        self.draw()

    def _step(self, by: int) -> None:
        if self._adjustment:
            self._adjustment.step(by)

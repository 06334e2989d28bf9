"""The panel at the right: the modifier, the log and the dice."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play import actions
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLinks
from hero_forge.ui.play.cards import MoveButtons
from hero_forge.ui.play.chances import chance_shown
from hero_forge.ui.play.log import LogView
from hero_forge.ui.play.moves import PlayAction, run_action, run_or_tell
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    Segments,
    column,
    explain,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.inputs import LineEdit, NumberBox
from hero_forge.ui.widgets.theme import font, serif

_MOST_MODIFIER = 999


class DicePanel(QFrame):
    def __init__(self, document: CharacterDocument, fights: FightLinks) -> None:
        super().__init__()
        self._document = document
        self.setObjectName("livesheet")
        self.modifier = NumberBox("Modifier for the next roll")
        self.modifier.empty_is_zero = True
        self._clear_modifier()
        self.modifier.setFixedWidth(58)
        explain(self.modifier, "Added to the next score or damage that you roll, such as -20.")
        self.log = LogView(document, fights)
        self.moves = MoveButtons(document, "dice", first="link")
        self.mode = Segments("Roll for me", "Type my dice")
        self.mode.chosen.connect(lambda index: document.type_dice(bool(index)))
        for widget in self.mode, *self.mode.buttons:
            widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.dice = LineEdit("Any dice", "Dice, such as 2D6+1")
        self.refusal = Banner()
        self.dice.returnPressed.connect(self._roll_freely)
        self.go = Button("Roll", self._roll_freely)
        head = row(Label("Rolls", serif(22)), STRETCH, Label("Modifier", font(13), "muted"), self.modifier)
        body = column(
            head,
            self.log,
            self.mode,
            self.refusal,
            row(self.dice, self.go),
            self.moves,
            margins=(13, 12, 2, 8),
        )
        body.setStretch(1, 1)
        self.setLayout(column(scrolling(panel("", body)), margins=(1, 0, 0, 0)))
        document.dice_mode_changed.connect(self._show_mode)
        self._show_mode()

    @property
    def holds_typing(self) -> bool:
        return bool(self.dice.text()) or self.modifier.text() not in ("", "0")

    def _clear_modifier(self) -> None:
        self.modifier.write_number(0, -_MOST_MODIFIER, _MOST_MODIFIER)

    def _show_mode(self) -> None:
        self.mode.select(self._document.types_dice)

    def refresh(self) -> None:
        self.log.refresh()
        moves: list[Move] = []
        with suppress(Waiting):
            moves += self._document.evaluation.shown.moves
        self.moves.draw(moves)

    def roll(self, score: AnyScore) -> None:
        """The modifier is used up, so that a forgotten one cannot bend the rolls that follow."""
        play = self._document.evaluation.play
        if not self.modifier.unsent.finish():
            self.modifier.setFocus()
            return
        modifier = int(self.modifier.value())
        self._clear_modifier()
        action: PlayAction
        shown = score.shown
        if isinstance(score, Score):
            action = partial(actions.roll_against, play, score, modifier)
            with suppress(Waiting):  # the roll says so itself
                shown = chance_shown(score, play.rolled_at(score, modifier), play)
        else:
            action = partial(play.damage, score, modifier)
        run_or_tell(self, self._document, f"{score.label} {shown}", action)

    def _roll_freely(self) -> None:
        try:
            run_action(self, self._document, "Dice", partial(actions.free_roll, self.dice.text() or "1D100"))
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
        else:
            self.refusal.hide()

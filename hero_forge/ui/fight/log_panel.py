"""The panel at the right: the log, Undo last, and the dice."""

from collections.abc import Callable
from random import Random

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from hero_forge.engine.play.actions import free_roll
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.fight import Fight
from hero_forge.ui.fight.log_list import LogList
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    Segments,
    column,
    hint,
    is_enter,
    row,
    set_tone,
)
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font, serif


class LogPanel(QFrame):
    def __init__(self, undo: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("livesheet")
        self.undo = Button("Undo last", undo)
        self._empty = hint("Each exchange is listed here, with its dice.")
        self.list = LogList()
        self.mode = Segments("Roll for me", "Type my dice")
        for widget in self.mode, *self.mode.buttons:
            widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.dice = LineEdit("Any dice", "Dice, such as 2D6+1")
        self.dice.returnPressed.connect(self._roll_freely)
        self.go = Button("Roll", self._roll_freely)
        self.rolled = Label(face=font(14, True), wrap=True)
        self.rolled.hide()
        head = column(row(Label("Log", serif(22)), STRETCH, self.undo), self._empty, margins=(6, 0, 13, 0))
        foot = column(self.mode, self.rolled, row(self.dice, self.go), margins=(6, 0, 13, 0))
        body = column(head, self.list, foot, gap=5, margins=(7, 7, 0, 8))
        body.setStretch(1, 1)
        self.setLayout(body)

    def draw(self, fight: Fight) -> None:
        self.list.draw(fight)
        self.undo.setEnabled(bool(fight.log))
        self._empty.setVisible(not fight.log)

    def _roll_freely(self) -> None:
        """It is no part of the fight, so Undo last passes over it."""
        try:
            event = free_roll(self.dice.text().strip() or "1D100", Roller(Random()))
        except Refused as refusal:
            words, tone = str(refusal), "error"
        else:
            sum = "" if event.detail == event.badge else f"{event.detail} = "
            words, tone = f"{event.title}: {sum}{event.badge}", "accent"
        set_tone(self.rolled, tone)
        self.rolled.say(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(is_enter(event) and self.dice.hasFocus())  # it has rolled, and must not apply too

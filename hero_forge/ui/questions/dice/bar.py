"""Above a page's dice: whose dice are used, and a button that rolls them all."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hero_forge.engine.questions import DiceQuestion
from hero_forge.engine.questions.reroll import Reroll
from hero_forge.engine.steps.page import Page, Restart
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.dice.card import DiceCard
from hero_forge.ui.questions.dice.typed import focus_open_roll
from hero_forge.ui.widgets.controls import Button, Segments, hint, row
from hero_forge.ui.widgets.dialogs import Dialog


class DiceMode(Segments):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__("Roll for me", "Type my dice")
        self._document = document
        self.chosen.connect(self._switch)

    def _switch(self, index: int) -> None:
        self._document.type_dice(bool(index))
        if index and not focus_open_roll(self.window()):
            self.buttons[index].setFocus()  # or the digits would go wherever the keyboard was


def _about_rolling(cards: Sequence[DiceCard[Any]]) -> str:
    solid = [card.face.look.solid for card in cards if card.face.look.dice and not card.face.look.is_open]
    if not any(solid):
        return ""
    return "Click solid dice to re-roll." + ("" if all(solid) else " Outlined ones stand.")


def _about_typing(cards: Sequence[DiceCard[Any]]) -> str:
    by_face = [card.question.needs_faces for card in cards if isinstance(card.question, DiceQuestion)]
    if any(isinstance(card.question, Reroll) for card in cards):
        return "Click solid dice to begin a re-roll, then type the new ones."
    if not any(by_face):
        return "Type the total, or each die, then Enter."
    totals = "" if all(by_face) else " Where a box shows a range, the total will do."
    return f"Type each die, then Enter.{totals}"


class DiceBar(QWidget):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self.mode = DiceMode(document)
        self._hint = hint()
        self._hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.button = Button("", self._roll, dice=True)
        line = row(self.mode, self._hint, self.button)
        line.setStretch(1, 1)
        self.setLayout(line)
        document.dice_mode_changed.connect(self._draw)

    def refresh(self, page: Page, cards: Sequence[DiceCard[Any]]) -> None:
        self._about_rolling = _about_rolling(cards)
        self._about_typing = _about_typing(cards)
        restarts = [item for section in page.sections for item in section.items if isinstance(item, Restart)]
        self._step = page.id
        self._has_open = bool(self._document.editor.open_rolls(page))
        self._restart = None if self._has_open else next(iter(restarts), None)
        self._draw()

    def _draw(self) -> None:
        typing = self._document.types_dice
        self.mode.select(typing)
        about = self._about_typing if typing else self._about_rolling
        self._hint.setText(self._restart.help if self._restart else about)
        self.button.say(self._restart.label if self._restart else "Roll the page")
        # Among boxes that Enter moves through, it would be pressed by accident.
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus if typing else Qt.FocusPolicy.TabFocus)
        self.button.setEnabled(self._has_open or self._restart is not None)

    def _roll(self) -> None:
        restart = self._restart
        document = self._document
        if restart is None:
            document.edit(lambda editor: editor.roll_page(self._step))
        elif any(id in document.evaluation.locks for id in restart.rolls):
            Dialog(
                self,
                restart.label,
                f"{restart.help} The final rolls that rest on these go too.",
                verb="Roll again",
                confirm=lambda: document.edit(lambda editor: editor.restart(restart)),
            )
        else:
            document.edit(lambda editor: editor.restart(restart))

"""The top of Review: who the hero is, the numbers that matter, and the ways to the table.

The characteristics are left to the whole sheet, which stands just below.
"""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from hero_forge.engine.sheet.blocks import Band, Block
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.sheet.portrait_picker import PortraitPicker
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hairline, row, set_tone
from hero_forge.ui.widgets.theme import font
from hero_forge.ui.wizard import summary
from hero_forge.ui.wizard.hero_banner import HeroBanner

_WEAPONS, _SKILLS, _SPELLS = 3, 6, 12
_ONE_LINE_FITS = 720


class ReviewHead(QFrame):
    def __init__(
        self, document: CharacterDocument, go_play: Callable[[], object], go_print: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self._document = document
        self.portrait = PortraitPicker(document, 96)
        self.banner = HeroBanner(document.editor.game.about, 124, 32, self.portrait.picture)
        self.numbers = BlockView(document, "The hero in brief")
        self.verdict = Label(face=font(14, True), wrap=True)
        self.play = Button("Play", go_play, "accented")
        self.print = Button("Print or save as PDF", go_print, "accented")
        buttons = row(self.portrait, self.play, self.print, STRETCH)
        self._foot = row(self.verdict, buttons, margins=(16, 10, 14, 10))
        self._foot.setStretch(0, 1)
        numbers = column(self.numbers, margins=(14, 12, 14, 10))
        self.setLayout(column(self.banner, numbers, hairline(), self._foot, gap=0))

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        self.banner.draw(evaluation)
        self.portrait.refresh()
        skills = summary.good_at(evaluation, _SKILLS)
        stacks: list[Sequence[Block]] = [
            [*summary.derived(evaluation), summary.in_a_fight(evaluation, _WEAPONS)],
            [skills] if skills.lines else [],
            summary.spells(evaluation, _SPELLS),
        ]
        self.numbers.draw([Band([stack for stack in stacks if stack])])
        self.verdict.setText(
            "Ready to play" if evaluation.finished else "Still a draft, and it prints as one"
        )
        set_tone(self.verdict, "ok" if evaluation.finished else "warning")

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._foot.setDirection(ways.LeftToRight if self.width() >= _ONE_LINE_FITS else ways.TopToBottom)

"""The narrow sheet beside the wizard."""

from PySide6.QtWidgets import QFrame

from hero_forge.engine.steps.page import Status
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.sheet.portrait_picker import Portrait
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, panel, row, scrolling, set_tone
from hero_forge.ui.widgets.theme import font, serif

WIDTH = 308


class LiveSheet(QFrame):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self.setObjectName("livesheet")
        self.setFixedWidth(WIDTH)
        self._name = Label(face=serif(22), wrap=True)
        self._state = Label(face=font(13, True))
        self._role = hint()
        self._to_come = hint()
        self.footnote = hint(size=12)
        self.blocks = BlockView(document, "Character sheet", tints_changes=True)
        title = row(self._name, self._state)
        title.setStretch(0, 1)
        self.portrait = Portrait(document, 64)
        words = column(title, self._role, Label("Click a number to see why", font(12), "muted"), gap=0)
        head = row(self.portrait, words, gap=10)
        body = panel(
            "",
            column(head, self.blocks, self.footnote, STRETCH, self._to_come, gap=10, margins=(15, 14, 3, 14)),
        )
        self.setLayout(column(scrolling(body), margins=(1, 0, 0, 0)))

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        self.portrait.setVisible(bool(evaluation.character.portrait))
        self._name.setText(evaluation.name)
        self._state.setText("Ready" if evaluation.finished else "Draft")
        set_tone(self._state, "ok" if evaluation.finished else "warning")
        self._role.setText(evaluation.hero.role or "Your character so far")
        self.blocks.draw(evaluation.sheet.glance)
        self.footnote.say(footnote(provenance_of(evaluation.sheet.glance)))
        to_come = [
            page.short for page in evaluation.pages if not page.complete and page.status is Status.OPEN
        ]
        shortened = to_come if len(to_come) < 5 else [*to_come[:3], f"{len(to_come) - 3} more steps"]
        self._to_come.say(f"Still to come: {listed(shortened)}." if to_come else "")

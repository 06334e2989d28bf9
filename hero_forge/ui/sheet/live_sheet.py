"""The narrow sheet beside the wizard."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from hero_forge.engine.preview.sheet import SheetPreview
from hero_forge.engine.steps.page import Status
from hero_forge.engine.tables.provenance import FROM_THE_GAME, provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.sheet.glance_view import GlanceView, PreviewNotice
from hero_forge.ui.sheet.portrait_picker import Portrait
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, panel, row, scrolling
from hero_forge.ui.widgets.layout_now import lay_out_now, show_with_the_rest
from hero_forge.ui.widgets.still import hold_still
from hero_forge.ui.widgets.theme import font, serif

WIDTH = 308


class LiveSheet(QFrame):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self.setAccessibleName("The live sheet")
        self._document = document
        self.setObjectName("livesheet")
        self.setFixedWidth(WIDTH)
        self._name = Label(face=serif(22), wrap=True)
        self._ready = Label("Ready", font(13, True), "ok")  # one label would be slow to change colour
        self._draft = Label("Draft", font(13, True), "warning")
        self._role = hint()
        self._to_come = hint()
        self._provenance = FROM_THE_GAME
        self.footnote = Footnote(lambda: document.follow_daggers(self._provenance))
        self.blocks = GlanceView(document)
        self.notice = PreviewNotice()
        self._preview: Callable[[], SheetPreview] | None = None
        title = row(self._name, self._ready, self._draft)
        title.setStretch(0, 1)
        self.portrait = Portrait(document, 64)
        self._tip = Label("Click a number to see why", font(12), "muted")
        for each in self._tip, self.notice:  # one takes the other's place, and nothing moves
            each.setFixedHeight(26)
        words = column(title, self._role, gap=0)
        head = column(
            row(self.portrait, words, gap=10), self._tip, self.notice, gap=4, margins=(15, 12, 13, 8)
        )
        body = panel(
            "",
            column(self.blocks, self.footnote, STRETCH, self._to_come, gap=8, margins=(15, 0, 3, 14)),
        )
        hold_still(body)
        whole = column(head, scrolling(body), gap=0, margins=(1, 0, 0, 0))  # the notice never scrolls away
        whole.setStretch(1, 1)
        self.setLayout(whole)
        document.previewed.connect(self._take_preview)
        document.changed.connect(self._drop_preview)

    def _drop_preview(self) -> None:
        """The wizard refreshes it next."""
        self._preview = None

    def _take_preview(self, preview: Callable[[], SheetPreview] | None) -> None:
        if preview or self._preview:
            self._preview = preview
            if self.isVisible():
                self._draw_blocks()
                lay_out_now(self)

    def _draw_blocks(self) -> None:
        preview = self._preview() if self._preview else None
        blocks = preview.blocks if preview else self._document.evaluation.sheet.glance
        self.notice.say(preview.label if preview else "")
        self._tip.setVisible(preview is None)
        self.blocks.show_blocks(blocks, preview)
        self._provenance = provenance_of(blocks)
        self.footnote.speak_of(self._provenance)

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        self.portrait.setVisible(bool(evaluation.character.portrait))
        self._name.setText(evaluation.name)
        show_with_the_rest(self._ready, evaluation.finished)
        show_with_the_rest(self._draft, not evaluation.finished)
        self._role.setText(evaluation.hero.role or "Your character so far")
        self._draw_blocks()
        to_come = [
            page.short for page in evaluation.pages if not page.complete and page.status is Status.OPEN
        ]
        shortened = to_come if len(to_come) < 5 else [*to_come[:3], f"{len(to_come) - 3} more steps"]
        self._to_come.say(f"Still to come: {listed(shortened)}." if to_come else "")

"""What a character gains and loses after creation, and the journal."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play import actions
from hero_forge.engine.questions.plain import MAX_NOTES
from hero_forge.engine.sheet.blocks import Prose
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.form_view import FormView
from hero_forge.ui.play.cards import Card, show_if, title
from hero_forge.ui.play.moves import ask_move
from hero_forge.ui.play.trackers import Gauges
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hint, panel, row, scrolling
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.inputs import TextEdit
from hero_forge.ui.widgets.theme import font

_JOURNAL = actions.journal("").title


class JournalCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self.note = TextEdit("A new note in the journal", self._record, MAX_NOTES, waits=True, lines=2)
        self.refusal = Banner()
        self.note.setPlaceholderText("What happened, who was met, what is owed")
        self.add = Button("Add", self._add)
        self._blocks = BlockView(document, "Journal")
        self.notes: list[str] = []
        self.fold = Fold("Earlier notes", "Remove one in the log.", self.refresh)
        writing = row(title("Journal"), self.note, self.add, gap=12)
        writing.setStretch(1, 1)
        super().__init__(document, writing, self.refusal, self._blocks, self.fold)

    def draw(self) -> None:
        log = self.document.evaluation.character.log
        notes = [f"{event.date}: {event.detail}" for event in reversed(log) if event.title == _JOURNAL]
        show_if(self.fold, len(notes) > 1)
        if not self.fold.isChecked():
            notes = notes[:1]
        if notes != self.notes:
            self.notes = notes
            self._blocks.draw([Prose("", notes)])

    def _add(self) -> None:
        if self.note.unsent.held:
            self.note.unsent.send()
        else:
            self.refusal.announce("Write a note first.", "error")

    def _record(self, words: str) -> None:
        self.refusal.hide()
        self.note.write("")
        self.document.edit(lambda editor: editor.record(actions.journal(words.strip())))


class PurseCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self.amount = Label(face=font(18, True))
        self.change = Button(
            "Receive or spend…", lambda: ask_move(self, document, document.evaluation.play.money_move(), None)
        )
        self.share = Button("Give or split…", lambda: document.offer_gift())
        super().__init__(document, row(title("Money"), self.amount, STRETCH, self.change, self.share, gap=12))

    def draw(self) -> None:
        hero = self.document.evaluation.hero
        self.amount.setText(hero.currency.write(hero.money.exact))


class SpentCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self.gauges = Gauges(document)
        words = "The list below counts these as new. Put back here whatever you recover, mend or replace."
        super().__init__(document, title("Spent and worn"), hint(words), self.gauges)

    def draw(self) -> None:
        with suppress(Waiting):  # a draft has used nothing
            self.gauges.draw(self.document.evaluation.play.arm_gauges())
        show_if(self, bool(self.gauges.rows))


class BelongingsScreen(QWidget):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self.journal = JournalCard(document)
        self.page = FormView(document, "life", lambda *_: None)
        self.purse = PurseCard(document)
        self.spent = SpentCard(document)
        body = column(self.journal, self.purse, self.spent, self.page, STRETCH, gap=12)
        content = panel("", body)
        content.setMinimumWidth(1)
        self.setLayout(column(scrolling(content)))

    def refresh(self) -> None:
        self._document.editor.begin_life()  # here, since undo can go back to before it was first opened
        if life := self._document.evaluation.life:
            self.page.show_part(life.sections, life.problems)
        self.journal.refresh()
        self.purse.refresh()
        self.spent.refresh()

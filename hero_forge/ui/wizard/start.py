"""The first page: what kind of hero to make."""

from collections.abc import Callable

from hero_forge.engine.concepts import concepts
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.wizard_page import MARGIN, START, PageHead, WizardPage
from hero_forge.ui.widgets.controls import STRETCH, column
from hero_forge.ui.widgets.inputs import ComboBox


class StartPage(WizardPage):
    step = START

    def __init__(self, document: CharacterDocument, go: Callable[[str], object]) -> None:
        super().__init__()
        self._document = document
        self._head = PageHead()
        self.concept = ComboBox("Kind of hero")
        self.concept.activated.connect(self._choose)
        self.setLayout(column(self._head, column(self.concept, margins=(MARGIN, 0, MARGIN, 0)), STRETCH))

    def _choose(self) -> None:
        id = self.concept.currentData()
        self._document.edit(lambda editor: editor.set_concept(id))

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        concept = evaluation.hero.concept
        offered = concepts(evaluation.character.game).values()
        self.concept.write([("", "Any"), *((each.id, each.name) for each in offered)], concept.id)
        self._head.say("What kind of hero?", concept.help or "It advises you, and forbids nothing.")

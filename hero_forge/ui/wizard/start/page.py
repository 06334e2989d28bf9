"""The first page: what kind of hero to make."""

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent

from hero_forge.engine.concepts import Concept, concepts
from hero_forge.engine.saved.campaign import Recipe
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.wizard_page import MARGIN, REVIEW, START, Go, WizardPage
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hint, panel, row, scrolling
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.wizard.start.concept_cards import HALF_GAP, ConceptCards
from hero_forge.ui.wizard.start.primer import PrimerCard
from hero_forge.ui.wizard.start.rolled_hero import RolledHero
from hero_forge.ui.wizard.start.roller import HeroRoller

_SIDE_SHARE = 0.283
_SIDE_WIDTHS = 280, 400
_SIDE_HEIGHT = 780
_ADVICE_FITS = 1000


class StartPage(WizardPage):
    step = START

    def __init__(self, document: CharacterDocument, go: Go) -> None:
        super().__init__()
        self._document = document
        self._go = go
        game, character = document.editor.game, document.editor.character
        self._concepts = concepts(game.about.id)
        self._concept: str | None = None  # as it was at the last refresh
        self._recipe: Recipe | None = None  # of the heroes who are rolled
        self.roller = HeroRoller(game, character.campaign, self)
        self.cards = ConceptCards(game.about, list(self._concepts.values()))
        self.cards.picked.connect(self._pick)
        self.without = Button("Go without one", self._go_without, "link")
        self._advice = Label("It marks what suits you at each step, and forbids nothing.", font(13), "muted")

        words = column(
            Label("What kind of hero?", serif(28), wrap=True), margins=(HALF_GAP, 0, HALF_GAP, 0), gap=1
        )
        if game.about.primer:
            words.addWidget(hint(f"Three things to know about {game.about.title} before you begin.", 14))
            words.addSpacing(9)
            words.addWidget(PrimerCard(game.about.primer))
        title = Label("Choose a concept", serif(18), "accent")
        heading = row(title, self._advice, STRETCH, self.without, gap=10, margins=(HALF_GAP, 0, 0, 0))
        choice = panel("", column(heading, self.cards, gap=2))
        body = column(words, choice, STRETCH, gap=8, margins=(MARGIN - HALF_GAP, 10, 0, 0))
        body.setStretch(2, 1)
        self.scroll_area = scrolling(panel("", body))
        choice.setVisible(bool(self._concepts))
        self.rolled = RolledHero(document, self.roller, self._keep, self.roll_another)
        self.rolled.setMaximumHeight(_SIDE_HEIGHT)
        side = column(self.rolled, STRETCH, gap=0, margins=(0, 23, MARGIN, 12))
        side.setStretch(0, 1)
        self.setLayout(row(self.scroll_area, side, gap=4))

    def refresh(self) -> None:
        character = self._document.editor.character
        if character.campaign != self.roller.campaign:
            self.roller.follow(character.campaign)
            self._concept = None
        if character.concept != self._concept:
            self._concept = character.concept
            self._recipe = self._concepts.get(character.concept)
            shown = self.roller.hero
            if self.roller.rolling or not shown or shown.character.concept != character.concept:
                self.roller.roll(self._recipe)
        self.cards.show_picked(character.concept)
        self.rolled.refresh()

    def offer(self, recipe: Recipe | None) -> None:
        """For a player who came for a rolled hero: one of this kind, with the focus on Keep."""
        if isinstance(recipe, Concept):
            self._pick(recipe.id)
        elif recipe:
            self._recipe = recipe
            self.roller.roll(recipe)
        self.rolled.take_focus()

    def roll_another(self) -> None:
        if not self.roller.rolling:
            self.roller.roll(self._recipe)

    def _pick(self, id: str) -> None:
        self._document.edit(lambda editor: editor.set_concept(id))

    def _go_without(self) -> None:
        self._pick("")
        self._go(self._document.evaluation.pages[0].id)

    def _keep(self) -> None:
        assert self.roller.hero
        if self._document.begun:
            self._document.keep_separately(self.roller.hero)
        else:
            self._document.keep(self.roller.hero)
            self._go(REVIEW)

    def take_focus(self) -> None:
        (self.cards if self._concepts else self.rolled).setFocus()

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.roller.pause(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.roller.pause(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = _SIDE_WIDTHS
        self.rolled.setFixedWidth(min(max(round(self.width() * _SIDE_SHARE), least), most))
        self._advice.setVisible(self.width() >= _ADVICE_FITS)

"""Beside a step's questions: the choice of a concept, its advice, and what a veteran would point out."""

from PySide6.QtWidgets import QFrame

from hero_forge.engine.concepts import concepts
from hero_forge.engine.evaluation import Evaluation
from hero_forge.generation.hints import hints
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import Label, column, hint, panel, row
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.theme import font

_WHAT_FOR = "Optional. It advises you and steers what is filled in for you, and forbids nothing."


class Guidance(QFrame):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self.concept = ComboBox("Kind of hero")
        self.concept.setFixedWidth(190)
        self.concept.activated.connect(self._choose)
        self._help = hint()
        chooser = row(Label("Kind of hero", font(14, True)), self.concept, self._help, gap=10)
        chooser.setStretch(2, 1)
        self._chooser = panel("", chooser)
        self.advice = Banner()
        self.setLayout(column(self._chooser, self.advice))

    def _choose(self) -> None:
        id = self.concept.currentData()
        self._document.edit(lambda editor: editor.set_concept(id))

    def refresh(self, step: str) -> None:
        """The concept is chosen on the first step."""
        evaluation = self._document.evaluation
        character, concept = evaluation.character, evaluation.hero.concept
        offered = concepts(character.game).values()
        choosing = bool(offered) and step == evaluation.game.steps[0].id and not character.from_paper
        self._chooser.setVisible(choosing)
        if choosing:
            self.concept.write([("", "Any"), *((each.id, each.name) for each in offered)], concept.id)
            self._help.setText(concept.help or _WHAT_FOR)
        advice = concept.advice.get(step, "")
        self.advice.say(f"{concept.name}: {advice}")
        self.advice.setVisible(bool(advice))
        self.setVisible(choosing or bool(advice))


class HintBar(QFrame):
    """It stands over the footer, where it is always in view, and moves nothing under the mouse."""

    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()
        self.setLayout(column(self.banner, margins=(24, 6, 24, 8)))

    def refresh(self, evaluation: Evaluation, step: str) -> None:
        """One hint at a time, the worst first. Review, which is no step, lists them itself."""
        found = hints(evaluation) if step else []
        amiss = next((each.message for each in found if each.step == step), "")
        self.banner.say(amiss, "warning")
        self.setVisible(bool(amiss))

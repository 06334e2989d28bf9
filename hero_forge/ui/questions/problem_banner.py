"""The worst of a control's problems, with what can be done about it."""

from collections.abc import Sequence

from hero_forge.engine.problems import Problem, worst_of
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.problem_actions import problem_actions
from hero_forge.ui.widgets.banner import Action, Banner


class ProblemBanner(Banner):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document

    def draw(self, problems: Sequence[Problem], *remedies: Action) -> None:
        """With no problem, it hides."""
        if not problems:
            self.hide()
            return
        worst = worst_of(problems)
        self.say(worst.message, worst.tone, *remedies, *problem_actions(self, self._document, worst))

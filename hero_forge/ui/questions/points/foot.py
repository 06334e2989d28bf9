"""The line under a points table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from hero_forge.engine.problems import Problem
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.problem_banner import ProblemBanner
from hero_forge.ui.widgets.controls import column, hairline, hint

_HEIGHT = 54


class TableFoot(QFrame):
    """It describes the row pointed at, or says what is wrong. Its height is fixed, so nothing moves."""

    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self.about = hint()
        self.about.setContentsMargins(12, 0, 12, 0)
        self.banner = ProblemBanner(document)
        self.setLayout(column(hairline(), self.about, self.banner, gap=0))
        self.setFixedHeight(_HEIGHT)

    def draw(self, description: str, problems: Sequence[Problem]) -> None:
        self.about.say("" if problems else description)
        self.banner.draw(problems)

"""What a veteran would point out on a step."""

from PySide6.QtWidgets import QFrame

from hero_forge.engine.evaluation import Evaluation
from hero_forge.generation.hints import hints
from hero_forge.ui.pages.wizard_page import REVIEW, START
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import column


class HintBar(QFrame):
    """It stands over the footer, where it is always in view, and moves nothing under the mouse."""

    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()
        self.setLayout(column(self.banner, margins=(24, 6, 24, 8)))

    def refresh(self, evaluation: Evaluation, step: str) -> None:
        """One hint at a time, the worst first. Review, which is no step, lists them itself."""
        found = [] if step in (START, REVIEW) else hints(evaluation)
        amiss = next((each.message for each in found if each.step == step), "")
        self.banner.say(amiss, "warning")
        self.setVisible(bool(amiss))

"""What a veteran would point out on a step, with the way to put it right."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.fixes import fix_for
from hero_forge.editing.outfit.shop import Shop, outfit_in
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.profile import Hint
from hero_forge.engine.questions import Ledger, Spend
from hero_forge.generation.hints import hints
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.wizard_page import REVIEW, START, Go
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import column
from hero_forge.ui.widgets.refusal_box import RefusalBox


def _mended_at(evaluation: Evaluation, hint: Hint) -> str:
    """On its step: the shop, the question of the hint's own name, or where points are spent."""
    outfit = outfit_in(evaluation)
    questions = [asked.question for asked in evaluation.page(hint.step).asked()]
    shop = [question.id for question in questions if outfit and outfit.claims(question.id)]
    named = [question.id for question in questions if question.id == hint.id]
    spent = [question.id for question in questions if isinstance(question, Spend | Ledger)]
    return next(iter(shop + named + spent), "")


class HintActions:
    """The buttons of a hint: the purchase that mends it or else the way to its step, and Not now."""

    def __init__(self, parent: QWidget, document: CharacterDocument, go: Go) -> None:
        self._parent = parent
        self._document = document
        self._go = go
        self._shop: Shop | None = None

    def of(self, hint: Hint, step: str) -> list[Action]:
        """As shown on `step`."""
        evaluation = self._document.evaluation
        actions = []
        outfit = outfit_in(evaluation)
        if hint.need and outfit:
            self._shop = Shop(evaluation, outfit, self._shop)
            if fix := fix_for(self._shop, hint.need):
                actions.append(Action(fix.words, partial(self._buy, fix.change), "plain"))
        if hint.step != step:
            question = _mended_at(evaluation, hint)
            actions.append(Action("Go there", partial(self._go, hint.step, question)))
        silence = partial(self._document.edit, lambda editor: editor.silence(hint.key))
        return [*actions, Action("Not now", silence)]

    def _buy(self, change: OutfitChange) -> None:
        try:
            self._document.edit(change.apply)
        except Refused as refusal:
            RefusalBox.of(self._parent).say(self._parent, str(refusal))


class HintBar(QFrame):
    """It stands over the footer, and keeps its room until the player leaves the step, so nothing jumps."""

    def __init__(self, document: CharacterDocument, go: Go) -> None:
        super().__init__()
        self._actions = HintActions(self, document, go)
        self._step = ""
        self.banner = Banner()
        self.setLayout(column(self.banner, margins=(24, 0, 24, 8)))

    def refresh(self, evaluation: Evaluation, step: str) -> None:
        """One hint at a time, the worst first. Review, which is no step, lists them itself."""
        hint = None if step in (START, REVIEW) else next(iter(hints(evaluation, step)), None)
        keeps_room = step == self._step and self.isVisible()
        self._step = step
        self.setMinimumHeight(self.height() if keeps_room else 0)
        if hint:
            self.banner.say(hint.message, "warning", *self._actions.of(hint, step))
        else:
            self.banner.hide()
        self.setVisible(bool(hint) or keeps_room)

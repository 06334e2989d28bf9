"""What a veteran would point out on a step, with the way to put it right."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.editing.outfit.fixes import Fix, fix_for, shortfall_for, side_effects
from hero_forge.editing.outfit.shop import Shop, outfit_in
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.profile import Hint, Need
from hero_forge.engine.questions import Rows, Spend
from hero_forge.engine.steps.page import Asked
from hero_forge.generation.hints import hints
from hero_forge.ui.composites.outfit.view import OutfitView
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.wizard_page import REVIEW, START, Go
from hero_forge.ui.questions.problem_actions import apply_fix
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import column

_NONE: Mapping[str, QWidget] = MappingProxyType({})


def _mended_at(evaluation: Evaluation, hint: Hint) -> str:
    """The question that it names or else, on its step: the shop, where points are spent, or the first."""
    if hint.question in evaluation.asked:
        return hint.question
    outfit = outfit_in(evaluation)
    page = evaluation.page(hint.step)
    items = (item for section in page.sections if not section.folded for item in section.items)
    questions = [item.question for item in items if isinstance(item, Asked)]
    named = [asked.id for asked in page.asked() if asked.id == hint.id]
    shop = [each.id for each in questions if outfit and outfit.claims(each.id)]
    spent = [each.id for each in questions if isinstance(each, Spend | Rows)]
    return next(iter(shop + named + spent + [each.id for each in questions]), "")


class HintWriter:
    """Puts a hint in a banner, with the change that mends it, the way to its question, and Not now."""

    def __init__(self, parent: QWidget, document: CharacterDocument, go: Go) -> None:
        self._parent = parent
        self._document = document
        self._go = go
        self._shop: Shop | None = None
        # In that shop, by the hint's words, each with its side effects. They take trials to find.
        self._fixes: dict[str, tuple[Fix | None, str]] = {}

    def write(self, banner: Banner, hint: Hint, in_view: Mapping[str, QWidget] = _NONE) -> None:
        """`in_view` are the views that the player has at hand, by question id."""
        evaluation = self._document.evaluation
        words, actions = hint.message, []
        outfit = outfit_in(evaluation)
        if hint.need and outfit:
            if not self._shop or self._shop.evaluation is not evaluation:
                shops = (view.shop for view in in_view.values() if isinstance(view, OutfitView))
                drawn = next((shop for shop in shops if shop.evaluation is evaluation), None)
                self._shop, self._fixes = drawn or Shop(evaluation, outfit, self._shop), {}
            if hint.message not in self._fixes:
                fix = fix_for(self._shop, hint.need)
                self._fixes[hint.message] = fix, side_effects(self._shop, fix) if fix else ""
            fix, effects = self._fixes[hint.message]
            if isinstance(hint.need, Need):
                words = f"{words} {shortfall_for(self._shop, hint.need)}".strip()
            if fix:
                words = f"{words} {effects}".strip()
                mend = partial(apply_fix, self._parent, self._document, fix.change.apply)
                actions.append(Action(fix.words, mend, "plain"))
        question = _mended_at(evaluation, hint)
        step = evaluation.asked[question].step if question else hint.step
        go = partial(self._go, step, question, hint.skill)
        if question not in in_view:
            actions.append(Action("Go there", go))
        elif not actions:
            actions.append(Action("Show me", go))
        silence = partial(self._document.edit, lambda editor: editor.silence(hint.key))
        banner.say(words, "warning", *actions, Action("Not now", silence))


class HintBar(QFrame):
    """It stands over the footer."""

    def __init__(self, document: CharacterDocument, go: Go) -> None:
        super().__init__()
        self._writer = HintWriter(self, document, go)
        self.banner = Banner()
        self.setLayout(column(self.banner, margins=(24, 0, 24, 8)))

    def refresh(self, evaluation: Evaluation, step: str, in_view: Mapping[str, QWidget]) -> None:
        """The worst that can be mended in this pane, or else the worst. Review lists them itself."""
        found = [] if step in (START, REVIEW) else hints(evaluation, step)
        hint = min(found, key=lambda each: _mended_at(evaluation, each) not in in_view, default=None)
        if hint:
            self._writer.write(self.banner, hint, in_view)
        self.setVisible(hint is not None)

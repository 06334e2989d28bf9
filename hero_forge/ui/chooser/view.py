"""A choice that has a pane to itself."""

from typing import Any

from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.questions import Choice
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.ui.chooser.browser import OptionBrowser
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.choice.other_ways import ChoiceDice, OwnText, id_named


class Chooser(QuestionView[Choice[Any]]):
    def build(self) -> None:
        question = self.question
        self.dice = ChoiceDice(self) if question.dice else None
        self.own = OwnText(self, self._invent) if question.custom else None
        other_ways = [each for each in (self.dice, self.own) if each]
        self.browser = OptionBrowser(self.document, question.label, other_ways)
        self.browser.wanted.connect(self._choose)
        self.body.addWidget(self.browser, 1)

    @property
    def wide(self) -> bool:  # type: ignore[override]
        return self.browser.needs_sheets_room

    def draw(self) -> None:
        question = self.question
        if self.dice:
            self.dice.draw()
        outlook = ChoiceOutlook(self.document.evaluation, question)
        self.browser.draw(
            outlook, question.common_id, question.chosen(self.asked.stored), bool(question.fixed_by)
        )

    def focus_question(self, id: str) -> None:
        self.browser.take_focus()

    def _invent(self, words: str) -> None:
        self._choose(id_named(self.question, words))

    def _choose(self, id: str) -> None:
        option = next((each for each in self.question.options if each.id == id), None)
        chosen = self.question.chosen(self.asked.stored)
        if chosen and chosen.id == id and self.asked.stored is not None:
            return
        if self.question.final and not self.locked and not (option and option.barred):
            self.send_once_confirmed(id, option.label if option else id.removeprefix(CUSTOM))
        else:
            self.send(id)

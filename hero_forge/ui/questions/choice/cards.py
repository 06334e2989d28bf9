"""Choosing one thing or several from cards."""

from collections.abc import Sequence
from typing import Any, TypeVar

from PySide6.QtGui import QKeyEvent

from hero_forge.engine.dice import Rolled
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Choice, Option, Pick
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.choice.option_grid import OptionGrid, OptionText
from hero_forge.ui.questions.choice.other_ways import ChoiceDice, OwnText, id_named
from hero_forge.ui.questions.choice.tally import TallyPlace
from hero_forge.ui.questions.option_list import common_help, found_by, starred_in
from hero_forge.ui.widgets.controls import STRETCH, Button, column, panel, reveal_soon, row, scrolling
from hero_forge.ui.widgets.search_box import NoMatch, SearchBox

FOLDS_ABOVE = 9
SEARCHED_ABOVE = 12
_SETTLED = "This choice is settled. Only the gamemaster can reopen it."

Q = TypeVar("Q", bound=Choice[Any] | Pick[Any])


def _stars_first(faces: Sequence[OptionText]) -> list[OptionText]:
    """Groups stay whole. Those with the greatest share of stars lead."""
    groups: dict[str, list[OptionText]] = {}
    for face in faces:
        groups.setdefault(face.group, []).append(face)
    ranked = sorted(groups.values(), key=lambda group: -sum(face.starred for face in group) / len(group))
    return [face for group in ranked for face in sorted(group, key=lambda face: not face.starred)]


class CardsView(QuestionView[Q]):
    """A long list has a search, and folds down to what is chosen, so that what follows is in view."""

    def build_cards(self, several: bool) -> None:
        self.grid = OptionGrid(several)
        self.grid.picked.connect(self.pick)
        self.grid.daggered.connect(self.follow_dagger)
        self.search = SearchBox(f"Search: {self.question.label}")
        self.search.setFixedWidth(190)
        self.search.textChanged.connect(lambda: self.redraw())
        self.search.returnPressed.connect(self._pick_first)
        self.no_match = NoMatch(self.search)
        self.change = Button("", self.unfold, "link")
        self.change.setAccessibleName(f"Show all: {self.question.label}")
        self.own = OwnText(self, lambda words: self.pick(id_named(self.question, words)))
        self.unfolded = False

    def pick(self, id: str) -> None:
        raise NotImplementedError

    def unfold(self) -> None:
        self.unfolded = True
        self.redraw()

    def draw_cards(self, chosen: Sequence[Option[Any]], folded: bool) -> None:
        question = self.question
        options = [*question.options, *(option for option in chosen if option.id.startswith(CUSTOM))]
        searched = len(options) > SEARCHED_ABOVE and not folded
        words = self.search.text().strip() if searched else ""
        shown = chosen if folded else found_by(words, options)
        starred = starred_in(self, question.options)
        faces = [OptionText.of(option, option.id in starred) for option in shown]
        if not folded and (common := common_help(options)):
            faces = [face._replace(help="") if face.help == common else face for face in faces]
        if self.locked:
            kept = {option.id for option in chosen}
            faces = [
                face if face.id in kept else face._replace(barred=face.barred or _SETTLED) for face in faces
            ]
        if folded or words:
            faces = [face._replace(group="") for face in faces]
        elif searched:
            faces = _stars_first(faces)
        self.grid.draw(faces, {option.id for option in chosen})
        self.no_match.draw(len(shown))
        self.search.count(len(shown), len(options))
        self.search.setVisible(searched)
        self.change.say(f"Show all {len(question.options)}")
        self.change.setVisible(folded)
        self.own.setVisible(question.custom is not None and not folded)

    def _pick_first(self) -> None:
        if self.search.text().strip() and self.grid.cards:
            self.pick(self.grid.cards[0].face.id)
            self.search.selectAll()
            if self.search.isHidden():
                self.focus_question(self.asked.id)

    def focus_question(self, id: str) -> None:
        if stop := self.grid.stop:
            stop.setFocus()
        else:
            super().focus_question(id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters typed on a card go to the search."""
        if event.text().isalpha() and self.search.isVisible():
            self.search.setFocus()
            self.search.insert(event.text())
        else:
            super().keyPressEvent(event)


class ChoiceView(CardsView[Choice[Any]]):
    def build(self) -> None:
        self.build_cards(several=False)
        self.dice = ChoiceDice(self)
        self._drawn: object = None
        self.add(self.heading(self.search, self.dice, self.change), self.grid, self.no_match, self.own)

    def draw(self) -> None:
        question = self.question
        stored = self.asked.stored
        if isinstance(stored, Rolled) and stored is not self._drawn:
            self.unfolded = False
        self._drawn = stored
        if chosen := question.chosen(stored):
            folds = len(question.options) > FOLDS_ABOVE or chosen.id.startswith(CUSTOM)
            self.draw_cards([chosen], folded=folds and not self.unfolded)
        else:
            self.draw_cards([], folded=False)
        self.dice.setVisible(bool(question.dice))
        if question.dice:
            self.dice.draw()

    def pick(self, id: str) -> None:
        chosen = self.question.chosen(self.asked.stored)
        if chosen and chosen.id == id and self.change.isVisible():
            self.unfold()
        elif self.question.final and not self.locked:
            label = next(option.label for option in self.question.options if option.id == id)
            self.send_once_confirmed(id, label)
        elif self.send(id):
            self.unfolded = False
            self.search.clear()
            self.redraw()
            if self.change.isVisible():
                reveal_soon(self)


class PickView(CardsView[Pick[Any]]):
    def build(self) -> None:
        self.build_cards(several=True)
        self._tally_place = TallyPlace(self)
        self.tally = self._tally_place.tally
        if self.question.alone:
            cards = panel("", column(self.grid, self.no_match, self.own, STRETCH, gap=4))
            self.add(row(self._tally_place, self.search), scrolling(cards))
        else:
            self.add(self.heading(self.search, self.change), self._tally_place)
            self.add(self.grid, self.no_match, self.own)

    def help_text(self) -> str:
        return "" if self.question.alone else self.question.help

    def shows_itself(self, problem: Problem) -> bool:
        return problem.shortfall

    def draw(self) -> None:
        question = self.question
        chosen = question.chosen(self.asked.stored)
        folds = len(question.options) > FOLDS_ABOVE and not question.alone
        self.draw_cards(chosen, folded=folds and len(chosen) == question.most and not self.unfolded)
        self.tally.draw([option.label for option in chosen], question.least, question.most)

    def pick(self, id: str) -> None:
        ids = self.question.ids(self.asked.stored)
        taken = any(option.id == id for option in self.question.chosen(self.asked.stored))
        others = tuple(other for other in ids if other != id)
        if self.send(others if taken else (*others, id)) and self.change.isVisible():
            self.search.clear()
            reveal_soon(self)

"""Choosing one thing, from cards or a menu, or several."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from hero_forge.engine.dice import Rolled
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Choice, Option, Pick
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.dice import TypedDice
from hero_forge.ui.questions.option_grid import OptionGrid, OptionText
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, panel, reveal_soon, row, set_tone, tooltip
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit
from hero_forge.ui.widgets.keyed_grid import HALF
from hero_forge.ui.widgets.theme import font

FOLDS_ABOVE = 9
SEARCHED_ABOVE = 16


def search_box(view: QuestionView[Any]) -> LineEdit:
    box = LineEdit(f"Search: {view.question.label}", "Search")
    box.setFixedWidth(150)
    box.textChanged.connect(lambda: view.redraw())
    return box


class OwnText(QWidget):
    """For what the list lacks."""

    def __init__(self, view: QuestionView[Any], take: Callable[[str], object]) -> None:
        super().__init__()
        self.box = LineEdit(f"Your own: {view.question.label}", "Or invent your own")
        self.box.setMaxLength(MAX_NAME)
        self.box.on_finish(self._send)
        self.button = Button("Use it", self.box.unsent.finish)
        self._take = take
        self.setLayout(row(self.box, self.button, margins=(0, 4, 0, 0)))

    def _send(self, typed: str) -> None:
        if words := typed.strip():
            self.box.clear()
            self._take(words)


class ChoiceDice(QWidget):
    """Rolling for a choice in place of making it."""

    def __init__(self, view: QuestionView[Choice[Any]]) -> None:
        super().__init__()
        self._view = view
        self.button = Button(
            "", lambda: view.attempt(lambda editor: editor.roll(view.asked.id)), "link", dice=True
        )
        self.typed = TypedDice(view)
        self.typed.setFixedWidth(116)
        self.setLayout(row(self.button, self.typed, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self) -> None:
        question = self._view.question
        self.button.say(f"Roll {question.dice}")
        self.button.setAccessibleName(f"Roll for {question.label}")
        self.typed.draw(question, self._view.asked.stored)


def _named(question: Choice[Any] | Pick[Any], words: str) -> str:
    """Typing the name of a listed option picks that option."""
    return next((o.id for o in question.options if o.label.casefold() == words.casefold()), CUSTOM + words)


class ChoiceView(QuestionView[Choice[Any]]):
    """A long list folds down to the chosen card, so that what follows from it is in view."""

    def build(self) -> None:
        self.grid = OptionGrid(several=False)
        self.search = search_box(self)
        self.grid.picked.connect(self._pick)
        self.grid.daggered.connect(self.follow_dagger)
        self.change = Button("", self._unfold, "link")
        self.dice = ChoiceDice(self)
        self.own = OwnText(self, lambda words: self._pick(_named(self.question, words)))
        self._unfolded = False
        self._drawn: object = None
        self.add(self.heading(self.search, self.dice, self.change), self.grid, self.own)

    def draw(self) -> None:
        question = self.question
        stored = self.asked.stored
        chosen = question.chosen(stored)
        options = list(question.options)
        if chosen and chosen.id.startswith(CUSTOM):
            options.append(chosen)
        if isinstance(stored, Rolled) and stored is not self._drawn:
            self._unfolded = False
        self._drawn = stored
        long_or_left = len(options) > FOLDS_ABOVE or len(options) > len(question.options)
        folded = chosen and long_or_left and not self._unfolded
        searched = len(options) > SEARCHED_ABOVE and not folded
        faces = [OptionText.of(option) for option in ([chosen] if chosen and folded else options)]
        faces = [face for face in faces if not searched or face.matches(self.search.text())]
        self.change.say(f"Show all {len(question.options)}")
        self.change.setAccessibleName(f"Show all: {question.label}")
        self.grid.draw(faces, [chosen.id] if chosen else [])
        self.search.setVisible(searched)
        self.change.setVisible(bool(folded))
        self.own.setVisible(question.custom is not None and not folded)
        self.dice.setVisible(bool(question.dice))
        if question.dice:
            self.dice.draw()

    def _unfold(self) -> None:
        self._unfolded = True
        self.redraw()

    def _pick(self, id: str) -> None:
        chosen = self.question.chosen(self.asked.stored)
        if chosen and chosen.id == id and self.change.isVisible():
            self._unfold()
        elif self.question.final and not self.locked:
            label = next(option.label for option in self.question.options if option.id == id)
            Dialog(self, label, self.question.help, verb="Make it final", confirm=lambda: self.send(id))
        elif self.send(id):
            self._unfolded = False
            self.search.clear()
            self.redraw()
            if self.change.isVisible():
                reveal_soon(self)


def _menu_text(option: Option[Any]) -> str:
    remark = option.barred or option.detail
    return option.label + (f"  ·  {remark}" if remark else "")


class MenuView(QuestionView[Choice[Any]]):
    span = HALF

    def build(self) -> None:
        self.menu = ComboBox(self.question.label)
        self.menu.activated.connect(self._activated)
        self.own = LineEdit(f"Your own: {self.question.label}", "Type your own")
        self.own.setMaxLength(MAX_NAME)
        self.own.on_each_key(lambda words: self.send(CUSTOM + words, run=self.asked.id))
        self.dice = ChoiceDice(self) if self.question.dice else None
        self.add(self.caption, self.menu, self.own)
        if self.dice:
            self.add(panel("", row(self.dice, STRETCH)))
        self.add(self.help)

    def help_text(self) -> str:
        chosen = self.question.chosen(self.asked.stored)
        is_news = chosen and chosen.id != self.question.default and not chosen.id.startswith(CUSTOM)
        return (chosen.help if chosen and is_news else "") or self.question.help

    def draw(self) -> None:
        question = self.question
        stored = self.asked.stored
        own = stored if question.custom and isinstance(stored, str) and stored.startswith(CUSTOM) else ""
        chosen = question.chosen(stored)
        items = [(option.id, _menu_text(option)) for option in question.options]
        if question.custom:
            items.append((CUSTOM, "Something else…"))
        chosen_id = chosen.id if chosen else ""
        self.menu.write(items, CUSTOM if own else chosen_id)
        self.menu.setToolTip(tooltip(question.help))
        self.own.write(own.removeprefix(CUSTOM))
        self.own.setVisible(bool(own))
        if self.dice and question.dice:
            self.dice.draw()

    def _activated(self) -> None:
        id = self.menu.currentData()
        if self.send(id + self.own.text() if id == CUSTOM else id, run=self.asked.id) and id == CUSTOM:
            self.own.setFocus()


class PickView(QuestionView[Pick[Any]]):
    def build(self) -> None:
        self.grid = OptionGrid(several=True)
        self.search = search_box(self)
        self.grid.picked.connect(self._toggle)
        self.grid.daggered.connect(self.follow_dagger)
        self._tally = Label(face=font(13, True))
        self.own = OwnText(self, lambda words: self._toggle(_named(self.question, words)))
        self.change = Button("", self._unfold, "link")
        self._unfolded = False
        self.add(self.heading(self._tally, self.search, self.change), self.grid, self.own)

    def _unfold(self) -> None:
        self._unfolded = True
        self.redraw()

    def shows_itself(self, problem: Problem) -> bool:
        return problem.shortfall

    def draw(self) -> None:
        question = self.question
        chosen = question.chosen(self.asked.stored)
        options = [*question.options, *(option for option in chosen if option.id.startswith(CUSTOM))]
        folded = len(options) > FOLDS_ABOVE and len(chosen) == question.most and not self._unfolded
        faces = [face for face in map(OptionText.of, options) if face.matches(self.search.text())]
        if folded:
            faces = [OptionText.of(option)._replace(group="") for option in chosen]
        self.change.say(f"Show all {len(options)}")
        self.change.setVisible(folded)
        self.grid.draw(faces, {option.id for option in chosen})
        self.search.setVisible(len(options) > SEARCHED_ABOVE and not folded)
        self.own.setVisible(question.custom is not None and not folded)
        wanted = question.most if question.least == question.most else f"up to {question.most}"
        self._tally.setText(f"{len(chosen)} of {wanted}")
        set_tone(self._tally, "ok" if question.least <= len(chosen) <= question.most else "accent")

    def _toggle(self, id: str) -> None:
        ids = self.question.ids(self.asked.stored)
        taken = any(option.id == id for option in self.question.chosen(self.asked.stored))
        others = tuple(other for other in ids if other != id)
        self.send(others if taken else (*others, id))

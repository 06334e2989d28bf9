"""A big choice: its options on the left, and on the right what the highlighted one would do."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from hero_forge.engine.preview.outcome import Outcome
from hero_forge.engine.preview.ranking import arrange
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.ui.chooser.detail import Subject
from hero_forge.ui.chooser.detail_card import DetailCard
from hero_forge.ui.chooser.finder import Finder
from hero_forge.ui.chooser.forecasts import Forecasts
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.choice import ChoiceDice, OwnText
from hero_forge.ui.widgets.controls import panel, row
from hero_forge.ui.widgets.dialogs import Dialog

_SHEET_FITS = 1300  # the window's width
_BOTH_FIT = 720  # its own
_LIST_WIDTH = 290


class Chooser(QuestionView[Choice[Any]]):
    def build(self) -> None:
        self._options: dict[str, Option[Any]] = {}
        self._starred: list[str] = []
        self._chosen = ""
        self.current = ""  # the highlighted option
        self._steered = False  # whether the player put the highlight there
        self._pinned = ""
        self._reading = False  # in a narrow window: whether the detail has the list's place
        self.forecasts = Forecasts(self, self.document.evaluation, self.question)
        self.forecasts.begun.connect(self._look)
        self.forecasts.ranked.connect(self._relist)
        self.dice = ChoiceDice(self) if self.question.dice else None
        self.own = OwnText(self, self._invent) if self.question.custom else None
        self.finder = Finder(self.question.label, [each for each in (self.dice, self.own) if each])
        self.finder.wished.connect(self._search)
        self.finder.options.highlighted.connect(self._highlight)
        self.finder.options.wanted.connect(self._ask_for)
        self.finder.options.clicked.connect(lambda: self._read(True))
        self.card = DetailCard(self.document.evaluation.game.about.id, self.document.follow_daggers)
        self.card.chosen.connect(lambda: self._choose(self.current))
        self.card.pinned.connect(self._pin)
        self.card.closed.connect(lambda: self._read(False))
        sides = row(self.finder, self.card, gap=12)
        sides.setStretch(1, 1)
        both = panel("", sides)
        both.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.body.addWidget(both, 1)

    @property
    def wide(self) -> bool:  # type: ignore[override]
        return self.window().width() < _SHEET_FITS

    @property
    def _narrow(self) -> bool:
        return self.width() < _BOTH_FIT

    def draw(self) -> None:
        question = self.question
        evaluation = self.document.evaluation
        chosen = question.chosen(self.asked.stored)
        self._options = {option.id: option for option in (*question.options, *filter(None, [chosen]))}
        self._starred = evaluation.hero.concept.suited(question.common_id, self._options)
        if (chosen.id if chosen else "") != self._chosen:  # also by dice, or by Undo
            self._chosen = chosen.id if chosen else ""
            self.current = self._chosen or self.current
            self._steered = True
            self.finder.search.blockSignals(True)
            self.finder.search.clear()
            self.finder.search.blockSignals(False)
        self.forecasts.follow(evaluation, question)
        if self.dice:
            self.dice.draw()
        self._list()
        self._describe(self.forecasts.outlook.known.get(self.current) or Outcome())
        self.document.previewed.emit(None)
        if self.isVisible():
            self.forecasts.begin()

    def _list(self) -> None:
        options = list(self._options.values())
        forecasts = self.forecasts
        barred = any(option.barred for option in options)
        self.finder.equip(len(options), barred, bool(self._starred or forecasts.dots))
        rows = arrange(options, forecasts.outcomes, forecasts.dots, self._starred, self.finder.wish)
        if not (self._steered and any(each.id == self.current for each in rows)):
            self.current = rows[0].id if rows else ""
        self.finder.draw(rows, len(options), self._chosen, self.current)
        self._arrange()

    def _relist(self) -> None:
        self._list()
        self._look()

    def _search(self) -> None:
        if self.finder.wish.words:
            self.forecasts.finish()
            self._steered = False
        self._relist()
        self._steered = True

    def _highlight(self, id: str) -> None:
        self.current = id
        self._steered = True
        self._look()

    def _look(self) -> None:
        """Show what the highlighted option would do, here and on the live sheet."""
        if self.current:
            self._describe(self.forecasts.outlook.of(self.current))
        previewed = self.current not in ("", self._chosen) and not self.question.fixed_by
        self.document.previewed.emit(
            partial(self.forecasts.sheet, self._options[self.current]) if previewed else None
        )
        ids = [each.id for each in self.finder.options.rows]
        place = ids.index(self.current) if self.current else 0
        self.forecasts.expect([self._options[id] for id in ids[max(place - 1, 0) : place + 2]])

    def _describe(self, outcome: Outcome) -> None:
        if not self.current:
            return
        pinned = self._options.get(self._pinned)
        rival = (pinned.label, self.forecasts.outlook.of(pinned.id)) if pinned else None
        subject = Subject(
            self._options[self.current],
            outcome,
            self.forecasts.dots.get(self.current, 0),
            any(option.barred for option in self._options.values()),
            None if self._pinned == self.current else rival,
            self.finder.wish.words,
        )
        concept = self.document.evaluation.hero.concept.name if self.current in self._starred else ""
        self.card.draw(subject, concept, self.current == self._chosen)
        self.card.pin.say("Unpin" if pinned else "Pin to compare")
        self.card.pin.setVisible(bool(pinned or outcome.skills or outcome.figures))

    def _pin(self) -> None:
        self._pinned = "" if self._pinned in self._options else self.current
        self._look()

    def _ask_for(self, id: str) -> None:
        """Nothing is chosen unseen."""
        if self.card.isHidden():
            self._read(True)
        else:
            self._choose(id)

    def _invent(self, words: str) -> None:
        """Typing the name of a listed option picks that option."""
        listed = (each.id for each in self.question.options if each.label.casefold() == words.casefold())
        self._choose(next(listed, CUSTOM + words))

    def _choose(self, id: str) -> None:
        option = self._options.get(id)
        if id == self._chosen and self.asked.stored is not None:
            self.answered.emit()
        elif self.question.final and not self.locked and not (option and option.barred):
            name = option.label if option else id.removeprefix(CUSTOM)
            Dialog(self, name, self.question.help, verb="Make it final", confirm=partial(self._send, id))
        else:
            self._send(id)

    def _send(self, id: str) -> None:
        if self.send(id):
            self.answered.emit()

    def _read(self, reading: bool) -> None:
        if self._narrow:
            self._reading = reading
            self._arrange()
            self.focus_question(self.asked.id)

    def _arrange(self) -> None:
        narrow = self._narrow
        reading = self._reading and bool(self.current)
        self.finder.setVisible(not (narrow and reading))
        self.finder.setFixedWidth(self.width() if narrow else _LIST_WIDTH)
        policy = self.card.sizePolicy()
        policy.setRetainSizeWhenHidden(not narrow)
        self.card.setSizePolicy(policy)
        self.card.setVisible(reading if narrow else bool(self.current))
        self.card.back.setVisible(narrow)

    def focus_question(self, id: str) -> None:
        stops = self.finder.options, self.finder.search, self.card.choose
        next((stop for stop in stops if stop.isVisibleTo(self)), self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.finder.isHidden():
            self._read(False)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.forecasts.begin()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.forecasts.stop()
        self.document.previewed.emit(None)

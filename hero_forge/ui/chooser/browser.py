"""Options on the left, and on the right what the highlighted one would do. The live sheet shows that too."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from hero_forge.engine.preview.gains import Gains
from hero_forge.engine.preview.outlook import Outlook
from hero_forge.engine.preview.ranking import Listed, arrange
from hero_forge.engine.questions import Option
from hero_forge.ui.chooser.detail import Subject
from hero_forge.ui.chooser.detail_card import DetailCard
from hero_forge.ui.chooser.forecasts import Forecasts
from hero_forge.ui.chooser.list_panel import ListPanel
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.controls import row
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.still import hold_still

_SHEET_FITS = 1300  # the window's width
_BOTH_FIT = 720  # its own
_LIST_WIDTH = 290


class OptionBrowser(QFrame):
    """It changes nothing: its owner does, when an option is `wanted`."""

    wanted = Signal(str)
    described = Signal()  # the highlighted option, which may be another than before

    def __init__(
        self,
        document: CharacterDocument,
        label: str,
        other_ways: Sequence[QWidget] = (),
        terms: QWidget | None = None,
    ) -> None:
        """`other_ways` go under the list. `terms` go beside Choose, in place of the pin."""
        super().__init__()
        self._document = document
        self._options: dict[str, Option[Any]] = {}
        self._starred: list[str] = []
        self._arranged: object = None  # what the rows rest on, which choosing seldom changes
        self._rows: list[Listed] = []
        self._chosen = ""
        self._fixed = False
        self._current = ""
        self._steered = False  # whether the player put the highlight there
        self._pinned = ""
        self._reading = False  # in a narrow window: whether the detail has the list's place
        self.forecasts = Forecasts(self)
        self.forecasts.begun.connect(self.look)
        self.forecasts.ranked.connect(self._relist)
        self.listing = ListPanel(label, other_ways)
        self.listing.wished.connect(self._search)
        self.listing.options.highlighted.connect(self._highlight)
        self.listing.options.wanted.connect(self._ask_for)
        self.listing.options.clicked.connect(lambda: self._read(True))
        self.card = DetailCard(document.evaluation.game.about.id, document.follow_daggers, terms)
        self.card.chosen.connect(self._choose)
        self.card.pinned.connect(self._pin)
        self.card.closed.connect(lambda: self._read(False))
        sides = row(self.listing, self.card, gap=12)
        sides.setStretch(1, 1)
        self.setLayout(sides)
        hold_still(self, self.listing)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def current(self) -> Option[Any] | None:
        """The highlighted option."""
        return self._options.get(self._current)

    @property
    def needs_sheets_room(self) -> bool:
        return self.window().width() < _SHEET_FITS

    @property
    def _narrow(self) -> bool:
        return self.width() < _BOTH_FIT

    def draw(self, outlook: Outlook, topic: str, chosen: Option[Any] | None, fixed: bool = False) -> None:
        """`topic` is the id of the question whose stars it shows. What is `fixed` is not previewed."""
        evaluation = self._document.evaluation
        self._options = {option.id: option for option in (*outlook.options, *filter(None, [chosen]))}
        self._starred = evaluation.hero.concept.suited(topic, self._options)
        self._fixed = fixed
        if (chosen.id if chosen else "") != self._chosen:  # also by dice, or by Undo
            self._chosen = chosen.id if chosen else ""
            self.start_again()
        self.forecasts.follow(evaluation, outlook, self.isVisible())
        self._list()
        if self.isVisible():
            self._describe(self.forecasts.outlook.of(self._current) if self._current else Gains())
            self.forecasts.begin()
        else:  # its first paint waits for no evaluation
            self._describe(self.forecasts.outlook.known.get(self._current) or Gains())

    def start_again(self) -> None:
        """The next drawing has no search, and highlights what is chosen."""
        self._current = self._chosen or self._current
        self._steered = True
        self.listing.search.blockSignals(True)
        self.listing.search.clear()
        self.listing.search.blockSignals(False)

    def look(self) -> None:
        """Show what the highlighted option would do, here and on the live sheet."""
        option = self.current
        self._describe(self.forecasts.outlook.of(option.id) if option else Gains())
        previewed = option and option.id != self._chosen and not self._fixed
        self._document.previewed.emit(partial(self.forecasts.sheet, option) if option and previewed else None)
        ids = [each.id for each in self.listing.options.rows]
        place = ids.index(option.id) if option else 0
        self.forecasts.expect([self._options[id] for id in ids[max(place - 1, 0) : place + 2]])

    def take_focus(self) -> None:
        stops = self.listing.options, self.listing.search, self.card.choose, self.card.back
        next((stop for stop in stops if stop.isVisibleTo(self)), self).setFocus()

    def _list(self) -> None:
        options = list(self._options.values())
        forecasts = self.forecasts
        barred = any(option.barred for option in options)
        gives = any(gains.facts for gains in forecasts.gains.values())
        self.listing.equip(len(options), barred, bool(self._starred or forecasts.dots), gives)
        wish = replace(self.listing.wish, concept=self._document.evaluation.hero.concept.name)
        if (given := (options, forecasts.gains, forecasts.dots, self._starred, wish)) != self._arranged:
            self._arranged, self._rows = given, arrange(*given)
        rows = self._rows
        if not (self._steered and any(each.id == self._current for each in rows)):
            self._current = rows[0].id if rows else ""
        self.listing.draw(rows, len(options), self._chosen, self._current)
        self._arrange()

    def _relist(self) -> None:
        self._list()
        self.look()

    def _search(self) -> None:
        if self.listing.wish.words:
            self.forecasts.finish()
            self._steered = False
        self._relist()
        self._steered = True

    def _highlight(self, id: str) -> None:
        self._current = id
        self._steered = True
        self.look()

    def _describe(self, gains: Gains) -> None:
        if option := self.current:
            hero = self._document.evaluation.hero
            pinned = self._options.get(self._pinned)
            rival = (pinned.label, self.forecasts.outlook.of(pinned.id)) if pinned else None
            subject = Subject(
                option,
                gains,
                self.forecasts.dots.get(option.id, 0),
                any(each.barred for each in self._options.values()),
                None if pinned is option else rival,
                self.listing.wish.words,
                gains.is_overtaken(hero, self.forecasts.outlook.known.get(self._chosen) or Gains()),
            )
            concept = hero.concept.name if option.id in self._starred else ""
            self.card.draw(subject, concept, option.id == self._chosen)
            known = self.forecasts.outlook.known.values()
            self.card.offer_pin(
                any(each.skills or each.figures or each.money for each in known), bool(pinned)
            )
        self.described.emit()

    def _pin(self) -> None:
        self._pinned = "" if self._pinned in self._options else self._current
        self.look()

    def _choose(self) -> None:
        """The button gives way to a tick, so it hands the keyboard back to the list."""
        self.wanted.emit(self._current)
        if self.card.choose.isHidden():
            self.take_focus()

    def _ask_for(self, id: str) -> None:
        """Nothing is chosen unseen."""
        if self.card.isHidden():
            self._read(True)
        else:
            self.wanted.emit(id)

    def _read(self, reading: bool) -> None:
        if self._narrow:
            self._reading = reading
            self._arrange()
            self.take_focus()

    def _arrange(self) -> None:
        narrow = self._narrow
        reading = self._reading and bool(self._current)
        self.listing.setVisible(not (narrow and reading))
        self.listing.setFixedWidth(self.width() if narrow else _LIST_WIDTH)
        policy = self.card.sizePolicy()
        policy.setRetainSizeWhenHidden(not narrow)
        self.card.setSizePolicy(policy)
        self.card.setVisible(reading if narrow else bool(self._current))
        self.card.back.setVisible(narrow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.listing.isHidden():
            self._read(False)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.forecasts.begin()

    def hideEvent(self, event: QHideEvent) -> None:
        self.forecasts.stop()
        self._document.previewed.emit(None)

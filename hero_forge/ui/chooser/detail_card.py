"""The card beside the list: a banner, the detail that scrolls, and the buttons."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.tables.provenance import Provenance
from hero_forge.export.daggers import daggered
from hero_forge.ui.chooser.banner import SHORT, TALL, OptionBanner
from hero_forge.ui.chooser.detail import Detail, Subject
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hairline, row, scrolling
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.still import Card
from hero_forge.ui.widgets.theme import BUTTON_HEIGHT, font

_ROOMY = 330
_LONGEST_NAME = 170
_ASK = "Ask the gamemaster…"


class DetailCard(Card):
    chosen = Signal()
    pinned = Signal()
    closed = Signal()

    def __init__(
        self, game: str, check_daggers: Callable[[Provenance], object], terms: QWidget | None
    ) -> None:
        super().__init__()
        self.banner = OptionBanner(game)
        self.detail = Detail(check_daggers)
        self.scroll_area = scrolling(self.detail)
        self.scroll_area.setMinimumHeight(1)
        self.back = Button("Back to the list", self.closed.emit, "link")
        self.pin = Button("", self.pinned.emit, "link")
        self.choose = Button("", self.chosen.emit, "primary")
        self.tick = Label("✓ Chosen", font(15, True), "ok")
        self.tick.setFixedHeight(BUTTON_HEIGHT)
        self._terms = terms
        self._buttons = row(
            self.back, terms or self.pin, STRETCH, self.choose, self.tick, gap=2, margins=(8, 8, 14, 8)
        )
        self.setLayout(column(self.banner, self.scroll_area, hairline(), self._buttons, gap=0))
        self._shown = ""

    def draw(self, subject: Subject, concept: str, is_chosen: bool) -> None:
        option = subject.option
        self.banner.say(daggered(option.label, subject.provenance), option.detail, concept)
        self.detail.draw(subject)
        if option.id != self._shown:
            self._shown = option.id
            self.scroll_area.verticalScrollBar().setValue(0)
        named = not self._terms and text_width(option.label, font(14, True)) <= _LONGEST_NAME
        verb = f"Choose {option.label}" if named else "Choose"
        self.choose.say(_ASK if option.barred else verb)
        self.choose.set_kind("plain" if option.barred else "primary")
        self.choose.setAccessibleName(f"{_ASK} {option.label}" if option.barred else f"Choose {option.label}")
        self.choose.setVisible(not is_chosen)
        self.tick.setVisible(is_chosen)

    def offer_pin(self, comparable: bool, any_pinned: bool) -> None:
        if not self._terms:
            self.pin.say("Unpin" if any_pinned else "Pin to compare")
            self.pin.setVisible(comparable)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        roomy = self.height() >= _ROOMY
        self.banner.setFixedHeight(TALL if roomy else SHORT)
        margin = 8 if roomy else 2
        self._buttons.setContentsMargins(8, margin, 14, margin)

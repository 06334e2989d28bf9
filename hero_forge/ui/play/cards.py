"""What the screens of play share: cards that can wait, buttons for moves, and two columns that fold."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play.rules import Move
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.play.moves import WAITS, button_words, run_move
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    ButtonKind,
    Label,
    column,
    explain,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.theme import font, serif

_BOTH_FIT = 690


def title(words: str) -> Label:
    return Label(words, serif(19))


def show_if(widget: QWidget, wanted: bool) -> None:
    if widget.isHidden() == wanted:
        widget.setVisible(wanted)


class Card(QFrame):
    """On a draft, it says that its rules wait."""

    def __init__(self, document: CharacterDocument, *items: QWidget | QLayout | None) -> None:
        super().__init__()
        self.document = document
        self.setObjectName("card")
        self._content = panel("", column(*items))
        self.waits = hint(WAITS)
        self.setLayout(column(self._content, self.waits, gap=0, margins=(14, 10, 14, 12)))
        self.waits.hide()

    def draw(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        try:
            self.draw()
            waiting = False
        except Waiting:
            waiting = True
        show_if(self._content, not waiting)
        show_if(self.waits, waiting)


class Offer(NamedTuple):
    words: str
    help: str
    run: Callable[[], object]


def offer_of(parent: QWidget, document: CharacterDocument, move: Move) -> Offer:
    return Offer(button_words(move), move.help, partial(run_move, parent, document, move))


class ButtonLines(QWidget):
    """A button for each offer, on as many lines as they need."""

    def __init__(self, first: ButtonKind = "plain") -> None:
        """If the first is a link, they all are."""
        super().__init__()
        self._first = first
        self._height, self._gap = (26, 0) if first == "link" else (34, 6)
        self._offers: Mapping[str, Offer] = {}
        self._named: list[tuple[str, str]] = []
        self.buttons: dict[str, Button] = {}
        self.setFixedHeight(0)

    def offer(self, offers: Mapping[str, Offer]) -> None:
        self._offers = offers
        named = [(id, offer.words) for id, offer in offers.items()]
        if named == self._named:
            return
        for id in self.buttons.keys() - offers.keys():
            self.buttons[id].hide()
            self.buttons.pop(id).deleteLater()
        for index, (id, words) in enumerate(named):
            if id not in self.buttons:
                kind = "plain" if index and self._first != "link" else self._first
                self.buttons[id] = Button(words, partial(self._run, id), kind)
                if kind == "link":
                    self.buttons[id].setFont(font(13, True))
                self.buttons[id].setParent(self)
            button = self.buttons[id]
            button.say(words)
            explain(button, offers[id].help)
            button.raise_()  # the Tab key follows the order of children
            button.show()
        self._named = named
        self._lay_out()

    def _run(self, id: str) -> None:
        self._offers[id].run()

    def _lay_out(self) -> None:
        lines: list[list[Button]] = []
        for button in (self.buttons[id] for id in self._offers):
            if not lines or self._spare([*lines[-1], button]) < 0:
                lines.append([])
            lines[-1].append(button)
        for number, line in enumerate(lines):
            left = 0
            more = self._spare(line) // len(line)
            for button in line:
                button.setGeometry(
                    left, number * (self._height + self._gap), button.sizeHint().width() + more, self._height
                )
                left += button.width() + self._gap
        self.setFixedHeight(max(0, len(lines) * (self._height + self._gap) - self._gap))

    def _spare(self, line: Sequence[Button]) -> int:
        return self.width() + self._gap - sum(button.sizeHint().width() + self._gap for button in line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()


class MoveButtons(ButtonLines):
    """For the moves of one place."""

    def __init__(self, document: CharacterDocument, place: str, first: ButtonKind = "plain") -> None:
        super().__init__(first)
        self._document, self._place = document, place

    def draw(self, moves: Sequence[Move]) -> None:
        self.offer(
            {each.id: offer_of(self, self._document, each) for each in moves if each.place == self._place}
        )


class TwoColumns(QWidget):
    """Two columns of cards that scroll apart. Where they do not fit, one goes under the other."""

    def __init__(self, left: Sequence[Card], right: Sequence[Card], shares: tuple[int, int]) -> None:
        super().__init__()
        self._cards = (*left, *right)
        self._second = panel("", column(*right, gap=12))
        self._holders = column(*left, gap=12), column(self._second)
        self._areas = [scrolling(panel("", column(holder, STRETCH, gap=0))) for holder in self._holders]
        both = row(*self._areas, gap=0)
        for index, share in enumerate(shares):
            both.setStretch(index, share)
            self._areas[index].setMinimumWidth(1)
            present(self._areas[index].widget()).setMinimumWidth(1)
        self.setLayout(both)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        for card in self._cards:
            card.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _BOTH_FIT
        if self._areas[1].isHidden() == wide:
            self._holders[1 if wide else 0].addWidget(self._second)
            self._areas[1].setVisible(wide)

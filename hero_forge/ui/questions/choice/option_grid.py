"""Options as cards, each with its line of help."""

from collections.abc import Callable, Container, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.questions import Option
from hero_forge.export.daggers import DAGGER
from hero_forge.ui.sheet.daggers import TIP
from hero_forge.ui.widgets.controls import Label, PaintedButton, reveal
from hero_forge.ui.widgets.drawings import paint_drawing
from hero_forge.ui.widgets.marks import STAR_ROOM, lock, star, tick_box
from hero_forge.ui.widgets.painting import (
    CENTRE,
    WRAPPED,
    box,
    painting,
    text,
    text_width,
    wrapped_height,
)
from hero_forge.ui.widgets.theme import colours, font

GAP = 8
NARROWEST = 210
NARROWEST_NAME = 160  # for cards that have only a name
_EMBLEM = 42


class OptionText(NamedTuple):
    """What a card shows."""

    id: str
    label: str
    detail: str
    help: str
    barred: str
    group: str
    borrowed: bool
    caution: str
    starred: bool
    drawing: str

    @classmethod
    def of(cls, option: Option[Any], starred: bool = False) -> "OptionText":
        return cls(
            option.id,
            option.label,
            option.detail,
            option.help,
            option.barred,
            option.group,
            option.provenance.borrowed,
            option.caution,
            starred,
            option.drawing,
        )


class DaggerButton(PaintedButton):
    """In a card's corner. The keyboard reaches it from the page's footnote."""

    def __init__(self, card: "OptionCard", follow: Callable[[], object]) -> None:
        super().__init__("")
        self.setParent(card)
        self.setFixedSize(22, 24)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setToolTip(TIP)
        self.clicked.connect(lambda: follow())

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            if self.underMouse():
                box(painter, self.rect(), c.tint, c.accent)
            text(painter, self.rect(), DAGGER, font(14, True), c.accent, CENTRE)


class OptionCard(PaintedButton):
    face: OptionText

    def __init__(self, grid: "OptionGrid") -> None:
        super().__init__("")
        self._grid = grid
        self.dagger: DaggerButton | None = None
        self.setParent(grid)
        self.setCheckable(True)
        self.clicked.connect(lambda: grid.picked.emit(self.face.id))

    def show_face(self, face: OptionText) -> None:
        self.face = face
        self.setAccessibleName(face.label)
        suits = "Suits your concept." if face.starred else ""
        self.setAccessibleDescription(
            f"{suits} {face.detail} {face.caution} {face.barred or face.help}".strip()
        )
        if face.borrowed:
            self.dagger = self.dagger or DaggerButton(self, lambda: self._grid.daggered.emit(self.face.id))
            self.dagger.setAccessibleName(f"Check against the book: {face.label}")
            self._place_dagger()
            self.dagger.show()
        elif self.dagger:
            self.dagger.hide()
            self.dagger.deleteLater()
            self.dagger = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_dagger()

    def _place_dagger(self) -> None:
        if self.dagger:
            self.dagger.move(self.width() - self.dagger.width() - 4, 4)

    def nextCheckState(self) -> None:
        """The character decides what is ticked, not the click."""

    def _paragraphs(self) -> list[tuple[str, int, bool]]:
        face = self.face
        return [
            (face.label, 14, True),
            (face.detail.replace("–", "–\N{WORD JOINER}"), 12, True),  # a range stays on one line
            (face.barred or face.caution, 12, False),
            ("" if face.barred else face.help, 12, False),
        ]

    @property
    def _margin(self) -> int:
        return self._edge + (_EMBLEM if self.face.drawing else 0) + (STAR_ROOM if self.face.starred else 0)

    @property
    def _edge(self) -> int:
        return 24 if self.dagger else 10

    def needs(self, width: int) -> int:
        return 18 + sum(
            wrapped_height(words, font(size, bold), width - 36 - self._margin)
            for words, size, bold in self._paragraphs()
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        on = self.isChecked()
        barred = self.face.barred
        focused = self.hasFocus()
        if on:
            fill, outline, ink = c.tint, c.accent, c.accent
        elif barred:
            fill, outline, ink = c.page, self.outline(c.hairline), c.muted
        else:
            fill, outline, ink = c.card, self.outline(c.hairline), c.ink
        with painting(self) as painter:
            box(painter, self.rect(), fill, outline, 8, 2 if focused else 1)
            self._paint_state(painter)
            if self.face.drawing:
                left, top = self.width() - self._edge - _EMBLEM + 4, (self.height() - _EMBLEM) // 2
                paint_drawing(painter, QRect(left, top, _EMBLEM, _EMBLEM), self.face.drawing, ink, fill)
            rect = self.rect().adjusted(36, 8, -self._margin, 0)
            if self.face.starred:
                name = min(text_width(self.face.label, font(14, True)), rect.width())
                star(painter, QPointF(rect.left() + name + 10, 18.5), c.accent)
            inks = ink, c.muted, c.warning, c.muted
            for (words, size, bold), ink in zip(self._paragraphs(), inks, strict=True):
                text(painter, rect, words, font(size, bold), ink, WRAPPED)
                rect.setTop(rect.top() + wrapped_height(words, font(size, bold), rect.width()))

    def _paint_state(self, painter: QPainter) -> None:
        c = colours()
        ring = QRect(11, 10, 17, 17)
        if self.face.barred:
            lock(painter, QPointF(19.5, 18.5), c.muted)
        elif self._grid.several:
            tick_box(painter, ring, self.isChecked())
        elif not self.isChecked():
            box(painter, ring, "", c.edge, 8.5)
        else:
            box(painter, ring, c.accent, c.accent, 8.5)
            box(painter, ring.adjusted(5, 5, -5, -5), c.on_accent, radius=3.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across = self._grid.across
        moves = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -across, Qt.Key.Key_Down: across}
        if event.key() in moves:
            self._grid.move_focus(self, moves[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)


class OptionGrid(QWidget):
    """One stop for the Tab key; the arrow keys move among the cards, and Space or Enter picks."""

    picked = Signal(str)
    daggered = Signal(str)

    def __init__(self, several: bool) -> None:
        super().__init__()
        self.several = several
        self.across = 1
        self.cards: list[OptionCard] = []
        self.stop: OptionCard | None = None  # the card that the Tab key reaches
        self._spare: list[OptionCard] = []  # hidden: making and styling a card costs more than keeping it
        self._headings: list[Label] = []

    def draw(self, faces: Sequence[OptionText], chosen: Container[str]) -> None:
        if list(faces) != [card.face for card in self.cards]:
            old = {card.face.id: card for card in self.cards}
            self.cards = [self._card(face, old.pop(face.id, None)) for face in faces]
            for card in old.values():
                card.hide()
            self._spare += old.values()
            self._lay_out()
        for card in self.cards:
            card.setChecked(card.face.id in chosen)
        stops = [card for card in self.cards if card.hasFocus()] or [c for c in self.cards if c.isChecked()]
        self._make_stop(next(iter(stops or self.cards), None))

    def _card(self, face: OptionText, card: OptionCard | None) -> OptionCard:
        if not card or card.face != face:
            card = card or (self._spare.pop() if self._spare else OptionCard(self))
            card.show_face(face)
        return card

    def _make_stop(self, stop: OptionCard | None) -> None:
        self.stop = stop
        for card in self.cards:
            card.setFocusPolicy(Qt.FocusPolicy.TabFocus if card is stop else Qt.FocusPolicy.NoFocus)

    def move_focus(self, start: OptionCard, by: int) -> None:
        card = self.cards[min(max(self.cards.index(start) + by, 0), len(self.cards) - 1)]
        self._make_stop(card)
        card.setFocus()
        reveal(card, card.rect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def _lay_out(self) -> None:
        for heading in self._headings:
            heading.hide()
            heading.deleteLater()
        self._headings = []
        groups: dict[str, list[OptionCard]] = {}
        for card in self.cards:
            groups.setdefault(card.face.group, []).append(card)
        wordy = any(card.face.help or card.face.detail or card.face.barred for card in self.cards)
        narrowest, most = (NARROWEST, 3) if wordy else (NARROWEST_NAME, 4)
        most = max(1, min((self.width() + GAP) // (narrowest + GAP), most, len(self.cards)))
        self.across = 2 if len(self.cards) == 4 and most == 3 else most
        step = (self.width() + GAP) // self.across
        y = 0
        for group, cards in groups.items():
            if group and len(groups) > 1:
                heading = Label(group, font(13, True), "muted")
                heading.setParent(self)
                heading.setGeometry(2, y, self.width(), 20)
                heading.show()
                self._headings.append(heading)
                y += 24
            for first in range(0, len(cards), self.across):
                line = cards[first : first + self.across]
                height = max(card.needs(step - GAP) for card in line)
                for index, card in enumerate(line):
                    card.setGeometry(index * step, y, step - GAP, height)
                    card.show()
                y += height + GAP
        self.setFixedHeight(max(y - GAP, 0))

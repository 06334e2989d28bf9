"""Placing rolled values: a card for each slot, under the values that are still in hand."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.engine.questions import Assign, Slot
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.widgets.controls import STRETCH, Label, PaintedButton, column, hint, row
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.keyed_grid import HALF, KeyedGrid
from hero_forge.ui.widgets.marks import preview_box, star
from hero_forge.ui.widgets.painting import CENTRE, box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_TILE, _RING = 42, 3


class Tile(PaintedButton):
    """Solid until it is placed, and ringed while it is picked up. The keyboard uses the cards' menus."""

    def __init__(self) -> None:
        super().__init__("")
        self.value = 0
        self._is_free = False
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedSize(_TILE, _TILE)

    def draw(self, value: int, is_free: bool) -> None:
        self.value = value
        self._is_free = is_free
        self.setAccessibleName(f"{value}, {'to place' if is_free else 'placed'}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        face = self.rect().adjusted(_RING, _RING, -_RING, -_RING)
        with painting(self) as painter:
            if self.isChecked() or self.underMouse():
                box(painter, self.rect(), "", c.ink if self.isChecked() else c.edge, 11, 2)
            box(painter, face, c.accent if self._is_free else "", "" if self._is_free else c.hairline, 8)
            text(
                painter,
                face,
                str(self.value),
                font(18, True),
                c.on_accent if self._is_free else c.muted,
                CENTRE,
            )


class Hand(QWidget):
    """Every value, highest first."""

    changed = Signal()  # one is picked up, or put down

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._line = row(STRETCH, gap=0, margins=(0, 0, 0, 4))
        self.setLayout(self._line)

    @property
    def held(self) -> int | None:
        return next((tile.value for tile in self.tiles if tile.isChecked()), None)

    def draw(self, free: Counter[int], placed: Counter[int]) -> None:
        values = [(value, each is free) for each in (free, placed) for value in each.elements()]
        while len(self.tiles) < len(values):
            tile = Tile()
            tile.clicked.connect(partial(self._hold_only, tile))
            self._line.insertWidget(len(self.tiles), tile)
            self.tiles.append(tile)
        for tile, told in zip(self.tiles, sorted(values, reverse=True), strict=False):
            tile.draw(*told)
        self._hold_only(None)

    def _hold_only(self, held: Tile | None, checked: bool = False) -> None:
        for tile in self.tiles:
            if tile is not held:
                tile.setChecked(False)
        self.changed.emit()


class SlotCard(QFrame):
    pressed = Signal()

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.setObjectName("card")
        self.starred = False
        self._invites = False
        self._name = Label(slot.label, font(18, True))
        self.help = hint(size=12)
        self.menu = ComboBox(f"Roll to put on {slot.label}")
        self.menu.setFont(font(26, True))
        self.menu.view().setFont(font(16, True))
        self.menu.setPlaceholderText("–")
        self.menu.setFixedWidth(76)
        line = row(
            column(STRETCH, self._name, self.help, STRETCH, gap=0),
            self.menu,
            margins=(14, 8, 10, 8),
        )
        line.setStretch(0, 1)
        self.setLayout(line)

    def invite(self, invites: bool) -> None:
        """While a value is picked up, a click anywhere on the card puts it down there."""
        self._invites = invites
        self.menu.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, invites)
        self.setCursor(Qt.CursorShape.PointingHandCursor if invites else Qt.CursorShape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        name = self._name.geometry()
        with painting(self) as painter:
            if self._invites:
                preview_box(painter, self.rect(), colours())
            if self.starred:
                after = name.left() + text_width(self._name.text(), self._name.font()) + 11
                star(painter, QPointF(after, name.center().y() + 1), colours().accent)


class AssignView(QuestionView[Assign]):
    def build(self) -> None:
        self.cards: dict[str, SlotCard] = {}
        self.hand = Hand()
        self.hand.changed.connect(self._invite)
        self._grid = KeyedGrid()
        self.add(self.heading(), self.hand, self._grid)

    def help_text(self) -> str:
        return f"{self.question.help} Click a number, then its card. One that is placed swaps."

    def draw(self) -> None:
        placed = self.question.placed(self.asked.stored)
        taken = Counter(placed.values())
        self.hand.draw(Counter(self.question.values) - taken, taken)
        items = [(str(value), str(value)) for value in sorted(set(self.question.values), reverse=True)]
        concept = self.document.evaluation.hero.concept
        starred = concept.suited(self.question.id, (slot.id for slot in self.question.slots))
        self._grid.begin()
        for slot in self.question.slots:
            card = self._grid.place(slot.id, partial(self._card, slot), HALF)
            card.menu.write(items, str(placed.get(slot.id, "")))
            card.help.setText(slot.help)
            card.starred = slot.id in starred
            card.menu.setAccessibleDescription(
                card.menu.accessibleName() + ". Suits your concept" * card.starred
            )
        self._grid.end()

    def _card(self, slot: Slot) -> SlotCard:
        card = self.cards[slot.id] = SlotCard(slot)
        card.menu.activated.connect(lambda: self._place(slot.id, int(card.menu.currentData())))
        card.pressed.connect(lambda: self._place(slot.id, self.hand.held))
        return card

    def _invite(self) -> None:
        for card in self.cards.values():
            card.invite(self.hand.held is not None)

    def _place(self, slot: str, value: int | None) -> None:
        if value is not None:
            self.send(self.question.moved(self.asked.stored, slot, value))
            self.redraw()  # which puts it down, even if it was there already

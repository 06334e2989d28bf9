"""Placing rolled values: a card for each slot, under the values that are still in hand."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from hero_forge.engine.questions import Assign, Slot
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, row
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.keyed_grid import HALF, KeyedGrid
from hero_forge.ui.widgets.painting import CENTRE, box, painting, text
from hero_forge.ui.widgets.theme import colours, font

_TILE, _GAP = 36, 4


class Hand(QWidget):
    """Every value, highest first: solid until it is placed."""

    def __init__(self) -> None:
        super().__init__()
        self._tiles: list[tuple[int, bool]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def draw(self, free: Counter[int], placed: Counter[int]) -> None:
        tiles = [(value, values is free) for values in (free, placed) for value in values.elements()]
        self._tiles = sorted(tiles, reverse=True)
        left = ", ".join(str(value) for value, is_free in self._tiles if is_free)
        self.setAccessibleName(f"To place: {left}" if left else "All are placed")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, _TILE + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            for place, (value, is_free) in enumerate(self._tiles):
                tile = QRect(place * (_TILE + _GAP), 0, _TILE, _TILE)
                box(painter, tile, c.accent if is_free else "", "" if is_free else c.hairline, 8)
                text(painter, tile, str(value), font(18, True), c.on_accent if is_free else c.muted, CENTRE)


class SlotCard(QFrame):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.setObjectName("card")
        self.help = hint(size=12)
        self.menu = ComboBox(f"Roll to put on {slot.label}")
        self.menu.setFont(font(26, True))
        self.menu.view().setFont(font(16, True))
        self.menu.setPlaceholderText("–")
        self.menu.setFixedWidth(76)
        line = row(
            column(STRETCH, Label(slot.label, font(18, True)), self.help, STRETCH, gap=0),
            self.menu,
            margins=(14, 8, 10, 8),
        )
        line.setStretch(0, 1)
        self.setLayout(line)


class AssignView(QuestionView[Assign]):
    def build(self) -> None:
        self.menus: dict[str, ComboBox] = {}
        self.hand = Hand()
        self._grid = KeyedGrid()
        self.add(self.heading(), self.hand, self._grid)

    def help_text(self) -> str:
        return f"{self.question.help} Taking one that is placed swaps the two."

    def draw(self) -> None:
        placed = self.question.placed(self.asked.stored)
        taken = Counter(placed.values())
        self.hand.draw(Counter(self.question.values) - taken, taken)
        items = [(str(value), str(value)) for value in sorted(set(self.question.values), reverse=True)]
        self._grid.begin()
        for slot in self.question.slots:
            card = self._grid.place(slot.id, partial(self._card, slot), HALF)
            card.menu.write(items, str(placed.get(slot.id, "")))
            card.help.setText(slot.help)
        self._grid.end()

    def _card(self, slot: Slot) -> SlotCard:
        card = SlotCard(slot)
        self.menus[slot.id] = card.menu
        card.menu.activated.connect(partial(self._place, slot.id))
        return card

    def _place(self, slot: str, _: int) -> None:
        self.send(self.question.moved(self.asked.stored, slot, int(self.menus[slot].currentData())))

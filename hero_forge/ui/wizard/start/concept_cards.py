"""A game's concepts, as cards with pictures. The list never scrolls: it is as tall as its cards."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QKeyEvent,
    QPainter,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.engine.about import About
from hero_forge.engine.concepts import Concept
from hero_forge.engine.text.numbers import divide_up
from hero_forge.ui.widgets.controls import Index, is_enter, reveal
from hero_forge.ui.widgets.painting import WRAPPED, box, text, text_width, tick, wrapped_height
from hero_forge.ui.widgets.reading import tell_current_row
from hero_forge.ui.widgets.theme import colours, font, serif
from hero_forge.ui.wizard.art import card_palette, draw_art

HALF_GAP = 4  # around each card, which leaves room for the ring of the focus
_NARROWEST = 140
_ROOMY = 170
_ART_SHAPE = 1.85  # a little wider than it is drawn, so that two lines of cards fit a laptop
_TALLEST_ART = 170
_PADDING = 9
_NAME_HEIGHT = 27


def _strengths(concept: Concept) -> str:
    return " · ".join(concept.strengths)


def name_font(name: str, width: int) -> QFont:
    return next(
        (serif(size) for size in range(18, 13, -1) if text_width(name, serif(size)) <= width), serif(13)
    )


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, cards: "ConceptCards") -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cards.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c = colours()
        cards = self._cards
        concept = cards.concepts[index.row()]
        picked = index.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked.value
        cell = cards.visualRect(index)
        card = cell.adjusted(HALF_GAP, HALF_GAP, -HALF_GAP, -HALF_GAP)
        box(painter, card, c.tint if picked else c.card, radius=10)
        art = QRect(card.left(), card.top(), card.width(), cards.art_height)
        draw_art(painter, art, concept.art, card_palette(cards.game))

        words = card.adjusted(_PADDING, art.height(), -_PADDING, -_PADDING)
        name = QRect(words.left(), words.top() + 3, words.width(), _NAME_HEIGHT - 3)
        text(painter, name, concept.name, name_font(concept.name, words.width()), c.ink)
        words.setTop(words.top() + _NAME_HEIGHT)
        text(painter, words, concept.help, font(cards.text_size), c.muted, WRAPPED)
        strong = font(cards.text_size, True)
        words.setTop(words.bottom() + 1 - wrapped_height(_strengths(concept), strong, words.width()))
        text(painter, words, _strengths(concept), strong, c.accent, WRAPPED)

        if picked:
            badge = QRectF(card.right() - 30, card.top() + 7, 24, 24)
            box(painter, card, "", c.accent, 10, 2.5)
            box(painter, badge, c.accent, c.on_accent, 12, 1.5)
            tick(painter, badge.center(), c.on_accent)
        else:
            hovered = option.state & QStyle.StateFlag.State_MouseOver  # type: ignore[attr-defined]
            box(painter, card, "", c.accent if hovered else c.hairline, 10)
        if cards.shows_focus and index.row() == cards.currentIndex().row():
            box(painter, cell.adjusted(1, 1, -1, -1), "", c.accent, 13, 2)


class ConceptCards(QListView):
    picked = Signal(str)  # a concept's id, or none when the one that was picked is pressed again

    def __init__(self, game: About, concepts: Sequence[Concept]) -> None:
        super().__init__()
        self.game = game
        self.concepts = concepts
        self.art_height = 0
        self.text_size = 13
        self._picked = ""
        self._by_keys = False
        self._model = QStandardItemModel(self)
        for concept in concepts:
            item = QStandardItem(f"{concept.name}. {concept.help} {', '.join(concept.strengths)}.")
            item.setEditable(False)
            self._model.appendRow(item)
        self.setModel(self._model)
        self.setObjectName("clear")
        self.setAccessibleName("Concepts")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_CardDelegate(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._click)

    @property
    def shows_focus(self) -> bool:
        """Not on arrival, when a ring round the first card would look like a choice."""
        return self.hasFocus() and self._by_keys

    def show_picked(self, id: str) -> None:
        for number, concept in enumerate(self.concepts):
            state = Qt.CheckState.Checked if concept.id == id else Qt.CheckState.Unchecked
            self._model.item(number).setCheckState(state)
            if concept.id == id != self._picked:
                self.setCurrentIndex(self._model.index(number, 0))
        self._picked = id

    def _click(self, index: QModelIndex) -> None:
        self._by_keys = False
        self._press(index.row())

    def _press(self, number: int) -> None:
        id = self.concepts[number].id
        self.picked.emit("" if id == self._picked else id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keys = True
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self._press(max(self.currentIndex().row(), 0))
        else:
            super().keyPressEvent(event)
        reveal(self, self.visualRect(self.currentIndex()))
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keys = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if not self.currentIndex().isValid():
            self.setCurrentIndex(self._model.index(0, 0))
        super().focusInEvent(event)
        tell_current_row(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.concepts and event.size().width() != event.oldSize().width():
            self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        """In as few lines as will hold them, and those as even as can be."""
        room = self.width() - 1  # Qt wraps a line that fills the width exactly
        lines = divide_up(len(self.concepts), max(1, room // _NARROWEST))
        width = room // divide_up(len(self.concepts), lines)
        inner = width - 2 * (HALF_GAP + _PADDING)
        self.text_size = size = 13 if width >= _ROOMY else 12
        self.art_height = min(round((width - 2 * HALF_GAP) / _ART_SHAPE), _TALLEST_ART)
        words = max(
            wrapped_height(each.help, font(size), inner)
            + wrapped_height(_strengths(each), font(size, True), inner)
            for each in self.concepts
        )
        height = self.art_height + _NAME_HEIGHT + words + 4 + _PADDING + 2 * HALF_GAP
        self.setGridSize(QSize(width, height))
        self.setFixedHeight(lines * height + 1)

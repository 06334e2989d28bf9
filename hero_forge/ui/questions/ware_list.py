"""What a shop offers: each thing with its price and its help, or the reason that it is barred."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hero_forge.engine.questions import Budget, Option
from hero_forge.engine.text.numbers import Number
from hero_forge.export.daggers import daggered
from hero_forge.ui.sheet.daggers import on_dagger
from hero_forge.ui.widgets.controls import Index, is_enter
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, WRAPPED, box, text, text_width, wrapped_height
from hero_forge.ui.widgets.theme import colours, font


def price_text(price: Number, budget: Budget | None) -> str:
    if not budget:
        return ""
    return f"returns {budget.form(-price)}" if price < 0 else budget.form(price)


class _CatalogueModel(QAbstractListModel):
    """Words and prices are made only for the rows in view: a catalogue can be long."""

    def __init__(self, catalogue: "WareList") -> None:
        super().__init__(catalogue)
        self.wares: Sequence[Option[Any]] = []
        self.budget: Budget | None = None
        self.left: Number = 0

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.wares)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        ware = self.wares[index.row()]
        said = ware.label, ware.detail, price_text(ware.price, self.budget), ware.barred or ware.help
        return " · ".join(filter(None, said))


class _CatalogueDelegate(QStyledItemDelegate):
    def __init__(self, catalogue: QListView, stock: _CatalogueModel) -> None:
        super().__init__(stock)
        self._catalogue = catalogue
        self._stock = stock

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Tall enough for all of its help, which for a spell is its whole effect."""
        ware = self._stock.wares[index.row()]
        width = self._catalogue.viewport().width() - 22
        return QSize(100, 29 + max(16, wrapped_height(ware.barred or ware.help, font(12), width)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c = colours()
        stock = self._stock
        ware = stock.wares[index.row()]
        dear = bool(stock.budget) and ware.price > max(stock.left, 0)
        rect = option.rect  # type: ignore[attr-defined]
        state = option.state  # type: ignore[attr-defined]
        hovered, focused = state & QStyle.StateFlag.State_MouseOver, state & QStyle.StateFlag.State_HasFocus
        label = daggered(ware.label, ware.provenance) if hovered or focused else ware.label
        painter.fillRect(rect.left() + 10, rect.bottom(), rect.width() - 20, 1, QColor(c.hairline))
        if hovered or focused:
            box(painter, rect.adjusted(3, 1, -3, -1), c.tint, c.accent if focused else "", width=2)
        top = QRect(rect.left() + 11, rect.top() + 3, rect.width() - 22, 21)
        out_of_reach = ware.barred or dear
        price = "" if ware.barred else price_text(ware.price, stock.budget)
        if not ware.barred:
            ring = QRect(top.right() - 17, top.top() + 2, 18, 18)
            ink = c.edge if dear else c.accent
            box(painter, ring, "", ink, 9)
            text(painter, ring.translated(0, -1), "+", font(14, True), ink, CENTRE)
            top.setRight(ring.left() - 7)
        text(painter, top, price, font(13, True), c.muted if out_of_reach else c.accent, RIGHT)
        name = top.adjusted(0, 0, -text_width(price, font(13, True)) - 8, 0)
        text(painter, name, label, font(14, True), c.muted if out_of_reach else c.ink)
        name.setLeft(name.left() + text_width(label, font(14, True)) + 7)
        if name.width() > 24:
            text(painter, name, ware.detail, font(12), c.muted)
        text(
            painter,
            rect.adjusted(11, 24, -11, 0),
            ware.barred or ware.help,
            font(12),
            c.warning if ware.barred else c.muted,
            WRAPPED,
        )


class WareList(QListView):
    taken = Signal(str)
    daggered = Signal(object)  # the ware

    def __init__(self, name: str) -> None:
        super().__init__()
        self._stock = _CatalogueModel(self)
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setModel(self._stock)
        self.setItemDelegate(_CatalogueDelegate(self, self._stock))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda index: self.taken.emit(self.wares[index.row()].id))

    @property
    def wares(self) -> Sequence[Option[Any]]:
        return self._stock.wares

    def draw(self, wares: Sequence[Option[Any]], budget: Budget | None, left: Number) -> None:
        stock = self._stock
        same_length = len(wares) == len(self.wares)
        reworded = [each.barred or each.help for each in wares] != [
            each.barred or each.help for each in self.wares
        ]
        at = self.currentIndex().row()
        scrolled = self.verticalScrollBar().value()
        if not same_length:
            stock.beginResetModel()
        first = [ware.id for ware in self.wares[:1]]
        stock.wares = wares
        stock.budget = budget
        stock.left = left
        if not same_length:
            stock.endResetModel()
            if first == [ware.id for ware in wares[:1]] and (
                at > 0 or scrolled
            ):  # stock changed, not the search
                self.setCurrentIndex(stock.index(min(at, len(wares) - 1)))
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)
        elif reworded:
            self.scheduleDelayedItemsLayout()
        self.viewport().update()

    def take_current(self) -> None:
        if self.wares:
            self.taken.emit(self.wares[max(self.currentIndex().row(), 0)].id)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        index = self.indexAt(spot)
        ware = self.wares[index.row()] if index.isValid() else None
        on_name = ware and spot.y() < self.visualRect(index).top() + 24
        if ware and on_name and on_dagger(spot.x() - 11, ware.label, ware.provenance, font(14, True)):
            self.daggered.emit(ware)
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.take_current()
        else:
            super().keyPressEvent(event)

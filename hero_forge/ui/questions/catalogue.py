"""What a shop offers: each thing with its price and its help, or the reason that it is barred."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from hero_forge.engine.numbers import Number
from hero_forge.engine.questions import Budget, Option
from hero_forge.engine.words import marked
from hero_forge.ui.controls import is_enter, tooltip
from hero_forge.ui.painting import CENTRE, RIGHT, box, text, text_width
from hero_forge.ui.theme import colours, font

Index = QModelIndex | QPersistentModelIndex


def price_text(price: Number, budget: Budget | None) -> str:
    if not budget:
        return ""
    return f"returns {budget.form(-price)}" if price < 0 else budget.form(price)


class Ware(NamedTuple):
    id: str
    label: str
    detail: str
    help: str
    price: str
    barred: str = ""
    group: str = ""
    dear: bool = False

    @classmethod
    def of(cls, option: Option[Any], budget: Budget | None, left: Number) -> "Ware":
        label, price = marked(option.label, option.unverified), price_text(option.price, budget)
        dear = bool(budget) and option.price > max(left, 0)
        return cls(option.id, label, option.detail, option.help, price, option.barred, option.group, dear)

    def matches(self, words: str) -> bool:
        return words.casefold() in f"{self.label} {self.detail} {self.group}".casefold()


class _WarePainter(QStyledItemDelegate):
    def __init__(self, catalogue: "Catalogue") -> None:
        super().__init__(catalogue)
        self._catalogue = catalogue

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 45)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, ware = colours(), self._catalogue.wares[index.row()]
        rect, state = option.rect, option.state  # type: ignore[attr-defined]
        hovered, focused = state & QStyle.StateFlag.State_MouseOver, state & QStyle.StateFlag.State_HasFocus
        painter.fillRect(rect.left() + 10, rect.bottom(), rect.width() - 20, 1, QColor(c.hairline))
        if hovered or focused:
            box(painter, rect.adjusted(3, 1, -3, -1), c.tint, c.accent if focused else "", width=2)
        top = QRect(rect.left() + 11, rect.top() + 3, rect.width() - 22, 21)
        out_of_reach = ware.barred or ware.dear
        price = "" if ware.barred else ware.price
        if not ware.barred:
            ring, ink = QRect(top.right() - 17, top.top() + 2, 18, 18), c.edge if ware.dear else c.accent
            box(painter, ring, "", ink, 9)
            text(painter, ring.translated(0, -1), "+", font(14, True), ink, CENTRE)
            top.setRight(ring.left() - 7)
        text(painter, top, price, font(13, True), c.muted if out_of_reach else c.accent, RIGHT)
        name = top.adjusted(0, 0, -text_width(price, font(13, True)) - 8, 0)
        text(painter, name, ware.label, font(14, True), c.muted if out_of_reach else c.ink)
        name.setLeft(name.left() + text_width(ware.label, font(14, True)) + 7)
        if name.width() > 24:
            text(painter, name, ware.detail, font(12), c.muted)
        text(
            painter,
            QRect(top.left(), top.top() + 18, rect.width() - 22, 21),
            ware.barred or ware.help,
            font(12),
            c.warning if ware.barred else c.muted,
        )

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if index.isValid():
            QToolTip.showText(event.globalPos(), tooltip(index.data()), view)
        return True


class Catalogue(QListView):
    taken = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.wares: Sequence[Ware] = []
        self._model = QStringListModel(self)
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_WarePainter(self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda index: self.taken.emit(self.wares[index.row()].id))

    def draw(self, wares: Sequence[Ware]) -> None:
        old, self.wares = self.wares, wares
        if [ware[:6] for ware in old] != [ware[:6] for ware in wares]:
            at, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
            spoken = [
                " · ".join(filter(None, (w.label, w.detail, w.price, w.barred or w.help))) for w in wares
            ]
            self._model.setStringList(spoken)
            if len(old) == len(wares):
                self.setCurrentIndex(self._model.index(at))
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)
        elif old != wares:
            self.viewport().update()

    def take_current(self) -> None:
        if self.wares:
            self.taken.emit(self.wares[max(self.currentIndex().row(), 0)].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.take_current()
        else:
            super().keyPressEvent(event)

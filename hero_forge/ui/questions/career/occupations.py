"""The list of occupations, each with a star, a lock or why the search found it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.ui.widgets.controls import Index, is_enter
from hero_forge.ui.widgets.marks import lock, star
from hero_forge.ui.widgets.painting import box, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_ROW = 42


class Listed(NamedTuple):
    id: str
    label: str
    remark: str
    starred: bool
    barred: bool


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "OccupationList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c = colours()
        each = self._view.listed[index.row()]
        rect, state = option.rect, option.state  # type: ignore[attr-defined]
        if index.row() == self._view.currentRow():
            box(painter, rect, c.tint, c.accent, width=2 if self._view.hasFocus() else 1)
        elif state & QStyle.StateFlag.State_MouseOver:
            box(painter, rect, c.page)
        name = rect.adjusted(10, 2, -24, -19)
        text(painter, name, each.label, font(14, not each.barred), c.muted if each.barred else c.ink)
        text(painter, rect.adjusted(10, 21, -6, -3), each.remark, font(12), c.muted)
        after = name.left() + min(text_width(each.label, font(14, True)), name.width()) + 10
        if each.barred:
            lock(painter, QPointF(after, name.center().y() + 1), c.muted)
        elif each.starred:
            star(painter, QPointF(after, name.center().y() + 1), c.accent)


class OccupationList(QListWidget):
    highlighted = Signal()
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.listed: Sequence[Listed] = ()
        self.setObjectName("clear")
        self.setAccessibleName("Occupations")
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.currentRowChanged.connect(lambda: self.highlighted.emit())
        self.doubleClicked.connect(lambda: self.picked.emit())

    @property
    def current(self) -> str:
        return self.listed[self.currentRow()].id if self.currentRow() >= 0 else ""

    def draw(self, listed: Sequence[Listed], current: str) -> None:
        """If `current` is not listed, the first is highlighted. It sends no signal."""
        self.blockSignals(True)
        if listed != self.listed:
            self.clear()
            self.listed = listed
            for each in listed:
                item = QListWidgetItem(each.label, self)
                suits = "Suits your concept. " if each.starred else ""
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, suits + each.remark)
        self.setCurrentRow(next((at for at, each in enumerate(listed) if each.id == current), 0))
        self.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.picked.emit()
        else:
            super().keyPressEvent(event)

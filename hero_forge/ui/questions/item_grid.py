"""A hero's items, one to a row."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidgetItem

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.text.numbers import Number, round_half_up
from hero_forge.engine.text.typed_numbers import HUNDREDTHS, decimal_text
from hero_forge.ui.widgets.controls import is_enter
from hero_forge.ui.widgets.text_grid import TextGrid
from hero_forge.ui.widgets.theme import colours

NAME, FIGURES, QUANTITY, WEIGHT, ORIGIN, ACTIONS = range(6)
_ROOM_FOR_ORIGIN = 600


def weight_text(weight: Number) -> str:
    return decimal_text(round_half_up(weight / HUNDREDTHS) * HUNDREDTHS)


class ItemLine(NamedTuple):
    item: Item
    weight: Number  # of the whole lot
    taker: str  # who was given it


class ItemGrid(TextGrid):
    """It is as tall as its rows, so that the page scrolls and the table does not."""

    carried = Signal(object, bool)
    actions_wanted = Signal(object, QPoint)

    def __init__(self, name: str, weight_unit: str) -> None:
        super().__init__(name, "Carried", "Figures", "How many", weight_unit or "Weight", "From", "")
        self._lines: Sequence[ItemLine] = ()
        self.things: Sequence[Item] = ()
        self.setAccessibleDescription(
            "Space carries or leaves a thing, and Enter offers what else can be done."
        )
        self.setSelectionMode(TextGrid.SelectionMode.SingleSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.itemChanged.connect(self._ticked)
        self.cellClicked.connect(self._clicked)
        self.cellDoubleClicked.connect(self._want_actions)
        self.customContextMenuRequested.connect(lambda spot: self._want_actions(self.rowAt(spot.y())))

    def draw(self, lines: Sequence[ItemLine]) -> None:
        if lines == self._lines:
            return
        current, self._lines = self.currentRow(), lines
        self.things = things = [line.item for line in lines]
        self.blockSignals(True)
        self.write([_cells(*line) for line in lines])
        for line, item in enumerate(things):
            self._dress(line, item)
        self.setCurrentCell(min(current, len(things) - 1), NAME)
        self.blockSignals(False)
        self.setColumnHidden(WEIGHT, not any(item.weight for item in things))
        rows = self.verticalHeader().length()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 2 * self.frameWidth())

    def _dress(self, line: int, item: Item) -> None:
        cells = [self._cell(line, place) for place in range(self.columnCount())]
        if item.quantity and not item.natural:
            cells[NAME].setCheckState(Qt.CheckState.Checked if item.carried else Qt.CheckState.Unchecked)
        for cell in cells if not item.quantity else (cells[FIGURES], cells[ORIGIN]):
            cell.setForeground(QColor(colours().muted))
        cells[ACTIONS].setForeground(QColor(colours().accent))

    def _cell(self, line: int, place: int) -> QTableWidgetItem:
        return self.item(line, place) or QTableWidgetItem()

    def _ticked(self, cell: QTableWidgetItem) -> None:
        item, on = self.things[cell.row()], cell.checkState() == Qt.CheckState.Checked
        # Later, since drawing the result deletes the cell that Qt is still working on.
        QTimer.singleShot(0, self, lambda: self.carried.emit(item, on))

    def _clicked(self, line: int, place: int) -> None:
        if place == ACTIONS:
            self._want_actions(line)

    def _want_actions(self, line: int) -> None:
        if 0 <= line < len(self.things) and not self._lines[line].taker:  # or both would have it
            corner = self.visualItemRect(self._cell(line, ACTIONS)).bottomLeft()
            self.actions_wanted.emit(self.things[line], self.viewport().mapToGlobal(corner))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line = self.currentRow()
        if is_enter(event):
            self._want_actions(line)
        elif event.key() == Qt.Key.Key_Space and line >= 0:
            if (item := self.things[line]).quantity and not item.natural:
                self.carried.emit(item, not item.carried)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setColumnHidden(ORIGIN, self.width() < _ROOM_FOR_ORIGIN)
        super().resizeEvent(event)


def _cells(item: Item, weight: Number, taker: str) -> list[str]:
    name = f"{item.name} ({item.notes})" if item.notes else item.name
    if taker:
        return [name, f"Given to {taker}", "gone", "", item.origin, ""]
    if not item.quantity:
        return [name, "", "gone", "", item.origin, "Bring back…"]
    return [
        name,
        item.figures,
        str(item.quantity),
        weight_text(weight) if weight else "",
        item.origin,
        "Edit…" if item.natural else "Use, give…",
    ]

"""Everyone in the fight, in the order in which they act."""

from collections.abc import Hashable

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter

from hero_forge.ui.fight.lineup import FighterLine, FoldLine, Line, Lineup, spoken
from hero_forge.ui.fight.order_rows import FIGHTER_HEIGHT, FOLD_HEIGHT, MENU_WIDTH, paint_fighter, paint_fold
from hero_forge.ui.fight.painted_list import PaintedList
from hero_forge.ui.widgets.theme import colours


class OrderList(PaintedList):
    chosen = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(self, lineup: Lineup) -> None:
        super().__init__("The order. Space chooses a target, and Right opens a fighter’s menu.", "rail")
        self._lineup = lineup
        self._unfolded: set[str] = set()
        self._sides: tuple[str, ...] = ()
        self.lines: list[Line] = []

    def draw(self, sides: tuple[str, ...]) -> None:
        old = self.lines if sides == self._sides else []
        self.lines, self._sides = self._lineup.lines(self._unfolded), sides
        self.items.setRowCount(len(self.lines))
        for row, line in enumerate(self.lines):
            if row >= len(old) or line != old[row]:
                height = FOLD_HEIGHT if isinstance(line, FoldLine) else FIGHTER_HEIGHT
                self.write(row, spoken(line, sides), height)

    def row_of(self, id: str) -> int:
        return next((row for row, line in enumerate(self.lines) if line.id == id), -1)

    def show_fighter(self, id: str) -> None:
        self.go_to(row if (row := self.row_of(id)) >= 0 else max(self.current, 0))

    def look_of(self, row: int) -> Hashable:
        return self.lines[row]

    def paint_row(self, painter: QPainter, row: int, rect: QRect, focused: bool) -> None:
        line = self.lines[row]
        if isinstance(line, FoldLine):
            paint_fold(painter, rect, line, focused, colours())
        else:
            paint_fighter(painter, rect, line, focused, colours())

    def take(self, row: int) -> None:
        line = self.lines[row]
        if isinstance(line, FoldLine):
            self._unfolded ^= {line.id}
            self.draw(self._sides)
            self.scrollTo(self.items.index(min(row + len(line.names), len(self.lines) - 1), 0))
            self.go_to(row)
        else:
            self.chosen.emit(line.id)

    def _offer_menu(self, row: int, at: QPoint | None = None) -> None:
        if row >= 0 and isinstance(line := self.lines[row], FighterLine):
            self.menu_wanted.emit(line.id, at or self.visualRect(self.items.index(row, 0)).center())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._offer_menu(self.indexAt(event.pos()).row(), event.pos())
        else:
            self._offer_menu(self.current)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        on_dots = (
            at.x() > self.viewport().width() - MENU_WIDTH and at.y() > self.visualRect(index).center().y()
        )
        if on_dots and isinstance(self.lines[index.row()], FighterLine):
            self._offer_menu(index.row(), at)
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Right:
            self._offer_menu(self.current)
        else:
            super().keyPressEvent(event)

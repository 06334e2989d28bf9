"""The button that lies over one die, or over all those of a roll."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QEnterEvent, QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent

from hero_forge.ui.questions.dice.odds_tip import OddsTip, Tip
from hero_forge.ui.widgets.controls import PaintedButton
from hero_forge.ui.widgets.painting import box, painting
from hero_forge.ui.widgets.theme import colours

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_BY_KEY = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class Move(NamedTuple):
    """What the player can do with some of a card's dice."""

    name: str = ""  # read aloud after the card; none for dice that stand
    run: Callable[[], object] | None = None
    tip: Callable[[], Tip] | None = None
    place: int | None = None  # of its die; None for them all


class DieButton(PaintedButton):
    def __init__(self) -> None:
        super().__init__("")
        self.does = Move()
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._tip: OddsTip | None = None
        self.clicked.connect(self._run)

    def offer(self, move: Move, reading: str) -> None:
        if bool(move.name) != bool(self.does.name):
            self.setCursor(Qt.CursorShape.PointingHandCursor if move.name else Qt.CursorShape.ArrowCursor)
        self.does = move
        self.setAccessibleName(f"{reading}. {move.name}" if move.name else reading)
        self._hide_tip()

    def _run(self) -> None:
        self._hide_tip()
        if self.does.run:
            self.does.run()

    def _show_tip(self) -> None:
        if self.does.tip and self.isVisible() and (self.underMouse() or self.hasFocus()):
            tip = self.does.tip()
            self.setAccessibleDescription(str(tip))
            self._tip = OddsTip.of(self)
            self._tip.say(self, tip)

    def _hide_tip(self) -> None:
        if self._tip and self._tip.source is self:
            self._tip.hide()
        self._tip = None

    def enterEvent(self, event: QEnterEvent) -> None:
        self._show_tip()

    def leaveEvent(self, event: QEvent) -> None:
        self._hide_tip()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _BY_KEY:
            QTimer.singleShot(0, self, self._show_tip)  # once the page has scrolled to it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._hide_tip()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self.window().isVisible():
            self._hide_tip()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would throw away what the first has rolled."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()  # the card takes them
        elif event.key() == Qt.Key.Key_Escape and self._tip:
            self._hide_tip()
        elif not event.isAutoRepeat():
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or (self.underMouse() and self.does.name):
            with painting(self) as painter:
                box(painter, self.rect(), "", colours().accent, 9, 2 if self.hasFocus() else 1)

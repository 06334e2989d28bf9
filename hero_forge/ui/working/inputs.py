"""What can be changed in a working: a die's box, and the tick of a sum or a consequence."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPaintEvent

from hero_forge.engine.fight.lines import Box
from hero_forge.ui.widgets.controls import PaintedButton, set_tone, tooltip
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.marks import tick_box
from hero_forge.ui.widgets.painting import box, painting
from hero_forge.ui.widgets.theme import colours, font


class DieBox(LineEdit):
    typed = Signal(str, str)  # the box's key, and its text

    def __init__(self) -> None:
        super().__init__("")
        self.setObjectName("die")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box: Box | None = None
        self._typing = self._fresh_click = False
        self.on_each_key(self._send_on)

    def _send_on(self, words: str) -> None:
        self._typing = True
        try:
            self.typed.emit(self.box.key if self.box else "", words)
        finally:
            self._typing = False

    def draw(self, die: Box, name: str, meaning: str, size: int) -> None:
        """Never over typing. While that is empty, the roll that would stand shows faintly."""
        if die != self.box and not self._typing:
            self.write(die.shown)
        self.box = die
        if self.font() != (face := font(size, True)):
            self.setFont(face)
        self.setPlaceholderText(die.shown)
        self.setAccessibleName(f"{name}, {die.name}")
        self.setAccessibleDescription(die.fault or meaning)
        self.setToolTip(tooltip(f"{name}, {die.name}. Type over it, if you rolled a real die."))
        set_tone(self, "refused" if die.fault else "")

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._fresh_click = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._fresh_click:
            self._fresh_click = False
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.box and not self.box.fault:
            self.write(self.box.shown)
        super().focusOutEvent(event)


class Tick(PaintedButton):
    """It lies over its own words, so that a click on those counts too."""

    takes_enter = False

    def __init__(self) -> None:
        super().__init__("")
        self.setCheckable(True)
        self.key = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            tick_box(painter, QRect(3, 5, 16, 16), self.isChecked())
            if self.hasFocus():
                box(painter, QRect(0, 2, 22, 22), "", colours().ink, 6, 2)

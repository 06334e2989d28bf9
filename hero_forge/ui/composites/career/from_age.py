"""The age at which a new occupation would take over a period."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from hero_forge.engine.text.words import counted
from hero_forge.ui.widgets.controls import Button, Label, RoundButton, row
from hero_forge.ui.widgets.inputs import NumberBox


class FromAge(QFrame):
    changed = Signal(int)  # the years of the period that would stay as they are

    def __init__(self) -> None:
        super().__init__()
        self._start = 0
        self.age = NumberBox("From age", lambda age: self.changed.emit(int(age) - self._start))
        self.age.setFixedWidth(48)
        sooner = RoundButton("-", "A year sooner", lambda: self.age.step_by(-1))
        later = RoundButton("+", "A year later", lambda: self.age.step_by(1))
        for button in sooner, later:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do the same in the box
        self.whole = Button("", lambda: self.changed.emit(0), "link")
        self.setLayout(
            row(Label("From age"), sooner, self.age, later, self.whole, gap=4, margins=(8, 0, 0, 0))
        )

    def draw(self, start: int, years: int, kept: int) -> None:
        self._start = start
        self.age.write_number(start + kept, start, start + max(years - 1, 0))
        self.whole.say(f"All {counted(years, 'year')}")
        self.whole.setEnabled(kept > 0)

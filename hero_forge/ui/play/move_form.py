"""The inputs of a move."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.engine.play.rules import Values
from hero_forge.engine.questions import Field
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.text.typed_numbers import from_stored, to_stored
from hero_forge.ui.widgets.controls import STRETCH, Label, Toggle, row
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, NumberBox
from hero_forge.ui.widgets.theme import font

Input = ComboBox | Toggle | LineEdit


def _input(field: Field, value: FieldValue) -> Input:
    if field.choices:
        menu = ComboBox(field.label)
        menu.write(field.choices, str(value))
        menu.setCurrentIndex(max(menu.currentIndex(), 0))
        return menu
    if isinstance(field.default, bool):
        toggle = Toggle(field.label)
        toggle.setChecked(bool(value))
        return toggle
    if isinstance(field.default, int):
        number = NumberBox(field.label)
        number.empty_is_zero = field.default == 0
        number.write_number(from_stored(field.read(value)), field.least, field.most, field.step)
        number.setFixedWidth(96)
        return number
    line = LineEdit(field.label)
    line.setMaxLength(MAX_NAME)
    line.offer(field.hints)
    line.write(str(value))
    return line


def _value(widget: Input) -> FieldValue:
    if isinstance(widget, ComboBox):
        return str(widget.currentData())
    if isinstance(widget, Toggle):
        return widget.isChecked()
    if isinstance(widget, NumberBox):
        return to_stored(widget.value())
    return widget.text().strip()


class MoveForm(QWidget):
    def __init__(self, fields: Sequence[Field], preset: Values | None = None) -> None:
        super().__init__()
        self.fields = tuple(fields)
        self.inputs = {each.id: _input(each, (preset or {}).get(each.id, each.default)) for each in fields}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        stretches = not all(isinstance(widget, NumberBox | Toggle) for widget in self.inputs.values())
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3 if stretches else 0)
        for line, field in enumerate(fields):
            grid.addWidget(Label(field.label, font(14, True), wrap=True), line, 0)
            widget = self.inputs[field.id]
            grid.addLayout(
                row(widget, STRETCH) if isinstance(widget, NumberBox | Toggle) else row(widget), line, 1
            )

    def finish(self) -> bool:
        """Whether every box holds what it can take."""
        return all(box.unsent.finish() for box in self.inputs.values() if isinstance(box, LineEdit))

    @property
    def values(self) -> Values:
        return {id: _value(widget) for id, widget in self.inputs.items()}

    def start_typing(self) -> None:
        if widget := next(iter(self.inputs.values()), None):
            widget.setFocus()
            if isinstance(widget, LineEdit):
                widget.selectAll()

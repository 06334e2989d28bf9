"""The inputs of a move or an item: one for each field."""

from collections.abc import Sequence

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.engine.fields import Field, Values, chosen_ids
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.typed_numbers import from_stored, to_stored
from hero_forge.ui.questions.description import Description
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, Toggle, column, row
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, NumberBox
from hero_forge.ui.widgets.theme import font

Input = ComboBox | IdList | Toggle | LineEdit
_FEW_TICKS, _TICKS_IN_VIEW, _TICK_HEIGHT = 4, 7, 26


def input_for(field: Field, value: FieldValue) -> Input:
    if field.many:
        ticks = IdList(field.label, _TICK_HEIGHT)
        ticks.write(field.choices, chosen_ids(field.read(value)))
        ticks.setFixedHeight(min(len(field.choices), _TICKS_IN_VIEW) * _TICK_HEIGHT + 12)
        return ticks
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


def write_value(widget: Input, field: Field, value: FieldValue) -> None:
    """Over whatever it holds."""
    if isinstance(widget, IdList):
        widget.write(field.choices, chosen_ids(value))
    elif isinstance(widget, ComboBox):
        widget.write(field.choices, str(value))
    elif isinstance(widget, Toggle):
        widget.setChecked(bool(value))
    else:
        widget.unsent.release()
        if isinstance(widget, NumberBox):
            widget.write_number(from_stored(value), field.least, field.most, field.step)
        else:
            widget.write(str(value))


def value_of(widget: Input) -> FieldValue:
    if isinstance(widget, IdList):
        return ";".join(widget.ticked)
    if isinstance(widget, ComboBox):
        return str(widget.currentData())
    if isinstance(widget, Toggle):
        return widget.isChecked()
    if isinstance(widget, NumberBox):
        return to_stored(widget.value())
    return widget.text().strip()


def _signal_of(widget: Input) -> SignalInstance:
    if isinstance(widget, IdList):
        return widget.itemChanged
    if isinstance(widget, ComboBox):
        return widget.currentIndexChanged
    return widget.toggled if isinstance(widget, Toggle) else widget.textChanged


class FieldInputs(QWidget):
    edited = Signal()

    def __init__(self, fields: Sequence[Field], preset: Values | None = None, columns: int = 1) -> None:
        super().__init__()
        self.fields = tuple(fields)
        self.inputs = {each.id: input_for(each, (preset or {}).get(each.id, each.default)) for each in fields}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        stretches = not all(isinstance(widget, NumberBox | Toggle) for widget in self.inputs.values())
        for side in range(columns):
            grid.setColumnStretch(2 * side, 2)
            grid.setColumnStretch(2 * side + 1, 3 if stretches else 0)
        lines = divide_up(len(fields), columns)
        self.about = Description()
        for number, field in enumerate(fields):
            side, line = divmod(number, lines)
            widget = self.inputs[field.id]
            _signal_of(widget).connect(self.edited)
            label = Label(field.label, font(14, True), wrap=True)
            if isinstance(widget, IdList) and widget.count() > _FEW_TICKS:
                every = Button("All or none", widget.tick_all_or_none)
                grid.addLayout(column(STRETCH, label, every, STRETCH), line, 2 * side)
            else:
                grid.addWidget(label, line, 2 * side)
            short = isinstance(widget, NumberBox | Toggle)
            grid.addLayout(row(widget, STRETCH) if short else row(widget), line, 2 * side + 1)
            if field.about and isinstance(widget, ComboBox):
                grid.addWidget(self.about, lines, 0, 1, 2 * columns)
                self._describe_choice(widget, field.about)

    def _describe_choice(self, menu: ComboBox, about: Sequence[str]) -> None:
        self.about.make_room(about, 62)
        self.about.setText(about[menu.currentIndex()])
        menu.currentIndexChanged.connect(lambda index: self.about.setText(about[index]))

    def finish(self) -> bool:
        """Whether every box holds what it can take."""
        return all(box.unsent.finish() for box in self.inputs.values() if isinstance(box, LineEdit))

    @property
    def values(self) -> Values:
        """Raises Refused for dice or money that cannot be read, and for a list with no tick."""
        values = {id: value_of(widget) for id, widget in self.inputs.items()}
        return values | {
            each.id: each.parse(str(values[each.id])) for each in self.fields if each.tidy or each.many
        }

    def start_typing(self) -> None:
        if widget := next(iter(self.inputs.values()), None):
            widget.setFocus()
            if isinstance(widget, LineEdit):
                widget.selectAll()

"""One row of what has been taken in a shop, with the inputs of its fields."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.fields import QUANTITY, Field
from hero_forge.engine.questions import Taken
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.text.typed_numbers import from_stored, to_stored
from hero_forge.ui.widgets.controls import RoundButton, Toggle, explain
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, NumberBox
from hero_forge.ui.widgets.painting import RIGHT, box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

Input = ComboBox | Toggle | LineEdit
_HEAD = 42
_LINE = 38
_INPUT = 34
_COST = 72


def _input(field: Field, owner: str, changed: Callable[[FieldValue], object]) -> Input:
    name = f"{field.label}: {owner}"
    if field.choices:
        menu = ComboBox(name)
        menu.activated.connect(lambda: changed(menu.currentData()))
        return menu
    if isinstance(field.default, bool):
        toggle = Toggle(name)
        toggle.clicked.connect(lambda on: changed(on))
        return toggle
    if isinstance(field.default, int):
        number = NumberBox(name, lambda value: changed(to_stored(value)))
        number.empty_is_zero = field.default == 0
        number.setFixedWidth(30 + 7 * len(str(field.most)) + (0 if field.step == 1 else 21))
        return number
    line = LineEdit(name)
    line.setMaxLength(MAX_NAME)
    line.offer(field.hints)
    line.on_each_key(changed)
    if field.wide:
        line.textChanged.connect(lambda words: explain(line, words))
    return line


class TakenRow(QWidget):
    """It paints its own words and places its own inputs: labels in layouts made a purchase slow."""

    def __init__(
        self,
        parent: QWidget,
        taken: Taken[Any],
        remove: Callable[[], object],
        changed: Callable[[str, FieldValue], object],
    ) -> None:
        super().__init__(parent)
        self._taken = taken
        self._cost = ""
        self._captions: list[tuple[QRect, str]] = []
        self._switch: Field | None = None  # the one that stands beside the name
        option = taken.option
        self.fields = {
            each.id: _input(each, option.label, partial(changed, each.id)) for each in option.fields
        }
        self.remove = RoundButton("x", f"Remove {option.label}", remove)
        for widget in (*self.fields.values(), self.remove):
            widget.setParent(self)
        self.resize(parent.width(), 1)
        self._lay_out()

    def draw(self, taken: Taken[Any], cost: str) -> None:
        old = self._taken
        self._taken = taken
        if (old.remark, old.option.label, self._cost) != (taken.remark, taken.option.label, cost):
            self._cost = cost
            explain(self, f"{taken.option.label}. {taken.remark or taken.option.help}")
            self.update()
        self.setAccessibleName(f"{taken.option.label} {cost} {taken.remark}")
        for field in taken.option.fields:
            widget = self.fields[field.id]
            value = taken.values[field.id]
            if isinstance(widget, ComboBox):
                widget.write(field.choices, str(value))
            elif isinstance(widget, Toggle):
                widget.setChecked(bool(value))
            elif isinstance(widget, NumberBox):
                widget.write_number(from_stored(value), field.least, field.most, field.step)
            else:
                widget.write(str(value))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def _lay_out(self) -> None:
        """A quantity stands beside the name, and so does a switch if it can. Other fields run on under it."""
        width = self.width()
        x = self.width()
        bottom = _HEAD
        self.remove.move(width - 28, 7)
        self._captions = []
        self._switch = self._switch_that_fits()
        end = self._place_switch(self._switch) if self._switch else width - 32 - _COST
        for field in self._taken.option.fields:
            if field is self._switch:
                continue
            widget = self.fields[field.id]
            stretches = bool(field.choices) or isinstance(field.default, str)
            if field.id == QUANTITY.id:
                widget.setGeometry(end - widget.width(), 4, widget.width(), _INPUT)
                continue
            caption = text_width(field.label, font(12)) + 6
            if field.wide or x + caption + (150 if stretches else widget.width()) > width:
                x = 0
                bottom = bottom + _LINE
            top = bottom - _LINE
            room = width - x - caption if stretches else widget.width()
            self._captions.append((QRect(x, top, caption, _INPUT), field.label))
            inset = 4 if isinstance(widget, Toggle) else 0
            widget.setGeometry(x + caption, top + inset, room, _INPUT)
            x += caption + room + 12
        self.setFixedHeight(bottom + 2)

    def _switch_that_fits(self) -> Field | None:
        option = self._taken.option
        switch = next((each for each in option.fields if isinstance(self.fields[each.id], Toggle)), None)
        if not switch:
            return None
        inputs = sum(self.fields[id].width() + 6 for id in (switch.id, QUANTITY.id) if id in self.fields)
        words = text_width(option.label, font(14, True)) + text_width(switch.label, font(12))
        return switch if words + inputs + 40 <= self.width() else None

    def _place_switch(self, field: Field) -> int:
        """In the place of the cost, which goes under the name. Gives the end of the room that is left."""
        toggle = self.fields[field.id]
        toggle.move(self.width() - 32 - toggle.width(), 8)
        caption = text_width(field.label, font(12)) + 2
        self._captions.append((QRect(toggle.x() - caption, 0, caption, _HEAD), field.label))
        return toggle.x() - caption - 8

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        option = self._taken.option
        remark, cost = self._taken.remark, self._cost
        line = QRect(0, 0, self.width() - 32, _HEAD)
        end = line.right() - text_width(cost, font(13))
        if self._switch:
            remark, cost = " · ".join(filter(None, [cost, remark])), ""
            end = self._captions[0][0].left()
        quantity = self.fields.get(QUANTITY.id)
        name = QRect(0, 0, (quantity.x() if quantity else end) - 6, _HEAD)
        with painting(self) as painter:
            text(painter, line, cost, font(13), c.muted, RIGHT)
            text(painter, name.adjusted(0, 0, 0, -16 if remark else 0), option.label, font(14, True), c.ink)
            text(painter, name.adjusted(0, 18, 0, 0), remark, font(12), c.muted)
            for rect, caption in self._captions:
                text(painter, rect, caption, font(12), c.muted)
            if self.y():
                box(painter, QRect(0, 0, self.width(), 1), c.hairline, radius=0)

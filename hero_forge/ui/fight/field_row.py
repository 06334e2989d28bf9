"""A deed's own inputs, such as the aim and the range, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.problems import Refused
from hero_forge.ui.fight.choices import HEIGHT
from hero_forge.ui.questions.field_inputs import Input, input_for, value_of, write_value
from hero_forge.ui.widgets.controls import Toggle, tooltip
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, NumberBox
from hero_forge.ui.widgets.painting import painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_GAP, _WIDEST = 12, 340
_LINE = HEIGHT - 2


def _types(event: QKeyEvent) -> bool:
    return bool(event.text().strip()) and event.text().isprintable()


class FieldRow(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._fields: Sequence[Field] = ()
        self._pool: dict[tuple[object, ...], Input] = {}
        self.inputs: dict[str, Input] = {}
        self._labels: list[tuple[QRect, str]] = []

    def draw(self, fields: Sequence[Field], values: Values) -> None:
        """Over whatever they hold."""
        inputs = {field.id: self._input(field) for field in fields}
        for widget in set(self.inputs.values()) - set(inputs.values()):
            if isinstance(widget, LineEdit):
                widget.unsent.release()
            widget.hide()
        if list(inputs.values()) != list(self.inputs.values()):
            for widget in inputs.values():
                widget.raise_()  # the Tab key goes by the order of children
                widget.show()
        self._fields, self.inputs = fields, inputs
        self.blockSignals(True)
        for field in fields:
            write_value(inputs[field.id], field, field.read(values.get(field.id)))
        self.blockSignals(False)
        self._lay_out()

    def _input(self, field: Field) -> Input:
        key = field.id, field.label, type(field.default), field.many and len(field.choices), not field.choices
        if key not in self._pool:
            self._pool[key] = widget = input_for(field, field.default)
            widget.setParent(self)
            if isinstance(widget, IdList):
                widget.itemChanged.connect(self._edited)
            elif isinstance(widget, ComboBox):
                widget.activated.connect(self._edited)
                widget.installEventFilter(self)
            elif isinstance(widget, Toggle):
                widget.clicked.connect(self._edited)
            else:
                widget.textChanged.connect(self._edited)
            if isinstance(widget, ComboBox | LineEdit):
                widget.setObjectName("slim")
            if isinstance(widget, NumberBox):
                widget.setFixedWidth(56)
        return self._pool[key]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A closed menu would take a badge's key as a search."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and _types(event):
            event.ignore()
            return True
        return False

    def _edited(self) -> None:
        self._describe()
        self.edited.emit()

    def _describe(self) -> None:
        for field in self._fields:
            if field.about and isinstance(menu := self.inputs[field.id], ComboBox):
                menu.setToolTip(tooltip(field.about[menu.currentIndex()]))

    @property
    def about(self) -> str:
        """What is said of each menu's choice."""
        menus = ((field, self.inputs[field.id]) for field in self._fields if field.about)
        return " ".join(
            field.about[menu.currentIndex()] for field, menu in menus if isinstance(menu, ComboBox)
        )

    def values(self) -> Values:
        """Raises Refused."""
        values = {}
        for field in self._fields:
            try:
                values[field.id] = value_of(self.inputs[field.id])
            except Refused as refusal:
                raise Refused(f"{field.label}: {refusal}") from None
            if field.tidy or field.many:
                values[field.id] = field.parse(str(values[field.id]))
        return values

    def start_typing(self) -> None:
        if widget := next(iter(self.inputs.values()), None):
            widget.setFocus()
            if isinstance(widget, LineEdit):
                widget.selectAll()

    def _widths(self, field: Field) -> tuple[int, int]:
        """That its label and its input would like."""
        longest = max((text_width(words, font()) for _, words in field.choices), default=90)
        most = self.inputs[field.id].maximumWidth()
        if self._fields[1:]:
            most = min(most, _WIDEST)
        return text_width(field.label, font(13)) + 6, min(longest + 44, most)

    @property
    def width_in_one_line(self) -> int:
        return max(sum(sum(self._widths(field)) + _GAP for field in self._fields) - _GAP, 0)

    def _lay_out(self) -> None:
        labels = []
        x = y = foot = 0
        for field in self._fields:
            widget = self.inputs[field.id]
            label, width = self._widths(field)
            if label + width > self.width():
                label = min(label, self.width() * 2 // 3)
                width = min(width, self.width() - label)
            height = widget.maximumHeight() if isinstance(widget, IdList | Toggle) else _LINE
            if x and x + label + width > self.width():
                x, y = 0, foot + 4
            labels.append((QRect(x, y, label, _LINE), field.label))
            widget.setGeometry(x + label, y + max(_LINE - height, 0) // 2, width, height)
            x, foot = x + label + width + _GAP, max(foot, y + max(height, _LINE))
        self._describe()
        self.setFixedHeight(foot)
        if labels != self._labels:
            self._labels = labels
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for place, words in self._labels:
                text(painter, place, words, font(13), colours().muted)

"""Boxes to type or pick in. Undo passes through them to the character, and the wheel to the page.

None drops a character. What a box cannot take stays in it, and `unsent.py` says why.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import decimal_text, parse_number
from hero_forge.ui.widgets.painting import chevron, painting
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.theme import colours, font, style_sheet
from hero_forge.ui.widgets.unsent import Unsent

_ARROW_WIDTH = 28
_TEXT_MARGINS = 16
_MENU_MARGINS = 40  # with its arrow
_LONGEST_LINE = 10_000
_ANY_LENGTH = 2**31 - 1
_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_PageUp: 10, Qt.Key.Key_PageDown: -10}

Send = Callable[[str], object]


def _is_undo_key(event: QEvent) -> bool:
    if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
        return False
    assert isinstance(event, QKeyEvent)
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def draw_arrow(widget: QWidget) -> None:
    with painting(widget) as painter:
        chevron(painter, QPointF(widget.width() - _ARROW_WIDTH / 2 - 1, widget.height() / 2), colours().muted)


def _check_length(words: str, most: int) -> None:
    if len(words) > most:
        raise Refused(f"It holds {most:,} characters at most, and this has {len(words):,}.")


class LineEdit(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        super().setMaxLength(_ANY_LENGTH)
        self._hints: Sequence[str] = ()
        self._most = _LONGEST_LINE
        self._written = ""
        self._send: Send = lambda words: None
        self._waits = False
        self.unsent = Unsent(self, self._check_and_send, lambda: self.write(self._written))
        self.textEdited.connect(self._edited)
        self.returnPressed.connect(self._entered)

    def setMaxLength(self, most: int) -> None:
        """More can still be typed, and is refused. Qt would drop it without a word."""
        self._most = most

    def on_each_key(self, send: Send) -> None:
        self._send = send

    def on_finish(self, send: Send) -> None:
        """At Enter, or before anything else is done. `send` may raise Refused."""
        self._send = send
        self._waits = True

    def check(self) -> None:
        """Raises Refused if the text cannot be taken."""
        _check_length(self.text(), self._most)

    def _check_and_send(self) -> None:
        self.check()
        self._send(self.text())

    def _edited(self) -> None:
        if self._waits:
            self.unsent.hold()
        else:
            self.unsent.send()

    def _entered(self) -> None:
        self.unsent.finish()

    def clear(self) -> None:
        """Qt's own would count as typing."""
        self.unsent.release()
        self.setText("")

    def write(self, words: str) -> None:
        """Never over typing, and only if they differ, or the cursor would jump under the player's hands."""
        self._written = words
        if words != self.text() and not self.unsent.held:
            self.setText(words)
            self.setCursorPosition(len(words) if self.hasFocus() else 0)

    def offer(self, hints: Sequence[str]) -> None:
        """Suggestions that drop down. Any other text is still allowed."""
        if tuple(hints) != self._hints:
            self._hints = tuple(hints)
            completer = QCompleter(list(hints), self)
            completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setWidget(self)
            completer.activated.connect(self._take)
            self._completer = completer
            self.setTextMargins(0, 0, _ARROW_WIDTH - 8 if hints else 0, 0)

    def _suggest(self) -> None:
        present(self._completer.popup()).setStyleSheet(style_sheet(colours()))  # it belongs to no window
        self._completer.complete()

    def _take(self, words: str) -> None:
        self.setText(words)
        self.textEdited.emit(words)

    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._hints and event.key() == Qt.Key.Key_Down:
            self._suggest()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._hints and event.position().x() > self.width() - _ARROW_WIDTH:
            self._suggest()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._hints:
            draw_arrow(self)


class TextEdit(QPlainTextEdit):
    """It grows with its text, so that the page scrolls and the box does not."""

    def __init__(self, name: str, send: Send, most: int, waits: bool = False, lines: int = 4) -> None:
        """One that `waits` is sent by a button, or when the player leaves. Any other, at each key."""
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._least_lines = lines
        self._fit()
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._send = send
        self._most = most
        self._waits = waits
        self._written = ""
        self.unsent = Unsent(self, self._check_and_send, lambda: self.write(self._written))
        self.unsent.outlasts_clicks = True
        self.textChanged.connect(self._edited)

    def _fit(self) -> None:
        lines = max(
            self._least_lines, round(self.document().size().height())
        )  # plain text is measured in lines
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + _TEXT_MARGINS)

    def _check_and_send(self) -> None:
        _check_length(self.toPlainText(), self._most)
        self._send(self.toPlainText())

    def _edited(self) -> None:
        if not self._waits:
            self.unsent.send()
        elif self.toPlainText().strip():
            self.unsent.hold()
        else:
            self.unsent.release()

    def write(self, words: str) -> None:
        self._written = words
        if words != self.toPlainText() and not self.unsent.held:
            self.blockSignals(True)
            self.setPlainText(words)
            self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)


class NumberBox(LineEdit):
    """Not a QSpinBox, which drops every character that it does not like, and so reads 4.4 as 44."""

    def __init__(self, name: str, send: Callable[[Number], object] | None = None) -> None:
        """`send` is given each new number. Without it, the box waits to be read."""
        super().__init__(name)
        self.setFont(font(14, True))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_is_zero = False
        self._send_number = send
        self._number: Number = 0
        self._limits: tuple[int, int, Number] = 0, 0, 1
        self.on_finish(lambda _: self._become(self.value()))

    def write_number(self, number: Number, least: int, most: int, step: Number = 1) -> None:
        self._number = number
        self._limits = (least, most, step)
        self.write(decimal_text(number))

    def value(self) -> Number:
        """What is on screen. Raises Refused."""
        return parse_number(self.text().strip() or ("0" if self.empty_is_zero else ""), *self._limits)

    def check(self) -> None:
        self.value()

    def step_by(self, change: int) -> None:
        if self.unsent.finish():
            least, most, _ = self._limits
            self._become(min(max(self._number + change, least), most))

    def _become(self, number: Number) -> None:
        changed = number != self._number
        self.write_number(number, *self._limits)
        if changed and self._send_number:
            self._send_number(number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.step_by(_STEPS[Qt.Key(event.key())])
            self.selectAll()
        else:
            super().keyPressEvent(event)


class ComboBox(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPlaceholderText("Choose…")
        self.setMaxVisibleItems(14)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._items: list[tuple[str, str]] = []

    def setAccessibleName(self, name: str) -> None:
        """Except on Windows, Qt gives a menu's choice in place of its name, so the description has it too."""
        super().setAccessibleName(name)
        self.setAccessibleDescription(name)

    def write(self, items: Sequence[tuple[str, str]], current: str) -> None:
        """`items` are ids with their labels."""
        if list(items) != self._items:
            self._items = list(items)
            self.clear()
            for id, label in items:
                self.addItem(label, id)
        self.setCurrentIndex(self.findData(current))

    def showPopup(self) -> None:
        """Qt may have made the list before the box had our style, and in its own a list has no scroll bar."""
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def shown_text(self) -> str:
        room = self.width() - _MENU_MARGINS
        return self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (words := self.shown_text()) == self.currentText():
            super().paintEvent(event)
        else:  # Qt would cut it off in the middle of a letter
            from PySide6.QtWidgets import QStyle, QStyleOptionComboBox  # too slow to load at the start

            look = QStyleOptionComboBox()
            self.initStyleOption(look)
            look.currentText = words  # type: ignore[attr-defined]
            with painting(self) as painter:
                self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, look, painter, self)
                self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, look, painter, self)
        draw_arrow(self)

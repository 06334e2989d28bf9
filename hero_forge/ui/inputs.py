"""Boxes to type or pick in. Undo passes through them to the character, and the wheel to the page."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from hero_forge.ui.painting import chevron, painting
from hero_forge.ui.theme import colours, font

_ARROW_WIDTH = 28


def _is_undo_key(event: QEvent) -> bool:
    if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
        return False
    assert isinstance(event, QKeyEvent)
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def _draw_arrow(widget: QWidget) -> None:
    with painting(widget) as painter:
        chevron(painter, QPointF(widget.width() - _ARROW_WIDTH / 2 - 1, widget.height() / 2), colours().muted)


class LineEdit(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self._hints: Sequence[str] = ()

    def write(self, words: str) -> None:
        """Only if they differ, or the cursor would jump under the player's hands."""
        if words != self.text():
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

    def _take(self, words: str) -> None:
        self.setText(words)
        self.textEdited.emit(words)

    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._hints and event.key() == Qt.Key.Key_Down:
            self._completer.complete()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._hints and event.position().x() > self.width() - _ARROW_WIDTH:
            self._completer.complete()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._hints:
            _draw_arrow(self)


class TextEdit(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setFixedHeight(92)

    def write(self, words: str) -> None:
        if words != self.toPlainText():
            self.blockSignals(True)
            self.setPlainText(words)
            self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)


class SpinBox(QSpinBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFont(font(14, True))
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def write(self, value: int, least: int, most: int) -> None:
        self.blockSignals(True)
        if (least, most) != (self.minimum(), self.maximum()):
            self.setRange(least, most)
        if value != self.value():
            self.setValue(value)
        self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return not _is_undo_key(event) and super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ComboBox(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPlaceholderText("Choose…")
        self.setMaxVisibleItems(14)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._items: list[tuple[str, str]] = []

    def write(self, items: Sequence[tuple[str, str]], current: str) -> None:
        """`items` are ids with their labels."""
        if list(items) != self._items:
            self._items = list(items)
            self.clear()
            for id, label in items:
                self.addItem(label, id)
        self.setCurrentIndex(self.findData(current))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _draw_arrow(self)

"""Words for Orca to read out. Orca 43 ignores Qt's announcements, but reads a notification."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

# Qt deletes each with its widget, but PySide takes it for its own, and must not delete it first.
_faces: list[QAccessibleWidget] = []


class Herald(QWidget):
    """A window's notification, which is never drawn."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._waiting: list[str] = []
        face = QAccessibleWidget(self, QAccessible.Role.Notification)
        QAccessible.registerAccessibleInterface(face)
        _faces[:] = [*filter(isValid, _faces), face]
        self.hide()

    @classmethod
    def of(cls, window: QWidget) -> "Herald":
        return window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly) or cls(window)

    def say(self, words: str) -> None:
        """The reader asks for the words later, so all that one key press brings is said together."""
        if not self._waiting:
            QTimer.singleShot(0, self, self._notify)
        self._waiting.append(words)

    def _notify(self) -> None:
        self.setAccessibleName(". ".join(self._waiting))
        self._waiting.clear()
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.ObjectShow))

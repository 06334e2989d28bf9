"""Why an edit was not made. It floats over the window, so nothing moves under the mouse."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import Label, column
from hero_forge.ui.widgets.theme import font

_WIDTH = 620
_ABOVE_FOOTER, _BELOW_TOP_BAR = 72, 60


class RefusalBox(QFrame):
    """A window has one."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("popover")
        self.source: QWidget | None = None
        self.banner = Banner()
        heading = Label("That would break a rule, so nothing was changed", font(14, True), wrap=True)
        self.setLayout(column(heading, self.banner, gap=6, margins=(12, 10, 12, 12)))
        self.hide()

    @classmethod
    def of(cls, widget: QWidget) -> "RefusalBox":
        window = widget.window()
        found = window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return found if isinstance(found, cls) else cls(window)

    def say(self, source: QWidget, words: str, *actions: Action) -> None:
        """At the foot of the window, unless the mouse is there."""
        self.source = source
        self.banner.say_until_closed(words, "warning", *actions, holder=self)
        window = self.window()
        width = min(_WIDTH, window.width() - 24)
        self.resize(width, self.heightForWidth(width))
        centre = int(source.mapTo(window, source.rect().center()).x())
        left = min(max(centre - width // 2, 12), window.width() - width - 12)
        self.move(QPoint(left, window.height() - self.height() - _ABOVE_FOOTER))
        if self.geometry().contains(window.mapFromGlobal(QCursor.pos())):
            self.move(left, _BELOW_TOP_BAR)
        self.raise_()

    def withdraw(self, source: QWidget) -> None:
        if self.source is source:
            self.hide()

"""A widget that takes the room that it is given, and gives it all to one child."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.still import hold_still


class Stage(QWidget):
    """It has no layout, or each change of size within would run every layout up to the window's."""

    def __init__(self) -> None:
        super().__init__()
        self._held: QWidget | None = None
        hold_still(self)

    def hold(self, child: QWidget) -> None:
        self._held = child
        if child.parentWidget() is not self:
            child.setParent(self)
        child.resize(self.size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._held:
            self._held.resize(self.size())

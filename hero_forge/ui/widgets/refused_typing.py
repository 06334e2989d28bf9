"""Why a box cannot take what was typed. It floats by the box, so nothing moves under the mouse."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.unsent import unsent_in, watcher

_WIDTH, _GAP = 420, 6
_FOOTER = 60  # its buttons stay uncovered


class RefusedTyping(Banner):
    """A window has one. It comes and goes with the box, which keeps its text while it is out of sight."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self.hide()
        watcher().changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _follow(self) -> None:
        window = self.window()
        refused = [each for each in unsent_in(window) if each.refusal and each.in_sight]
        if not refused:
            self.hide()
            return
        unsent = next((each for each in refused if each.box.hasFocus()), refused[-1])
        self.announce_if_new(unsent.refusal, "error", Action("Discard it", unsent.discard))
        width = min(_WIDTH, window.width() - 2 * _GAP)
        self.resize(width, max(self.heightForWidth(width), self.minimumHeight()))
        box = unsent.box.rect().translated(unsent.box.mapTo(window, QPointF()).toPoint())
        left = min(max(box.center().x() - width // 2, _GAP), window.width() - width - _GAP)
        fits_below = box.bottom() + _GAP + self.height() <= window.height() - _FOOTER
        self.move(left, box.bottom() + _GAP if fits_below else box.top() - _GAP - self.height())
        self.raise_()

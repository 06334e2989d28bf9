"""A grid whose widgets are kept by key, so that focus and half-typed text survive an edit."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.ui.questions.base import FULL, HALF, THIRD

W = TypeVar("W", bound=QWidget)


class Flow(QWidget):
    """Call `begin`, then `place` for each widget in order, then `end`."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        for sixth in range(FULL):
            self._grid.setColumnStretch(sixth, 1)
        self.widgets: dict[Hashable, QWidget] = {}
        self._wanted: list[tuple[Hashable, int]] = []
        self._laid_out: list[tuple[Hashable, int]] = []

    def begin(self) -> None:
        self._wanted = []

    def place(self, key: Hashable, make: Callable[[], W], span: int = FULL) -> W:
        if key not in self.widgets:
            self.widgets[key] = make()
            self.widgets[key].setParent(self)
        self._wanted.append((key, span))
        return cast(W, self.widgets[key])

    def end(self) -> None:
        wider = {THIRD: HALF} if self.width() < 600 else {}
        wanted = [(key, FULL if self.width() < 420 else wider.get(span, span)) for key, span in self._wanted]
        if wanted == self._laid_out:
            return
        self._laid_out = wanted
        while self._grid.takeAt(0):
            pass
        line, at, last = -1, FULL, 0
        for key, span in wanted:
            if at + span > FULL or span != last:
                line, at = line + 1, 0
            widget = self.widgets[key]
            self._grid.addWidget(
                widget,
                line,
                at,
                1,
                span,
                Qt.AlignmentFlag.AlignTop
                if span == HALF and not widget.objectName()
                else Qt.AlignmentFlag(0),
            )
            widget.raise_()  # the Tab key follows the order of children
            widget.show()
            at, last = at + span, span
        for key in self.widgets.keys() - dict(wanted).keys():
            gone = self.widgets.pop(key)
            gone.hide()
            gone.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.end()

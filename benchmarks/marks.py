"""How long a user waits with nothing to show for it."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks.timing import Took
from hero_forge.ui.widgets.busy import BusySign, sign_of


class Wait(NamedTuple):
    longest: Took  # for which the window neither took input nor advanced a bar. The goal is 100 ms.
    whole: Took  # until any bar had gone


class Marks(QObject):
    """Each moment at which input was taken, or an open window painted more of the bar on its sign."""

    def __init__(self) -> None:
        super().__init__()
        self._times: list[Took] = []
        self._painted = 0
        for window in QApplication.topLevelWidgets():
            if window.isVisible():
                sign_of(window).installEventFilter(self)

    def mark(self) -> None:
        self._times.append(Took.now())

    def wait(self) -> Wait:
        gaps = [end.since(start) for start, end in pairwise(self._times)]
        return Wait(Took(*map(max, zip(*gaps, strict=True))), self._times[-1].since(self._times[0]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(watched, BusySign):
            if watched.done > self._painted:
                self.mark()
            self._painted = watched.done
        return False

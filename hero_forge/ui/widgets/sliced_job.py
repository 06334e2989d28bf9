"""Work that may prove long, done a slice at a time between the window's other events."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.job_bar import JobBar

SLICE_SECONDS = 0.03
_LATER_SHARE = 1 / 3  # once the bar is up, a short slice leaves more room for one long step
_FLOATING_WIDTH, _FLOATING_TOP = 460, 8

Steps = Iterator[tuple[str, int, int]]
"""Before each step: what is being done, how many are done, and of how many, or 0 if that is not known."""


class SlicedJob(JobBar):
    """Work that fits in one slice is done at once, with no bar.

    Unlike `run`, it never lets events in under its caller, so a key or a list's signal may start it.
    """

    paused = Signal()  # the time to show what has been found so far

    def __init__(self, only_in_view: bool = True, first_share: float = 1) -> None:
        """`first_share` shortens the first slice, for work that shares its turn with a redraw."""
        super().__init__()
        self._first_share = first_share
        self._only_in_view = only_in_view
        self._steps: Steps | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    def start(self, steps: Steps) -> None:
        """In place of any that are under way."""
        self._steps = steps
        self.running = True
        self._advance()

    def stop(self) -> None:
        self._steps = None
        self.running = False
        self._timer.stop()
        self.hide()

    def _advance(self) -> None:
        steps = self._steps
        self._timer.stop()  # a step may let events in
        until = perf_counter() + SLICE_SECONDS * (self._first_share if self.isHidden() else _LATER_SHARE)
        reached = None
        try:
            reached = next((each for each in steps or () if perf_counter() >= until), None)
        finally:  # a step may have raised, or started other work
            if not reached and steps is self._steps:
                self.stop()
        if reached:
            self._pause(*reached)

    def _pause(self, doing: str, done: int, total: int) -> None:
        self.words.setText(f"{doing}: {done:,} of {total:,}" if total else f"{doing}…")
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self.show()
        self._timer.start()
        self.paused.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._only_in_view and not event.spontaneous():
            self.stop()


class FloatingJob(SlicedJob):
    """For work that is soon over. It floats at the top of `over`, so that nothing moves for it."""

    def __init__(self, over: QWidget, first_share: float = 1) -> None:
        super().__init__(only_in_view=False, first_share=first_share)
        self._over = over
        self.setParent(over)
        self.setObjectName("card")
        self.cancel.hide()
        self.hide()

    def do(self, doing: str, work: Iterator[None]) -> None:
        self.start((doing, 0, 0) for _ in work)

    def showEvent(self, event: QShowEvent) -> None:
        self.resize(min(_FLOATING_WIDTH, self._over.width()), self.sizeHint().height())
        self.move((self._over.width() - self.width()) // 2, _FLOATING_TOP)
        self.raise_()

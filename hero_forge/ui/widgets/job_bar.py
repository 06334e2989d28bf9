"""Long work, with a bar and a Cancel button."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from hero_forge.ui.widgets.controls import Button, Label, row

Progress = Callable[[str, int, int], None]  # what is being done, how many are done, and of how many


class Cancelled(Exception):
    pass


class JobBar(QFrame):
    """The work stays on the window's thread, as PDFium needs, and lets events in at each step."""

    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.running = self._stopped = self._always_shown = False
        self.words = Label()
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName("Progress")
        self.cancel = Button("Cancel", self._cancel, "link")
        line = row(self.words, self.bar, self.cancel, gap=12, margins=(14, 7, 8, 7))
        line.setStretch(1, 1)
        self.setLayout(line)
        self.hide()

    def run(self, work: Callable[[Progress], object], always_shown: bool = False) -> bool:
        """False if it was stopped. The view may be gone by then, so the caller must leave it alone.

        Work of a single step shows no bar, unless it is `always_shown`.
        """
        self.running = True
        self._stopped = False
        self._always_shown = always_shown
        try:
            work(self._progress)
        except Cancelled:
            return False
        finally:
            self.running = False
            if not self._stopped:
                self.hide()
        return True

    def stop(self) -> None:
        self._stopped = True
        self.hide()

    def _cancel(self) -> None:
        self.stop()
        self.cancelled.emit()

    def _progress(self, doing: str, done: int, total: int) -> None:
        if total > 1 or self._always_shown:
            self.words.setText(f"{doing}: {done} of {total}")
            self.bar.setRange(0, total)
            self.bar.setValue(done)
            self.show()
            QCoreApplication.processEvents()
        if self._stopped:
            raise Cancelled

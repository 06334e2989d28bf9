"""The window as the program opens it, with nothing else imported: a first use must pay for its own."""

import os
import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks.timing import Took, timed
from hero_forge.cli import relax_collector
from hero_forge.ui.shell.app import Application, open_windows
from hero_forge.ui.shell.window import Window


class Paints(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def settle() -> None:
    """What the event loop would do before it next falls idle."""
    QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def painted(work: Callable[[], object]) -> Took:
    return timed(lambda: (work(), settle()))


def wait_until_open(window: Window) -> None:
    while window.screens.opening.running:
        QApplication.processEvents()


def repainted(work: Callable[[], object]) -> Took:
    """Posted events hold the repaint. A save waits on a timer, which only the event loop runs."""
    return timed(lambda: (work(), QApplication.sendPostedEvents(), QApplication.sendPostedEvents()))


def open_window(home: object = None) -> Window:
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))  # Qt would carry on
    if home:
        os.environ["HERO_FORGE_HOME"] = str(home)
    relax_collector()
    Application()
    (window,) = open_windows([])
    window.resize(1366, 768)
    settle()
    return window

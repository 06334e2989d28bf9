"""Saving the work when the program meets an unexpected error, or is told to stop."""

import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from hero_forge import __version__
from hero_forge.ui.shell.window import Window
from hero_forge.ui.widgets.unsent import finish_typing, refused_in

LOG = "Errors.log"
_MAX_LOG_BYTES = 1_000_000
_SIGNALS_EVERY_MS = 250
# By name, since Windows lacks one.
_STOPPING = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class CrashHandler(QObject):
    def __init__(self, windows: Sequence[Window]) -> None:
        super().__init__()
        self._windows = windows
        self._recovering = False
        self._last_logged = ""

    @property
    def _open(self) -> list[Window]:
        return [window for window in self._windows if window.isVisible()]

    def install(self) -> None:
        sys.excepthook = self.on_error
        for number in _STOPPING:
            # A signal may arrive in the middle of an edit, so the work waits for the event loop.
            if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: QTimer.singleShot(0, self._stop))
        # Python sees a signal only while it runs, and an idle window runs none.
        pulse = QTimer(self)
        pulse.timeout.connect(lambda: None)
        pulse.start(_SIGNALS_EVERY_MS)

    def on_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        log = self._log(error)
        if not self._recovering:  # Later, since this may be the middle of a repaint.
            self._recovering = True
            QTimer.singleShot(0, partial(self._recover, log))

    def _log(self, error: BaseException) -> Path | None:
        import time
        import traceback

        if not self._windows:
            return None
        log = self._windows[-1].folder.path / LOG
        details = "".join(traceback.format_exception(error))
        if details == self._last_logged:  # a fault in painting repeats many times a second
            return log
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _MAX_LOG_BYTES:
                log.replace(log.with_stem("Errors (older)"))
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Hero Forge {__version__}, {sys.platform}\n")
                file.write(f"{details}\n")
        except OSError:
            return None
        self._last_logged = details
        return log

    def _save(self, window: Window) -> list[str]:
        """The names of those that could not be saved. A fault in one does not stop the others."""
        try:
            finish_typing()
        except Exception as error:
            self._log(error)
        unsaved = []
        for document in window.workspace.documents:
            try:
                saved = document.save()
            except Exception as error:
                saved = False
                self._log(error)
            if not saved:
                unsaved.append(document.name)
        return unsaved

    def _recover(self, log: Path | None) -> None:
        try:
            for window in self._open:
                unsaved = self._save(window)
                work = _not_saved(unsaved) if unsaved else "Your work is saved."
                details = f"The details are in “{log}”." if log else "The details could not be written down."
                window.notice.tell(
                    f"Hero Forge met an error of its own, and the last thing you did may not have worked. "
                    f"{work} If anything looks wrong, start it again. {details}",
                    "error",
                )
        finally:
            self._recovering = False

    def _stop(self) -> None:
        unsaved = [name for window in self._open for name in self._save(window)]
        for window in self._open:
            window.appearance.remember_size()
            if refused := refused_in(window):
                unsaved.append(refused.box.accessibleName())
        if unsaved:
            with suppress(OSError):  # after SIGHUP, the terminal has gone
                print(_not_saved(unsaved), file=sys.stderr)
        QCoreApplication.exit(1 if unsaved else 0)


def _not_saved(names: Sequence[str]) -> str:
    return f"The latest changes to {', '.join(names)} could not be saved."

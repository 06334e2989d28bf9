"""Starting the program, and keeping its windows."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from hero_forge.storage.folders.location import first_folder, home_folder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.settings_file import read_settings
from hero_forge.ui.shell.crash_handler import CrashHandler
from hero_forge.ui.shell.window import Window

_SCALE = "QT_SCALE_FACTOR"
windows: list[Window] = []  # Qt does not keep them alive


class Application(QApplication):
    def __init__(self) -> None:
        own = os.environ.get(_SCALE)
        if (size := read_settings(home_folder()).text_size) != 100:
            os.environ[_SCALE] = str(size / 100)
        super().__init__(["hero-forge", "-style", "Fusion"])  # quicker than setStyle
        # Qt has read it by now, and programs that this one starts must not inherit it.
        os.environ.pop(_SCALE, None)
        if own:
            os.environ[_SCALE] = own
        self.setApplicationName("Hero Forge")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # a double-click on macOS, which passes no argument
            show_file(Path(event.file()))
            return True
        return super().event(event)


def show_file(path: Path) -> None:
    """In the window that has it open, or else in an idle one, or else in a new one."""
    from hero_forge.ui.documents.open_characters import same_file

    shown = [window for window in windows if window.isVisible()]
    in_view = [each for each in shown if (it := each.screens.document) and same_file(it.path, path)]
    holding = [each for each in shown if any(same_file(it.path, path) for it in each.workspace.documents)]
    idle = [each for each in shown if each.screens.at_home and not each.screens.opening.running]
    if window := next(iter(in_view + holding + idle), None):
        if not in_view:
            window.open_file(path)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
    else:
        open_windows([path])


def open_windows(files: Sequence[Path]) -> list[Window]:
    """One for each file, or one on the first screen."""
    folder = home_folder()
    opened = [Window(Folder(folder), open_windows) for _ in range(len(files) or 1)]
    windows.extend(opened)
    for window in opened:
        window.appearance.restore_size()
        window.show()
        if (chosen := read_settings(first_folder()).folder) and Path(chosen) != folder:
            window.notice.tell(f"Your folder, “{chosen}”, is not there. Until it is, “{folder}” is used.")
    for window, file in zip(opened, files, strict=False):
        window.open_file(file)
    return opened


def run(files: list[Path]) -> int:
    app = Application()
    crash_handler = CrashHandler(windows)
    crash_handler.install()
    try:
        open_windows(files)
    except Exception as error:
        crash_handler.on_error(type(error), error, error.__traceback__)
        if not any(window.isVisible() for window in windows):
            return 1
    return app.exec()

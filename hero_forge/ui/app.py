"""Starting the window."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from hero_forge.storage.folder import Folder, home_folder
from hero_forge.ui.window import Window


def open_windows(files: list[Path]) -> list[Window]:
    """One for each file, or one on the first screen."""
    windows = [Window(Folder(home_folder())) for _ in range(len(files) or 1)]
    for window in windows:
        window.resize(QSize(1320, 820).boundedTo(window.screen().availableSize() - QSize(8, 40)))
        window.show()
    for window, file in zip(windows, files, strict=False):
        window.open_file(file)
    return windows


def run(files: list[Path]) -> int:
    app = QApplication(["hero-forge"])
    app.setApplicationName("Hero Forge")
    _windows = open_windows(files)  # Qt does not keep them alive
    return app.exec()

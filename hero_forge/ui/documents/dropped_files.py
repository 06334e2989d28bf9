"""Characters and campaigns that are dragged onto the window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def dropped_files(event: QDropEvent, *suffixes: str) -> list[Path]:
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    return [path for path in paths if path.suffix.lower() in suffixes]


def accept_copy(event: QDropEvent) -> None:
    event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the sender would delete the file
    event.accept()

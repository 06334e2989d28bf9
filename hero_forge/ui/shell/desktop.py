"""What the menus and the mouse ask of the desktop: the folder, the size of text, copies and drops.

The menus import it at start-up, so whatever is slow to import waits until it is used.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QFileDialog

from hero_forge.engine.problems import Refused
from hero_forge.storage.document import CAMPAIGN, CHARACTER
from hero_forge.storage.errors import explained
from hero_forge.storage.settings import FILE, first_folder, read_settings, remember, write_settings
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from PySide6.QtCore import QMimeData

    from hero_forge.ui.shell.window import Window


def dropped_files(data: "QMimeData") -> list[Path]:
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    return [path for path in paths if path.suffix.lower() in (CHARACTER.suffix, CAMPAIGN.suffix)]


def open_dropped(window: "Window", files: Sequence[Path]) -> None:
    """The first here, and each other in a window of its own."""
    from hero_forge.ui.shell import app

    window.open_file(files[0])
    if files[1:]:
        app.open_windows(files[1:])


def save_now(window: "Window") -> None:
    finish_typing()
    window.save_all()


def save_copy(window: "Window") -> None:
    from hero_forge.ui.shell import copies

    if window.character:
        copies.save_copy(window, window.character.document)
    else:
        window.campaigns.share()


def show_folder(window: "Window") -> None:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    def show() -> None:
        with explained(f"“{window.folder.path}” could not be made"):
            window.folder.path.mkdir(parents=True, exist_ok=True)
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(window.folder.path)):
            window.notice.tell(f"Your folder is “{window.folder.path}”.", "accent")

    window.notice.attempt(show)


def choose_folder(window: "Window") -> None:
    def confirm(name: str) -> None:
        words = (
            f"Hero Forge will show what is in “{name}”, and save there.\n\nNothing is moved: what you have "
            f"now stays in “{window.folder.path}”. To take it along, copy it across first."
        )
        Dialog(window, "Use this folder?", words, verb="Use it", confirm=lambda: _use(window, Path(name)))

    dialog = QFileDialog(window, "Choose the folder for your characters", str(window.folder.path.parent))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.fileSelected.connect(confirm)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def _use(window: "Window", folder: Path) -> None:
    """Raises Refused."""
    from hero_forge.ui.shell import app

    if unsaved := [document.name for document in window.documents if not document.save()]:
        raise Refused(f"The latest changes to {', '.join(unsaved)} are not saved yet. See to that first.")
    window.remember_size()
    if not (folder / FILE).exists():
        remember(folder, **read_settings(window.folder.path)._replace(folder="")._asdict())
    write_settings(first_folder(), folder="" if folder == first_folder().absolute() else str(folder))
    app.open_windows([])
    window.close()


def set_text_size(window: "Window", size: int) -> None:
    def choose() -> None:
        write_settings(window.folder.path, text_size=size)
        words = f"Text will be {size}% of its usual size from the next start."
        window.notice.tell(words, "accent", Action("Restart now", lambda: _restart(window)))

    window.notice.attempt(choose)


def _restart(window: "Window") -> None:
    """With what is in view open again. A window that cannot save its work holds it up."""
    from PySide6.QtCore import QProcess

    from hero_forge.ui.shell import app

    screen = window.campaign or window.character
    document = screen.document if screen else None
    save_now(window)
    files = [str(document.path)] if document and document.path else []
    if all(each.close() for each in {window, *app.windows} if each.isVisible()):
        start = [] if getattr(sys, "frozen", False) else ["-m", "hero_forge"]
        QProcess.startDetached(sys.executable, [*start, *files])
        QApplication.exit()

"""The user's folder, and the size of text. A change to either takes a new window."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow

from hero_forge.engine.problems import Refused
from hero_forge.storage.errors import explained
from hero_forge.storage.folders.location import first_folder
from hero_forge.storage.settings_file import FILE, read_settings, remember, write_settings
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.shell.appearance import Appearance
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.unsent import finish_typing


class PreferenceCommands:
    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        notice: Notice,
        appearance: Appearance,
        open_windows: Callable[[Sequence[Path]], object],
    ) -> None:
        self._workspace = workspace
        self._screens = screens
        self._notice = notice
        self._appearance = appearance
        self._open_windows = open_windows
        self._folder = workspace.folder.path

    def show_folder(self) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        def show() -> None:
            with explained(f"“{self._folder}” could not be made"):
                self._folder.mkdir(parents=True, exist_ok=True)
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder)):
                self._notice.tell(f"Your folder is “{self._folder}”.", "accent")

        self._notice.attempt(show)

    def choose_folder(self) -> None:
        window = self._screens.window()

        def confirm(name: str) -> None:
            words = (
                f"Hero Forge will show what is in “{name}”, and save there.\n\nNothing is moved: what you "
                f"have now stays in “{self._folder}”. To take it along, copy it across first."
            )
            Dialog(window, "Use this folder?", words, verb="Use it", confirm=lambda: self._use(Path(name)))

        dialog = QFileDialog(window, "Choose the folder for your characters", str(self._folder.parent))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(confirm)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _use(self, folder: Path) -> None:
        """Raises Refused."""
        if unsaved := self._workspace.save_all():
            raise Refused(f"The latest changes to {', '.join(unsaved)} are not saved yet. See to that first.")
        self._appearance.remember_size()
        if not (folder / FILE).exists():
            remember(folder, **read_settings(self._folder)._replace(folder="")._asdict())
        write_settings(first_folder(), folder="" if folder == first_folder().absolute() else str(folder))
        self._open_windows([])
        self._screens.window().close()

    def set_text_size(self, size: int) -> None:
        def choose() -> None:
            write_settings(self._folder, text_size=size)
            words = f"Text will be {size}% of its usual size from the next start."
            self._notice.tell(words, "accent", Action("Restart now", self._restart))

        self._notice.attempt(choose)

    def _restart(self) -> None:
        """With what is in view open again. A window that cannot save its work holds it up."""
        from PySide6.QtCore import QProcess

        finish_typing()
        self._workspace.save_all()
        document = self._screens.document
        files = [str(document.path)] if document and document.path else []
        windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
        if all(window.close() for window in windows if window.isVisible()):
            start = [] if getattr(sys, "frozen", False) else ["-m", "hero_forge"]
            QProcess.startDetached(sys.executable, [*start, *files])
            QApplication.exit()

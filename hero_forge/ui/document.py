"""An open character: its editor, and the file that keeps up with it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hero_forge.engine.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folder import Folder

# Long enough to let the edit paint first and keystrokes gather, short enough that a kill loses no thought.
SAVE_AFTER_MS = 150


class Document(QObject):
    changed = Signal()
    save_tried = Signal()
    dice_mode_changed = Signal()

    def __init__(self, editor: Editor, folder: Folder, path: Path | None) -> None:
        """With no path, a file is made at the first edit: an untouched character leaves nothing behind."""
        super().__init__()
        self.editor, self.path, self._folder = editor, path, folder
        self.types_dice = False
        self.save_error = ""
        self._saved = editor.character
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(SAVE_AFTER_MS)
        self._timer.timeout.connect(self.save)

    @property
    def evaluation(self) -> Evaluation:
        return self.editor.evaluation

    @property
    def unsaved(self) -> bool:
        character = self.editor.character
        return character is not self._saved and bool(self.path or character.answers or character.portrait)

    def edit(self, change: Callable[[Editor], object]) -> None:
        """Raises Refused if the editor does."""
        change(self.editor)
        if not self._timer.isActive():
            self._timer.start()
        self.changed.emit()

    def leave_step(self) -> None:
        self.editor.leave_step()
        self._timer.start()

    def type_dice(self, typed: bool) -> None:
        self.types_dice = typed
        self.dice_mode_changed.emit()

    def save(self) -> bool:
        self._timer.stop()
        if self.unsaved:
            try:
                self.path = self._folder.save(self.evaluation, self.path)
            except StorageError as error:
                self.save_error = str(error)
            else:
                self._saved, self.save_error = self.editor.character, ""
            self.save_tried.emit()
        return not self.unsaved

    def save_as(self, path: Path) -> None:
        self.path = path
        self.save()

    def abandon(self) -> None:
        self._timer.stop()

    @property
    def folder_of_file(self) -> Path:
        return self.path.parent if self.path else Path.home()

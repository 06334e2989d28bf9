"""An open character: its editor, and the file that keeps up with it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from hero_forge.engine.character import Character
from hero_forge.engine.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folder import Folder

# Long enough to let the edit paint first and keystrokes gather, short enough that a kill loses no thought.
SAVE_AFTER_MS = 150
AT_THE_TABLE = "play"  # the editor's step in the Play mode


class Document(QObject):
    changed = Signal()
    save_tried = Signal()
    dice_mode_changed = Signal()
    daggers_followed = Signal(object)  # the options, targets, parts or rolls whose rows are wanted

    def __init__(self, editor: Editor, folder: Folder, path: Path | None) -> None:
        """With no path, a file is made at the first edit: an untouched character leaves nothing behind."""
        super().__init__()
        self.editor, self.path, self._folder = editor, path, folder
        self.types_dice = False
        self.save_error = ""
        self.differences: list[str] = []  # from the sheet in the file, until the player has been told
        self._saved: Character | None = editor.character
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._save_after_repaint)

    @property
    def evaluation(self) -> Evaluation:
        return self.editor.evaluation

    @property
    def unsaved(self) -> bool:
        character = self.editor.character
        begun = self.path or not self._saved or character.answers or character.portrait or character.log
        return character is not self._saved and bool(begun)

    def edit(self, change: Callable[[Editor], object]) -> None:
        """Raises Refused if the editor does."""
        log = self.editor.character.log
        change(self.editor)
        if self.editor.character.log is not log:
            self._timer.start(0)
        elif not self._timer.isActive():
            self._timer.start(SAVE_AFTER_MS)
        self.changed.emit()

    def leave_step(self) -> None:
        self.editor.leave_step()
        self._timer.start(SAVE_AFTER_MS)

    def type_dice(self, typed: bool) -> None:
        self.types_dice = typed
        self.dice_mode_changed.emit()

    def follow_daggers(self, *things: object) -> None:
        self.daggers_followed.emit(things)

    def _save_after_repaint(self) -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        self.save()

    def save_new(self) -> None:
        """Make the file now, without waiting for an edit."""
        self._saved = None
        self.save()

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
        self._saved, self.save_error = self.editor.character, ""

    @property
    def folder_of_file(self) -> Path:
        return self.path.parent if self.path else Path.home()

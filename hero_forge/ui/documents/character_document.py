"""An open character: its editor, and the file that keeps up with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hero_forge.editing.editor import Editor
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.provenance import Basis
from hero_forge.gamemaster.update import corrected
from hero_forge.storage.character_file import character_bytes, open_character
from hero_forge.storage.disk.change_detector import ChangeDetector, contents_unless_gone, file_contents
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.earlier_versions import EarlierVersion, keep_for_good
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import CHARACTER
from hero_forge.ui.documents import external_changes

# Long enough to let the edit paint first and keystrokes gather, short enough that a kill loses no thought.
SAVE_AFTER_MS = 150
PLAY_STEP = "play"  # the editor's step in the Play mode


def _exchanges(character: Character) -> set[str]:
    return {event.exchange for event in character.log if event.exchange}


class CharacterDocument(QObject):
    changed = Signal()
    save_tried = Signal()
    changed_externally = Signal(object)  # an ExternalChange
    dice_typed = Signal()  # the last that are in view, so the keyboard may move on
    dice_mode_changed = Signal()
    previewed = Signal(object)  # a function that gives a SheetPreview, or None once it is over
    gift_offered = Signal(object)  # the Item, or None for money
    daggers_followed = Signal(object)  # the options, targets, parts or rolls whose rows are wanted
    kept_separately = Signal(object)  # the Evaluation of a rolled hero, who is to have a document too

    def __init__(self, editor: Editor, folder: Folder, path: Path | None) -> None:
        """With no path, a file is made at the first edit: an untouched character leaves nothing behind."""
        super().__init__()
        self.editor = editor
        self.path = path
        self.folder = folder
        self._made_by_keep = False  # the file, which then goes again if Keep is undone
        self.types_dice = False
        self.declined_offers: list[object] = []  # until it is opened again
        self.save_error = ""
        self.differences: list[str] = []  # from the sheet in the file, until the player has been told
        self._saved: Character | None = editor.character
        self.detector = ChangeDetector(file_contents(path))
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.save)

    @property
    def evaluation(self) -> Evaluation:
        return self.editor.evaluation

    @property
    def name(self) -> str:
        return self.evaluation.name

    def earlier_versions(self) -> list[EarlierVersion]:
        return self.folder.earlier_versions(self.editor.character, self.path)

    @property
    def begun(self) -> bool:
        """Whether it holds anything of the player's. A concept alone is not worth a file."""
        character = self.editor.character
        return any(
            (character.answers, character.portrait, character.log, character.overrides, character.waivers)
        )

    @property
    def unsaved(self) -> bool:
        return self.editor.character is not self._saved and bool(self.path or not self._saved or self.begun)

    @property
    def _misnamed(self) -> bool:
        return self.path in self.folder.misnamed

    def edit(self, change: Callable[[Editor], object]) -> None:
        """Raises Refused if the editor does."""
        log = self.editor.character.log
        change(self.editor)
        if self.editor.character.log is not log:
            self._timer.start(0)
        elif not self._timer.isActive():
            self._timer.start(SAVE_AFTER_MS)
        self.changed.emit()

    def keep(self, rolled: Evaluation) -> None:
        """A rolled hero takes the place of a character that is not begun, and is saved."""
        self._made_by_keep |= self.path is None
        self.edit(lambda editor: editor.take_version(rolled, f"Keep {rolled.name}"))
        self.save()

    def keep_separately(self, rolled: Evaluation) -> None:
        self.kept_separately.emit(rolled)

    def leave_step(self) -> None:
        self.editor.leave_step()
        self._timer.start(SAVE_AFTER_MS)

    def type_dice(self, typed: bool) -> None:
        self.types_dice = typed
        self.dice_mode_changed.emit()

    def offer_gift(self, item: Item | None = None) -> None:
        self.gift_offered.emit(item)

    def follow_daggers(self, *things: Basis) -> None:
        self.daggers_followed.emit(things)

    def save_new(self) -> None:
        """Make the file now, without waiting for an edit."""
        self._made_by_keep = False
        self._saved = None
        self.save()

    def save(self) -> bool:
        """Never over a change that was made outside this window."""
        self._timer.stop()
        if self.unsaved or self.save_error or self._misnamed:
            self._sync_with_file()
        else:
            self.check_for_external_changes()
        return not (self.unsaved or self.save_error)

    def check_for_external_changes(self) -> None:
        if self.path and self.detector.touched(self.path):
            self._sync_with_file()

    def _sync_with_file(self) -> None:
        """Bring the window and the file into step, whichever of them has changed."""
        external_change = None
        before = (self._saved, self.save_error, self.path)
        try:
            with external_changes.write_lock(self.path if self.unsaved or self._misnamed else None):
                found = contents_unless_gone(self.path)
                if self.path and found is not None and found != self.detector.known:
                    external_change = self._take_in(self.path, found)
                elif self.path and found is not None and self._made_by_keep and not self.begun:
                    self._bin(self.path)
                elif self.unsaved or (self._misnamed and found is not None):
                    self._write(self.path)
                elif self.path and found != self.detector.known:
                    external_change = external_changes.gone(self.path)
                    self.detector.known = None
            self.save_error = ""
        except StorageError as error:
            self.save_error = str(error)
        if external_change:
            self.changed.emit()
            self.changed_externally.emit(external_change)
        if self._saved is not before[0] or self.save_error or before[1] or self.path != before[2]:
            self.save_tried.emit()

    def _write(self, path: Path | None) -> None:
        self.path = self.folder.save(self.evaluation, path)
        self._saved = self.editor.character
        self.detector.known = self.folder.last_written(self.path)

    def _bin(self, path: Path) -> None:
        self.folder.delete(path)
        self.path = None
        self._saved = self.editor.character
        self.detector.known = None

    def _take_in(self, path: Path, found: bytes) -> external_changes.ExternalChange | None:
        ours = self.evaluation
        try:
            theirs = open_character(path).evaluation
        except StorageError:
            theirs = None
        if not (theirs and self._has_same_id(theirs)):
            self._write(None)
            return external_changes.displaced(path, self.path or path)
        if theirs.character in (self._saved, ours.character):  # written again, with nothing new in it
            self.detector.known = found
            if self.unsaved:
                self._write(path)
            return None
        self._keep_version()
        self.editor.take_version(theirs, external_changes.UNDO_LABEL)
        if _exchanges(theirs.character) != _exchanges(ours.character):  # only their fight can take those back
            self.editor.forget_history()
        self._saved = self.editor.character
        self.detector.known = found
        return external_changes.taken_in(path, partial(self.restore, ours))

    def _has_same_id(self, other: Evaluation) -> bool:
        mine = self.editor.character
        return (other.character.game, other.character.id) == (mine.game, mine.id)

    def _keep_version(self) -> None:
        versions = self.folder.versions_of(self.editor.character, self.path)
        keep_for_good(versions, self.name, character_bytes(self.evaluation), CHARACTER.suffix)

    def take_corrections(self) -> None:
        """The present version is kept first. Raises Refused."""
        after = corrected(self.evaluation).evaluation
        self._keep_version()
        self.edit(lambda editor: editor.take_update(after, "Take the corrections"))

    def restore(self, version: Evaluation, label: str = "Restore a version") -> None:
        """The present version is kept first. Raises StorageError."""
        # A version that an earlier release saved has no id, but it has the seed.
        same_seed = (version.game, version.character.seed) == (self.editor.game, self.editor.character.seed)
        if not (same_seed or self._has_same_id(version)):
            raise StorageError("That file holds another character.")
        self.check_for_external_changes()
        self._keep_version()
        self.edit(lambda editor: editor.take_version(version, label))
        self.save()

    def save_as(self, path: Path) -> None:
        self.detector = ChangeDetector(file_contents(path))
        self.path = path
        self._made_by_keep = False
        self._saved = None
        self.save()

    def abandon(self) -> None:
        self._timer.stop()
        self._saved = self.editor.character
        self.save_error = ""

    @property
    def folder_of_file(self) -> Path:
        return self.path.parent if self.path else Path.home()

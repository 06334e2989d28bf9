"""An open fight's file, which another window may be writing too."""

from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from hero_forge.engine.saved.fight import Fight
from hero_forge.storage.disk.change_detector import ChangeDetector, contents_unless_gone, file_contents
from hero_forge.storage.errors import StorageError
from hero_forge.storage.fight_file import Lines, fight_bytes, parse_fight
from hero_forge.storage.folders.earlier_versions import keep_for_good
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import FIGHT
from hero_forge.storage.json_files.reading import read_bytes
from hero_forge.ui.documents import external_changes
from hero_forge.ui.documents.external_changes import ExternalChange


class FightOnDisk:
    """Failures are StorageErrors."""

    def __init__(self, folder: Folder) -> None:
        self.files = FightFolder(folder)
        self.path: Path | None = None
        self.fight: Fight | None = None  # as it was last read or written
        self._detector = ChangeDetector()
        self._lines: Lines = {}

    def open(self, path: Path) -> Fight:
        self._detector.touched(path)
        data = read_bytes(path, FIGHT)
        self.fight = parse_fight(path, data)
        self.path, self._detector.known = path, data
        return self.fight

    def touched(self) -> bool:
        return bool(self.path) and self._detector.touched(self.path)

    def locked(self) -> AbstractContextManager[None]:
        """By its id, which no renaming changes."""
        return external_changes.write_lock(self.files.path / self.fight.id if self.fight else None)

    def write(self, fight: Fight) -> None:
        """After a `look`, under the same lock."""
        data = fight_bytes(fight, self._lines)
        self.path = self.files.write(fight.name, data, self.path)
        self.fight, self._detector.known = fight, data
        self.touched()

    @property
    def misnamed(self) -> bool:
        return self.path in self.files.folder.misnamed

    def rename(self) -> None:
        """After a `look`, under the same lock."""
        if self.path and self.fight:
            self.path = self.files.rename(self.path, self.fight.name)

    def look(self, ours: Fight) -> tuple[Fight | None, ExternalChange | None]:
        """The version that is to take the place of ours, if there is one, and what to tell the user."""
        path = self.path
        if path and (found := contents_unless_gone(path)) == self._detector.known:
            return None, None
        if not (path and found is not None):  # it may have been renamed, or have come back
            self.path = self.files.find(ours.id) if self.fight else None
            if not self.path or (found := file_contents(self.path)) is None:
                self.path = None
                return None, external_changes.gone(path) if path else None
            path = self.path
        try:
            theirs = parse_fight(path, found)
        except StorageError:
            theirs = None
        if not theirs or (theirs.id, theirs.game) != (ours.id, ours.game):
            self.path = None
            self.write(ours)
            return None, external_changes.displaced(path, self.path or path)
        if self.fight and replace(theirs, unsettled=self.fight.unsettled) == self.fight:
            self._detector.known = found  # another window has only settled it
            return None, None
        words = f"“{path.name}” was changed outside this window, which now shows that version."
        if ours is not self.fight:
            versions = self.files.folder.versions / f"fight {ours.id}"
            keep_for_good(versions, ours.name, fight_bytes(ours, self._lines), FIGHT.suffix)
            words += f" Your last change is not in it, but is kept in “{versions}”."
        self.fight, self._detector.known = theirs, found
        return theirs, ExternalChange(words)

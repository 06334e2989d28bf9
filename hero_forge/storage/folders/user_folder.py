"""The one folder that holds all of a user's characters.

It is listed at start-up, so whatever needs pydantic or a game's rules is imported only when it is used.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hero_forge.engine.text.words import numbered
from hero_forge.storage.disk.atomic import move, remove_stale_scratch_files, write_atomically, write_new
from hero_forge.storage.disk.file_names import file_stem, identity_by_name, is_named_like
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folders.earlier_versions import (
    SECONDS_BETWEEN_VERSIONS,
    EarlierVersion,
    earlier_versions,
    keep_version,
    owner,
    set_owner,
)
from hero_forge.storage.folders.listing import ListedCharacter, list_characters, newest_files
from hero_forge.storage.json_files.formats import CHARACTER
from hero_forge.storage.json_files.reading import read_character_json

if TYPE_CHECKING:
    from hero_forge.engine.evaluation import Evaluation
    from hero_forge.engine.saved.character import Character


class _Written(NamedTuple):
    data: bytes
    next_version: float  # by the monotonic clock


class Folder:
    """Keep one for as long as the program runs: it remembers what it wrote. Failures are StorageErrors."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.bin = self.path / "Bin"
        self.versions = self.path / "Earlier versions"
        self.npcs = self.path / "Non-player characters"  # and so not among the user's own
        self.mounts = self.path / "Mounts"  # of the parties
        self.fights = self.path / "Fights"
        self.journals = self.path / "Unfinished"
        self.parties_file = self.path / "Parties.json"
        self.old_party_file = self.path / "Party.json"  # of version 1
        self.misnamed: set[Path] = set()  # files that were held when they were to be renamed
        self.opened_unchanged: dict[Path, bytes] = {}  # what these held, and today's rules gave just that
        self._written: dict[Path, _Written] = {}

    def listing(self) -> list[ListedCharacter]:
        """Newest first. It never raises."""
        return list(self.newest_first())

    def newest_first(self) -> Iterator[ListedCharacter]:
        """Each file is read only when its turn comes. It never raises."""
        return list_characters(self.path)

    def files_of(self, character: "Character") -> list[Path]:
        """Newest first. A copy of a file holds the same character."""
        of_game = (each for each in self.newest_first() if each.game == character.game)
        likely = (each.path for each in of_game if each.id in ("", character.id))  # no other is read again
        return [path for path in likely if _holds(path, character)]

    def mount_files(self) -> dict[Path, str]:
        """Each with the id of the mount that it holds. It never raises."""
        files = {}
        for path, _ in newest_files(self.mounts, CHARACTER.suffix):
            with suppress(StorageError):
                files[path] = str(_identity(path)[1])
        return files

    def is_mount(self, path: Path | None) -> bool:
        return path is not None and path.parent == self.mounts

    @property
    def has_party(self) -> bool:
        return os.path.lexists(self.parties_file) or self.has_old_party

    @property
    def has_old_party(self) -> bool:
        return os.path.lexists(self.old_party_file)

    def find(self, game: str, id: str, last_seen: Path) -> Path:
        """A character's file, even if it has been renamed. Or else the one that is missing or damaged."""
        found = None
        with suppress(StorageError):
            found = _identity(last_seen)
        if found == (game, id) or (not found and os.path.lexists(last_seen)):
            return last_seen
        if last_seen.parent == self.path and (renamed := self._renamed(game, id)):
            return renamed
        if found:
            raise StorageError(f"“{last_seen.name}” now holds another character.")
        return last_seen

    def _renamed(self, game: str, id: str) -> Path | None:
        """A backup has the same id, so a file that may be one is never taken for the original."""
        named = (
            each.path
            for each in self.newest_first()
            if is_named_like(each.path, self._file_for(each.name)) and each.game == game
        )
        matches = [path for path in named if _is(path, game, id)]
        if len(matches) != 1 or any(_is(at, game, id) for at, _ in newest_files(self.bin, CHARACTER.suffix)):
            return None
        return matches[0]

    def _file_for(self, name: str) -> Path:
        return self.path / f"{file_stem(name)}{CHARACTER.suffix}"

    def holds(self, path: Path) -> bool:
        """Whether it lies in this folder, at any depth."""
        return Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(self.path))

    def save(self, evaluation: "Evaluation", path: Path | None) -> Path:
        """Save to `path`, or to a new file. Returns where the character is now."""
        from hero_forge.storage.character_file import character_bytes

        data = character_bytes(evaluation)
        wanted = self._file_for(evaluation.name)
        if path is None or not self._may_replace(path, evaluation):
            path = write_new(wanted, data)
            next_version = 0.0
        else:
            versions = self.versions_of(evaluation.character, path)
            next_version = self._replace(path, data, versions)
            self._written.pop(path, None)
            if _is_same_path(path.parent, self.path):
                path = self.rename(path, wanted)
            set_owner(versions, self.name_of(path))
        self._written[path] = _Written(data, next_version)
        return path

    def rename(self, path: Path, wanted: Path) -> Path:
        """Returns where the file is now. It never raises, as the work is safe under the old name."""
        self.misnamed.discard(path)
        if not is_named_like(path, wanted):
            try:
                in_place = _is_same_path(path.parent, wanted.parent)  # perhaps by way of a link
                return move(wanted.with_name(path.name) if in_place else path, wanted)
            except OSError:
                self.misnamed.add(path)
        return path

    def last_written(self, path: Path) -> bytes:
        return self._written[path].data

    def versions_of_campaign(self, id: str) -> Path:
        return self.versions / f"campaign {file_stem(id)}"

    def versions_of(self, character: "Character", path: Path | None) -> Path:
        """A copy of a file has the same id as its original, but gets earlier versions of its own."""
        stem = f"{character.game} {character.id}"
        owners: dict[str, str] = {}
        while (self.versions / (name := numbered(stem, owners))).is_dir():
            owners[name] = owner(self.versions / name)
        own = [name for name, file in owners.items() if path and file == self.name_of(path)]
        orphaned = (name for name, file in owners.items() if not _holds(self.path / file, character))
        return self.versions / (own[0] if own else next(orphaned, name))

    def versions_of_file(self, path: Path) -> Path:
        """Those of the character that it holds. Any other kind of file is kept at the top."""
        try:
            return self.versions / " ".join(_identity(path))
        except StorageError:
            return self.versions

    def earlier_versions(self, character: "Character", path: Path | None) -> list[EarlierVersion]:
        """Newest first. Format version 1 kept them by the seed, which several characters may share."""

        def is_anothers(version: EarlierVersion) -> bool:
            file = f"{version.name}{CHARACTER.suffix}"
            id = identity_by_name(character.seed, Path(file))
            other = replace(character, id=id)
            places = {self.path, self.bin, path.parent if path else self.path}
            exists = any(_holds(at / file, other) for at in places)
            return id != character.id and (exists or (self.versions / f"{character.game} {id}").is_dir())

        by_seed = earlier_versions(self.versions / f"{character.game} {character.seed}", CHARACTER.suffix)
        own = earlier_versions(self.versions_of(character, path), CHARACTER.suffix)
        return sorted({*own, *(each for each in by_seed if not is_anothers(each))}, reverse=True)

    def keep(self, evaluation: "Evaluation", path: Path) -> Path:
        """Keep for good what a character's file holds now. Returns where."""
        versions = self.versions_of(evaluation.character, path)
        with explained(f"No copy of “{path.name}” could be kept"):
            kept = keep_version(versions, path, path.read_bytes(), for_good=True)
        set_owner(versions, self.name_of(path))
        return kept

    def name_of(self, path: Path) -> str:
        """From this folder, so that it stays true when the folder is moved."""
        path = path.absolute()
        return (path.relative_to(self.path) if path.is_relative_to(self.path) else path).as_posix()

    def duplicate(self, path: Path) -> Path:
        """Every answer and roll is copied. The name says "(copy)", and rolls still to come differ."""
        from hero_forge.engine.evaluation import evaluate
        from hero_forge.engine.questions.options import MAX_NAME
        from hero_forge.engine.saved.character import new_id, new_seed
        from hero_forge.storage.character_file import open_character

        original = open_character(path).evaluation
        copy = replace(original.character, seed=new_seed(), id=new_id())
        if original.hero.name and len(name := f"{original.hero.name} (copy)") <= MAX_NAME:
            copy = copy.with_answers({"name": name})
        return self.save(evaluate(original.game, copy), None)

    def delete(self, path: Path) -> Path:
        """Move a file to the bin, which the program never empties. Returns what `restore` takes."""
        with explained(f"“{path.name}” could not be moved to the bin"):
            self.bin.mkdir(parents=True, exist_ok=True)
            return move(path, self.bin / path.name)

    def restore(self, binned: Path) -> Path:
        with explained(f"“{binned.name}” could not be brought back"):
            return move(binned, self.path / binned.name)

    def _may_replace(self, path: Path, evaluation: "Evaluation") -> bool:
        """Not an earlier version, a binned file, or one that now holds something else."""
        if _is_same_path(path.parent, self.bin) or _is_same_path(path.parent.parent, self.versions):
            return False
        with explained(f"“{path}” could not be written"):
            if not path.exists() or (path in self._written and path.read_bytes() == self._written[path].data):
                return True
        return _holds(path, evaluation.character)

    def _replace(self, path: Path, data: bytes, versions: Path) -> float:
        """Write over a file, first keeping what it holds if that is due. Returns when it is next due."""
        written = self._written.get(path, _Written(b"", 0.0))
        with explained(f"“{path}” could not be written"):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
            elif (old := path.read_bytes()) == data:
                return written.next_version
            elif old != written.data or time.monotonic() >= written.next_version:
                # Another window's work, or a sheet that today's rules no longer give, must not be lost.
                if old != written.data and (written.data or not self._opens_unchanged(path, old)):
                    keep_version(versions, path, old, for_good=True)
                else:
                    with suppress(StorageError, OSError):  # saving the work matters more
                        keep_version(versions, path, old)
                remove_stale_scratch_files(path.parent)
                written = written._replace(next_version=time.monotonic() + SECONDS_BETWEEN_VERSIONS)
        write_atomically(path, data)
        return written.next_version

    def _opens_unchanged(self, path: Path, data: bytes) -> bool:
        from hero_forge.storage.character_file import open_character

        try:
            return self.opened_unchanged.pop(path, None) == data or not open_character(path).differences
        except StorageError:
            return False


def _identity(path: Path) -> tuple[str, str]:
    """The game and the id of the character in a file. Raises StorageError."""
    content = read_character_json(path)
    id = str(content.get("id", ""))
    return content["game"], id if id.isalnum() else identity_by_name(content.get("seed"), path)


def _holds(path: Path, character: "Character") -> bool:
    return _is(path, character.game, character.id)


def _is(path: Path, game: str, id: str) -> bool:
    try:
        return _identity(path) == (game, id)
    except StorageError:
        return False


def _is_same_path(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)

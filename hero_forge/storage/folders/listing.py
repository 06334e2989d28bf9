"""The characters in a folder, as the first screen lists them. It loads neither a game nor pydantic."""

import os
from binascii import a2b_base64
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hero_forge.storage.errors import StorageError
from hero_forge.storage.json_files.formats import CHARACTER
from hero_forge.storage.json_files.reading import damaged, read_character_json


class ListedCharacter(NamedTuple):
    """A file that cannot be read has a `problem`, no game, and its file's name."""

    path: Path
    game: str
    name: str
    role: str
    finished: bool
    modified: float
    problem: str = ""
    encoded_portrait: str = ""
    in_play: bool = False
    fate: str = ""  # of an archived character: "Died" or "Retired"
    campaign: str = ""  # its id
    campaign_name: str = ""
    rules: int = 0  # equal for those who carry the same rules, within one run of the program
    id: str = ""  # if the file states one

    @property
    def portrait(self) -> bytes:
        """Decoded on demand, since most of a long listing is never seen."""
        try:
            return a2b_base64(self.encoded_portrait)
        except ValueError:
            return b""


class Listing:
    """Newest first. A file is read when its turn comes, and not again unless it changes. It never raises."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = newest_versions(folder, CHARACTER.suffix)

    def __len__(self) -> int:
        return len(self._files)

    def __iter__(self) -> Iterator[ListedCharacter]:
        for file in self._files:
            try:
                yield _listed(self._folder, file)
            except StorageError as error:
                path = self._folder / file.name
                yield ListedCharacter(path, "", path.stem, "", False, file.modified, str(error))


class FileVersion(NamedTuple):
    """What has been read from a file may be kept for as long as this is the same."""

    name: str
    modified: float = 0.0
    stamp: tuple[int, ...] = ()  # what else tells one version of it from the next


def list_characters(folder: Path) -> Iterator[ListedCharacter]:
    return iter(Listing(folder))


def newest_files(folder: Path, suffix: str) -> Iterator[tuple[Path, float]]:
    """Each with the time when it was written. It never raises."""
    return ((folder / file.name, file.modified) for file in newest_versions(folder, suffix))


def newest_versions(folder: Path, suffix: str) -> list[FileVersion]:
    try:
        with os.scandir(folder) as entries:
            files = [each for each in entries if each.name.lower().endswith(suffix) and each.name[0] != "."]
    except OSError:
        return []
    return sorted(map(_file, files), key=lambda file: (-file.modified, file.name))


def _file(entry: os.DirEntry[str]) -> FileVersion:
    try:
        found = entry.stat()
    except OSError:
        return FileVersion(entry.name)
    return FileVersion(entry.name, found.st_mtime, (found.st_ctime_ns, found.st_size, found.st_ino))


@lru_cache(maxsize=20_000)  # a failure is not kept, as it may pass
def _listed(folder: Path, file: FileVersion) -> ListedCharacter:
    path = folder / file.name
    content = read_character_json(path, skip_log=True)
    campaign = found if isinstance(found := content.get("campaign"), dict) else {}
    # A creature carries its own rows of the campaign, and no other's.
    rules = campaign, content["version"], content.get("revision"), content.get("creature") and file.name
    match content.get("sheet"):
        case {"name": str(name), "role": str(role), "finished": bool(finished)}:
            return ListedCharacter(
                path,
                content["game"],
                name,
                role,
                finished,
                file.modified,
                encoded_portrait=str(content.get("portrait", "")),
                in_play=bool(content.get("events")),
                fate=str(content.get("fate", "")),
                campaign=str(campaign.get("id", "")),
                campaign_name=str(campaign.get("name", "")),
                rules=hash(repr(rules)),
                id=id if (id := str(content.get("id", ""))).isalnum() else "",
            )
    raise damaged(path, "its sheet is missing")

"""The characters in a folder, as the first screen lists them. It loads neither a game nor pydantic."""

import os
from binascii import a2b_base64
from collections.abc import Iterator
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

    @property
    def portrait(self) -> bytes:
        """Decoded on demand, since most of a long listing is never seen."""
        try:
            return a2b_base64(self.encoded_portrait)
        except ValueError:
            return b""


def list_characters(folder: Path) -> Iterator[ListedCharacter]:
    """Newest first. Each file is read only when its turn comes. It never raises."""
    return (_listed(path, modified) for path, modified in newest_files(folder, CHARACTER.suffix))


def newest_files(folder: Path, suffix: str) -> Iterator[tuple[Path, float]]:
    """Each with the time when it was written. It never raises."""
    try:
        with os.scandir(folder) as entries:
            files = [each for each in entries if each.name.lower().endswith(suffix) and each.name[0] != "."]
    except OSError:
        return iter(())
    ages = sorted((-_modified(file), file.name) for file in files)
    return ((folder / name, -age) for age, name in ages)


def _modified(file: os.DirEntry[str]) -> float:
    try:
        return file.stat().st_mtime
    except OSError:
        return 0.0


def _listed(path: Path, modified: float) -> ListedCharacter:
    try:
        content = read_character_json(path, skip_log=True)
        campaign = content.get("campaign")
        match content.get("sheet"):
            case {"name": str(name), "role": str(role), "finished": bool(finished)}:
                return ListedCharacter(
                    path,
                    content["game"],
                    name,
                    role,
                    finished,
                    modified,
                    encoded_portrait=str(content.get("portrait", "")),
                    in_play=bool(content.get("events")),
                    fate=str(content.get("fate", "")),
                    campaign=str(campaign.get("id", "")) if isinstance(campaign, dict) else "",
                )
        raise damaged(path, "its sheet is missing")
    except StorageError as error:
        return ListedCharacter(path, "", path.stem, "", False, modified, str(error))

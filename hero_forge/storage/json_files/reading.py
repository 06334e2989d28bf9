"""The JSON of a character, campaign or fight, with the cause if it is not one that this release can read."""

import json
from collections import Counter
from pathlib import Path

from hero_forge.engine.tables.revisions import latest_revision
from hero_forge.rules import GAMES
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.json_files.formats import CHARACTER, VERSION, FileFormat, JsonObject
from hero_forge.storage.json_files.writing import LOG_CLOSES, LOG_OPENS


def read_character_json(path: Path, skip_log: bool = False) -> JsonObject:
    return read_json(path, CHARACTER, skip_log)


def read_json(path: Path, kind: FileFormat, skip_log: bool = False) -> JsonObject:
    """A file of this format, of a version and a game that this release knows. Raises StorageError."""
    data = read_bytes(path, kind)
    if skip_log and data.endswith(LOG_CLOSES) and (start := data.find(LOG_OPENS)) > 0:
        data = data[:start] + b"}"
    return parse_json(path, data, kind)


def parse_json(path: Path, data: bytes, kind: FileFormat) -> JsonObject:
    content = _parsed(path, data, kind)
    if not isinstance(content, dict) or content.get("format") != kind.marker:
        raise StorageError(f"“{path.name}” is not a Hero Forge {kind.noun} file.")
    version = content.get("version")
    game = content.get("game")
    if type(version) is not int or version < 1:
        raise damaged(path, "its version should be a whole number, 1 or more")
    if version > VERSION:
        raise StorageError(f"“{path.name}” was saved by a newer Hero Forge. Update the program to open it.")
    if not isinstance(game, str):
        raise damaged(path, "it names no game")
    if game not in GAMES:
        raise StorageError(f"“{path.name}” is for a game that this Hero Forge does not have: {game[:40]!r}.")
    revision = content.get("revision")
    if type(revision) is int and revision > latest_revision(game):
        raise StorageError(
            f"“{path.name}” follows corrected rules from a newer Hero Forge. Update the program to open it."
        )
    return content


def damaged(path: Path, cause: str) -> StorageError:
    return StorageError(f"“{path.name}” is damaged: {cause}.")


def read_bytes(path: Path, kind: FileFormat) -> bytes:
    with explained(f"“{path}” could not be opened"):
        size = path.stat().st_size
        if not path.is_file():
            raise StorageError(f"“{path}” is a folder or a device, not a {kind.noun} file.")
        if size > kind.max_bytes:
            raise StorageError(
                f"“{path.name}” is too large: a {kind.noun} file is {kind.megabytes} MB at most."
            )
        return path.read_bytes()


def _parsed(path: Path, data: bytes, kind: FileFormat) -> object:
    def unique(pairs: list[tuple[str, object]]) -> JsonObject:
        """JSON would quietly take the last of two answers to one question."""
        found = dict(pairs)
        if len(found) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise damaged(path, f"{key[:60]!r} is given twice")
        return found

    if not data.strip():
        raise StorageError(f"“{path.name}” is empty.")
    try:
        return json.loads(data, object_pairs_hook=unique)
    except RecursionError:
        raise damaged(
            path, f"it is nested far deeper than the {kind.levels} levels of a {kind.noun} file"
        ) from None
    except ValueError as error:
        if kind.marker.encode() not in data:
            raise StorageError(
                f"“{path.name}” is cut off, or is not a Hero Forge {kind.noun} file."
            ) from None
        if isinstance(error, json.JSONDecodeError):
            raise damaged(
                path, f"it is cut off or garbled at line {error.lineno}, column {error.colno}"
            ) from None
        if isinstance(error, UnicodeDecodeError):
            raise damaged(path, "it is cut off, or its text is not UTF-8") from None
        raise damaged(path, "it holds a number of thousands of digits") from None

"""The earlier versions of one character or campaign: many from the last minutes, few from long ago."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hero_forge.storage.disk.atomic import remove_stale_scratch_files, write_atomically, write_new
from hero_forge.storage.disk.change_detector import file_contents
from hero_forge.storage.disk.file_names import file_stem
from hero_forge.storage.errors import StorageError
from hero_forge.storage.json_files.formats import CHARACTER

SECONDS_BETWEEN_VERSIONS = 60
_KEPT = "Kept "
_OWNER = "Belongs to.txt"
_LATEST = 10
# How much of a time stamp names a period, and for how many such periods the last version stays.
_PERIODS = {len("2000-01-01 00"): 12, len("2000-01-01"): 14, len("2000-01"): 24}
_STAMP = "%Y-%m-%d %H.%M.%S"
_STAMPED = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}\.[0-9]{2}\.[0-9]{2} ")


class EarlierVersion(NamedTuple):
    saved: str  # the date and the time
    name: str
    for_good: bool
    path: Path


def earlier_versions(folder: Path, suffix: str) -> list[EarlierVersion]:
    """Newest first."""
    found = []
    for path in folder.glob(f"*{suffix}"):
        stem = path.stem.removeprefix(_KEPT)
        if stamp := _STAMPED.match(stem):
            saved = stamp[0].strip().replace(".", ":")
            found.append(EarlierVersion(saved, stem[stamp.end() :], stem != path.stem, path))
    return sorted(found, reverse=True)


def owner(folder: Path) -> str:
    """The file whose versions these are, or "" if none has claimed them."""
    try:
        return os.fsdecode((folder / _OWNER).read_bytes())
    except OSError:
        return ""


def set_owner(folder: Path, file: str) -> None:
    if folder.is_dir() and owner(folder) != file:
        with suppress(StorageError):  # The versions are safe, and the next save tries again.
            write_atomically(folder / _OWNER, os.fsencode(file))


def keep_for_good(folder: Path, name: str, data: bytes, suffix: str) -> Path:
    """Keep what is about to be given up, and say where. Raises StorageError."""
    return write_new(folder / (_KEPT + _stamped(datetime.now(), name, suffix)), data)


def _stamped(time: datetime, name: str, suffix: str) -> str:
    return f"{time:{_STAMP}} {file_stem(name)}{suffix}"


def keep_version(
    folder: Path, file: Path, data: bytes, for_good: bool = False, suffix: str = CHARACTER.suffix
) -> Path:
    """Keep `data`, which `file` holds, under the time when it was saved. Raises StorageError or OSError."""
    saved = min(datetime.fromtimestamp(file.stat().st_mtime), datetime.now())  # another clock may be fast
    name = _stamped(saved, file.stem, suffix)
    wanted = folder / (_KEPT + name if for_good else name)
    if file_contents(wanted) == data:  # by a save that then failed: its retries must not crowd out the others
        return wanted
    kept = write_new(wanted, data)
    remove_stale_scratch_files(folder)
    prune_versions(folder, suffix)
    return kept


def prune_versions(folder: Path, suffix: str = CHARACTER.suffix) -> None:
    """Only files named as `keep_version` names them are ever removed, and none that is dated ahead."""
    now = f"{datetime.now():{_STAMP}}"
    stamped = (path for path in folder.glob(f"*{suffix}") if _STAMPED.match(path.name))
    versions = sorted(path for path in stamped if path.name[: len(now)] <= now)
    kept = set(versions[-_LATEST:])
    for length, count in _PERIODS.items():
        last_of_each = {path.name[:length]: path for path in versions}
        kept.update(list(last_of_each.values())[-count:])
    for path in set(versions) - kept:
        path.unlink(missing_ok=True)

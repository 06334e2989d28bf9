"""Sharing files with other copies of the program: taking turns, and the words for what they changed."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QDir, QLockFile

from hero_forge.storage.errors import StorageError

UNDO_LABEL = "Change from outside"
_WAIT_MS = 3000


class ExternalChange(NamedTuple):
    words: str
    take_back: Callable[[], object] | None = None  # puts this window's version in place again


@contextmanager
def write_lock(path: Path | None) -> Iterator[None]:
    """No other copy on this computer writes the file between our look at it and our own write."""
    if path is None:
        yield
        return
    # Not beside the file, where a synced folder would carry the lock to other computers.
    lock = QLockFile(f"{QDir.tempPath()}/hero-forge-{crc32(os.fsencode(os.path.realpath(path))):08x}.lock")
    if not lock.tryLock(_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
        raise StorageError(f"“{path.name}” could not be written: another Hero Forge is busy with it.")
    try:
        yield
    finally:
        lock.unlock()


def taken_in(path: Path, take_back: Callable[[], object]) -> ExternalChange:
    return ExternalChange(
        f"“{path.name}” was changed outside this window, which now shows that version. "
        "Yours is kept under File, Earlier versions.",
        take_back,
    )


def gone(path: Path) -> ExternalChange:
    return ExternalChange(
        f"“{path.name}” was renamed, moved or deleted outside this window. "
        "If you edit it here, it gets a file of its own again."
    )


def displaced(old: Path, new: Path) -> ExternalChange:
    return ExternalChange(
        f"“{old.name}” was replaced by something else, which is left as it is. "
        f"Your work is saved as “{new.name}”."
    )

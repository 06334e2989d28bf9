"""Noticing that another window or program has changed a file."""

import os
from contextlib import suppress
from pathlib import Path

from hero_forge.storage.disk.held_files import read_patiently
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.json_files.formats import CHARACTER


def file_contents(path: Path | None) -> bytes | None:
    """None if there is no file that can be read."""
    with suppress(StorageError):
        return contents_unless_gone(path)
    return None


def contents_unless_gone(path: Path | None) -> bytes | None:
    """A file that another program holds shut is not gone, and raises StorageError."""
    if path and os.path.isfile(path):  # noqa: PTH113 (it never raises)
        with explained(f"“{path}” could not be read"), suppress(FileNotFoundError):
            return read_patiently(path, CHARACTER.max_bytes + 1)
    return None


class ChangeDetector:
    """`known` is what the file held when this window last read or wrote it."""

    def __init__(self, known: bytes | None = None) -> None:
        self.known = known
        self._stamp: tuple[int, int, int] | None = None

    def touched(self, path: Path | None) -> bool:
        """Whether it is worth reading: its time, size or identity is new since the last call."""
        before = self._stamp
        self._stamp = (0, 0, 0)
        with suppress(OSError):
            if path:
                status = path.stat()
                self._stamp = status.st_mtime_ns, status.st_size, status.st_ino
        return self._stamp != before

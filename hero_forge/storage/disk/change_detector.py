"""Noticing that another window or program has changed a file."""

from contextlib import suppress
from pathlib import Path

from hero_forge.storage.json_files.formats import CHARACTER


def file_contents(path: Path | None) -> bytes | None:
    """None if there is no file that can be read."""
    with suppress(OSError):
        if path and path.is_file():
            with path.open("rb") as file:
                return file.read(CHARACTER.max_bytes + 1)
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

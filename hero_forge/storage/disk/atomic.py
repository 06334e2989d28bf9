"""Writing and moving files so that a failure or a kill at any moment leaves every file whole."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from functools import partial
from pathlib import Path

from hero_forge.storage.disk.file_names import comparable
from hero_forge.storage.disk.held_files import patiently
from hero_forge.storage.errors import StorageError, explained

_SCRATCH = ".hero-forge-scratch-"
_STALE_SECONDS = 600


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of `data`, or (with a StorageError) just what it held before."""
    with explained(f"“{path}” could not be written"):
        target = Path(os.path.realpath(path))  # through a link, not over it
        exists = target.exists()
        if exists and not target.is_file():
            raise StorageError(f"“{path}” could not be written: it is a folder or a device, not a file.")
        if exists and not os.access(target, os.W_OK):
            raise OSError(EACCES, "read-only")
        with _scratch_file(target.parent, data) as scratch:
            if exists:
                with suppress(OSError):  # a memory stick has no modes
                    scratch.chmod(target.stat().st_mode)
            try:
                patiently(partial(scratch.replace, target))
            except PermissionError as error:  # The file and its folder can be written, so it is held open.
                cause = "it may be open in another program. Close it there, or choose another name"
                raise StorageError(f"“{path}” could not be written: {cause}.") from error


def write_new(wanted: Path, data: bytes) -> Path:
    """Write to `wanted`, or to `wanted (2)` and so on if that is taken. Makes the folder if need be."""
    with explained(f"“{wanted}” could not be written"):
        wanted.parent.mkdir(parents=True, exist_ok=True)
        with _scratch_file(wanted.parent, data) as scratch:
            return move(scratch, wanted)


def move(source: Path, wanted: Path) -> Path:
    """Rename in one step, with a number if `wanted` is taken. Raises OSError."""
    folder = wanted.parent
    names = set(os.listdir(folder))  # noqa: PTH208 (Paths would cost ten times as much)
    taken = {comparable(name) for name in names - ({source.name} if source.parent == folder else set())}
    number = 0
    while True:
        number += 1
        target = wanted.with_stem(f"{wanted.stem} ({number})") if number > 1 else wanted
        if comparable(target.name) in taken:
            continue
        # A rename replaces silently, so two programs must not both pick this name.
        claim = folder / f"{_SCRATCH}{target.name}.claim"
        try:
            patiently(partial(claim.touch, exist_ok=False))
        except FileExistsError:
            continue
        try:
            if not target.exists() or target.samefile(source):
                return patiently(partial(source.rename, target))
        finally:
            _discard(claim)


def remove_stale_scratch_files(folder: Path) -> None:
    """Clear away the scratch files that a kill left behind."""
    with suppress(OSError):
        for scratch in folder.glob(f"{_SCRATCH}*"):
            if time.time() - scratch.stat().st_mtime > _STALE_SECONDS:
                _discard(scratch)


@contextmanager
def _scratch_file(folder: Path, data: bytes) -> Iterator[Path]:
    scratch = folder / f"{_SCRATCH}{os.urandom(8).hex()}"
    try:
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield scratch
    finally:
        _discard(scratch)


def _discard(path: Path) -> None:
    with suppress(OSError):
        patiently(path.unlink)

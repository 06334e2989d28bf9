"""What goes wrong with files, in words for the user."""

from collections.abc import Iterator
from contextlib import contextmanager
from errno import EACCES, EDQUOT, EEXIST, EFBIG, ENOENT, ENOSPC, ENOTDIR, EPERM, EROFS

from hero_forge.engine.problems import Refused

_CAUSES: dict[int | None, str] = {
    EACCES: "it is read-only, or you do not have permission",
    EPERM: "it is read-only, or you do not have permission",
    EROFS: "the disk is read-only",
    ENOSPC: "the disk is full",
    EDQUOT: "your share of the disk is full",
    EFBIG: "there is no room for a file of this size",
    ENOENT: "there is no such file or folder",
    EEXIST: "a file stands where its folder should be",
    ENOTDIR: "a file stands where its folder should be",
}
_HELD = 32, 33  # Windows' own codes, which Python reports as EACCES


class StorageError(Refused):
    """A file could not be read or written. The message names the file and the cause."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn an OSError into a StorageError: `failure`, and then why."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno) or (error.strerror or str(error)).lower()
        if getattr(error, "winerror", None) in _HELD:
            cause = "it is open in another program"
        raise StorageError(f"{failure}: {cause}.") from error

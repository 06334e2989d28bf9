"""Writing to a name that the user chose, without losing what it holds: every export and copy comes here."""

import os
import re
import shutil
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from hero_forge.storage.disk.atomic import write_atomically
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.json_files.formats import CAMPAIGN, CHARACTER

_HEAD_BYTES = 200
_OUR_PLAIN_PDF = re.compile(
    rb"/Creator \(Hero Forge\) .*/Producer \(ReportLab(?s:.*)\n% ReportLab generated(?s:.*)%%EOF\s*\Z"
)
_UNREAD = "“{}” was left alone, as it could not be read"
_CHOOSE_AGAIN = "Choose another name, so that it is not lost."


class FileType(Enum):
    PDF = auto()
    WORKBOOK = auto()
    CHARACTER = auto()
    CAMPAIGN = auto()


_OWN_FILES = {FileType.CHARACTER: CHARACTER, FileType.CAMPAIGN: CAMPAIGN}


def write_chosen(path: Path, data: bytes, file_type: FileType, versions: Path | None = None) -> Path | None:
    """Gives the place where the earlier file was kept, if one was. Raises StorageError.

    That is in `versions`, or else in "Earlier versions" beside it.
    """
    refuse_other_type(path, file_type)
    with explained(_UNREAD.format(path)):
        earlier = path.read_bytes() if _head(path) else b""
    kept = None
    if earlier not in (b"", data) and not (file_type is FileType.PDF and _is_untouched_sheet(earlier)):
        kept = _keep(path, earlier, versions)
    try:
        write_atomically(path, data)
    except StorageError:
        if kept:
            with suppress(OSError):  # the file itself still holds it
                kept.unlink()
        raise
    return kept


def refuse_other_type(path: Path, file_type: FileType) -> None:
    """`write_chosen` does this itself. Call it sooner where other work comes first. Raises StorageError."""
    head = _head(path)
    suffixes = path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()
    for other, kind in _OWN_FILES.items():
        if other is not file_type and (kind.suffix in suffixes or kind.marker.encode() in head):
            raise StorageError(f"“{path}” names a {kind.noun} file. {_CHOOSE_AGAIN}")
    if file_type is FileType.PDF and head and not head.lstrip().startswith(b"%PDF-"):
        raise StorageError(f"“{path}” exists, and is not a PDF. {_CHOOSE_AGAIN}")


def where_kept(kept: Path | None) -> str:
    """A sentence to follow another, or nothing."""
    return f" The earlier file is kept as “{kept}”." if kept else ""


def _keep(path: Path, earlier: bytes, versions: Path | None) -> Path:
    from hero_forge.storage.folders.earlier_versions import keep_for_good
    from hero_forge.storage.folders.user_folder import Folder

    versions = versions or Folder(path.parent).versions_of_file(path)
    try:
        kept = keep_for_good(versions, path.stem, earlier, path.suffix)
    except StorageError as error:
        raise StorageError(f"“{path}” was left alone, as no copy of it could be kept. {error}") from error
    with suppress(OSError):  # a memory stick has no modes
        shutil.copymode(path, kept)
    return kept


def _head(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises, and the write will say what is wrong)
        return b""
    with explained(_UNREAD.format(path)), path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def _is_untouched_sheet(data: bytes) -> bool:
    # A viewer adds a second ending, or else writes the file afresh without ReportLab's comment.
    if b"/Annots" not in data and data.count(b"%%EOF") == 1 and _OUR_PLAIN_PDF.search(data):
        return True

    from hero_forge.storage.disk.pdf_edits import is_untouched_sheet  # PDFium is slow to import

    return is_untouched_sheet(data)

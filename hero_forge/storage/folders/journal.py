"""Finishing a change to several characters, such as a gift, that a kill has cut short."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING

from hero_forge.storage.disk.atomic import write_atomically
from hero_forge.storage.disk.change_detector import file_contents
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import CHARACTER

if TYPE_CHECKING:
    from hero_forge.engine.evaluation import Evaluation


@contextmanager
def journalled(folder: Folder, changes: Mapping[Path, "Evaluation"]) -> Iterator[None]:
    """While the caller saves them, in this order. With no room for a journal, it may still try."""
    from hero_forge.storage.character_file import character_bytes

    journal = folder.journals / f"{token_hex(4)}.json"
    with suppress(StorageError, OSError):
        if len(changes) > 1:
            steps = [
                [folder.name_of(path), _digest(file_contents(path)), character_bytes(after).decode()]
                for path, after in changes.items()
            ]
            folder.journals.mkdir(exist_ok=True)
            write_atomically(journal, json.dumps(steps).encode())
    try:
        yield
    finally:
        _discard(journal)


def finish_journals(folder: Folder) -> None:
    """It never raises. One whose files cannot be written yet is kept for the next time."""
    for journal in list(folder.journals.glob("*.json")):
        with suppress(StorageError, OSError):
            with suppress(ValueError, TypeError, AttributeError, RecursionError):  # it is damaged
                _finish(folder, journal)
            _discard(journal)


def _finish(folder: Folder, journal: Path) -> None:
    """Past a file that has changed since, nobody is made to part with what may not have arrived."""
    for at, (file, before, text) in enumerate(json.loads(journal.read_bytes())):
        path, after = folder.path / file, text.encode()
        found = file_contents(path)
        if found != after:
            if not (at and found and _digest(found) == before and path.suffix.lower() == CHARACTER.suffix):
                return
            write_atomically(path, after)


def _digest(data: bytes | None) -> str:
    return sha256(data or b"").hexdigest()


def _discard(journal: Path) -> None:
    with suppress(OSError):
        journal.unlink(missing_ok=True)
        journal.parent.rmdir()

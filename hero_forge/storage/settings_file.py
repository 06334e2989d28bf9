"""What the window remembers. It is read at start-up, so it is plain JSON with no model behind it."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hero_forge.storage.disk.atomic import write_atomically
from hero_forge.storage.disk.held_files import read_patiently
from hero_forge.storage.errors import StorageError, explained

FILE = "Settings.json"
TEXT_SIZES = 100, 125, 150, 200  # per cent
_MAX_BYTES = 100_000
_PAGE_SIZE_KEY = "paper"  # in the file, since the first release

unwritten: dict[Path, dict[str, Any]] = {}  # by folder, what `remember` has yet to write


class Settings(NamedTuple):
    width: int = 1320
    height: int = 820
    maximised: bool = False
    dark: bool | None = None  # None follows the system
    text_size: int = 100
    page_size: str = ""  # none follows the locale
    folder: str = ""  # to use in place of the one that holds this file
    pdf_folder: str = ""  # where a sheet was last saved
    types_dice_in_fights: bool = False
    campaigns_not_needed: Sequence[str] = ()  # by id: their characters no longer say that they are absent


_IS_VALID: dict[str, Callable[[Any], bool]] = {
    "width": lambda value: type(value) is int and 0 < value < 100_000,
    "height": lambda value: type(value) is int and 0 < value < 100_000,
    "maximised": lambda value: type(value) is bool,
    "dark": lambda value: type(value) is bool,
    "text_size": lambda value: type(value) is int and value in TEXT_SIZES,
    "page_size": lambda value: type(value) is str,
    "folder": lambda value: type(value) is str,
    "pdf_folder": lambda value: type(value) is str,
    "types_dice_in_fights": lambda value: type(value) is bool,
    "campaigns_not_needed": lambda value: type(value) is list and all(type(id) is str for id in value),
}


def read_settings(folder: Path) -> Settings:
    """It never raises: whatever is missing or unsound takes its default."""
    with suppress(OSError):
        return _read(folder)
    return Settings()


def _read(folder: Path) -> Settings:
    with suppress(FileNotFoundError, ValueError, RecursionError):
        if isinstance(found := json.loads(read_patiently(folder / FILE, _MAX_BYTES)), dict):
            found["page_size"] = found.get(_PAGE_SIZE_KEY)
            return Settings(
                **{key: found[key] for key, is_valid in _IS_VALID.items() if is_valid(found.get(key))}
            )
    return Settings()


def write_settings(folder: Path, /, **changes: Any) -> None:
    """The others stay as the file has them now, whichever window set them. Raises StorageError."""
    folder = folder.absolute()
    with explained(f"“{folder / FILE}” could not be written"):
        before = _read(folder)  # the defaults must not take the place of a file that is held shut
        if (after := before._replace(**unwritten.get(folder, {}) | changes)) != before:
            folder.mkdir(parents=True, exist_ok=True)
            content = after._asdict()
            content[_PAGE_SIZE_KEY] = content.pop("page_size")
            write_atomically(folder / FILE, f"{json.dumps(content, indent=2)}\n".encode())
    unwritten.pop(folder, None)


def remember(folder: Path, /, **changes: Any) -> None:
    """For a habit that is not worth a message. If it cannot be written down, it goes with the next."""
    unwritten.setdefault(folder.absolute(), {}).update(changes)
    with suppress(StorageError):
        write_settings(folder)

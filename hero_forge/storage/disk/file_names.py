"""File names that Windows, macOS and Linux all take."""

import re
import unicodedata
from pathlib import Path

_MOST_BYTES = 100
_FORBIDDEN = '<>:"/\\|?*'
# Windows keeps these for devices, whatever follows the first dot.
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)


def file_stem(name: str) -> str:
    """As much of a character's name as a file can bear. Never empty, hidden or a path."""
    kept = "".join(" " if _unfit(letter) else letter for letter in unicodedata.normalize("NFC", name))
    words = " ".join(kept.split()).lstrip(". -")
    stem = words.encode()[:_MOST_BYTES].decode(errors="ignore").rstrip(". ") or "Unnamed"
    return f"_{stem}" if _DEVICE.match(stem) else stem


def comparable(file_name: str) -> str:
    """The same for any two names that some system takes for one file."""
    return unicodedata.normalize("NFC", file_name).casefold()


def is_named_like(path: Path, wanted: Path) -> bool:
    """But for a number that tells it from another."""
    return bool(re.fullmatch(rf"{re.escape(wanted.stem)}( \([0-9]+\))?{re.escape(wanted.suffix)}", path.name))


def identity_by_name(seed: object, path: Path) -> str:
    """For a character whose file gives it no id. Two may share a seed, but not a file's name as well."""
    from hashlib import sha256  # it loads OpenSSL, which the first screen can do without

    return sha256(ascii((seed, path.name)).encode()).hexdigest()[:12]


def _unfit(letter: str) -> bool:
    return letter in _FORBIDDEN or unicodedata.category(letter).startswith("C")

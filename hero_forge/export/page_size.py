"""Page sizes. This module is light to import, unlike the PDF renderer."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

PageSizeId = Literal["a4", "letter"]


class PageSize(NamedTuple):
    title: str
    width: float  # in points
    height: float


PAGE_SIZES: dict[PageSizeId, PageSize] = {
    "a4": PageSize("A4", 595.28, 841.89),
    "letter": PageSize("US Letter", 612, 792),
}

_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_LOCALE_IPAPERSIZE = 0x100A
_WINDOWS_LETTER = "1"


def default_page_size() -> PageSizeId:
    """Letter in the countries that use it, and A4 everywhere else."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    country = _country(next(filter(None, names), ""))
    is_letter = country in _LETTER_COUNTRIES if country else _system_uses_letter()
    return "letter" if is_letter else "a4"


def _country(locale: str) -> str:
    """macOS writes "en_GB@rg=uszzzz" when the region is not the language's own."""
    found = re.search(r"rg=([a-z]{2})", locale) or re.search(r"[_-]([A-Z]{2})\b", locale)
    return found[1].upper() if found else ""


def _system_uses_letter() -> bool:
    """Windows sets no LANG, and nor does macOS for a program that Finder starts."""
    if sys.platform == "win32":
        import ctypes

        paper = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_IPAPERSIZE, paper, len(paper))
        return paper.value == _WINDOWS_LETTER
    if sys.platform == "darwin":
        import plistlib

        with suppress(Exception):  # the file is not ours, and its parsers raise many kinds
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return _country(plistlib.loads(preferences.read_bytes())["AppleLocale"]) in _LETTER_COUNTRIES
    return False

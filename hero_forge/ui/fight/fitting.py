"""Saying a thing in fewer words, sooner than cutting it short."""

import re
from collections.abc import Sequence

from PySide6.QtGui import QFont

from hero_forge.ui.widgets.painting import text_width


def fitting(wordings: Sequence[str], face: QFont, width: int) -> str:
    """The first that fits, or else the last."""
    return next((each for each in wordings if text_width(each, face) <= width), wordings[-1])


def ever_shorter(words: str) -> list[str]:
    """The whole, and then with one clause after another left off its end."""
    return [words, *reversed([words[: each.start()] for each in re.finditer("[,;:] ", words)])]

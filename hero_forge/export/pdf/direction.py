"""Right-to-left writing. A PDF draws glyphs from left to right, and joins no letters by itself."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

LEFTWARDS = "\N{RIGHT-TO-LEFT MARK}"
RIGHTWARDS = "\N{LEFT-TO-RIGHT MARK}"

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = re.compile(f"{_LETTER}|{LEFTWARDS}")
_BETWEEN_ITEMS = re.compile("[,;:] ")
_CONTROLS = re.compile("[\u200c-\u200f]")  # They steer joining and order, and have no ink.
# Few sheets need these two, so they are compiled on first use.
_RUN = rf"{_LETTER}(?:(?:\W*| \d+ ){_LETTER})*\)?"  # A number amid its words belongs to it.
_WITH_VOWELS = "(.)([\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670]+)"


def mark_of(paragraph: str) -> str:
    """What each of a paragraph's lines must start with to run the same way as the whole.

    Its first letter decides, unless it is a list of ours that only happens to start with a user's words.
    """
    if not _RIGHT_TO_LEFT.search(paragraph):
        return ""
    if paragraph.startswith(LEFTWARDS):
        return LEFTWARDS
    kinds = [kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL")]
    mostly_latin = 2 * kinds.count("L") > len(kinds)
    is_ours = " · " in paragraph or (mostly_latin and _BETWEEN_ITEMS.search(paragraph))
    return RIGHTWARDS if is_ours or not kinds or kinds[0] == "L" else LEFTWARDS


def rightwards(text: str) -> str:
    """For a sentence of ours, which runs from left to right whatever a user's words in it do."""
    return RIGHTWARDS + text if _RIGHT_TO_LEFT.search(text) else text


def joined(text: str) -> str:
    """Arabic letters in the forms that their neighbours call for, still in the order of typing."""
    if not _RIGHT_TO_LEFT.search(text):
        return text
    return _reshaper()(text.replace("\N{ZERO WIDTH JOINER}", ""))  # The library miscounts after one.


def as_drawn(line: str) -> str:
    """One line of joined text, in the order that it has on paper from left to right."""
    return without_controls(_reordered(line) if _RIGHT_TO_LEFT.search(line) else line)


def without_controls(text: str) -> str:
    return _CONTROLS.sub("", text)


def _reordered(line: str) -> str:
    from bidi import get_display

    if mark_of(line) == RIGHTWARDS:  # Each run is closed, or it would draw in the figure that follows it.
        line = RIGHTWARDS + re.sub(_RUN, rf"\g<0>{RIGHTWARDS}", line)
    # A Hebrew or Arabic vowel sign lands on the letter that is drawn after it.
    return re.sub(_WITH_VOWELS, r"\2\1", str(get_display(line)))


@cache
def _reshaper() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    # Vowel signs are kept. No bundled font has the ligature, so that word is set from its letters.
    settings = {"delete_harakat": False, "ARABIC LIGATURE ALLAH": False}
    reshape: Callable[[str], str] = ArabicReshaper(settings).reshape
    return reshape

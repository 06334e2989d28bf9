"""The bundled fonts, each loaded on first use, and which of them prints a character."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

REGULAR = "SourceSans3-Regular"
SEMIBOLD = "SourceSans3-SemiBold"
DISPLAY = "Alegreya-Bold"
ITALIC = "Alegreya-Italic"

_FALLBACKS = (REGULAR, "DejaVuSans")
_REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
_MOST_NAMED = 20


@cache
def load(font: str) -> dict[int, float]:
    """Make a font known to reportlab. Gives its characters' widths, in thousandths of the size."""
    with (files("hero_forge.resources") / "fonts" / f"{font}.ttf").open("rb") as file:
        loaded = TTFont(font, file)
    registerFont(loaded)
    return dict(loaded.face.charWidths)


@cache
def _glyph(character: str, font: str) -> tuple[str, str]:
    """The first font that has this character, and the character; or else a mark to stand for it."""
    for candidate in (font, *_FALLBACKS):
        if ord(character) in load(candidate):
            return candidate, character
    return _FALLBACKS[-1], _REPLACEMENT


@lru_cache(maxsize=20_000)
def runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """The text as stretches of one font each, since reportlab has no fallback of its own."""
    glyphs = groupby((_glyph(character, font) for character in text), key=lambda glyph: glyph[0])
    return tuple((name, "".join(character for _, character in run)) for name, run in glyphs)


@lru_cache(maxsize=20_000)
def ems(text: str, font: str) -> float:
    """The width of the text at a size of one point."""
    return sum(sum(map(load(name).__getitem__, map(ord, run))) for name, run in runs(text, font)) / 1000


def warnings(texts: Iterable[str]) -> list[str]:
    """What in these texts does not print as it was typed."""
    characters = dict.fromkeys("".join(texts))
    missing = [character for character in characters if _glyph(character, REGULAR)[1] != character]
    found = [
        f"No font has {_name(character)}, so it prints as {_REPLACEMENT}."
        for character in missing[:_MOST_NAMED]
    ]
    if len(missing) > _MOST_NAMED:
        found.append(f"The same goes for {len(missing) - _MOST_NAMED:,} more.")
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in characters):
        found.append("Right-to-left writing, such as Hebrew or Arabic, prints from left to right.")
    return found


def _name(character: str) -> str:
    code = f"U+{ord(character):04X}"
    name = unicodedata.name(character, "")
    return f"“{character}” ({name}, {code})" if name else f"the character {code}"

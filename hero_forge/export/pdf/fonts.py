"""The bundled fonts, each loaded on first use, and which of them prints a character."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from hero_forge.export.pdf.direction import as_drawn, joined, without_controls

REGULAR = "SourceSans3-Regular"
SEMIBOLD = "SourceSans3-SemiBold"
DISPLAY = "Alegreya-Bold"
ITALIC = "Alegreya-Italic"
USUAL = REGULAR, SEMIBOLD, DISPLAY, ITALIC  # the rest only stand in for them

_WIDE_RANGING = "DejaVuSans"
_EAST_ASIAN = "WenQuanYiMicroHei"
_FALLBACKS = (REGULAR, _WIDE_RANGING, _EAST_ASIAN)
REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
_MOST_NAMED = 20


@cache
def load(font: str) -> dict[int, float]:
    """Make a font known to reportlab. Gives its characters' widths, in thousandths of the size."""
    suffix = "ttc" if font == _EAST_ASIAN else "ttf"
    with (files("hero_forge.resources") / "fonts" / f"{font}.{suffix}").open("rb") as file:
        loaded = TTFont(font, file)
    registerFont(loaded)
    return dict(loaded.face.charWidths)


@cache
def _glyph(character: str, font: str) -> tuple[str, str]:
    """The first font that has this character, and the character; or else a mark to stand for it."""
    for candidate in (font, *_FALLBACKS):
        if ord(character) in load(candidate):
            return candidate, character
    return _WIDE_RANGING, REPLACEMENT


@cache
def _printable(character: str, font: str) -> str:
    """Missing characters are replaced before a line is put in order, as unknown ones have no direction."""
    return _glyph(character, font)[1] if without_controls(character) else character


@lru_cache(maxsize=20_000)
def runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """The text as stretches of one font each, from left to right. Reportlab has no fallback of its own."""
    if text and text.isascii() and text.isprintable():  # Every bundled font has these.
        load(font)
        return ((font, text),)
    drawn = as_drawn("".join(_printable(character, font) for character in joined(text)))
    glyphs = groupby((_glyph(character, font) for character in drawn), key=lambda glyph: glyph[0])
    return tuple((name, "".join(character for _, character in run)) for name, run in glyphs)


@lru_cache(maxsize=20_000)
def ems(text: str, font: str) -> float:
    """The width of the text at a size of one point."""
    return sum(sum(map(load(name).__getitem__, map(ord, run))) for name, run in runs(text, font)) / 1000


def warnings(texts: Iterable[str]) -> list[str]:
    """What in these texts does not print as it was typed."""
    drawn = dict.fromkeys("".join(map(joined, dict.fromkeys(texts))))
    lacking = (character for character in drawn if _printable(character, REGULAR) != character)
    missing = list(dict.fromkeys("".join(map(_as_typed, lacking))))
    found = [
        f"No font has {_name(character)}, so it prints as {REPLACEMENT}."
        for character in missing[:_MOST_NAMED]
    ]
    if len(missing) > _MOST_NAMED:
        found.append(f"The same goes for {len(missing) - _MOST_NAMED:,} more.")
    return found


def _as_typed(character: str) -> str:
    """The letter behind a joined Arabic form."""
    is_form = unicodedata.decomposition(character).startswith(("<ini", "<med", "<fin", "<iso"))
    letters = unicodedata.normalize("NFKC", character)
    return letters if is_form and len(letters) == 1 else character


def _name(character: str) -> str:
    code = f"U+{ord(character):04X}"
    name = unicodedata.name(character, "")
    return f"“{character}” ({name}, {code})" if name else f"the character {code}"

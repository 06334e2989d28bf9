"""Type styles, and fitting text to a width by shrinking or wrapping it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hero_forge.engine.sheet.texts import Phrase
from hero_forge.export.daggers import DAGGER
from hero_forge.export.pdf.direction import joined, mark_of, rightwards
from hero_forge.export.pdf.fonts import DISPLAY, REGULAR, REPLACEMENT, SEMIBOLD, ems

SMALLEST = 7.0
BLACK = 0.0
GREY = 0.33
_TOLERANCE = 0.01  # so that text fits a width that was measured from it

_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
# Unicode keeps these three for a program's own use. Each word carries its own, so a line may break anywhere.
_BOLD, _QUIET, _END = "\ufdd0\ufdd1\ufdd2"
_ANY_VOICE = f"[{_BOLD}-{_END}]"
# A sign stays with its amount, and a dagger with its heading's last word.
_WORDS = re.compile(rf"(?:{_ANY_VOICE}?[+−]{_END}? (?={_ANY_VOICE}?\d))?[^ ]+(?: {DAGGER}$)? ?")
_LETTERS = re.compile("[「『（]?.[、。，！？：；」』）]?")  # So does East Asian punctuation with its letter.
# A bold roll stays with its result, a bold chance with its skill, and "DEX × 5" in one piece.
_HOLDS_NEXT = re.compile(rf"(?:{_BOLD}[\d–]+{_END}|×{_END}?) ")
_HOLDS_LAST = re.compile(rf"{_ANY_VOICE}?×|{_BOLD}\d+%")
_STRETCHES = re.compile(
    "|".join([*(f"(?:{mark}[^{_END}]*{_END}? *)+" for mark in (_BOLD, _QUIET)), f"[^{_BOLD}{_QUIET}]+"])
)


class Voiced(str):
    """Text whose marks of voice are ours. In any other, they are a user's, and print as unknown letters."""


class Style(NamedTuple):
    font: str
    size: float
    grey: float = BLACK

    @property
    def leading(self) -> float:
        return self.size * 1.25

    def width(self, text: str) -> float:
        if _BOLD in text or _QUIET in text:
            return sum(voice.width(words) for words, voice in self.voices(text))
        return ems(text, self.font) * self.size

    def voices(self, text: str) -> list[tuple[str, "Style"]]:
        """The stretches of a line that was `voiced`, each with its style."""
        if not (_BOLD in text or _QUIET in text):
            return [(text, self)] if text else []
        styles = {_BOLD: self._replace(font=SEMIBOLD, grey=BLACK), _QUIET: QUIET}
        return [
            (rightwards(re.sub(_ANY_VOICE, "", stretch)), styles.get(stretch[0], self))
            for stretch in _STRETCHES.findall(text)
        ]


BODY = Style(REGULAR, 9)
STRONG = Style(SEMIBOLD, 9)
QUIET = Style(REGULAR, 7.5, GREY)
LABEL = Style(REGULAR, SMALLEST, GREY)
HEADING = Style(DISPLAY, 11.5)


class Fitted(NamedTuple):
    """Each line keeps the space or newline that ended it, so that joining them gives the text back.

    Where a wrapped paragraph has right-to-left writing, its lines start with a mark of its direction.
    """

    lines: tuple[str, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading

    @property
    def overhang(self) -> float:
        """The height that wrapping added."""
        return self.height - self.style.leading

    def text_from(self, line: int) -> Voiced:
        """To be fitted again."""
        return Voiced("".join(self.lines[line:]))


def voiced(text: str) -> Voiced:
    """A Phrase as plain text with marks round its bold and quiet words, which can be measured and wrapped."""
    if not isinstance(text, Phrase):
        return Voiced(_only_our_marks(text))
    marks = {"bold": _BOLD, "quiet": _QUIET}
    spans = ((_only_our_marks(words), voice) for words, voice in text.spans)
    marked = (
        re.sub(r"\S+", rf"{marks[voice]}\g<0>{_END}", words) if voice in marks else words
        for words, voice in spans
    )
    return Voiced(rightwards("".join(marked)))


def _only_our_marks(text: str) -> str:
    return text if isinstance(text, Voiced) or text.isascii() else re.sub(_ANY_VOICE, REPLACEMENT, text)


@lru_cache(maxsize=4096, typed=True)
def one_line(text: str) -> str:
    """Text as a font can print it: accents composed, and single spaces for tabs, newlines and the like."""
    line = _SPACES.sub(" ", unicodedata.normalize("NFC", _INVISIBLE.sub("", text))).strip()
    return Voiced(line) if isinstance(text, Voiced) else _only_our_marks(line)


@lru_cache(maxsize=4096, typed=True)
def fit(text: str, style: Style, width: float, least: float | None = None) -> Fitted:
    """On one line if a size of `least` or more allows it. Otherwise wrapped, at the style's own size."""
    typed = [line for part in _only_our_marks(text).splitlines() if (line := one_line(Voiced(part)))] or [""]
    if len(typed) == 1:
        needed = style.width(typed[0])
        if needed <= width + _TOLERANCE:
            return Fitted((typed[0],), style)
        if least and _QUIET not in typed[0] and (size := style.size * width / needed) >= least:
            return Fitted((typed[0],), style._replace(size=size))
    lines: list[str] = []
    for line in typed:
        mark = mark_of(line)
        lines += (mark + part.removeprefix(mark) for part in _wrap(line, style, width + _TOLERANCE))
        lines[-1] += "\n"
    return Fitted(tuple(lines), style)


def shrink(text: str, style: Style, width: float, least: float = SMALLEST) -> Fitted:
    """As large as fits one line. Wrapped only when `least` is still too large, and then at that size."""
    fitted = fit(text, style, width, least)
    return fitted if len(fitted.lines) == 1 else fit(text, style._replace(size=least), width)


def _wrap(text: str, style: Style, width: float) -> Iterator[str]:
    line, used = "", 0.0
    for word in _unbroken(text, style, width):
        for piece in [word] if style.width(word.rstrip()) <= width else _letters(word):
            if line and piece != " " and used + style.width(piece.rstrip()) > width:
                yield line
                line, used = "", 0.0
            line += piece
            used += style.width(piece)
    yield line


def _unbroken(text: str, style: Style, width: float) -> list[str]:
    """Its words, with those that are read together joined, if one line has room for them."""
    words: list[str] = []
    last = ""
    for word in _WORDS.findall(text):
        held = last and (_HOLDS_NEXT.fullmatch(last) or _HOLDS_LAST.match(word))
        if held and style.width(words[-1] + word.rstrip()) <= width:
            words[-1] += word
        else:
            words.append(word)
        last = word
    return words


def _letters(word: str) -> list[str]:
    """A word that has to be broken loses its voice."""
    return _LETTERS.findall(joined(re.sub(_ANY_VOICE, "", word)))

"""Small helpers for ids and sentences."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import count

from hero_forge.engine.text.numbers import Number, written

DASH = "–"


@lru_cache(maxsize=4096)  # The same few names are asked for on every edit.
def slug(text: str) -> str:
    """The form in which names are compared: `Fast-Talk ` and `fast talk` both give `fast_talk`."""
    return re.sub(r"[\W_]+", "_", text.casefold()).strip("_") or text.strip()


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def split_list(cell: str) -> list[str]:
    """The entries of a table's cell, which has semicolons between them."""
    return [entry for part in cell.split(";") if (entry := part.strip())]


def with_article(words: str) -> str:
    """Such as "a thief" or "an adept"."""
    return f"{'an' if words.casefold().startswith((*'aeiou', 'honest')) else 'a'} {words}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other capitals."""
    return words[:1].upper() + words[1:]


def uncapitalised(words: str) -> str:
    """For the middle of a sentence. It too leaves the other capitals."""
    return words[:1].lower() + words[1:]


def first_few(names: Sequence[str], most: int) -> list[str]:
    """The rest are counted, but never as "1 more", which takes as much room as the name."""
    return [*names[:most], f"{len(names) - most} more"] if len(names) > most + 1 else list(names)


def shortened(text: str, most: int = 400) -> str:
    """It ends on a whole word, and shows that it was cut."""
    return text if len(text) <= most else f"{text[:most].rsplit(' ', 1)[0]}…"


def counted(amount: Number, noun: str, plural: str = "") -> str:
    return f"{written(amount)} {noun if amount == 1 else plural or noun + 's'}"


def numbered(name: str, taken: Container[str], gap: str = " ") -> str:
    """The name, or if it is taken the first of "Name 2", "Name 3" and so on that is not."""
    others = (f"{name}{gap}{number}" for number in count(2))
    return next(other for other in others if other not in taken) if name in taken else name

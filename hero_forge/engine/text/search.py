"""Searching a list by name and by what each thing gives, whatever the case and the accents."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from hero_forge.engine.text.words import slug

T = TypeVar("T")


class Fact(NamedTuple):
    """Something that a thing can be found by, such as Fact("Spell: Heal", "Closes wounds.")."""

    title: str
    text: str = ""


@dataclass(frozen=True)
class Found(Generic[T]):
    thing: T
    why: str = ""  # the title of the fact that matched; none if the name did


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """The form in which text is searched: `Épée, Long` gives `epee long`."""
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return slug("".join(letters)).replace("_", " ")


def search(
    words: str, things: Iterable[T], name: Callable[[T], str], facts: Callable[[T], Iterable[Fact]]
) -> list[Found[T]]:
    """Those that have every word: an exact name first, then other names, then facts. Ties keep order."""
    wanted = plain(words)
    if not wanted:
        return [Found(thing) for thing in things]
    ranked: list[tuple[int, Found[T]]] = []
    for thing in things:
        own = plain(name(thing))
        if missing := [word for word in wanted.split() if word not in own]:
            if why := _having(missing, list(facts(thing))):
                ranked.append((4, Found(thing, why.title)))
        else:
            closeness = own == wanted, own.startswith(f"{wanted} "), own.startswith(wanted), True
            ranked.append((closeness.index(True), Found(thing)))
    return [found for _, found in sorted(ranked, key=lambda each: each[0])]


def _having(words: list[str], facts: list[Fact]) -> Fact | None:
    """The fact that best explains a match, if between them they have every word."""
    texts = [plain(f"{fact.title} {fact.text}") for fact in facts]
    if not all(any(word in text for text in texts) for word in words):
        return None

    def merit(index: int) -> tuple[int, int]:
        title = plain(facts[index].title)
        return sum(word in texts[index] for word in words), sum(word in title for word in words)

    return facts[max(range(len(facts)), key=merit)]

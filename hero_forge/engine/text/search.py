"""Searching a list by name and by what each thing gives, whatever the case and the accents."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from hero_forge.engine.records import record
from hero_forge.engine.text.words import slug

T = TypeVar("T")


class Fact(NamedTuple):
    """Something that a thing can be found by, such as Fact("Spell: Heal", "Closes wounds.")."""

    title: str
    text: str = ""


@record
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
    """Those that have every word: names before facts, and whole words before beginnings. Ties keep order.

    A name also matches within a word, as "bow" finds Crossbow. A fact does not.
    """
    wanted = plain(words)
    if not wanted:
        return [Found(thing) for thing in things]
    ranked: list[tuple[tuple[int, ...], Found[T]]] = []
    for thing in things:
        own = plain(name(thing))
        if missing := [word for word in wanted.split() if word not in own]:
            if fact := _having(missing, list(facts(thing))):
                ranked.append(((0, *_merit(missing, fact)), Found(thing, fact.title)))
        else:
            fit = min(closeness(word, own) for word in wanted.split())
            ranked.append(((1, own == wanted, fit, own.startswith(wanted)), Found(thing)))
    return [found for _, found in sorted(ranked, key=lambda each: each[0], reverse=True)]


def closeness(word: str, text: str) -> int:
    """Of plain text: 2 if it has the word, 1 if one of its words begins so, or else 0."""
    return (f" {word}" in f" {text}") + (f" {word} " in f" {text} ")


def _having(words: list[str], facts: list[Fact]) -> Fact | None:
    """The fact that best explains a match, if between them they have every word."""
    texts = " ".join(plain(f"{fact.title} {fact.text}") for fact in facts)
    if not all(closeness(word, texts) for word in words):
        return None
    return max(facts, key=lambda fact: _merit(words, fact))


def _merit(words: list[str], fact: Fact) -> tuple[int, int]:
    whole, title = plain(f"{fact.title} {fact.text}"), plain(fact.title)
    return sum(closeness(word, whole) for word in words), sum(closeness(word, title) for word in words)

"""Things that have no row of their own, such as a specialty or a piece of a kit, but need an id."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hero_forge.engine.text.words import slug


class Term(NamedTuple):
    id: str
    name: str

    def __bool__(self) -> bool:
        return bool(self.name)

    @property
    def entry(self) -> str:
        """As a cell would have it."""
        return self.name if self.id == slug(self.name) else f"{self.id}={self.name}"


NO_TERM = Term("", "")


@lru_cache(maxsize=2048)
def listed_term(entry: str) -> Term:
    """An entry in a cell is its own id. One that is reworded keeps it in front: `knife=belt knife`."""
    match = re.fullmatch(r"([a-z0-9_]+)=(.+)", entry)
    return Term(match[1], match[2]) if match else own_term(entry)


def own_term(text: str, hints: Iterable[str] = ()) -> Term:
    """The player's own words, unless they were taken from one of the entries that are offered as hints."""
    if "=" in text and listed_term(text).id in (listed_term(hint).id for hint in hints):
        return listed_term(text)
    return Term(slug(text), text)

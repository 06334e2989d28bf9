"""Inventing names, and telling whose they are."""

from collections.abc import Iterable, Iterator
from random import Random

from hero_forge.engine.profile import Hint
from hero_forge.engine.tables.marks import Entries
from hero_forge.engine.tables.rows import Row


class NameParts(Row):
    """Invented pieces of the names of one people: a start, an ending and perhaps a byname."""

    starts: Entries
    female_endings: Entries
    male_endings: Entries
    bynames: Entries = ()

    def invent(self, chance: Random, gender: str = "") -> str:
        by_gender = {"female": self.female_endings, "male": self.male_endings}
        endings = by_gender.get(gender.casefold(), self.female_endings + self.male_endings)
        given = chance.choice(self.starts) + chance.choice(endings)
        return f"{given} {chance.choice(self.bynames)}" if self.bynames else given

    def could_invent(self, name: str) -> bool:
        given, _, byname = name.partition(" ")
        if byname not in (self.bynames or ("",)):
            return False
        endings = self.female_endings + self.male_endings
        return any(given.startswith(start) and given[len(start) :] in endings for start in self.starts)


def peoples_named(name: str, peoples: Iterable[NameParts]) -> list[str]:
    """The ids of those that it could have been suggested for."""
    return [parts.id for parts in peoples if name and parts.could_invent(name)]


def name_misfit(name: str, own: NameParts | None, peoples: Iterable[NameParts], step: str) -> Iterator[Hint]:
    """As when a name was suggested before the people was chosen. The player may have typed it, too."""
    if own and not own.could_invent(name) and peoples_named(name, peoples):
        message = f"{name} sounds like a name of another people. Keep it, or press Suggest for one of yours."
        yield Hint("name", step, message)

"""Inventing names."""

from random import Random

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

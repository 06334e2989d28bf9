"""A spell as one hero knows it."""

from dataclasses import dataclass

from hero_forge.engine.belongings.conditions import Modifier
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance


@dataclass(frozen=True, kw_only=True)
class Spell:
    """A game whose spells have more, such as a school or a skill, adds fields in a subclass."""

    id: str  # within one character; made of rows' ids or the player's own words, never of a table's name
    name: str
    points: int = 0  # the magic points that a casting takes, at the least
    most_points: int = 0  # of a spell that can take more
    range: str = ""
    duration: str = ""
    effect: str = ""
    modifies: tuple[Modifier, ...] = ()
    provenance: Provenance = FROM_THE_GAME

    @property
    def cost(self) -> str:
        return f"{self.points}–{self.most_points}" if self.most_points > self.points else str(self.points)

"""A spell as one caster knows it."""

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.records import record
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis

CAST = "cast/"
"""Starts the counter of a divine spell."""
REGAINED = "magic_points_regained"
"""A counter in 24ths of a magic point, so that short rests add up."""


@record
class Castable:
    id: str
    name: str
    points: int  # the most that can go into it; for sorcery, the least
    chance: Score | None  # None where the game's chance to cast is not known
    variable: bool = False
    sorcery: bool = False
    uses: int | None = None  # of a divine spell, which costs no magic points
    reusable: bool = True
    stacks: bool = False  # whether several of its uses can go into one casting
    barred: str = ""
    basis: Basis = None  # a Spell here also says what a casting does

    @property
    def counter(self) -> str:
        return CAST + self.id

    @property
    def score_id(self) -> str:
        """Of the number that is clicked to cast it."""
        return self.chance.id if self.sorcery and self.chance else self.counter

    def uses_left(self, state: State) -> int:
        return max((self.uses or 0) - state.counts[self.counter], 0)

    def description(self, points: int) -> str:
        """What it does when so many points go into it, or "" if that is not known."""
        if not isinstance(self.basis, Spell):
            return ""
        if self.variable or self.sorcery:
            return self.basis.cast_with(points).description
        return self.basis.description

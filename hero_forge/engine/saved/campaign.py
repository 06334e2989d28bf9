"""A group's own rules. It is plain data, and each character carries a copy, so it needs no other file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.changes import Changes
from hero_forge.engine.tables.revisions import LATEST, latest_revision

EITHER = "|"


@record
class Recipe:
    """How to make one kind of character. Unless it is a `Concept`, they are non-player characters."""

    id: str
    name: str
    help: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)  # as `--set` takes them; `a|b` is either
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # by score id


@dataclass(frozen=True)
class Campaign:
    """What a gamemaster has settled for a group."""

    game: str
    id: str  # stays the same through edits and renaming
    name: str
    options: Mapping[str, Stored] = field(default_factory=dict)  # fixed answers, by setting id
    banned: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # option ids, by setting id
    tables: Changes = field(default_factory=dict)
    recipes: tuple[Recipe, ...] = ()
    revision: int = LATEST  # of the shipped tables that `tables` change
    draft: Changes = field(default_factory=dict)  # all the gamemaster's changes, while some have a fault

    def __post_init__(self) -> None:
        if self.revision == LATEST:
            object.__setattr__(self, "revision", latest_revision(self.game))

    def for_players(self) -> "Campaign":
        """Without what is for the gamemaster's eyes alone."""
        return self._with_only(())

    def for_creature(self, id: str) -> "Campaign":
        """The players' copy, and the rows of that one creature."""
        return self._with_only((id,))

    def _with_only(self, creatures: tuple[str, ...]) -> "Campaign":
        from hero_forge.engine.tables.bestiary import Bestiary

        tables = Bestiary(self.game, self.tables, self.revision).keeping(creatures)
        return replace(self, tables=tables, recipes=(), draft={})

    @cached_property
    def tables_key(self) -> str:
        """Equal for campaigns whose tables are, so that they can share what has been read."""
        return repr(sorted(self.tables.items()))

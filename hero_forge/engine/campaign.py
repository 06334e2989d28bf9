"""A group's own rules. It is plain data, and each character carries a copy, so it needs no other file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hero_forge.engine.character import Stored

Cells = Mapping[str, str]
"""A row's cells by column, as text, just as in a table's CSV file."""


@dataclass(frozen=True)
class TableChanges:
    """`rows` are whole rows by id: one with a shipped row's id takes its place, and any other is added.

    A hidden row is no longer offered or rolled, but whatever already refers to it still finds it.
    """

    rows: Mapping[str, Cells] = field(default_factory=dict)
    hidden: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recipe:
    """How to make one kind of non-player character."""

    id: str
    name: str
    help: str = ""
    settings: Mapping[str, str] = field(default_factory=dict)  # as `--set` takes them; `a|b` is either
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # by score id


@dataclass(frozen=True)
class Campaign:
    game: str
    id: str  # stays the same through edits and renaming
    name: str
    options: Mapping[str, "Stored"] = field(
        default_factory=dict
    )  # answers for every character, by question id
    allowed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # option ids, by question id
    tables: Mapping[str, TableChanges] = field(default_factory=dict)
    recipes: tuple[Recipe, ...] = ()

    @cached_property
    def tables_key(self) -> str:
        """Equal for campaigns whose tables are, so that they can share what has been read."""
        return repr(sorted(self.tables.items()))

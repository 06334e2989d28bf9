"""Where a figure comes from."""

from dataclasses import dataclass
from typing import Protocol


class Cited(Protocol):
    """A row of a table."""

    @property
    def id(self) -> str: ...
    @property
    def borrowed(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Provenance:
    """With nothing in it, the figure is the game's own."""

    rows: tuple[Cited, ...] = ()
    rules: tuple[str, ...] = ()  # borrowed rules that no table holds, each in a few words
    own: bool = False  # whether the player wrote it in

    @property
    def borrowed(self) -> bool:
        """Whether any of it is a stand-in, or another edition's."""
        return bool(self.rules) or any(row.borrowed for row in self.rows)


OWN = Provenance(own=True)


def provenance_of(*each: Provenance) -> Provenance:
    rows = {id(row): row for one in each for row in one.rows}
    rules = dict.fromkeys(rule for one in each for rule in one.rules)
    return Provenance(tuple(rows.values()), tuple(rules), any(one.own for one in each))

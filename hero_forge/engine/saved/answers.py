"""The shapes in which answers are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hero_forge.engine.dice import Rolled

FieldValue = bool | int | str


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of a list, such as a purchase. Its id outlives changes to the rows around it."""

    id: str
    item: str
    values: Mapping[str, FieldValue] = field(default_factory=dict)


Stored = bool | int | str | Rolled | tuple[str, ...] | tuple[Entry, ...] | Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Override:
    value: int | str
    note: str

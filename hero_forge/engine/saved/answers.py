"""The shapes in which answers are stored."""

from collections.abc import Mapping
from dataclasses import field

from hero_forge.engine.dice import Rolled
from hero_forge.engine.records import record

FieldValue = bool | int | str


@record(slots=True)
class Entry:
    """One row of a list, such as a purchase. Its id outlives changes to the rows around it."""

    id: str
    item: str
    values: Mapping[str, FieldValue] = field(default_factory=dict)


Stored = bool | int | str | Rolled | tuple[str, ...] | tuple[Entry, ...] | Mapping[str, int]


@record(slots=True)
class Override:
    value: int | str
    note: str

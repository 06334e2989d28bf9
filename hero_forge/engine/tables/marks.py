"""What a row model can say of its columns."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from hero_forge.engine.text.units import Units
from hero_forge.engine.text.words import split_list


def _split(cell: object) -> object:
    return split_list(cell) if isinstance(cell, str) else cell


Entries = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""A cell that lists several things, with semicolons between them."""


# Marks for a column's `Annotated` type. Only the gamemaster's checks read them: loading a table does not.


class Refers:
    """The id of a row in one of some tables, or else what they hold in another `column`, after any `prefix`.

    With `owner`, this row is a part of that one. With `shown`, that one cannot be hidden while this is not.
    The editor's menu offers the rows that `fits` takes, though a file may name any.
    `specialties` gives the usual ones of a row that must be named with one, and None for any other.
    """

    def __init__(
        self,
        *tables: str,
        column: str = "id",
        prefix: str = "",
        owner: bool = False,
        shown: bool = False,
        fits: Callable[[Mapping[str, str]], bool] = lambda cells: True,
        specialties: Callable[[Mapping[str, str]], Sequence[str] | None] | None = None,
    ) -> None:
        self.tables, self.column, self.prefix, self.owner, self.shown = tables, column, prefix, owner, shown
        self.fits, self.specialties = fits, specialties


class OneOf:
    """The words that are allowed, besides any that the column `Refers` to."""

    def __init__(self, *words: str) -> None:
        self.words = words


class Pattern(NamedTuple):
    """How an entry is written. The pattern's group `id` is the reference; `between` parts alternatives."""

    pattern: str
    example: str
    between: str = ""


class Notation(Enum):
    """Of text that the table editor shows, and takes, in plainer words."""

    MODIFIER = auto()  # what is modified, and then by how much
    ALTERNATIVES = auto()  # with `|` between them


class IsDice(NamedTuple):
    summed: bool = False  # any expression, or 0 for none; otherwise one handful and perhaps a number


class Within(NamedTuple):
    least: int
    most: int


class Length(NamedTuple):
    """How many a list has."""

    exactly: int


DiceText = Annotated[str, IsDice()]
DiceSum = Annotated[str, IsDice(summed=True)]
Natural = Annotated[int, Within(0, 1000)]
Positive = Annotated[int, Within(1, 1000)]
LARGE = Within(0, 1_000_000)
Price = Annotated[int, LARGE]
METRES = Units({"m metre metres meter meters": 1})
RangeEnd = Annotated[int, Within(-9999, 9999)]

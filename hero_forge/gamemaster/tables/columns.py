"""What a table's columns hold, read from its row model, and which tables belong to which."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from hero_forge.engine.game import AnyGame
from hero_forge.engine.records import record
from hero_forge.engine.tables.marks import IsDice, Length, Notation, OneOf, Pattern, Refers, Within
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.units import Units
from hero_forge.engine.text.words import capitalised

M = TypeVar("M")
ColumnKind = Literal["text", "whole number", "number", "switch", "choice", "dice", "reference"]

_PLAIN: dict[object, ColumnKind] = {
    bool: "switch", int: "whole number", float: "number", Fraction: "number", Decimal: "number",
}  # fmt: skip
_USUAL_BOUNDS = Within(-1000, 1000)
_CAPITALS = {"str", "dex", "siz", "pow", "enc"}


@record
class ColumnInfo:
    """In a list, `kind` is that of each entry, and semicolons stand between them."""

    name: str
    title: str
    kind: ColumnKind
    many: bool
    required: bool
    choices: tuple[str, ...]  # for a reference, the words that it takes besides rows
    references: tuple[Refers, ...]
    form: Pattern | None  # where an entry is more than a bare id or word
    notation: Notation | None
    bounds: Within
    entries: int  # how many a list must have; 0 is any number
    summed: bool  # dice that may have several terms
    fractions: bool  # a number that may be written 1/2
    units: Units | None
    help: str = ""  # this and the next two are filled in by `wording.py`
    labels: tuple[str, ...] = ()  # one for each of `choices`
    keys: tuple[str, ...] = ()  # those in use, if its text is a key such as `four_legged`

    @property
    def refers_to(self) -> str:
        """The name of the main table that it refers to, or ""."""
        return self.references[0].tables[0] if self.references else ""

    @property
    def example(self) -> str:
        return self.form.example if self.form else "2D6+1" if self.kind == "dice" else ""


class Child(NamedTuple):
    file: TableFile[Any]
    column: str  # holds the id of the row that it belongs to


@cache
def columns(game: AnyGame, file: TableFile[Any]) -> list[ColumnInfo]:
    """In the order of the shipped file, then any that it leaves out."""
    fields = file.model.model_fields
    return [_column(name, fields[name]) for name in dict.fromkeys([*game.tables.shipped(file)[0], *fields])]


@cache
def children(game: AnyGame, file: TableFile[Any]) -> list[Child]:
    """The tables whose rows are parts of a row of this one, as a kit is of an occupation."""
    return [
        Child(other, column.name)
        for other in game.table_files
        for column in columns(game, other)
        if any(refers.owner and file.name in refers.tables for refers in column.references)
        or (column.name == "id" and other.name in file.needs)
    ]


def owner_columns(game: AnyGame, file: TableFile[Any]) -> list[str]:
    """Those that say whose a row is: which creature's, say, or which culture's or roll table's."""
    groups = {"culture", *(ranges.per for ranges in file.ranges)}
    return [
        column.name
        for column in columns(game, file)
        if column.name in groups or (column.name != "id" and any(each.owner for each in column.references))
    ]


def file_named(game: AnyGame, name: str) -> TableFile[Any]:
    return next(file for file in game.table_files if file.name == name)


def _pieces(annotation: object) -> Iterator[Any]:
    """A type taken apart: `tuple` if it is a list, its plain types, its marks and its literal words."""
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Literal:
        yield OneOf(*filter(None, arguments))
    elif origin is Annotated:
        yield from (*_pieces(arguments[0]), *arguments[1:])
    elif origin is tuple:
        yield from (tuple, *_pieces(arguments[0]))
    elif origin in (Union, UnionType):
        yield from _pieces(arguments[0])
    else:
        yield annotation


def _column(name: str, field: FieldInfo) -> ColumnInfo:
    pieces = [*_pieces(field.annotation), *field.metadata]

    def marks(kind: type[M]) -> list[M]:
        return [piece for piece in pieces if isinstance(piece, kind)]

    references = tuple(marks(Refers))
    dice = marks(IsDice)
    choices = tuple(word for mark in marks(OneOf) for word in mark.words)
    plain: ColumnKind = next((kind for each, kind in _PLAIN.items() if each in pieces), "text")
    words = (word.upper() if word in _CAPITALS else word for word in name.split("_"))
    return ColumnInfo(
        name=name,
        title=capitalised(" ".join(words)),
        kind="reference" if references else "choice" if choices else "dice" if dice else plain,
        many=tuple in pieces,
        required=field.is_required(),
        choices=choices,
        references=references,
        form=next(iter(marks(Pattern)), None),
        notation=next(iter(marks(Notation)), None),
        bounds=next(iter(marks(Within)), _USUAL_BOUNDS),
        entries=sum(mark.exactly for mark in marks(Length)),
        summed=any(mark.summed for mark in dice),
        fractions=Fraction in pieces,
        units=next(iter(marks(Units)), None),
    )

"""Answers and overrides."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, Tag, model_validator

from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Entry, Override
from hero_forge.storage.schema.base import ONLY_IF_ANY, Mirror
from hero_forge.storage.schema.values import (
    NOT_TOO_MANY,
    Number,
    Plain,
    Points,
    Switch,
    Text,
    one_of,
    type_tag,
)


class RolledModel(Mirror):
    mirrors = Rolled

    dice: str
    total: int
    faces: Annotated[list[int], ONLY_IF_ANY] = []
    typed: Annotated[bool, ONLY_IF_ANY] = False
    row: Annotated[Text, ONLY_IF_ANY] = ""
    row_at: Annotated[Number, ONLY_IF_ANY] = 0

    @model_validator(mode="after")
    def _possible(self) -> Self:
        try:
            dice = parse_dice(self.dice)
        except Refused:
            raise ValueError(f"{self.dice[:20]!r} is not dice") from None
        if not dice.lowest <= self.total <= dice.highest:
            raise ValueError(f"{dice} gives {dice.lowest} to {dice.highest}, so this total is impossible")
        if self.faces and not (dice.can_show(self.faces) and dice.total(self.faces) == self.total):
            raise ValueError(f"these are not the faces of a roll of {self.total} on {dice}")
        return self


class EntryModel(Mirror):
    mirrors = Entry

    id: Annotated[str, Field(max_length=200)]
    item: Text
    values: dict[str, Plain] = {}


class OverrideModel(Mirror):
    mirrors = Override

    value: Annotated[Points | Text, one_of("a whole number or dice")]
    note: Text


def _distinct(rows: list[EntryModel]) -> list[EntryModel]:
    if len({row.id for row in rows}) < len(rows):
        raise ValueError("two rows have the same id")
    return rows


def _answer_tag(value: object) -> str:
    """Each kind of answer has a shape of its own. It is JSON when read, and holds models when written."""
    match value:
        case {"dice": str()} | RolledModel():
            return "<roll>"
        case [dict() | EntryModel(), *_]:
            return "<rows>"
    return type_tag(value)


Answer = Annotated[
    Switch
    | Number
    | Text
    | Annotated[RolledModel, Tag("<roll>")]
    | Annotated[dict[str, Points], NOT_TOO_MANY, Tag("<dict>")]
    | Annotated[list[Text], NOT_TOO_MANY, Tag("<list>")]
    | Annotated[list[EntryModel], NOT_TOO_MANY, AfterValidator(_distinct), Tag("<rows>")],
    one_of("text, a whole number, true or false, a roll, points or a list", _answer_tag),
]

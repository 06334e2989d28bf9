"""The way from the engine's frozen data through a model to JSON, and back. It names no field."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from operator import not_
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hero_forge.engine.problems import Refused
from hero_forge.engine.text.typed_numbers import to_stored

ONLY_IF_ANY = Field(exclude_if=not_)
"""Marks a key that is not written while it is empty, false or 0."""


class StrictModel(BaseModel):
    """Nothing is coerced. An unknown key is refused, because the next save would drop it."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    @classmethod
    def checked(cls, content: object, noun: str) -> Self:
        """Raises Refused, with the first fault and its place in this kind of file."""
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            raise Refused(_first_fault(error, noun)) from None


class Mirror(StrictModel):
    """The form in a file of the dataclass `mirrors`. It may have keys besides that dataclass's fields."""

    mirrors: ClassVar[type[Any]]

    def frozen(self, **instead: object) -> Any:
        names = self.mirrors.__dataclass_fields__.keys() - instead.keys()
        return self.mirrors(**{name: _frozen(getattr(self, name)) for name in names}, **instead)


def _frozen(value: object) -> object:
    if isinstance(value, str | int):
        return value
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return {key: _frozen(each) for key, each in value.items()}
    return value.frozen() if isinstance(value, Mirror) else value


def as_json(value: object) -> Any:
    """The engine's data in the shapes that a model reads."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return list(map(as_json, value))
    if isinstance(value, Mapping):
        return {key: as_json(each) for key, each in value.items()}
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    return to_stored(value) if isinstance(value, Fraction) else value


def _first_fault(error: ValidationError, noun: str) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(str(part)[:60] for part in fault["loc"] if not str(part).startswith("<"))
    if fault["type"] == "missing":
        return f"{place!r} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{place!r} is no part of a {noun} file"
    if fault["type"] in ("model_type", "dict_type"):
        return f"at {place!r}, it should be an object in braces"
    cause = fault["msg"].removeprefix("Value error, ").replace("Input", "it")
    return f"at {place!r}, {cause}" if place else cause

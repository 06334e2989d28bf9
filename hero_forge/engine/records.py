"""Dataclasses that never change, and are quick to define and to make.

`dataclass(frozen=True)` compiles six methods for each class, at every start. A record compiles only
`__init__`, and shares the rest. It is mypy that refuses to set a record's field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def record(cls: type[T], /) -> type[T]: ...
@overload
def record(*, kw_only: bool = False, slots: bool = False) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[Any] | None = None, /, **options: bool) -> Any:
    """Like a frozen dataclass, it is compared, hashed and shown by its fields."""
    if cls is None:
        return lambda cls: _recorded(cls, options)
    return _recorded(cls, {})


def _recorded(plain: type[Any], options: dict[str, bool]) -> type[Any]:
    plain.__doc__ = plain.__doc__ or plain.__name__  # or `dataclass` would work one out, slowly
    cls = dataclass(eq=False, repr=False, **options)(plain)
    compared = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    def hashed(self: object) -> int:
        return hash(compared(self)[1:])

    for name, method in ("__eq__", equals), ("__hash__", hashed), ("__repr__", _shown):
        if not vars(cls).get(name):
            setattr(cls, name, method)
    return cls


def _shown(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"

"""Answers that may still be open."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")
T_co = TypeVar("T_co", covariant=True)


class Waiting(Exception):
    """Raised on reading something that rests on an open question. It ends one step or section."""

    def __init__(self, question: str = "") -> None:
        self.question = question


class Answer(Generic[T_co]):
    """The result of asking. `Answer()` is open: a hero holds one until a step replaces it."""

    __slots__ = ("_held", "question")

    def __init__(self, question: str = "", held: tuple[T_co] | None = None) -> None:
        self.question = question
        self._held = held

    @staticmethod
    def of(value: T) -> "Answer[T]":
        return Answer("", (value,))

    @property
    def known(self) -> bool:
        return self._held is not None

    @property
    def value(self) -> T_co:
        if self._held is None:
            raise Waiting(self.question)
        return self._held[0]

    def get(self, otherwise: U) -> T_co | U:
        return otherwise if self._held is None else self._held[0]

    def map(self, change: Callable[[T_co], U]) -> "Answer[U]":
        return Answer(self.question, None if self._held is None else (change(self._held[0]),))

"""Long work written as a generator, so that a window can take input between its steps."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Stepwise = Generator[None, None, T]
"""It pauses between steps, and returns its result."""


def at_once(work: Stepwise[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result

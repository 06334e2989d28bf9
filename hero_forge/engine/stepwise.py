"""Long work written as a generator, so that a window can take input between its steps."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Stepwise = Generator[None, None, T]
"""It pauses between steps, and returns its result."""
OnStep = Callable[[], object]
"""It is called after each step of work that takes no input meanwhile, so that a bar can advance."""


def unwatched() -> None:
    """The `OnStep` of work that has no bar."""


def at_once(work: Stepwise[T], on_step: OnStep = unwatched) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        on_step()

"""For what Qt's newer stubs say may be None, and its older ones do not."""

from typing import TypeVar

T = TypeVar("T")


def present(thing: T | None) -> T:
    assert thing is not None
    return thing

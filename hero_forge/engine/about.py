"""What can be said of a game without loading its rules."""

from typing import NamedTuple


class Primer(NamedTuple):
    """A line on each, for someone who has never played."""

    world: str
    dice: str
    magic: str


class About(NamedTuple):
    id: str
    title: str
    edition: str
    pitch: str
    accent: str
    dark_accent: str
    primer: Primer | None = None

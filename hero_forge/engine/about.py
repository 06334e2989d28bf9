"""What can be said of a game without loading its rules."""

from typing import NamedTuple


class About(NamedTuple):
    id: str
    title: str
    edition: str
    pitch: str
    accent: str
    dark_accent: str

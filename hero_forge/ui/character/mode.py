"""The ways to look at an open character."""

from enum import IntEnum


class Mode(IntEnum):
    """In the order of the switch in the top bar."""

    CREATE = 0
    PLAY = 1
    PRINT = 2

"""The fights that a character's Play view has to know of."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class FightLink(NamedTuple):
    path: Path
    name: str
    round: int


class FightLinks(NamedTuple):
    """Of one character. The first two may read files, so they are not for every redraw."""

    under_way: Callable[[], FightLink | None]
    holding: Callable[[str], FightLink | None]  # the one that can undo the exchange with that id
    show: Callable[[Path], object]

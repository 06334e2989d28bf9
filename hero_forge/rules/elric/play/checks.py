"""Levels of success."""

from typing import NamedTuple

from hero_forge.engine.saved.events import Tone
from hero_forge.engine.text.numbers import divide_up


class Level(NamedTuple):
    id: str
    name: str
    tone: Tone

    @property
    def succeeds(self) -> bool:
        return self.tone in ("great", "good")


IMPALE = Level("impale", "Impale", "great")
CRITICAL = Level("critical", "Critical success", "great")
SUCCESS = Level("success", "Success", "good")
FAILURE = Level("failure", "Failure", "bad")
FUMBLE = Level("fumble", "Fumble", "awful")


def level_of(roll: int, chance: int, impales: bool = False) -> Level:
    if roll >= (100 if chance > 100 else 99):
        return FUMBLE
    if roll > chance:
        return FAILURE
    if roll == 1 and impales:
        return IMPALE
    return CRITICAL if roll <= divide_up(chance, 5) else SUCCESS

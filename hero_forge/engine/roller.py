"""Dice at the table: the program's, or real ones that the player is asked for one at a time."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hero_forge.engine.dice import Dice, Rolled, parse_dice


class NeedsDice(Exception):
    """Ask the player for this roll, then do the whole action again with one more typed answer."""

    def __init__(self, dice: str, label: str) -> None:
        self.dice, self.label = dice, label


class Sum(NamedTuple):
    total: int
    working: str  # "6 + 1 + 3"


class Roller:
    def __init__(self, chance: Random, typed: Sequence[str] | None = None) -> None:
        self._chance = chance
        self._typed = None if typed is None else iter(typed)
        self.used_real_dice = False

    def roll(self, dice: str, label: str) -> Rolled:
        if self._typed is None:
            return parse_dice(dice).roll(self._chance)
        text = next(self._typed, None)
        if text is None:
            raise NeedsDice(dice, label)
        self.used_real_dice = True
        return parse_dice(dice).typed(text)

    def add_up(self, dice: Dice | str, label: str) -> Sum:
        """With real dice, the player is asked for one handful at a time."""
        dice = parse_dice(dice) if isinstance(dice, str) else dice
        amounts = list(dice.amounts(lambda handful: self.roll(str(handful), label).total)) or [0]
        return Sum(sum(amounts), " + ".join(map(str, amounts)).replace("+ -", "− "))

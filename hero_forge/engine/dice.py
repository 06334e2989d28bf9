"""Dice notation, rolling, and reading real dice as a player types them."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

from hero_forge.engine.problems import Refused

MAX_DICE = 100
MAX_SIDES = 1000
_NOTATION = re.compile(r"([0-9]{0,3})D([0-9]{1,4})([+-][0-9]{1,4})?")


@dataclass(frozen=True, slots=True)
class Rolled:
    """A stored roll. `faces` is empty when only the total was typed in."""

    dice: str
    total: int
    faces: tuple[int, ...] = ()
    typed: bool = False
    row: str = ""  # kept, so that correcting a table never changes a past result
    row_at: int = 0  # the modified total that gave the row


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.count}D{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    @property
    def lowest(self) -> int:
        return self.count + self.plus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.plus

    def roll(self, chance: Random) -> Rolled:
        # Of Random's methods, only random() is promised to repeat in later Pythons.
        faces = tuple([int(chance.random() * self.sides) + 1 for _ in range(self.count)])
        return Rolled(str(self), sum(faces) + self.plus, faces)

    def typed(self, text: str, needs_faces: bool = False) -> Rolled:
        """Read a total (`13`) or every face (`3 4`, `3, 4`, `3+4`)."""
        words = re.split(r"[\s,;+]+", text.strip())
        if not all(re.fullmatch(r"-?[0-9]{1,6}", word) for word in words):
            raise Refused(f"Type a whole number: {self} gives {self.lowest} to {self.highest}.")
        # Percentile dice show their highest result as noughts.
        top = "0" * (len(str(self.sides)) - 1) if self.sides in (100, 1000) else None
        numbers = [self.sides if word == top else int(word) for word in words]
        if len(numbers) == 1 and not (needs_faces and self.count > 1):
            total = numbers[0]
            if not self.lowest <= total <= self.highest:
                raise Refused(f"{self} gives {self.lowest} to {self.highest}, so {total} is impossible.")
            return Rolled(str(self), total, (total - self.plus,) if self.count == 1 else (), typed=True)
        if len(numbers) != self.count or not all(1 <= face <= self.sides for face in numbers):
            each = f"{self.count} numbers from 1 to {self.sides}, one for each die"
            total_too = f"one total from {self.lowest} to {self.highest}"
            ways = each if needs_faces else total_too if self.count == 1 else f"{total_too}, or {each}"
            raise Refused(f"For {self}, type {ways}.")
        return Rolled(str(self), sum(numbers) + self.plus, tuple(numbers), typed=True)


def tidy_notation(text: str) -> str:
    """In capitals and without spaces, but for one between digits: `1D6 2` must not become `1D62`."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(text.upper().split())).replace("−", "-")


@cache
def parse_dice(notation: str) -> Dice:
    match = _NOTATION.fullmatch(tidy_notation(notation))
    if not match:
        raise Refused(f"“{notation[:40]}” is not dice. Write them like 3D6 or 2D6+6.")
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    if not (1 <= dice.count <= MAX_DICE and 2 <= dice.sides <= MAX_SIDES):
        raise Refused(f"“{notation[:40]}”: use 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides.")
    return dice

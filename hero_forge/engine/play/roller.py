"""Dice at the table: the program's, or real ones that the player is asked for one at a time."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hero_forge.engine.dice import Rolled, parse_dice, tidy_notation
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.numbers import divide_up

MAX_TERMS = 20
_TERM = re.compile(r"([+-]?)(?:½\(([^()]+)\)|([0-9]{0,3}D[0-9]{1,4})|([0-9]{1,6}))")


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

    def add_up(self, expression: str, label: str) -> Sum:
        """Dice and numbers with signs between them, as `1D8+1−1D4`. `½(1D4)` is half a roll, rounded up."""
        text = tidy_notation(expression)
        terms = list(_TERM.finditer(text[:200]))
        signed = all(term[1] for term in terms[1:])
        if not (0 < len(terms) <= MAX_TERMS and signed and "".join(term[0] for term in terms) == text):
            raise Refused(f"“{expression[:40]}” is not dice. Write them like 1D100, 2D6+1 or 1D8+1D4.")
        amounts = []
        for sign, halved, dice, number in (term.groups() for term in terms):
            if halved:
                amount = divide_up(self.add_up(halved, label).total, 2)
            else:
                amount = self.roll(dice, label).total if dice else int(number)
            amounts.append(-amount if sign == "-" else amount)
        return Sum(sum(amounts), " + ".join(map(str, amounts)).replace("+ -", "− "))

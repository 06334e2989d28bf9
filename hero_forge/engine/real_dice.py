"""The dice that lie on a table, for dice as the rules write them."""

import re
from typing import NamedTuple

from hero_forge.engine.dice import Dice

REAL_SIDES = (4, 6, 8, 10, 12, 20, 30, 100, 1000)
_ON_A_D6 = {2: "a D6: 1–3 is 1, and 4–6 is 2", 3: "a D6, halved and rounded up"}
_DIGITS = {100: 2, 1000: 3}


class Die(NamedTuple):
    shape: int  # how many sides the real one has
    face: str = ""  # empty until it is rolled
    pips: bool = False
    struck: bool = False  # it does not count


def _stand_in(sides: int) -> int:
    return 6 if sides in _ON_A_D6 else next((real for real in REAL_SIDES if real >= sides), REAL_SIDES[-1])


def real_dice(sides: int, face: int | None, struck: bool = False) -> list[Die]:
    """A D100 is two ten-sided dice, and a D1000 three. Their highest result is all noughts."""
    real = _stand_in(sides)
    if digits := _DIGITS.get(real):
        faces = [""] * digits if face is None else list(f"{face % real:0{digits}}")
        return [Die(10, each, struck=struck) for each in faces]
    return [Die(real, "" if face is None else str(face), sides == 6, struck)]


def how_to_roll(dice: Dice) -> str:
    """For those that nobody owns, such as a D3, or the D13 of a table that a campaign has added to."""
    for sides in dice.sides:
        if sides in _ON_A_D6:
            return f"Use {_ON_A_D6[sides]}"
        if sides not in REAL_SIDES:
            return f"Use a D{_stand_in(sides)}, and roll again above {sides}"
        if sides in _DIGITS:
            return "Ten-sided dice, one for each digit"
    return ""


def spaced(dice: Dice, text: str, needs_faces: bool = False) -> str:
    """Digits that are run together, as faces: "634" is "6 3 4". What can be the total stays the total."""
    digits, sides = text.strip(), dice.sides
    if not re.fullmatch(r"[1-9]{2,20}", digits) or max(sides, default=10) > 9 or len(digits) > len(sides):
        return text
    if not needs_faces and dice.lowest <= int(digits) <= dice.highest:
        return text
    fits = all(int(digit) <= top for digit, top in zip(digits, sides, strict=False))
    return " ".join(digits) if fits else text

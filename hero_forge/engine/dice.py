"""Dice: one kind of expression for tables, for damage and for whatever people type."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record

MAX_DICE = 100  # in one handful
MAX_SIDES = 1000
MAX_LENGTH = 200
MAX_NESTING = 5
MAX_TOTAL = 100_000_000
_SPELLINGS = str.maketrans({**dict.fromkeys("−–—‐‑", "-"), **dict.fromkeys("X*·", "×"), "÷": "/"})
_TOKEN = re.compile(r"[0-9]*D[0-9]+|[0-9]+|.")
_HALF = Fraction(1, 2)
_PERCENTILE_DICE = {
    100: re.compile(r"([0-9])[\s,;]+([0-9])"),
    1000: re.compile(r"([0-9])[\s,;]+([0-9])[\s,;]+([0-9])"),
}


@record(slots=True)
class Rolled:
    """A stored roll. `faces` is empty when only the total was typed in."""

    dice: str
    total: int
    faces: tuple[int, ...] = ()
    typed: bool = False
    row: str = ""  # kept, so that correcting a table never changes a past result
    row_at: int = 0  # the modified total that gave the row


class Handful(NamedTuple):
    """Like dice that are thrown together."""

    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number}D{self.sides}"


class Scaled(NamedTuple):
    """A product, or a quotient that is rounded up."""

    dice: "Dice"
    times: Fraction

    def __str__(self) -> str:
        if self.times == _HALF:
            return f"½({self.dice})"
        (sign, first), *more = self.dice.terms
        inside = str(first) if sign > 0 and isinstance(first, Handful) and not more else f"({self.dice})"
        return f"{inside}×{self.times}" if self.times.denominator == 1 else f"{inside}/{1 / self.times}"


class Term(NamedTuple):
    sign: int
    amount: int | Handful | Scaled


@record(slots=True)
class Dice:
    """A sum of terms. It may hold no die at all, as armour that always stops 3 does."""

    terms: tuple[Term, ...] = ()

    @staticmethod
    def of(number: int, sides: int, plus: int = 0) -> "Dice":
        return Dice((Term(1, Handful(number, sides)),)).plus(plus)

    def __str__(self) -> str:
        return (
            "".join(f"{'+' if sign > 0 else '-'}{amount}" for sign, amount in self.terms).lstrip("+") or "0"
        )

    @property
    def shown(self) -> str:
        return str(self).replace("-", "−")

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.terms + other.terms)

    def plus(self, points: int) -> "Dice":
        """With its plain numbers and `points` as one, at the end."""
        total = self.bonus + points
        rolled = tuple(term for term in self.terms if not isinstance(term.amount, int))
        return Dice((*rolled, Term(1 if total > 0 else -1, abs(total))) if total else rolled)

    def added_up(self) -> "Dice":
        """With its plain numbers as one, where the first stood: 1D8+1+2+1D4 is 1D8+3+1D4."""
        numbers = (at for at, term in enumerate(self.terms) if isinstance(term.amount, int))
        first = next(numbers, len(self.terms))
        rest = tuple(term for term in self.terms[first:] if not isinstance(term.amount, int))
        return Dice(self.terms[:first]).plus(self.bonus) + Dice(rest)

    def halved(self) -> "Dice":
        """Half of its size, rounded up: half of −1D4 is −½(1D4)."""
        sign = self.terms[0].sign if self.terms else 1
        size = Dice(tuple(Term(term.sign * sign, term.amount) for term in self.terms))
        return Dice((Term(sign, Scaled(size, _HALF)),)) if self else self

    @property
    def bonus(self) -> int:
        """The sum of its plain numbers."""
        return sum(sign * amount for sign, amount in self.terms if isinstance(amount, int))

    @property
    def handfuls(self) -> list[Handful]:
        found: list[Handful] = []
        for _, amount in self.terms:
            if isinstance(amount, Scaled):
                found += amount.dice.handfuls
            elif isinstance(amount, Handful):
                found.append(amount)
        return found

    @property
    def sides(self) -> list[int]:
        """Of each die, in the order in which they are written."""
        return [handful.sides for handful in self.handfuls for _ in range(handful.number)]

    @property
    def is_plain(self) -> bool:
        """Whether it is one handful and perhaps a number, so that its total is its faces and its `bonus`."""
        return len(self.handfuls) == 1 and self == Dice.of(*self.handfuls[0], self.bonus)

    @property
    def lowest(self) -> int:
        return self._extreme(-1)

    @property
    def highest(self) -> int:
        return self._extreme(1)

    def _extreme(self, way: int) -> int:
        total = 0
        for sign, amount in self.terms:
            if isinstance(amount, Scaled):
                amount = ceil(amount.dice._extreme(way * sign) * amount.times)
            elif isinstance(amount, Handful):
                amount = amount.number * (amount.sides if way * sign > 0 else 1)
            total += sign * amount
        return total

    def amounts(self, throw: Callable[[Handful], int]) -> Iterator[int]:
        """What each term comes to, with its sign."""
        for sign, amount in self.terms:
            if isinstance(amount, Scaled):
                amount = ceil(sum(amount.dice.amounts(throw)) * amount.times)
            elif isinstance(amount, Handful):
                amount = throw(amount)
            yield sign * amount

    def total(self, faces: Sequence[int]) -> int:
        left = iter(faces)
        return sum(self.amounts(lambda handful: sum([next(left) for _ in range(handful.number)])))

    def can_show(self, faces: Sequence[int]) -> bool:
        sides = self.sides
        return len(faces) == len(sides) and all(
            1 <= face <= top for face, top in zip(faces, sides, strict=True)
        )

    def roll(self, chance: Random) -> Rolled:
        # Of Random's methods, only random() is promised to repeat in later Pythons.
        notation, every, bonus = _to_roll(self)
        faces = tuple([int(chance.random() * sides) + 1 for sides in every])
        return Rolled(notation, self.total(faces) if bonus is None else sum(faces) + bonus, faces)

    def typed(self, text: str, needs_faces: bool = False) -> Rolled:
        """Read a total (`13`) or every face (`3 4`, `3, 4`, `3+4`)."""
        words, sides = re.split(r"[\s,;+]+", text.strip()), self.sides
        if len(sides) == 1 and (face := _percentile_face(sides[0], text)):
            return Rolled(str(self), self.total([face]), (face,), typed=True)
        readable = all(re.fullmatch(r"-?[0-9]{1,6}", word) for word in words)
        # Percentile dice show their highest result as noughts.
        noughts = {"0" * (len(str(top)) - 1): top for top in sides if top in (100, 1000)}
        numbers = [noughts.get(word, int(word)) for word in words] if readable else []
        if len(numbers) == 1 and not (needs_faces and len(sides) > 1):
            total = numbers[0]
            if not self.lowest <= total <= self.highest:
                raise Refused(f"{self} gives {self.lowest} to {self.highest}, so {total} is impossible.")
            faces = (total - self.bonus,) if self.is_plain and len(sides) == 1 else ()
            return Rolled(str(self), total, faces, typed=True)
        if not (readable and self.can_show(numbers)):
            each = f"{len(sides)} numbers from 1 to {max(sides, default=1)}, one for each die"
            one = f"one total from {self.lowest} to {self.highest}"
            ways = each if needs_faces else one if len(sides) <= 1 else f"{one}, or {each}"
            raise Refused(f"For {self}, type {ways}.")
        return Rolled(str(self), self.total(numbers), tuple(numbers), typed=True)


def _percentile_face(sides: int, text: str) -> int | None:
    """From ten-sided dice typed one by one: `2 3` is 23, and `0 0` is 100."""
    pattern = _PERCENTILE_DICE.get(sides)
    match = pattern.fullmatch(text.strip()) if pattern else None
    return (int("".join(match.groups())) or sides) if match else None


def tidy_notation(text: str) -> str:
    """One spelling for each sign, and no spaces but between digits: `1D6 2` must not become `1D62`."""
    spelt = re.sub(r"D\s*%", "D100 ", text.upper().translate(_SPELLINGS))
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(spelt.split()))


@lru_cache(maxsize=256)
def computed_dice(notation: str) -> Dice:
    """For what a rule worked out. A giant's damage bonus may be too many dice to roll, but still prints."""
    return _Reader(tidy_notation(notation), f"“{notation[:40]}”").whole()


@lru_cache(maxsize=4096)
def _to_roll(dice: Dice) -> tuple[str, list[int], int | None]:
    """Its notation, its sides and, if it is plain, what is added to the faces."""
    return str(dice), dice.sides, dice.bonus if dice.is_plain else None


@lru_cache(maxsize=4096)
def parse_dice(notation: str) -> Dice:
    """Takes 2D6+6, d%, 1D6–1, 3d6x5, (2d6+6)*5, 1d4/2, ½(1D4) and a bare number. Raises Refused."""
    quoted = f"“{notation[:40]}”"
    if len(notation) > MAX_LENGTH:
        raise Refused(f"{quoted} is too long: dice are {MAX_LENGTH} characters at most.")
    dice = _Reader(tidy_notation(notation), quoted).whole()
    if not all(1 <= number <= MAX_DICE and 2 <= sides <= MAX_SIDES for number, sides in dice.handfuls):
        raise Refused(f"{quoted}: use 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides.")
    if max(dice.highest, -dice.lowest) > MAX_TOTAL:
        raise Refused(f"{quoted} could come to more than {MAX_TOTAL:,}.")
    return dice


class _Reader:
    """Recursive descent over the tokens, which it holds last first."""

    def __init__(self, text: str, quoted: str) -> None:
        self._tokens, self._quoted = _TOKEN.findall(text)[::-1], quoted

    def whole(self) -> Dice:
        dice = self._sum(0)
        if self._tokens:
            raise self._not_dice()
        return dice

    def _take(self, *tokens: str) -> str:
        return str(self._tokens.pop()) if self._tokens and self._tokens[-1] in tokens else ""

    def _sum(self, depth: int) -> Dice:
        terms: list[Term] = []
        sign = self._take("+", "-") or "+"
        while sign:
            way = 1 if sign == "+" else -1
            terms += [Term(way * term.sign, term.amount) for term in self._product(depth).terms]
            sign = self._take("+", "-")
        return Dice(tuple(terms))

    def _product(self, depth: int) -> Dice:
        dice = self._factor(depth)
        while operator := self._take("×", "/"):
            other = self._factor(depth)
            if operator == "×" and other.handfuls:
                dice, other = other, dice
            if other.handfuls or other.lowest < 1:
                raise Refused(f"{self._quoted}: multiply or divide by a plain number, 1 or more.")
            times = Fraction(other.lowest) if operator == "×" else Fraction(1, other.lowest)
            dice = Dice((Term(1, Scaled(dice, times)),)) if dice else dice
        return dice

    def _factor(self, depth: int) -> Dice:
        if depth > MAX_NESTING:
            raise Refused(f"{self._quoted} has brackets more than {MAX_NESTING} deep.")
        if self._take("½"):
            return self._factor(depth + 1).halved()
        if self._take("("):
            dice = self._sum(depth + 1)
            if not self._take(")"):
                raise self._not_dice()
            return dice
        match = re.fullmatch(r"([0-9]*)D([0-9]+)|([0-9]+)", self._tokens.pop() if self._tokens else "")
        if not match:
            raise self._not_dice()
        return Dice().plus(int(match[3])) if match[3] else Dice.of(int(match[1] or 1), int(match[2]))

    def _not_dice(self) -> Refused:
        return Refused(f"{self._quoted} is not dice. Write them like 3D6, 2D6+6 or 1D8+1D4.")

"""What a roll comes to, and the exact odds of doing better with another."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import ceil, comb, factorial, prod
from typing import NamedTuple

from hero_forge.engine.dice import Dice, Handful, Scaled
from hero_forge.engine.records import record
from hero_forge.engine.text.numbers import written

Ways = Mapping[int, int]
"""For each total, how many of the equally likely throws give it."""

_MOST_WORK = 200_000  # a campaign may ask for 100D1000, which gets no odds
_MOST_IN_A_RATIO = 12


class Outcome(NamedTuple):
    """What a roll comes to for the hero."""

    result: str  # "10", or "Herdsman"
    working: str = ""  # "13 − 3 for weight"
    worth: int | None = None  # more is better; None where no result is better than another
    name: str = ""  # goes before a result that is a bare number

    @staticmethod
    def number(value: int, working: str = "", name: str = "") -> "Outcome":
        return Outcome(written(value), working, value, name)

    def __str__(self) -> str:
        return f"{self.name} {self.result}".strip()


def term(amount: int, reason: str = "") -> str:
    """One step of a working: " − 3 for weight"."""
    return f" {'−' if amount < 0 else '+'} {abs(amount)}" + (f" for {reason}" if reason else "")


class Prospect(NamedTuple):
    outcome: Outcome
    ways: int


@record
class Odds:
    now: Outcome
    prospects: Sequence[Prospect]
    note: str = ""  # what they assume

    @staticmethod
    def of(now: Outcome, ways: Ways, outcome: Callable[[int], Outcome], note: str = "") -> "Odds":
        return Odds(now, [Prospect(outcome(total), ways[total]) for total in sorted(ways)], note)

    @property
    def ranked(self) -> bool:
        return self.now.worth is not None

    def way_of(self, outcome: Outcome) -> int:
        """1 if it is better than the present result, -1 if it is worse, and otherwise 0."""
        if self.now.worth is None or outcome.worth is None:
            return 0
        return (outcome.worth > self.now.worth) - (outcome.worth < self.now.worth)

    def chance_of(self, way: int) -> Fraction:
        return Fraction(self._throws_by_way[way], self._throws)

    @property
    def unwise(self) -> bool:
        return self._throws_by_way[-1] > self._throws_by_way[1]

    @property
    def likeliest(self) -> list[tuple[str, Fraction]]:
        """Each result with its chance, the likeliest first."""
        return [(result, Fraction(ways, self._throws)) for result, ways in self._by_result().most_common()]

    def _by_result(self) -> Counter[str]:
        throws: dict[str, int] = {}
        for outcome, ways in self.prospects:
            throws[outcome.result] = throws.get(outcome.result, 0) + ways
        return Counter(throws)

    @cached_property
    def _throws_by_way(self) -> dict[int, int]:
        throws = {-1: 0, 0: 0, 1: 0}
        for outcome, ways in self.prospects:
            throws[self.way_of(outcome)] += ways
        return throws

    @property
    def _throws(self) -> int:
        return sum(self._throws_by_way.values())

    def written(self, chance: Fraction) -> str:
        """ "4 in 6" for one small die, and otherwise "37%". Only what is sure is 0% or 100%."""
        return _share(int(chance * self._throws), self._throws)

    def __str__(self) -> str:
        throws = self._throws
        if not throws:
            return "Too many throws to count the odds"
        if self.ranked:
            by_way = self._throws_by_way
            return f"{_share(by_way[1], throws)} do better, {_share(by_way[-1], throws)} worse"
        [(result, ways)] = self._by_result().most_common(1)
        return f"Likeliest: {result} ({_share(ways, throws)})"


def _share(ways: int, throws: int) -> str:
    if throws <= _MOST_IN_A_RATIO:
        return f"{ways} in {throws}"
    percent = (200 * ways + throws) // (2 * throws)  # to the nearest
    if percent in (0, 100) and ways not in (0, throws):
        return "over 99%" if percent else "under 1%"
    return f"{percent}%"


@lru_cache(maxsize=64)
def ways_to_roll(dice: Dice) -> Ways:
    """Empty if there are too many to count."""
    if (dice.highest - dice.lowest) * sum(dice.sides) > 10 * _MOST_WORK:
        return {}
    totals: Ways = {0: 1}
    for sign, amount in dice.terms:
        if isinstance(amount, Handful):
            for _ in range(amount.number):
                totals = _added(totals, {sign * face: 1 for face in range(1, amount.sides + 1)})
        elif isinstance(amount, Scaled):
            scaled = Counter[int]()
            for total, ways in ways_to_roll(amount.dice).items():
                scaled[sign * ceil(total * amount.times)] += ways
            totals = _added(totals, scaled)
        else:
            totals = _added(totals, {sign * amount: 1})
    return totals


def _added(first: Ways, second: Ways) -> Ways:
    totals = Counter[int]()
    for one, its_ways in first.items():
        for other, ways in second.items():
            totals[one + other] += its_ways * ways
    return totals


@lru_cache(maxsize=64)
def ways_dropping(dice: Dice, place: int) -> Ways:
    """Of one handful, without the die at `place` from the lowest. Empty if there are too many to count."""
    number, sides = dice.handfuls[0]
    totals = Counter[int]()
    if comb(number + sides - 1, number) * number <= _MOST_WORK:
        for faces in combinations_with_replacement(range(1, sides + 1), number):
            orders = factorial(number) // prod(map(factorial, Counter(faces).values()))
            totals[sum(faces) - faces[place] + dice.bonus] += orders
    return totals


def ways_for_best(ways: Ways, tries: int) -> Ways:
    """Of the highest of several rolls."""
    best = {}
    below = 0
    for total in sorted(ways):
        best[total] = (below + ways[total]) ** tries - below**tries
        below += ways[total]
    return best

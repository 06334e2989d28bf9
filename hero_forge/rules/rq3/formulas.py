"""Rules of play that the sheet prints."""

from typing import NamedTuple

from hero_forge.engine.text.numbers import Number

PENALTY_PER_MISSING_POINT = 5
SWIM_PENALTY_PER_ENC = 5


class Levels(NamedTuple):
    critical: int  # this or less
    special: int  # this or less
    fumble: int  # this or more


def success_levels(skill: int) -> Levels:
    """RQ3-57."""
    return Levels(_share(skill, 20), _share(skill, 5), 101 - _share(100 - skill, 20))


def _share(chance: int, divisor: int) -> int:
    """Halves round up, and it is never less than 1."""
    return max(1, (2 * chance + divisor) // (2 * divisor))


def decimal(amount: Number) -> str:
    """For ENC and pennies, which come in hundredths."""
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".").replace("-", "−")

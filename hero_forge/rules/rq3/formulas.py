"""Rules of play that the sheet prints."""

from typing import NamedTuple

from hero_forge.engine.dice import Dice, parse_dice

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


def weapon_damage(dice: str, modifier: str, missile: bool, thrown: bool) -> str:
    """RQ3-68: a thrown weapon adds half of the modifier's roll, and one that is shot adds none."""
    bonus = Dice() if missile and not thrown else parse_dice(modifier)
    return str(parse_dice(dice) + (bonus.halved() if thrown else bonus))

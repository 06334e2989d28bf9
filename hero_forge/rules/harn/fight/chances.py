"""The D100 roll, and its four levels of success (HM-F03)."""

from hero_forge.engine.fight.chance import Chance, Level

LEAST_CHANCE, MOST_CHANCE = 5, 95
LEVEL_WORDS = {
    Level.FUMBLE: "Critical failure",
    Level.FAILURE: "Marginal failure",
    Level.SUCCESS: "Marginal success",
    Level.CRITICAL: "Critical success",
}
LEVELS = tuple(LEVEL_WORDS)
"""In the order of a matrix's columns."""


def held(chance: Chance) -> Chance:
    """It is the last thing that is done to a chance."""
    return chance if chance.barred else chance.within(LEAST_CHANCE, MOST_CHANCE)


def level_of(roll: int, chance: Chance) -> Level:
    if roll <= chance.value:
        return Level.SUCCESS if roll % 5 else Level.CRITICAL
    return Level.FAILURE if roll % 5 else Level.FUMBLE

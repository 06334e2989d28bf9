"""The D100 roll, and its four levels of success."""

from collections.abc import Mapping

from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event, Tone
from hero_forge.engine.text.numbers import signed

LEAST_CHANCE, MOST_CHANCE = 5, 95
_LEVELS: dict[tuple[bool, bool], tuple[str, Tone]] = {  # by success, and whether it is critical
    (True, True): ("Critical success", "great"),
    (True, False): ("Marginal success", "good"),
    (False, False): ("Marginal failure", "bad"),
    (False, True): ("Critical failure", "awful"),
}


def needed(level: int, changes: Mapping[str, int]) -> int:
    return min(max(level + sum(changes.values()), LEAST_CHANCE), MOST_CHANCE)


def roll_under(label: str, level: int, changes: Mapping[str, int], dice: Roller) -> Event:
    """`changes` are what is added to the level, by name."""
    chance = needed(level, changes)
    roll = dice.roll("1D100", label).total
    title, tone = _LEVELS[roll <= chance, roll % 5 == 0]
    working = "".join(f", {signed(amount)} {name}" for name, amount in changes.items() if amount)
    needs = f": needs {chance}" if working or chance != level else ""
    return Event(title, f"{label} {level}{working}{needs}", f"{roll:02}", tone)

"""States that a hero is in for a while, such as being stunned or under a spell."""

from collections.abc import Iterable
from dataclasses import KW_ONLY
from typing import NamedTuple

from hero_forge.engine.records import record

EVERY_ROLL = "*"


class Modifier(NamedTuple):
    target: str  # a score's id, or EVERY_ROLL
    amount: int


@record(slots=True)
class Condition:
    id: str  # what rules ask for: never the name
    name: str
    _: KW_ONLY
    modifies: tuple[Modifier, ...] = ()
    rounds: int | None = None  # that it has left; None lasts for as long as its cause does
    down: bool = False  # whether it takes its bearer out of the fight


def modifiers_on(score: str, conditions: Iterable[Condition]) -> dict[str, int]:
    """What each condition adds to a roll against a score, by its name."""
    amounts = {
        condition.name: sum(amount for target, amount in condition.modifies if target in (score, EVERY_ROLL))
        for condition in conditions
    }
    return {name: amount for name, amount in amounts.items() if amount}

"""A second try at a result that is already on the sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hero_forge.engine.odds import Odds
from hero_forge.engine.questions.plain import Switch


@dataclass(kw_only=True, eq=False, repr=False)
class Reroll(Switch):
    """While it is on, the step asks for the new rolls. They are final, and lock it."""

    odds_now: Callable[[], Odds]  # with the result that would be given up; it may raise Waiting
    dice: str  # of the new roll
    rolls: Sequence[str] = ()  # the ids of the rolls that gave the present result
    at_once: bool = True  # False where the player has more to decide before the dice are thrown

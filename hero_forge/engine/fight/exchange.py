"""What a rule of a fight rolls its dice on, and tells what follows.

A rule is written once, against `Exchange`. This class only rolls, which is all that a thousand trial fights
need, so a rule gives its words as functions that it never calls. `Worked` calls them at once, and takes typed
dice and unticked consequences.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol

from hero_forge.engine.dice import Dice, Handful
from hero_forge.engine.saved.events import Effect, Tone
from hero_forge.engine.saved.fight import Reply

LOCATION = "location"
"""The key of the roll that a click on a body fills in."""


class Words(NamedTuple):
    head: str  # "Critical"
    working: str = ""  # "Against 50%: critical to 03"
    tone: Tone = ""
    picks: Mapping[str, int] = {}  # of a roll for a location: by each part's id, a roll that strikes it


class Sum(NamedTuple):
    """What a blow or a cure comes to."""

    terms: Sequence[tuple[int, str]]  # (21, "damage"), (-12, "shield"), (0, "armour")
    result: str  # "8", or "S2"
    caption: str = "wound"
    note: str = ""  # any rule that makes the result differ from the terms' total
    tone: Tone = "bad"

    @property
    def total(self) -> int:
        return max(sum(amount for amount, _ in self.terms), 0)


class Affected(Protocol):
    id: str
    name: str

    def take(self, effect: Effect) -> None: ...


class Exchange:
    """A `key` names a roll or a consequence, so that what was typed or unticked holds while the rest changes.

    A roll keyed "knockback.stand" belongs to the consequence "knockback". A key may be used again, as for a
    second fumble; it then stands for the latest.
    """

    cause = ""  # of the wounds that are being dealt, where no deed tells it

    def __init__(self, chance: Random) -> None:
        self._random = chance.random
        self.replies: list[Reply] = []

    def roll(self, key: str, label: str, dice: Dice) -> int:
        return sum(dice.amounts(self._throw))

    def _throw(self, handful: Handful) -> int:
        number, sides = handful
        if number == 1:
            return int(self._random() * sides) + 1
        return sum([int(self._random() * sides) + 1 for _ in range(number)])

    def die(self, key: str, label: str, sides: int = 100) -> int:
        return int(self._random() * sides) + 1

    def one_of(self, key: str, label: str, names: Sequence[str]) -> int:
        """A die picks among them. Gives the index."""
        return self.die(key, label, len(names)) - 1

    def working(self, key: str) -> str:
        """Of a roll that has been made, such as "8 (D8) + 1 + 4 (D4)"."""
        return ""

    def say(self, key: str, words: Callable[[], Words]) -> None:
        """What a roll means, or what a consequence came to."""

    def adds_up(self, key: str, sum: Callable[[], Sum]) -> bool:
        """Whether the gamemaster lets this wound or cure stand."""
        return True

    def follows(self, key: str, words: Callable[[], Words], for_all: bool = False) -> bool:
        """Whether the gamemaster lets this consequence stand. One `for_all` has one tick for everybody."""
        return True

    def note(self, key: str, words: Callable[[], Words]) -> None:
        """That nothing follows, so there is nothing to overrule."""

    def affect(self, fighter: Affected, *effects: Effect) -> None:
        """At once, so that the rest of the rule sees it."""
        for effect in effects:
            fighter.take(effect)

    def reply(self, reply: Reply) -> None:
        """Somebody gets a further action, such as a riposte."""
        self.replies.append(reply)

    def befalls(self, fighter: Affected, words: str) -> str:
        """One fighter's part in a conclusion that tells of others too. Gives it with their name."""
        return f"{fighter.name}: {words}"

    def conclude(self, words: Callable[[], Words]) -> None:
        """The log's entry: "Brenna hits Bandit 1", and then "8 to the head". The last one given stands."""

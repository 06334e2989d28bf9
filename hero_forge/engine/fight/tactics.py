"""What a fighter chooses when a trial fight plays itself."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Self

from hero_forge.engine.fight.afflicted import H
from hero_forge.engine.fight.deeds import Act, Defence
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.wielder import W, Wielder

BODY, SPIRIT = "body", "spirit"
"""What an attack can be aimed at."""


class Tactician(Wielder[H, W]):
    tactics: ClassVar[str] = ""  # what a trial fight assumes, besides what it does in every game

    @cached_property
    def open_to(self) -> frozenset[str]:
        """Nobody takes on a foe who is open to nothing that they threaten."""
        return frozenset(() if self.bodiless else [BODY])

    @cached_property
    def threatens(self) -> frozenset[str]:
        return frozenset([BODY] if self.arms else ())

    def attack_unarmed(self, x: Exchange, act: Act[Self]) -> None:
        """What it does when it has no `best_arm`."""

    def best_defence(self, defences: Sequence[Defence]) -> Defence:
        best, highest = defences[-1], 0
        for defence in defences:
            if defence.chance and defence.chance.value > highest and not defence.barred:
                best, highest = defence, defence.chance.value
        return best

    def best_arm(self, target: Self) -> W | None:
        return next((arm for arm in self.arms if not self.why_unready(arm)), None)

    def prepare(self) -> None:
        """Read every figure now, so that its copies need not."""
        for cls in type(self).__mro__:
            for name, attribute in vars(cls).items():
                if isinstance(attribute, cached_property):
                    getattr(self, name)

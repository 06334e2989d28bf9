"""A choice whose advice takes some working out."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from hero_forge.engine.questions import Choice
from hero_forge.engine.saved.answers import Stored

T = TypeVar("T")


@dataclass(kw_only=True)
class AdvisedChoice(Choice[T]):
    """Its options are weighed only when autofill asks, and not at every edit."""

    favour: Callable[[T], float]  # of an option's value. It reads the concept itself.
    steered: bool = False

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        has_default = self._given(self.default) is not None
        if self._given(stored) or (has_default and not self.vary):
            return None
        options = [option for option in self.options if not option.barred]
        weights = [self.favour(option.value) for option in options]
        if not any(weights):
            return None if has_default else super().suggestion(stored, chance)
        id = chance.choices(options, weights)[0].id
        # A default is not stored, so that it goes on following the answer that it comes from.
        return None if id == self.default else id

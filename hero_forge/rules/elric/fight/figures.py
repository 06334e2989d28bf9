"""A fighter's figures as they stand, with what the fight has taken from them.

A hero is read again only after an exchange is saved, and in a trial fight never. Until then, what was
lost for good is in the state alone.
"""

from functools import cached_property
from typing import TypeVar

from hero_forge.engine.fight.fighter import Fighter
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.hero import Hero
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric.fight_tables import BeastRow
from hero_forge.rules.shared.creatures.hero import Creature

W = TypeVar("W", bound=Wielded)
_TIMES_POWER = {"luck": 5, "magic_points": 1}  # ELR-06 and ELR-17


class Measured(Fighter[Hero, W]):
    @cached_property
    def figures(self) -> dict[str, int]:
        """By id, the characteristics and derived scores that it has, as the hero was read."""
        numbers = self.hero.scores.numbers
        ids = *self.hero.characteristics, "hit_points", "major_wound", "magic_points", "luck"
        return {id: numbers[id].value for id in ids if id in numbers and not numbers[id].missing}

    @cached_property
    def beast(self) -> BeastRow | None:
        return self.hero.row if isinstance(self.hero, Creature) else None

    def unread(self, score: str) -> int:
        now, read = self.state.gains, self.hero.gains
        if len(now) == len(read) and (not now or now[-1][1] == read[-1]):
            return 0
        own = sum([int(gain.amount) for _, gain in now if gain.target == score]) - sum(
            [int(gain.amount) for gain in read if gain.target == score]
        )
        derived = self.hero.scores.numbers.get(score) if score in _TIMES_POWER else None
        return own + (_TIMES_POWER[score] * self.unread("POW") if derived and not derived.override else 0)

    def figure(self, id: str) -> int:
        """0 if it is lacking."""
        return self.figures[id] + self.unread(id) if id in self.figures else 0

    def characteristic(self, id: str) -> int:
        return super().characteristic(id) + self.unread(id)

    @cached_property
    def _heros_full(self) -> int:
        return self.hero.scores.numbers["hit_points"].value

    @property
    def full_hit_points(self) -> int:
        """ELR-16."""
        full, change = self._heros_full, self.unread("CON")
        if not change or self.hero.scores.numbers["hit_points"].override:
            return full
        if "SIZ" not in self.figures:
            return full + change
        return full + _change_in_half(self.figures.get("CON", 0) + self.figures["SIZ"], change)

    @property
    def major_threshold(self) -> int:
        threshold, change = self.figures["major_wound"], self.full_hit_points - self._heros_full
        if not change or self.hero.scores.numbers["major_wound"].override:
            return threshold
        return threshold + _change_in_half(self._heros_full, change)

    @property
    def hit_points(self) -> int:
        return self.full_hit_points + self.state.counts.get("hit_points", 0) - self.state.damage()

    @property
    def magic_points(self) -> int:
        return self.figure("magic_points") + self.state.counts.get("magic_points", 0)

    @property
    def is_drained(self) -> bool:
        """One that never had any magic points does not miss them."""
        return self.magic_points <= 0 < self.figures.get("magic_points", 0)


def _change_in_half(whole: int, change: int) -> int:
    return divide_up(whole + change, 2) - divide_up(whole, 2)

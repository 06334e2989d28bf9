"""What a fighter has suffered: its state, its wounds and its conditions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from typing import Generic, NamedTuple, Self, TypeVar

from hero_forge.engine.belongings.conditions import (
    DEAD,
    DYING,
    Condition,
    Modifier,
    begun_by,
)
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.hero import Hero
from hero_forge.engine.saved.events import ARCHIVED, Effect, State, Wound
from hero_forge.engine.tables.bestiary import BODILESS, UNFEELING
from hero_forge.engine.text.words import capitalised, counted

H = TypeVar("H", bound=Hero)
_LEAVE_CONDITIONS = "use", "tick", "untick"  # effects after which they need not be worked out again


class _Status(NamedTuple):
    conditions: dict[str, Condition]
    modifiers: dict[str, list[tuple[Modifier, Condition]]]  # by target
    down: bool


class Afflicted(ABC, Generic[H]):
    def __init__(self, hero: H, state: State) -> None:
        self.hero, self.state = hero, state
        self.id = ""  # in a fight
        self.character = ""  # in a fight, the id of its character
        self.name = hero.name or "Unnamed"
        self._known: _Status | None = None

    def copy(self) -> Self:
        """One that can take effects, and leave this one and its state as they are."""
        other = copy(self)
        other.state = self.state.copy()
        return other

    def in_state(self, state: State) -> Self:
        """The same fighter at another time. The figures that it has read need not be read again."""
        other = copy(self)
        other.state, other._known = state, None
        return other

    def take(self, effect: Effect) -> None:
        self.state.take(effect)
        if effect.kind not in _LEAVE_CONDITIONS:
            self._known = None

    @cached_property
    def bodiless(self) -> bool:
        return BODILESS in self.hero.nature

    @cached_property
    def unfeeling(self) -> bool:
        return UNFEELING in self.hero.nature

    @cached_property
    def _characteristics(self) -> Mapping[str, int]:
        return {id: score.value for id, score in self.hero.characteristics.items() if not score.missing}

    def characteristic(self, id: str) -> int:
        """0 if it is lacking."""
        return self._characteristics.get(id, 0)

    def unread(self, score: str) -> int:
        """How far it has changed for good since the hero was read, in a game whose fights do that."""
        return 0

    def mark(self, x: Exchange, id: str, text: str = "") -> None:
        """With no `text`, it is cleared. The log gets an effect only if it changes."""
        if self.state.marks.get(id, "") != text:
            x.affect(self, Effect("mark", id, text=text))

    # Conditions

    @abstractmethod
    def ailments(self) -> Sequence[Condition]:
        """What wounds and gauges come to, worst first. They pass by themselves as those mend."""

    @cached_property
    def _in_the_hero(self) -> frozenset[str]:
        """The scores that have a condition's change among their parts already."""
        return frozenset(self.hero.changed_by_spells())

    @property
    def _status(self) -> _Status:
        if self._known is None:
            state = self.state
            conditions = {each.id: each for each in self.ailments() if each.id not in state.overruled}
            for id, effect in state.conditions.items():
                conditions[id] = begun_by(effect)
            if DEAD.id in conditions:
                conditions = {DEAD.id: conditions[DEAD.id]}
            modifiers: dict[str, list[tuple[Modifier, Condition]]] = {}
            down = bool(state.marks.get(ARCHIVED))
            for condition in conditions.values():
                down = down or condition.down
                for modifier in condition.modifies:
                    if modifier.target not in self._in_the_hero:
                        modifiers.setdefault(modifier.target, []).append((modifier, condition))
            self._known = _Status(conditions, modifiers, down)
        return self._known

    @property
    def conditions(self) -> Sequence[Condition]:
        """Those that take it out of the fight come first, and the gravest of those."""
        every = self._status.conditions.values()
        return sorted(every, key=lambda each: (not each.down, each.id != DEAD.id, each.id != DYING))

    def has(self, condition: str) -> bool:
        return condition in (self._known or self._status).conditions

    @property
    def down(self) -> bool:
        return (self._known or self._status).down

    @property
    def dead(self) -> bool:
        return self.has(DEAD.id)

    @property
    def doomed(self) -> bool:
        """Dead, or sure to be if nobody helps."""
        return self.dead or self.has(DYING)

    @property
    def peril(self) -> str:
        """What will not wait until after the fight: "dying" or "bleeding"."""
        return "dying" if self.doomed and not self.dead else ""

    @property
    def why_idle(self) -> str:
        """Why it can do nothing that takes a turn."""
        return capitalised(next((each.name for each in self.conditions), "retired")) if self.down else ""

    def modifiers(self, target: str) -> Sequence[tuple[Modifier, Condition]]:
        return (self._known or self._status).modifiers.get(target, ())

    def bonus(self, target: str) -> int:
        """What conditions add to a figure that is not a chance, such as armour."""
        modifiers = self.modifiers(target)
        return sum([modifier.amount for modifier, _ in modifiers]) if modifiers else 0

    def suffer(self, x: Exchange, condition: Condition, why: str = "") -> bool:
        """As a consequence, which may be unticked. Whether it was not."""
        stands = x.follows(condition.id, lambda: _words_for(self.name, condition, why))
        if stands:
            x.affect(self, condition.begins())
        return stands

    # Wounds

    def hurt(self, x: Exchange, *effects: Effect) -> list[Condition]:
        """Take a wound or a loss. Gives the ailments that it brings, but for those that were unticked.

        One that is unticked may uncover lesser ones, which are offered in their turn.
        """
        met, overruled = set(self._status.conditions), self.state.overruled.copy()
        x.affect(self, *effects)
        brought = []
        while new := [(id, each) for id, each in self._status.conditions.items() if id not in met]:
            for id, condition in new:
                met.add(id)
                settled = id in overruled and not condition.down
                if not settled and x.follows(id, partial(_words_for, self.name, condition)):
                    brought.append(condition)
                else:
                    x.affect(self, condition.ends())
        return brought

    def heal(self, x: Exchange, points: int, place: str = "", treatment: str = "") -> int:
        """The wound or the location with that id, or else any; the worst first. Gives what it healed."""
        wounds = [each for each in self.state.wounds.values() if place in ("", each.id, each.location)]
        left = points
        for wound in sorted(wounds, key=lambda each: -each.points):
            if healed := min(left, wound.points):
                left -= healed
                x.affect(self, Effect("heal", wound.id, healed, treatment), *self.healed_by_hand(healed))
        return points - left

    def untreated_wounds(self) -> list[Wound]:
        """The worst first."""
        wounds = (each for each in self.state.wounds.values() if not each.treatment)
        return sorted(wounds, key=lambda each: -each.points)

    def healed_by_hand(self, points: int) -> tuple[Effect, ...]:
        """Goes with healing `points`, so that those already given back on the gauge count only once."""
        surplus = points - max(self.state.damage() - self.state.counts["hit_points"], 0)
        return (Effect("count", "hit_points", -surplus),) if surplus > 0 else ()

    def wound_words(self, wound: Wound) -> str:
        return f"{capitalised(wound.location.replace('_', ' '))}: {counted(wound.points, 'point')}"


def _words_for(name: str, condition: Condition, why: str = "") -> Words:
    working = ": ".join(filter(None, [name, why or condition.about]))
    return Words(capitalised(condition.name), working, "awful" if condition.down else "")

"""Placing rolled values, one in each slot."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from hero_forge.engine.answer import Answer
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions.base import Limit, Question, parse_amounts
from hero_forge.engine.questions.options import id_for
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Stored


@record(slots=True)
class Slot:
    id: str
    label: str
    help: str
    floor: Limit | None = None
    favour: float = 1  # autofill gives the best values to the most favoured


@dataclass(kw_only=True, eq=False, repr=False)
class Assign(Question[Mapping[str, int]]):
    """Open until every slot has a value."""

    slots: Sequence[Slot]
    values: Sequence[int]
    _waivers: Container[str] = field(default=(), init=False)

    def placed(self, stored: Stored | None) -> dict[str, int]:
        given = stored if isinstance(stored, Mapping) else {}
        return {slot.id: given[slot.id] for slot in self.slots if given.get(slot.id) in self.values}

    def read(self, stored: Stored | None) -> Answer[Mapping[str, int]]:
        placed = self.placed(stored)
        return self._known(placed) if len(placed) == len(self.slots) else Answer(self.id)

    def moved(self, stored: Stored | None, slot: str, value: int) -> dict[str, int]:
        """Put a value in a slot. If it is in use elsewhere, the two slots swap."""
        placed = self.placed(stored)
        old = placed.pop(slot, None)
        holders = [other for other, held in placed.items() if held == value]
        if len(holders) >= self.values.count(value):
            del placed[holders[0]]
            if old is not None and old != value:
                placed[holders[0]] = old
        return {**placed, slot: value}

    def problems(self, stored: Stored | None, value: Mapping[str, int]) -> Iterable[Problem]:
        for number in Counter(value.values()) - Counter(self.values):
            yield self._error(f"{number} is placed more often than it was rolled.", subject=str(number))
        yield from self._too_low(value)

    def check(self, stored: Stored, before: Stored | None) -> None:
        """An open question has no problems yet, so each placement is judged as it is made."""
        earlier = self.placed(before)
        moved = {id: value for id, value in self.placed(stored).items() if earlier.get(id) != value}
        for problem in self._too_low(moved):
            if problem.key not in self._waivers:
                raise Refused(problem.message, problem.rule, problem.key)

    def permit(self, waivers: Container[str]) -> None:
        self._waivers = waivers

    def _too_low(self, placed: Mapping[str, int]) -> Iterator[Problem]:
        for slot in self.slots:
            if slot.floor and slot.id in placed and placed[slot.id] < slot.floor.value:
                message = f"{slot.label} must be {slot.floor.value} or more. Give it a higher roll."
                yield self._error(message, slot.floor.rule, slot.id)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        ranked = sorted(self.slots, key=lambda slot: -slot.favour * chance.uniform(0.6, 1.4))
        for kept in self.placed(stored), {}:
            placed = self._completed(kept, ranked)
            if len(placed) == len(self.slots) and not any(self.problems(placed, placed)):
                break
        return placed

    def _completed(self, kept: Mapping[str, int], ranked: Sequence[Slot]) -> dict[str, int]:
        free = sorted((Counter(self.values) - Counter(kept.values())).elements(), reverse=True)
        empty = [slot for slot in ranked if slot.id not in kept]
        placed = dict(zip((slot.id for slot in empty), free, strict=False))
        for slot in empty:
            if slot.floor and placed.get(slot.id, 0) < slot.floor.value:
                lenders = [o.id for o in empty if not o.floor and placed.get(o.id, 0) >= slot.floor.value]
                if lenders and slot.id in placed:
                    placed[slot.id], placed[lenders[-1]] = placed[lenders[-1]], placed[slot.id]
        return {**kept, **placed}

    def parse(self, text: str) -> Stored:
        return {id_for(name, self.slots): amount for name, amount in parse_amounts(text)}

    def accepts(self) -> list[str]:
        return ["name:roll for each of", *(slot.id for slot in self.slots)]

    def applied(self, stored: Stored, value: Mapping[str, int]) -> dict[str, str]:
        return {slot.id: f"the {value[slot.id]} on {slot.label}" for slot in self.slots}

"""Spending points from one or more pools."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from random import Random

from hero_forge.engine.answer import Answer
from hero_forge.engine.problems import Problem, Refused, Severity
from hero_forge.engine.questions.base import Limit, Question, parse_amounts
from hero_forge.engine.questions.options import id_for
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Basis, Provenance
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.words import counted, listed

MAX_POINTS = 9999


@dataclass(frozen=True, slots=True)
class Pool:
    id: str
    label: str
    budget: Number
    rule: str
    _: KW_ONLY
    unspent: Severity | None = "warning"  # what points left over are; None if spending is optional
    balanced: bool = False  # points are moved, not given: losses must match gains


@dataclass(slots=True)
class Target:
    """Something that points go on. Its total is `base` and its points from every pool."""

    id: str
    label: str
    help: str
    _: KW_ONLY
    detail: str = ""  # quietly after the label, as a specialty is
    base: int = 0
    base_text: str = ""  # in place of the bare number, such as "24 + 20"
    pools: Collection[str] | None = None  # those that may pay for it; None is all
    floor: Limit | None = None  # on the total
    cap: Limit | None = None  # on the total
    start: int = 0  # points that it has until the player changes them, in a Spend of one pool
    least: int = 0  # negative where points may be taken away
    sizes: Sequence[int] = ()  # the only amounts allowed besides 0, as for a fixed spell
    sizes_rule: str = ""
    cost: Callable[[int], Number] | None = None  # of an amount, if not one for one
    gain: Callable[[int], int] | None = None  # to the total, if not one for one; limit it with `sizes`
    barred: str = ""
    featured: bool = True  # False hides it in the short list until it has points
    favour: float = 1  # its weight in autofill; 0 is only when nothing else has room
    provenance: Provenance = FROM_THE_GAME
    roll: str = ""  # the id of the Roll just before, on whose card it is adjusted

    def takes(self, pool: Pool) -> bool:
        return not self.barred and (self.pools is None or pool.id in self.pools)

    def price(self, amount: int) -> Number:
        return self.cost(amount) if self.cost else max(amount, 0)

    @property
    def name(self) -> str:
        return f"{self.label} ({self.detail})" if self.detail else self.label


class Allocation:
    """The points on each target, by pool."""

    def __init__(self, targets: Sequence[Target], pools: Sequence[Pool]) -> None:
        self._targets = {target.id: target for target in targets}
        self.cells: dict[str, dict[str, int]] = {pool.id: {} for pool in pools}

    def amount(self, pool: str, target: str) -> int:
        return self.cells[pool].get(target, 0)

    def on(self, target: str) -> int:
        """Points from all pools."""
        return sum([cells.get(target, 0) for cells in self.cells.values()])

    def total(self, target: Target) -> int:
        points = self.on(target.id)
        return target.base + (target.gain(points) if target.gain and points else points)

    def spent(self, pool: Pool) -> Number:
        cells = self.cells[pool.id]
        gains: Number = sum([self._targets[id].price(amount) for id, amount in cells.items()])
        return max(gains, -sum(min(amount, 0) for amount in cells.values())) if pool.balanced else gains

    def left(self, pool: Pool) -> Number:
        return pool.budget - self.spent(pool)

    def put(self, pool: str, target: str, amount: int) -> None:
        if amount:
            self.cells[pool][target] = amount
        else:
            self.cells[pool].pop(target, None)

    def __iter__(self) -> Iterator[tuple[str, str, int]]:
        """Pool id, target id and amount, wherever there are points."""
        return ((pool, id, amount) for pool, cells in self.cells.items() for id, amount in cells.items())


def cell_key(pool: str, target: str) -> str:
    return f"{pool}/{target}"


@dataclass(kw_only=True)
class Spend(Question[Allocation]):
    """Always readable, so later steps go on while points are still unspent."""

    pools: Sequence[Pool]
    targets: Sequence[Target]
    heading: str = "Skill"
    base_heading: str = ""  # with none, there is no column for the base
    unit: str = ""  # after a total
    step: int = 1  # what plus and minus change it by, and autofill's usual lump
    suggest: Callable[[Random], Mapping[str, int]] | None = None  # by target, for an untouched single pool

    @cached_property
    def by_id(self) -> dict[str, Target]:
        return {target.id: target for target in self.targets}

    def basis_of_options(self) -> Basis:
        return self.targets

    def read(self, stored: Stored | None) -> Answer[Allocation]:
        allocation = Allocation(self.targets, self.pools)
        pools = {pool.id: pool for pool in self.pools}
        for target in self.targets:
            if target.start:
                allocation.put(self.pools[0].id, target.id, target.start)
        for key, amount in stored.items() if isinstance(stored, Mapping) else ():
            pool, _, id = key.partition("/")
            if pool in pools and id in self.by_id and self.by_id[id].takes(pools[pool]):
                allocation.put(pool, id, amount)
        return self._known(allocation)

    def changed(self, stored: Stored | None, amounts: Mapping[str, int]) -> dict[str, int]:
        """The stored answer with new amounts by cell key. What is set aside stays in it."""
        merged = {**(stored if isinstance(stored, Mapping) else {}), **amounts}
        starts = {cell_key(self.pools[0].id, target.id) for target in self.targets if target.start}
        return {key: amount for key, amount in merged.items() if amount or key in starts}

    def is_open(self, stored: Stored | None, answer: Answer[Allocation]) -> bool:
        return stored is None and any(pool.unspent and answer.value.left(pool) > 0 for pool in self.pools)

    def problems(self, stored: Stored | None, value: Allocation) -> Iterable[Problem]:
        for pool in self.pools:
            yield from self._pool_problems(pool, value)
        touched = {id for _, id, _ in value}
        for target in self.targets:
            if target.floor or target.id in touched:
                yield from self._target_problems(target, value)

    def _pool_problems(self, pool: Pool, value: Allocation) -> Iterator[Problem]:
        left = value.left(pool)
        if left < 0:
            message = f"{pool.label}: {counted(-left, 'point')} over the {written(pool.budget)} allowed."
            yield replace(self._error(message, pool.rule, pool.id), brief=f"{counted(-left, 'point')} over")
        elif pool.balanced and (net := sum(value.cells[pool.id].values())):
            remedy = "Take as many from another score." if net > 0 else "Give them to another score."
            message = f"{counted(abs(net), 'point')} {'added' if net > 0 else 'taken'}. {remedy}"
            yield Problem("error", pool.rule, message, self.id, "uneven", "Uneven shift", shortfall=True)
        elif left > 0 and pool.unspent:
            brief = f"{counted(left, 'point')} unspent"
            message = f"{pool.label}: {counted(left, 'point')} still to spend."
            yield Problem(pool.unspent, pool.rule, message, self.id, f"{pool.id}-unspent", brief, True)

    def _target_problems(self, target: Target, value: Allocation) -> Iterator[Problem]:
        points, total, cap, floor = value.on(target.id), value.total(target), target.cap, target.floor
        if cap and total > cap.value and points > 0:
            message = (
                f"{target.name} would be {total}{self.unit}; the most allowed is {cap.value}{self.unit}."
            )
            yield self._error(message, cap.rule, target.id)
        if floor and total < floor.value:
            message = f"{target.name} must be at least {floor.value}{self.unit}."
            yield self._error(message, floor.rule, f"{target.id}-low")
        elif any(value.amount(pool.id, target.id) < target.least for pool in self.pools):
            message = f"{target.name} cannot take less than {written(target.least)}."
            yield self._error(message, subject=f"{target.id}-low")
        if points and target.sizes and points not in target.sizes:
            first, last = target.sizes[0], target.sizes[-1]
            allowed = f"exactly {counted(first, 'point')}" if first == last else f"{first} to {last} points"
            if last - first >= len(target.sizes):
                allowed = f"{listed(map(str, target.sizes), 'or')} points"
            yield self._error(f"{target.name} takes {allowed}.", target.sizes_rule, f"{target.id}-size")

    def stepped(self, value: Allocation, pool: Pool, target: Target, by: int) -> int:
        """The amount nearest to `by` points more (or fewer) that the limits allow; unchanged if none does."""
        now = value.amount(pool.id, target.id)
        others = value.total(target) - now
        if target.sizes:
            ladder = [size for size in (0, *target.sizes) if (size - now) * by > 0]
            tries: Sequence[int] = sorted(ladder, key=lambda size: abs(size - now))[:1]
        elif by > 0:
            tries = range(min(now + by, target.cap.value - others if target.cap else MAX_POINTS), now, -1)
        else:
            lowest = max(target.least, target.floor.value - others) if target.floor else target.least
            tries = range(max(now + by, lowest), now)
        allowed = max(pool.budget, value.spent(pool))
        try:
            for amount in tries:
                value.put(pool.id, target.id, amount)
                if value.spent(pool) <= allowed:
                    return amount
            return now
        finally:
            value.put(pool.id, target.id, now)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        from hero_forge.engine.questions.spending import spend_well  # it builds on this module

        if stored is None and self.suggest:
            stored = {cell_key(self.pools[0].id, id): n for id, n in self.suggest(chance).items()}
        allocation = self.read(stored).value
        before = {cell_key(pool, id): 0 for pool, id, _ in allocation}
        spend_well(self, allocation, chance)
        return self.changed(stored, before | {cell_key(pool, id): n for pool, id, n in allocation})

    def parse(self, text: str) -> Stored:
        stored = {}
        for name, amount in parse_amounts(text):
            prefix, _, rest = name.partition("/")
            named = [pool for pool in self.pools if pool.id == prefix and rest]
            target = self.by_id[id_for(rest if named else name, self.targets)]
            pool = next((pool for pool in named or self.pools if target.takes(pool)), None)
            if pool is None:
                raise Refused(f"{target.name}: {target.barred or 'these points cannot go on it.'}", self.rule)
            stored[cell_key(pool.id, target.id)] = amount
        return stored

    def accepts(self) -> list[str]:
        form = "name:points" if len(self.pools) == 1 else "pool/name:points"
        return [f"{form} for any of", *(target.id for target in self.targets)]

    def applied(self, stored: Stored, value: Allocation) -> dict[str, str]:
        return {
            cell_key(pool, id): f"{counted(n, 'point')} in {self.by_id[id].name}" for pool, id, n in value
        }

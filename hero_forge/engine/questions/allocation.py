"""Pools of points, what they may go on, and how many are on each."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass

from hero_forge.engine.problems import Severity
from hero_forge.engine.questions.base import Limit
from hero_forge.engine.records import record
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.text.numbers import Number

MAX_POINTS = 9999


@record(slots=True)
class Pool:
    id: str
    label: str
    budget: Number
    rule: str
    _: KW_ONLY
    unspent: Severity | None = "warning"  # what points left over are; None if spending is optional
    balanced: bool = False  # points are moved, not given: losses must match gains
    unit: str = "point"


@dataclass(slots=True)
class Target:
    """Something that points go on. Its total is `base` and its points from every pool."""

    id: str
    label: str
    help: str
    _: KW_ONLY
    detail: str = ""  # quietly after the label, as a specialty is
    figures: str = ""  # those that decide, as a spell's range does; its row then shows all of its help
    base: int = 0
    base_text: str = ""  # in place of the bare number, such as "24 + 20"
    pools: Collection[str] | None = None  # those that may pay for it; None is all
    floor: Limit | None = None  # on the total
    cap: Limit | None = None  # on the total
    start: int = 0  # points that it has until the player changes them, in a Spend of one pool
    least: int = 0  # negative where points may be taken away
    sizes: Sequence[int] = ()  # the only amounts allowed besides 0, and if there is one, it is ticked
    sizes_rule: str = ""
    cost: Callable[[int], Number] | None = None  # of an amount, if not one for one
    gain: Callable[[int], int] | None = None  # to the total, if not one for one; limit it with `sizes`
    barred: str = ""
    capped: bool = False  # points may go on it, but do so little that no concept stars it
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
        self.targets = {target.id: target for target in targets}
        self.pools = pools
        self.cells: dict[str, dict[str, int]] = {pool.id: {} for pool in pools}

    def amount(self, pool: str, target: str) -> int:
        return self.cells[pool].get(target, 0)

    def on(self, target: str) -> int:
        """Points from all pools."""
        points = 0
        for cells in self.cells.values():  # Autofill asks for this at every lump, and `sum` is slower.
            points += cells.get(target, 0)
        return points

    def total(self, target: Target) -> int:
        points = self.on(target.id)
        return target.base + (target.gain(points) if target.gain and points else points)

    def spent(self, pool: Pool) -> Number:
        cells = self.cells[pool.id]
        gains: Number = sum([self.targets[id].price(amount) for id, amount in cells.items()])
        return max(gains, -sum(min(amount, 0) for amount in cells.values())) if pool.balanced else gains

    def left(self, pool: Pool) -> Number:
        return pool.budget - self.spent(pool)

    def put(self, pool: str, target: str, amount: int) -> None:
        if amount:
            self.cells[pool][target] = amount
        else:
            self.cells[pool].pop(target, None)

    def stepped(self, pool: Pool, target: Target, by: int) -> int:
        """The amount nearest to `by` points more (or fewer) that the limits allow; unchanged if none does."""
        now = self.amount(pool.id, target.id)
        others = self.total(target) - now
        if target.sizes:
            ladder = [size for size in (0, *target.sizes) if (size - now) * by > 0]
            tries: Sequence[int] = sorted(ladder, key=lambda size: abs(size - now))[:1]
        elif by > 0:
            tries = range(min(now + by, target.cap.value - others if target.cap else MAX_POINTS), now, -1)
        else:
            lowest = max(target.least, target.floor.value - others) if target.floor else target.least
            tries = range(max(now + by, lowest), now)
        allowed = max(pool.budget, self.spent(pool))
        try:
            for amount in tries:
                self.put(pool.id, target.id, amount)
                if self.spent(pool) <= allowed:
                    return amount
            return now
        finally:
            self.put(pool.id, target.id, now)

    def __iter__(self) -> Iterator[tuple[str, str, int]]:
        """Pool id, target id and amount, wherever there are points."""
        return ((pool, id, amount) for pool, cells in self.cells.items() for id, amount in cells.items())

"""Spending points from one or more pools."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from hero_forge.engine.answer import Answer
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions.allocation import Allocation, Pool, Target
from hero_forge.engine.questions.auto_spend import spend_well
from hero_forge.engine.questions.base import Question, parse_amounts
from hero_forge.engine.questions.options import id_for
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import counted, listed


def cell_key(pool: str, target: str) -> str:
    return f"{pool}/{target}"


@dataclass(kw_only=True, eq=False, repr=False)
class Spend(Question[Allocation]):
    """Always readable, so later steps go on while points are still unspent."""

    pools: Sequence[Pool]
    targets: Sequence[Target]
    heading: str = "Skill"
    base_heading: str = ""  # with none, there is no column for the base
    unit: str = ""  # after a total
    totals: bool = False  # show the sheet's number for each target, though there is no base
    step: int = 1  # what plus and minus change it by, and autofill's usual lump
    suggest: Callable[[Random], Mapping[str, int]] | None = None  # by target, for an untouched single pool

    @cached_property
    def by_id(self) -> dict[str, Target]:
        return {target.id: target for target in self.targets}

    @property
    def has_total(self) -> bool:
        """With one pool and no base, a total would only repeat the points."""
        return self.totals or len(self.pools) > 1 or any(target.base for target in self.targets)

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
            if pool in pools and id in allocation.targets and allocation.targets[id].takes(pools[pool]):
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
        touched = {id for cells in value.cells.values() for id in cells}
        for target in self.targets:
            if target.floor or target.id in touched:
                yield from self._target_problems(target, value)

    def _pool_problems(self, pool: Pool, value: Allocation) -> Iterator[Problem]:
        left = value.left(pool)
        name = "" if "point" in pool.label.casefold() else f"{pool.label}: "  # never "Points: 3 points"
        if left < 0:
            brief = f"{counted(-left, 'point')} over"
            over = f"{brief} the {written(pool.budget)} allowed"
            refusal = f"That would be {over}" + (f" for {pool.label}." if self.pools[1:] else ".")
            error = self._error(f"{name}{over}.", pool.rule, pool.id)
            yield replace(error, brief=brief, excess=-left, refusal=refusal)
        elif pool.balanced and (net := sum(value.cells[pool.id].values())):
            remedy = "Take as many from another score." if net > 0 else "Give them to another score."
            message = f"{counted(abs(net), 'point')} {'added' if net > 0 else 'taken'}. {remedy}"
            yield Problem("error", pool.rule, message, self.id, "uneven", "Uneven shift", shortfall=True)
        elif left > 0 and pool.unspent:
            brief = f"{counted(left, 'point')} unspent"
            message = f"{name}{counted(left, 'point')} still to spend."
            subject = f"{pool.id}-unspent"
            yield Problem(pool.unspent, pool.rule, message, self.id, subject, brief, True, unspent=left)

    def _target_problems(self, target: Target, value: Allocation) -> Iterator[Problem]:
        points, total, cap, floor = value.on(target.id), value.total(target), target.cap, target.floor
        if cap and total > cap.value and points > 0:
            message = (
                f"{target.name} would be {total}{self.unit}; the most allowed is {cap.value}{self.unit}."
            )
            yield replace(self._error(message, cap.rule, target.id), excess=total - cap.value)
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
            error = self._error(f"{target.name} takes {allowed}.", target.sizes_rule, f"{target.id}-size")
            yield replace(error, excess=points - last)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        if stored is None and self.suggest:
            stored = {cell_key(self.pools[0].id, id): n for id, n in self.suggest(chance).items()}
        allocation = self.read(stored).value
        before = {cell_key(pool, id): 0 for pool, id, _ in allocation}
        spend_well(allocation, self.step, chance)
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
            cell_key(pool, id): f"{counted(n, 'point')} in {value.targets[id].name}" for pool, id, n in value
        }

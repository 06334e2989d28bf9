"""How autofill spends points: in lumps, on a few favourites, as a player would."""

from random import Random

from hero_forge.engine.questions.allocation import Allocation, Pool, Target


def spend_well(allocation: Allocation, step: int, chance: Random) -> None:
    """Take back what is over a limit, then spend what is left."""
    targets = allocation.targets.values()
    for target in targets:
        _bring_within_limits(allocation, target)
    # One liking for all pools, so that a character has strengths and is not fair at everything.
    liking = {target.id: target.favour * chance.uniform(0.3, 1) ** 2 for target in targets}
    choices = {pool.id: [target for target in targets if target.takes(pool)] for pool in allocation.pools}
    # The narrowest pool goes first, before the others use up its room.
    for pool in sorted(allocation.pools, key=lambda pool: len(choices[pool.id])):
        _trim(allocation, pool)
        if pool.unspent:
            _top_up(allocation, step, pool, choices[pool.id], liking, chance)


def _bring_within_limits(allocation: Allocation, target: Target) -> None:
    if not (target.floor or allocation.on(target.id)):
        return
    for pool in reversed(allocation.pools):
        amount, total = allocation.amount(pool.id, target.id), allocation.total(target)
        if target.cap and total > target.cap.value and amount > 0:
            amount = max(0, amount - (total - target.cap.value))
        if target.floor and total < target.floor.value and target.takes(pool):
            amount += target.floor.value - total
        allocation.put(pool.id, target.id, 0 if target.sizes and amount not in target.sizes else amount)


def _trim(allocation: Allocation, pool: Pool) -> None:
    cells = allocation.cells[pool.id]
    if pool.balanced and (sum(cells.values()) != 0 or allocation.left(pool) < 0):
        cells.clear()
    for id in reversed(list(cells)):
        while allocation.left(pool) < 0:
            lower = allocation.stepped(pool, allocation.targets[id], -1)
            if lower == allocation.amount(pool.id, id):
                break
            allocation.put(pool.id, id, lower)


def _top_up(
    allocation: Allocation,
    step: int,
    pool: Pool,
    targets: list[Target],
    liking: dict[str, float],
    chance: Random,
) -> None:
    weights = [liking[target.id] or 1e-9 for target in targets]
    while targets and (left := allocation.left(pool)) > 0:
        index = chance.choices(range(len(targets)), weights)[0]
        target = targets[index]
        now = allocation.amount(pool.id, target.id)
        lump = step * chance.randint(2, 4) if step > 1 else 1
        amount = allocation.stepped(pool, target, lump if target.cost else min(lump, -(-left // 1)))
        if amount == now:
            del targets[index], weights[index]
        allocation.put(pool.id, target.id, amount)

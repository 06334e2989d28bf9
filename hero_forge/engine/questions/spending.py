"""How autofill spends points: in lumps, on a few favourites, as a player would."""

from random import Random

from hero_forge.engine.questions.spend import Allocation, Pool, Spend, Target


def spend_well(spend: Spend, allocation: Allocation, chance: Random) -> None:
    """Take back what is over a limit, then spend what is left."""
    for target in spend.targets:
        _bring_within_limits(spend, allocation, target)
    # One liking for all pools, so that a character has strengths and is not fair at everything.
    liking = {target.id: target.favour * chance.uniform(0.3, 1) ** 2 for target in spend.targets}
    choices = {pool.id: [target for target in spend.targets if target.takes(pool)] for pool in spend.pools}
    # The narrowest pool goes first, before the others use up its room.
    for pool in sorted(spend.pools, key=lambda pool: len(choices[pool.id])):
        _trim(spend, allocation, pool)
        if pool.unspent:
            _top_up(spend, allocation, pool, choices[pool.id], liking, chance)


def _bring_within_limits(spend: Spend, allocation: Allocation, target: Target) -> None:
    if not (target.floor or allocation.on(target.id)):
        return
    for pool in reversed(spend.pools):
        amount, total = allocation.amount(pool.id, target.id), allocation.total(target)
        if target.cap and total > target.cap.value and amount > 0:
            amount = max(0, amount - (total - target.cap.value))
        if target.floor and total < target.floor.value and target.takes(pool):
            amount += target.floor.value - total
        allocation.put(pool.id, target.id, 0 if target.sizes and amount not in target.sizes else amount)


def _trim(spend: Spend, allocation: Allocation, pool: Pool) -> None:
    cells = allocation.cells[pool.id]
    if pool.balanced and (sum(cells.values()) != 0 or allocation.left(pool) < 0):
        cells.clear()
    for id in reversed(list(cells)):
        while allocation.left(pool) < 0:
            lower = spend.stepped(allocation, pool, spend.by_id[id], -1)
            if lower == allocation.amount(pool.id, id):
                break
            allocation.put(pool.id, id, lower)


def _top_up(
    spend: Spend,
    allocation: Allocation,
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
        lump = spend.step * chance.randint(2, 4) if spend.step > 1 else 1
        amount = spend.stepped(allocation, pool, target, lump if target.cost else min(lump, -(-left // 1)))
        if amount == now:
            del targets[index], weights[index]
        allocation.put(pool.id, target.id, amount)

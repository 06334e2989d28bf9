"""Removing an entry from the log. A later one that only gave back what it took must then give nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hero_forge.engine.play.rules import Bound
from hero_forge.engine.saved.events import Effect, Event, State

ADJUSTED = "adjusted for a removed entry"


def without_event(
    log: Sequence[Event], id: int, bound_of: Callable[[str], Bound | None]
) -> tuple[Event, ...]:
    """The log is replayed with and without the entry, side by side, and later counts are put right.

    They are rewritten now, rather than limited at every replay, so that no saved character changes.
    """
    counters = {effect.target for event in log for effect in event.effects if effect.kind == "count"}
    bounds = {counter: bound for counter in sorted(counters) if (bound := bound_of(counter))}
    old = State()
    new = State()
    kept = []
    for event in log:
        counted = {effect.target for effect in event.effects if effect.kind == "count"}
        heals = any(effect.kind == "heal" for effect in event.effects)
        before = {
            counter: (bound.excess(old, counter), bound.excess(new, counter))
            for counter, bound in bounds.items()
            if counter in counted or (heals and bound.wounds)
        }
        old.apply(event)
        if event.id == id:
            continue
        new.apply(event)
        for counter, (old_before, new_before) in before.items():
            bound = bounds[counter]
            old_after, new_after = bound.excess(old, counter), bound.excess(new, counter)
            own = bound.way * sum(int(each.amount) for each in event.effects if _counts(each, counter))
            # Healing takes back what was given by hand, so as not to count twice. That was never a loss.
            taken_back = max(min(old_after - old_before, 0) - own, 0)
            # Only what the player had put past the bound may stay past it.
            wanted = min(new_after + taken_back, max(old_after, new_before, 0))
            if change := bound.way * (wanted - new_after):
                new.counts[counter] += change
                event = _adjusted(event, counter, change)
        kept.append(event)
    return tuple(kept)


def _counts(effect: Effect, counter: str) -> bool:
    return effect.kind == "count" and effect.target == counter


def _adjusted(event: Event, counter: str, change: int) -> Event:
    effects = list(event.effects)
    if not any(_counts(effect, counter) for effect in effects):
        effects.append(Effect("count", counter))  # last, as a wound's id is its place among the effects
    at = next(index for index, effect in enumerate(effects) if _counts(effect, counter))
    effects[at] = effects[at]._replace(amount=effects[at].amount + change)
    detail = " · ".join(filter(None, (event.detail.removesuffix(ADJUSTED).removesuffix(" · "), ADJUSTED)))
    return replace(event, detail=detail, effects=tuple(effects))

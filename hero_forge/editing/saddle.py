"""Who is mounted belongs to one fight, as the mount does. It is read from that log, and reaches no sheet."""

from collections.abc import Iterable
from dataclasses import replace

from hero_forge.engine.belongings.conditions import IN_THE_SADDLE, PRONE
from hero_forge.engine.saved.events import Effect, Event, State, replay
from hero_forge.engine.saved.fight import Fight


def _is_riding(effect: Effect) -> bool:
    return effect.target == IN_THE_SADDLE and effect.kind in ("condition", "lift")


def mounting(fight: Fight, member: str) -> Effect | None:
    """What has them in the saddle now, if anything does."""
    saddle = State()
    for entry in fight.log:
        effects = entry.events[member].effects if member in entry.events else ()
        if any((each.kind, each.target) == ("lift", PRONE) for each in effects):
            saddle.conditions.clear()  # who stands up had fallen off, if only on their own sheet
        for effect in effects:
            if _is_riding(effect) or effect.kind == "round":
                saddle.take(effect)
    return saddle.conditions.get(IN_THE_SADDLE)


def with_saddle(state: State, fight: Fight, member: str) -> State:
    if PRONE not in state.conditions and (effect := mounting(fight, member)):
        state = state.copy()
        state.conditions[effect.target] = effect
    return state


def for_the_sheet(event: Event, log: Iterable[Event]) -> Event | None:
    """None, if it only mounts or dismounts. One who is mounted by their own `log` does dismount there."""
    if not any(map(_is_riding, event.effects)):
        return event
    own = IN_THE_SADDLE in replay(log).conditions
    effects = tuple(each for each in event.effects if not _is_riding(each) or (own and each.kind == "lift"))
    return replace(event, effects=effects) if effects else None

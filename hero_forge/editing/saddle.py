"""Who is mounted belongs to one fight, as the mount does. It is read from that log, and reaches no sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.conditions import IN_THE_SADDLE, PRONE
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.riding import has_fallen
from hero_forge.engine.saved.events import Effect, Event, State, replay
from hero_forge.engine.saved.fight import Fight


def _is_riding(effect: Effect) -> bool:
    return effect.target == IN_THE_SADDLE and effect.kind in ("condition", "lift")


def _since_mounting(fight: Fight, member: str) -> list[Event]:
    """Their events in this fight, from the last that mounted them. None, if they have dismounted since."""
    events = []
    for entry in reversed(fight.log):
        if event := entry.events.get(member):
            events.append(event)
            if riding := [each for each in event.effects if _is_riding(each)]:
                return events[::-1] if riding[-1].kind == "condition" else []
    return []


def _fell_elsewhere(fighter: AnyFighter, log: Sequence[Event], ride: Sequence[Event]) -> bool:
    """Such as in Play, where nobody is known to be mounted. Getting up is not mounting again."""
    in_the_fight = {each.exchange for each in ride}
    return any(
        has_fallen(fighter.in_state(replay(log[:end])))
        for end, event in enumerate(log, 1)
        if event.id >= ride[0].id and event.effects and event.exchange not in in_the_fight
    )


def with_saddle(state: State, fight: Fight, member: str, fighter: AnyFighter, log: Sequence[Event]) -> State:
    """`state` is what their own `log` comes to."""
    ride = _since_mounting(fight, member) if fighter.mounted else []
    if not ride or PRONE in state.conditions or _fell_elsewhere(fighter, log, ride):
        return state
    saddle = State()
    for effect in (each for event in ride for each in event.effects):
        if _is_riding(effect) or effect.kind == "round":
            saddle.take(effect)
    return replace(state, conditions=state.conditions | saddle.conditions)


def for_the_sheet(event: Event, log: Iterable[Event]) -> Event | None:
    """None, if it only mounts or dismounts. One who is mounted by their own `log` does dismount there."""
    if not any(map(_is_riding, event.effects)):
        return event
    own = IN_THE_SADDLE in replay(log).conditions
    effects = tuple(each for each in event.effects if not _is_riding(each) or (own and each.kind == "lift"))
    return replace(event, effects=effects) if effects else None

"""Who is mounted belongs to one fight, as the mount does. It is read from that log, and no sheet has it.

Once the fight has begun, a ride leaves a line on the rider's sheet, and a fall in Play below it ends the
ride. An event's id could not mark that place, as an id that was taken back is given again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hero_forge.editing.first_round import JOINS
from hero_forge.engine.belongings.conditions import IN_THE_SADDLE, PRONE
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.riding import has_fallen
from hero_forge.engine.saved.events import Effect, Event, State, replay
from hero_forge.engine.saved.fight import Entry, Fight


def _is_riding(effect: Effect) -> bool:
    return effect.target == IN_THE_SADDLE and effect.kind in ("condition", "lift")


def _since_mounting(log: Sequence[Entry], member: str) -> list[Event]:
    """Their events in this fight, from the last that mounted them. None, if they have dismounted since."""
    events = []
    for entry in reversed(log):
        if event := entry.events.get(member):
            events.append(event)
            if riding := [each for each in event.effects if _is_riding(each)]:
                return events[::-1] if riding[-1].kind == "condition" else []
    return []


def _falls_in_play(fighter: AnyFighter, log: Sequence[Event], start: int) -> bool:
    """Nobody is known to be mounted there. Getting up is not mounting again."""

    def is_fallen(end: int) -> bool:
        return has_fallen(fighter.in_state(replay(log[:end])))

    in_play = (at for at, event in enumerate(log[start:], start) if event.effects and not event.exchange)
    return any(is_fallen(at + 1) and not is_fallen(at) for at in in_play)


def with_saddle(state: State, fight: Fight, member: str, fighter: AnyFighter, log: Sequence[Event]) -> State:
    """`state` is what their own `log` comes to."""
    ride = _since_mounting(fight.log, member) if fighter.mounted else []
    if not ride or PRONE in state.conditions:
        return state
    lines = {event.exchange for event in ride} - fight.preparations
    start = next((at for at, event in enumerate(log) if event.exchange in lines), None)
    if has_fallen(fighter.in_state(state)) if start is None else _falls_in_play(fighter, log, start):
        return state
    saddle = State()
    for effect in (each for event in ride for each in event.effects):
        if _is_riding(effect) or effect.kind == "round":
            saddle.take(effect)
    return replace(state, conditions=state.conditions | saddle.conditions)


def riding_in(entry: Entry, fight: Fight, fighter: AnyFighter) -> Entry:
    """If it begins the fight, each rider gets a line, and one who lies fallen starts on foot."""
    if fight.begun or entry.is_ruling or not fighter.mounted:
        return entry
    ride = _since_mounting((*fight.log, entry), fighter.id)
    if not ride or ride[0].exchange == entry.id:
        return entry
    on_foot = () if fighter.has(IN_THE_SADDLE) else (fighter.mounted.ends(),)
    return entry.adding(fighter.id, JOINS, fighter.state.last_event, *on_foot)


def for_the_sheet(event: Event, fight: Fight, log: Iterable[Event]) -> Event | None:
    """None, if it only dismounts, or mounts before the fight. One whose own `log` mounted them gets off."""
    riding = [each for each in event.effects if _is_riding(each)]
    if not riding:
        return event
    own = IN_THE_SADDLE in replay(log).conditions
    effects = tuple(each for each in event.effects if not _is_riding(each) or (own and each.kind == "lift"))
    starts_ride = riding[-1].kind == "condition" and event.exchange not in fight.preparations
    return replace(event, effects=effects) if effects or starts_ride else None

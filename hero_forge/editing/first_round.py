"""A fighter comes to a fight with a whole round ahead, whatever was spent in Play before it."""

from dataclasses import replace

from hero_forge.engine.saved.events import Effect, Event, State, rounds_pass
from hero_forge.engine.saved.fight import Entry, Fight


def _uses(entry: Entry, member: str) -> list[Effect]:
    event = entry.events.get(member)
    return [each for each in event.effects if each.kind == "use"] if event else []


def draws_in(entry: Entry, member: str) -> bool:
    """Whether it gives them a place in the order, or spends something of their round."""
    return member in entry.places or bool(_uses(entry, member))


def is_spent_elsewhere(state: State, fight: Fight, member: str) -> bool:
    return bool(state.used) and not any(draws_in(entry, member) for entry in fight.log)


def afresh(entry: Entry, member: str, state: State) -> Entry:
    """With the fresh round put on their sheet. That comes last, as a wound's id is its place in its event."""
    event = entry.events.get(member) or Event("Joins the fight", id=state.last_event + 1, exchange=entry.id)
    effects = *event.effects, rounds_pass(0), *_uses(entry, member)
    return replace(entry, events={**entry.events, member: replace(event, effects=effects)})

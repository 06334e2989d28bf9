"""A fighter comes to a fight with a whole round ahead, whatever was spent in Play before it."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.saved.events import Effect, State, rounds_pass
from hero_forge.engine.saved.fight import Entry

JOINS = "Joins the fight"


def _uses(entry: Entry, member: str) -> list[Effect]:
    event = entry.events.get(member)
    return [each for each in event.effects if each.kind == "use"] if event else []


def _draws_in(entry: Entry, member: str) -> bool:
    """Whether it gives them a place in the order, or spends something of their round."""
    return member in entry.places or bool(_uses(entry, member))


def is_spent_elsewhere(state: State, log: Iterable[Entry], member: str) -> bool:
    """`state` is that of their sheet, and `log` is the fight's."""
    return bool(state.used) and not any(_draws_in(entry, member) for entry in log)


def afresh(entry: Entry, log: Sequence[Entry], member: str, state: State) -> Entry:
    """With a fresh round put on their sheet, if it draws them in or ends the round or the fight."""
    ends = entry.ends_round or (entry.ends_fight and not (log and log[-1].ends_fight))
    if not ((ends or _draws_in(entry, member)) and is_spent_elsewhere(state, log, member)):
        return entry
    title = entry.title if ends else JOINS
    return entry.adding(member, title, state.last_event, rounds_pass(0), *_uses(entry, member))

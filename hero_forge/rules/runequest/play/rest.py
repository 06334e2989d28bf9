"""Time passing: magic points return, and wounds heal between adventures."""

from collections.abc import Iterable

from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted

_HOURS_A_DAY = 24
REGAINED = "magic_points_regained"
"""A counter in 24ths of a point, so that short rests add up."""


def reset(state: State, counter: str) -> Effect:
    return Effect("count", counter, -state.counts[counter])


def let_hours_pass(state: State, hours: int, power: int) -> Event:
    """RQ3-64 and AIG-29."""
    carried = state.counts[REGAINED]
    lacking = max(-state.counts["magic_points"], 0)
    points, part = divmod(carried % _HOURS_A_DAY + hours * power, _HOURS_A_DAY)
    if points >= lacking:
        points = lacking
        part = 0
    effects = Effect("count", "magic_points", points), Effect("count", REGAINED, part - carried)
    detail = f"{counted(points, 'magic point')} regained, at {power}/24 an hour"
    return Event(f"{counted(hours, 'hour')} passed", detail, signed(points), "good", effects)


def recover_fully(state: State, gauges: Iterable[str]) -> Event:
    healed = [Effect("heal", wound.id, wound.points) for wound in state.wounds.values()]
    filled = [reset(state, id) for id in (REGAINED, *gauges)]
    return Event("Fully recovered", "Every wound is healed", tone="good", effects=(*healed, *filled))

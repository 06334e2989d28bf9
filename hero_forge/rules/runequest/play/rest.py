"""Time passing: magic points return, spells end, and wounds heal."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.play.alone import event_of
from hero_forge.engine.play.rules import Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.runequest.castable import REGAINED
from hero_forge.rules.runequest.tables import TREATMENTS

if TYPE_CHECKING:
    from hero_forge.rules.runequest.fight.fighter import RuneQuestFighter

_HOURS_A_DAY = 24


def rest_moves(fighter: "RuneQuestFighter") -> list[Move]:
    rest = fighter.hero.tables[TREATMENTS]["rest"]
    return [
        Move("rest", "Let hours pass", "Magic points return at POW ÷ 24 an hour, and spells run out.",
             partial(_let_hours_pass, fighter), fields=[Field("hours", "Hours", 8, least=1)], place="rest"),
        Move("mend", "Rest for weeks", f"Each week heals {rest.points} in each location, and of lost blood.",
             partial(_let_weeks_pass, fighter), fields=[Field("weeks", "Weeks", 1, least=1, most=52)],
             place="rest", provenance=provenance_of(rest)),
    ]  # fmt: skip


def _let_hours_pass(fighter: "RuneQuestFighter", values: Values, dice: Roller) -> Event:
    hours, power = int(values["hours"]), fighter.characteristic("POW")
    points, effects = _regained(fighter.state, hours, power)

    def rule(x: Exchange, resting: "RuneQuestFighter") -> None:
        resting.pass_hours(x, hours)
        x.affect(resting, *effects)
        detail = f"{counted(points, 'magic point')} regained, at {power}/24 an hour"
        x.conclude(lambda: Words(f"{counted(hours, 'hour')} passed", detail, "good"))

    return replace(event_of(fighter, rule, dice), badge=signed(points))


def _let_weeks_pass(fighter: "RuneQuestFighter", values: Values, dice: Roller) -> Event:
    weeks = int(values["weeks"])
    hours = weeks * 7 * _HOURS_A_DAY

    def rule(x: Exchange, resting: "RuneQuestFighter") -> None:
        resting.pass_hours(x, hours)
        x.affect(resting, *_regained(resting.state, hours, resting.characteristic("POW"))[1])
        healed = sum(resting.rest_a_week(x) for _ in range(weeks))
        for each in resting.conditions:
            if each.down and not resting.dead:
                x.follows("still", partial(Words, f"Still {each.name.lower()}", each.about))
        outcome = f"{counted(healed, 'point')} healed" if healed else "Nothing to heal"
        x.conclude(lambda: Words(f"{counted(weeks, 'week')} passed", outcome, "good"))

    return event_of(fighter, rule, dice)


def _regained(state: State, hours: int, power: int) -> tuple[int, tuple[Effect, Effect]]:
    """RQ3-64 and AIG-29."""
    carried = state.counts[REGAINED]
    lacking = max(-state.counts["magic_points"], 0)
    points, part = divmod(carried % _HOURS_A_DAY + hours * power, _HOURS_A_DAY)
    if points >= lacking:
        points = lacking
        part = 0
    return points, (Effect("count", "magic_points", points), Effect("count", REGAINED, part - carried))

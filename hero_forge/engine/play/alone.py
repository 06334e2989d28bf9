"""A fighter's rules as moves of the Play view, where there is nobody else."""

from collections.abc import Callable
from typing import Any

from hero_forge.engine.fields import Values, filled
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.worked import Worked, asking
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event


def event_of(fighter: AnyFighter, rule: Callable[[Exchange, Any], object], dice: Roller) -> Event:
    """What the rule does to a copy of the fighter, with every consequence standing."""
    worked = Worked(asking(dice))
    rule(worked, fighter.copy())
    return worked.event(fighter)


def doing(fighter: AnyFighter, deed: Deed) -> Callable[[Values, Roller], Event]:
    """For a Move. A deed that is for a friend is done to the fighter itself."""

    def run(values: Values, dice: Roller) -> Event:
        def rule(x: Exchange, actor: AnyFighter) -> None:
            target = actor if deed.at == "friend" else None
            deed.run(x, Act(actor, target, values=filled(deed.fields(target), values)))

        if deed.barred:
            raise Refused(f"{deed.label}: {deed.barred}.")
        return event_of(fighter, rule, dice)

    return run

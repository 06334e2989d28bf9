"""A fighter's rules as moves of the Play view, where there is nobody else."""

from collections.abc import Callable, Container
from typing import Any

from hero_forge.engine.fields import Values, filled
from hero_forge.engine.fight.deeds import Act, Deed, refuse_if
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.reviving import tell_of_revival
from hero_forge.engine.fight.worked import Thrower, Worked, asking
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event


def event_of(fighter: AnyFighter, rule: Callable[[Exchange, Any], object], dice: Roller) -> Event:
    """What the rule does to a copy of the fighter, with every consequence standing."""
    worked = Worked(asking(dice))
    rule(worked, fighter.copy())
    return worked.event(fighter)


def end_round(x: Exchange, fighter: AnyFighter) -> None:
    x.conclude(lambda: Words("End of the round"))
    fighter.end_round(x)


def work_out(
    fighter: AnyFighter,
    deed: Deed,
    values: Values,
    dice: Thrower,
    unticked: Container[str] = (),
    on_self: bool = False,
    modifier: int = 0,
) -> Worked:
    """As far as the dice go, on a copy of the fighter. Raises Refused."""
    refuse_if(deed.barred, deed.label)
    actor, worked = fighter.copy(), Worked(dice, unticked)
    target = actor if on_self else None
    act = Act(actor, target, values=filled(deed.fields(target), values), modifier=modifier)
    worked.conclusion = Words(deed.label)
    # Outside a round that is under way, there is no turn to spend.
    if deed.replaces_attack and actor.state.used:
        actor.spend_turn(worked, deed.kind)
    worked.run(lambda: deed.run(worked, act))
    tell_of_revival(worked, fighter, actor)
    return worked


def doing(fighter: AnyFighter, deed: Deed, modifier: int = 0) -> Callable[[Values, Roller], Event]:
    """For a Move. A deed that is for a friend is done to the fighter itself."""

    def run(values: Values, dice: Roller) -> Event:
        return work_out(fighter, deed, values, asking(dice), (), deed.at == "friend", modifier).event(fighter)

    return run

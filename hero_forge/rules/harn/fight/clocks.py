"""Time that is carried over towards the next point of blood, or the next roll for shock."""

from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.harn.fight.conditions import IN_SHOCK
from hero_forge.rules.harn.fight.contender import Contender

BLED, SHOCKED = "rounds_bled", "rounds_in_shock"
"""The marks that keep the rounds."""


def run_clock(x: Exchange, who: Contender, clock: str, rounds: int, period: int) -> int:
    """Gives the periods that these rounds complete, and keeps the rest."""
    before = who.state.marks.get(clock, "")
    periods, left = divmod((int(before) if before.isdecimal() else 0) + rounds, period)
    x.affect(who, Effect("mark", clock, text=str(left or "")))
    return periods


def reset_stopped_clocks(x: Exchange, who: Contender) -> None:
    """A ruling or a full recovery leaves a clock as it stood, so this also comes before one starts."""
    marks = who.state.marks
    if marks.get(BLED) and not who.bleeding:
        x.affect(who, Effect("mark", BLED))
    if marks.get(SHOCKED) and not who.has(IN_SHOCK.id):
        x.affect(who, Effect("mark", SHOCKED))

"""How a character stands, in the few words that a list of the party has room for."""

from typing import NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.conditions import BLEEDING, named_in_a_row
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fight.fighter import Turn
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.saved.events import ARCHIVED

UNFINISHED = "A draft: finish it under Create."


class Standing(NamedTuple):
    """A draft that is not far enough on to play has no gauge and no turn."""

    name: str
    role: str
    fate: str
    condition: str = ""
    gauge: Gauge | None = None
    turn: Turn | None = None
    ailing: bool = False  # whether any of its conditions is more than a spell that runs

    @property
    def trouble(self) -> str:
        return self.fate or self.condition

    @property
    def order(self) -> tuple[bool, tuple[int, ...]]:
        """Those who cannot act come last."""
        return (False, self.turn.order) if self.turn and not self.fate else (True, ())


def standing(evaluation: Evaluation) -> Standing:
    role = evaluation.hero.role if evaluation.finished else "Draft"
    known = evaluation.name, role, evaluation.state.marks.get(ARCHIVED, "")
    try:
        play = evaluation.play
        ailing = any(each.down or not each.spell for each in play.conditions())
        # The line may be cut short, so what cannot wait comes first.
        urgent = sorted(play.conditions(), key=lambda each: (not each.down, not each.id.startswith(BLEEDING)))
        return Standing(
            *known, named_in_a_row(urgent), evaluation.shown.gauges[0], play.fighter.explained_turn(), ailing
        )
    except Waiting:
        return Standing(*known)


def is_living(evaluation: Evaluation) -> bool:
    try:
        return not evaluation.play.fighter.dead
    except Waiting:
        return True


def is_in_play(evaluation: Evaluation) -> bool:
    """Neither dead nor retired."""
    return is_living(evaluation) and not evaluation.state.marks.get(ARCHIVED)


def level(gauge: Gauge | None) -> str:
    """Such as "7/14"."""
    if gauge is None:
        return ""
    return str(gauge.current) if gauge.maximum is None else f"{gauge.current}/{gauge.maximum}"

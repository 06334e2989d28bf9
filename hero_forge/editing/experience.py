"""The rolls for a character's ticks."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.fields import Values
from hero_forge.engine.play.rules import Play
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event
from hero_forge.engine.scores import Score


def by_name(scores: Sequence[Score]) -> list[Score]:
    return sorted({score.id: score for score in scores}.values(), key=lambda score: score.label.casefold())


def ticked(play: Play[Any]) -> list[Score]:
    return by_name([score for score in play.tickable() if score.id in play.state.ticks])


def roll_ticks(play: Play[Any], values: Values, dice: Roller) -> list[Event]:
    return [play.improve(score, values, dice) for score in ticked(play)]

"""What the screen of play shows of a character. Several parts of it want the same things."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.fight.offered import besides_attacks
from hero_forge.engine.play.rules import Gauge, Move, Play
from hero_forge.engine.sheet.blocks import Block, Diagram, Tiles


class Shown:
    """Each is worked out once for an evaluation. On a draft, any may raise Waiting."""

    def __init__(self, play: Play[Any]) -> None:
        self._play = play

    @cached_property
    def characteristics(self) -> Tiles:
        return self._play.characteristics()

    @cached_property
    def diagram(self) -> Diagram | None:
        return self._play.diagram()

    @cached_property
    def gauges(self) -> Sequence[Gauge]:
        return self._play.gauges()

    @cached_property
    def weapons(self) -> Sequence[Block]:
        return self._play.weapons()

    @cached_property
    def moves(self) -> Sequence[Move]:
        return self._play.moves()

    @cached_property
    def deeds(self) -> Sequence[Deed]:
        """Those that need no foe."""
        return [*besides_attacks(self._play.fighter), *self._play.spell_deeds()]

    @cached_property
    def tickable(self) -> frozenset[str]:
        """The scores' ids."""
        return frozenset(score.id for score in self._play.tickable())

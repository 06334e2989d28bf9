"""A creature at the table, in either RuneQuest."""

from collections.abc import Sequence
from typing import cast, get_args

from hero_forge.engine.play.fighting import Arm
from hero_forge.engine.play.rules import Gauge, Move
from hero_forge.engine.sheet.blocks import Diagram, Region
from hero_forge.rules.runequest.body import body_diagram
from hero_forge.rules.runequest.creature import RuneQuestCreature
from hero_forge.rules.runequest.fight.fighter import RuneQuestFighter
from hero_forge.rules.runequest.play.rest import rest_moves
from hero_forge.rules.shared.creatures.play import CreaturePlay


class RuneQuestCreaturePlay(CreaturePlay):
    hero: RuneQuestCreature
    fight_scores = "dodge", "move"

    def gauges(self) -> Sequence[Gauge]:
        pools = filter(None, map(self.hero.scores.numbers.get, ("hit_points", "fatigue", "magic_points")))
        return [*(self.pool(score) for score in pools if not score.missing), *self.arm_gauges()]

    def diagram(self) -> Diagram | None:
        """Only of one that is shaped like a human."""
        body = self.hero.body()
        if set(body.parts) != set(get_args(Region)):
            return None
        return cast(RuneQuestFighter, self.fighter).marked_on(body_diagram(body, equipped=True))

    def arms(self) -> list[Arm]:
        return [self.arm(each)._replace(strike_rank=each.strike_rank) for each in self.hero.ready_weapons()]

    def moves(self) -> Sequence[Move]:
        return [*super().moves(), *rest_moves(cast(RuneQuestFighter, self.fighter))]

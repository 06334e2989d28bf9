"""A creature at the table. Its rolls and wounds are its fighter's."""

from collections.abc import Sequence

from hero_forge.engine.fields import Values
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.play.alone import event_of
from hero_forge.engine.play.rules import Gauge, Move, Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Event
from hero_forge.engine.scores import AnyScore, DiceScore, Score
from hero_forge.engine.sheet.blocks import Listing, Tiles
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.sheet.scores import score_list


class CreaturePlay(Play[Creature]):
    """A game's subclass gives its `fighter`, and its gauges if they are not these."""

    def characteristics(self) -> Tiles:
        return Tiles([each for each in self.hero.characteristics.values() if not each.missing])

    def gauges(self) -> Sequence[Gauge]:
        pools = filter(None, map(self.hero.scores.numbers.get, ("hit_points", "magic_points")))
        return [self.pool(score) for score in pools if not score.missing]

    def skills(self) -> Sequence[Listing]:
        skills = [each for each in self.hero.scores.skills.values() if each.id not in self.hero.attacks]
        return [score_list("Skills", skills)] if skills else []

    def can_roll(self, figure: AnyScore) -> bool:
        if isinstance(figure, DiceScore):
            return figure.id.removesuffix("_damage") in self.hero.attacks
        return figure.id in self.hero.scores.skills

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        def rule(x: Exchange, fighter: AnyFighter) -> None:
            chance = self.rolled_at(score, modifier)
            level = fighter.test(x, "roll", score.label, chance)
            x.conclude(lambda: Words(fighter.level_words(level, chance).head, tone=level.tone))

        return event_of(self.fighter, rule, dice)

    def moves(self) -> Sequence[Move]:
        return [*self.fighters_moves("hit"), self.round_move(), self.money_move(), self.recovery_move()]

    def tickable(self) -> Sequence[Score]:
        return ()

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        raise Refused("A creature does not learn by experience.")

    def trainable(self) -> Sequence[Score]:
        hero = self.hero
        present = [each for each in hero.characteristics.values() if not each.missing]
        return [*hero.scores.skills.values(), *present, hero.money]

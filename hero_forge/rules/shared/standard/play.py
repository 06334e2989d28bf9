"""Play with one total of hit points: rolling under a skill, wounds, spells and experience."""

from collections.abc import Sequence

from hero_forge.engine.fields import Values
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.play.rules import Gauge, Move, Play
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.shared.standard.fighter import StandardFighter
from hero_forge.rules.shared.standard.hero import StandardHero


class StandardPlay(Play[StandardHero]):
    def make_fighter(self) -> StandardFighter:
        return StandardFighter(self.hero, self.state)

    def gauges(self) -> Sequence[Gauge]:
        return [self.pool(self.hero.hit_points), self.pool(self.hero.magic_points)]

    def skills(self) -> Sequence[Listing]:
        return [score_list("Skills", self.tickable())]

    def can_roll(self, score: AnyScore) -> bool:
        scores = self.hero.scores
        return score.id in scores.skills or score.id in scores.rolls or self._is_characteristic(score)

    def _is_characteristic(self, score: AnyScore) -> bool:
        return isinstance(score, Score) and score.id in self.hero.characteristics and not score.missing

    def rolled_at(self, score: Score, modifier: int = 0) -> Chance:
        times = 5 if self._is_characteristic(score) else 1
        return super().rolled_at(score).times(times, "").plus(modifier, "modifier")

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        chance, roll = self.chance(score) + modifier, dice.roll("1D100", score.label).total
        detail = f"{score.label} {chance}%"
        if roll > chance:
            return Event("Failure", detail, str(roll), "bad")
        ticks = (Effect("tick", score.id),) if score.id in self.hero.scores.skills else ()
        return Event("Success", detail, str(roll), "good", ticks)

    def moves(self) -> Sequence[Move]:
        return [*self.fighters_moves("hit"), self.round_move(), self.money_move(), self.recovery_move()]

    def spell_deeds(self) -> Sequence[Deed]:
        from hero_forge.engine.fight.casting import Caster  # a sheet does without it

        return Caster(self.hero, self.fighter).deeds()

    def tickable(self) -> Sequence[Score]:
        return sorted(self.hero.scores.skills.values(), key=lambda skill: skill.label.casefold())

    def improve(self, score: Score, values: Values, dice: Roller) -> Event:
        roll, cleared = (
            dice.roll("1D100", f"{score.label}: over {score.value}").total,
            Effect("untick", score.id),
        )
        if roll <= score.value:
            return Event(score.label, f"{roll} is not over {score.shown}", "+0", effects=(cleared,))
        gain = Effect("gain", score.id, dice.roll("1D6", f"{score.label} gains").total, "Experience")
        return Event(
            score.label, f"{roll} is over {score.shown}", signed(gain.amount), "good", (cleared, gain)
        )

    def trainable(self) -> Sequence[Score]:
        return [*self.tickable(), *self.hero.characteristics.values(), self.hero.money]

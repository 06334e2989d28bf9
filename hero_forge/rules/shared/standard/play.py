"""Play with one total of hit points: rolling under a skill, wounds, spells and experience."""

from collections.abc import Sequence

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.play.rules import Gauge, Move, Play, Turn
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.shared.standard.hero import StandardHero

_DOWN = Condition("down", "Down", down=True)


class StandardPlay(Play[StandardHero]):
    def gauges(self) -> Sequence[Gauge]:
        return [self._gauge(self.hero.hit_points, self.state.damage()), self._gauge(self.hero.magic_points)]

    def _gauge(self, score: Score, less: int = 0) -> Gauge:
        return Gauge(score.id, score.label, score.value + self.state.counts[score.id] - less, score.value)

    def conditions(self) -> Sequence[Condition]:
        return [_DOWN] if self.gauges()[0].current <= 0 else []

    def skills(self) -> Sequence[Listing]:
        return [score_list("Skills", self.tickable())]

    def can_roll(self, score: AnyScore) -> bool:
        scores = self.hero.scores
        return score.id in scores.skills or score.id in scores.rolls or self._is_characteristic(score)

    def _is_characteristic(self, score: AnyScore) -> bool:
        return isinstance(score, Score) and score.id in self.hero.characteristics and not score.missing

    def chance(self, score: Score) -> int:
        return super().chance(score) * (5 if self._is_characteristic(score) else 1)

    def test(self, score: Score, modifier: int, dice: Roller) -> Event:
        chance, roll = self.chance(score) + modifier, dice.roll("1D100", score.label).total
        detail = f"{score.label} {chance}%"
        if roll > chance:
            return Event("Failure", detail, str(roll), "bad")
        ticks = (Effect("tick", score.id),) if score.id in self.hero.scores.skills else ()
        return Event("Success", detail, str(roll), "good", ticks)

    def moves(self) -> Sequence[Move]:
        damage = [Field("damage", "Damage", 1, least=1)]
        moves = [
            Move("hit", "Take a hit", "Armour comes off first.", self._hit, fields=damage),
            self.money_move(),
        ]
        moves.append(
            Move(
                "recover",
                "Recover fully",
                "Heal every wound, and refill every gauge.",
                self._recover,
                place="rest",
            )
        )
        if spells := [(id, spell.name) for id, spell in self.hero.spells.items()]:
            which = [Field("spell", "Spell", spells[0][0], choices=spells)]
            moves.append(Move("cast", "Cast a spell", "It spends magic points.", self._cast, fields=which))
        return moves

    def _hit(self, values: Values, dice: Roller) -> Event:
        body, damage = self.hero.body(), int(values["damage"])
        plan = body.plan
        part = body.struck("melee", dice.roll(plan.dice, "Hit location").total) if plan.dice else body.chest
        stopped = max(dice.add_up(part.armour, "Armour").total, 0)
        points, working = damage - stopped, f"{damage} damage less {stopped} armour"
        if points <= 0:
            return Event("No harm done", working, "0")
        wound = Effect("wound", part.location.id, points, working)
        return Event(f"{part.location.name} hit", working, signed(-points), "bad", (wound,))

    def _recover(self, values: Values, dice: Roller) -> Event:
        healed = [Effect("heal", wound.id, wound.points) for wound in self.state.wounds.values()]
        filled = [Effect("count", gauge.id, -self.state.counts[gauge.id]) for gauge in self.gauges()]
        return Event("Fully recovered", tone="good", effects=(*healed, *filled))

    def _cast(self, values: Values, dice: Roller) -> Event:
        spell, left = self.hero.spells[str(values["spell"])], self._gauge(self.hero.magic_points).current
        if spell.points > left:
            raise Refused(f"{spell.name} takes {counted(spell.points, 'magic point')}, and you have {left}.")
        spent = Effect("count", self.hero.magic_points.id, -spell.points)
        return Event(spell.name, spell.effect, signed(-spell.points), effects=(spent,))

    def turn(self) -> Turn:
        """By DEX, in a game that has it."""
        dexterity = self.hero.characteristics.get("DEX")
        return Turn((-dexterity.value,), f"DEX {dexterity.shown}") if dexterity else Turn((), "")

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

"""Fatigue, rest and sleep."""

from fractions import Fraction
from math import ceil

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.text.numbers import signed, written
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.borrowed import FATIGUE_RATE
from hero_forge.rules.harn.fight.care import ROUNDS_TO_A_MINUTE, ROUNDS_TO_AN_HOUR
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import FATIGUE
from hero_forge.rules.harn.play.healing import taking_time

SLEEP_OWED = "sleep_owed"
RESTED = "rested"
"""The mark that keeps the fraction of a point that rest has not yet taken off."""


class Strain:
    def __init__(self, hero: Adventurer, fighter: Contender) -> None:
        state = fighter.state
        self.hero, self.fighter, self.state = hero, fighter, state
        self.fatigue = max(0, state.counts[FATIGUE])
        self.rested = Fraction(state.marks.get(RESTED) or 0) if self.fatigue else Fraction(0)

    def moves(self) -> list[Move]:
        hero = self.hero
        return [
            Move(
                "effort", "Hard effort", f"Each minute adds {hero.fatigue_rate.shown} fatigue.",
                self._exert, fields=[Field("minutes", "Minutes", 1, least=1)], provenance=FATIGUE_RATE,
            ),
            Move(
                "rest", "Rest a while", f"Each round takes off {hero.recovery.shown} of a point of fatigue.",
                lambda values, dice: self._rest(int(values["rounds"]), dice),
                fields=[Field("rounds", "Rounds", 6, least=1)], place="rest",
            ),
            Move(
                "refresh", "Rest until fresh", "Sheds all fatigue, and says how long that takes.",
                lambda _, dice: self._rest(self._rounds_needed(), dice), place="rest",
            ),
            Move(
                "sleep", "Sleep", "Sheds all fatigue, and counts the hours that you go short.", self._sleep,
                fields=[Field("hours", "Hours", hero.sleep.value, least=1, most=24)], place="rest",
            ),
        ]  # fmt: skip

    def _rounds_needed(self) -> int:
        if self.hero.recovery.exact <= 0:
            raise Refused("With no Recovery, rest takes off no fatigue.", "HM-39")
        return ceil((self.fatigue - self.rested) / self.hero.recovery.exact)

    def _become(self, fatigue: int, rested: Fraction) -> tuple[Effect, ...]:
        change = fatigue - self.state.counts[FATIGUE]
        return Effect("count", FATIGUE, change), Effect("mark", RESTED, text=str(rested) if fatigue else "")

    def _exert(self, values: Values, dice: Roller) -> Event:
        minutes = int(values["minutes"])
        rate = self.hero.fatigue_rate.value
        fatigue = self.fatigue + minutes * rate
        detail = f"{counted(minutes, 'minute')} at rate {rate}: fatigue {fatigue}"
        event = Event("Hard effort", detail, signed(minutes * rate), "", self._become(fatigue, self.rested))
        return taking_time(event, self.fighter, minutes * ROUNDS_TO_A_MINUTE, dice)

    def _rest(self, rounds: int, dice: Roller) -> Event:
        exact = max(Fraction(0), self.fatigue - self.rested - rounds * self.hero.recovery.exact)
        left = ceil(exact)
        detail = f"{counted(rounds, 'round')} at {self.hero.recovery.shown}: fatigue {written(exact)}"
        event = Event("Rested", detail, signed(left - self.fatigue), "good", self._become(left, left - exact))
        return taking_time(event, self.fighter, rounds, dice)

    def _sleep(self, values: Values, dice: Roller) -> Event:
        hours = int(values["hours"])
        needed = self.hero.sleep.value
        short = Effect("count", SLEEP_OWED, max(needed - hours, -self.state.counts[SLEEP_OWED]))
        effects = (*self._become(0, Fraction(0)), short)
        event = Event("Slept", f"{counted(hours, 'hour')} of the {needed} needed", str(hours), "", effects)
        return taking_time(event, self.fighter, hours * ROUNDS_TO_AN_HOUR, dice)

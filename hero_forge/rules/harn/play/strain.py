"""Fatigue, rest and sleep, and the physical penalty that a body under strain takes."""

from fractions import Fraction
from math import ceil

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Gauge, Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.text.numbers import signed, written
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.borrowed import FATIGUE_RATE
from hero_forge.rules.harn.hero import Adventurer

PENALTY, INJURY, FATIGUE, SLEEP_OWED = "penalty", "injury", "fatigue", "sleep_owed"
RESTED = "rested"
"""The mark that keeps the fraction of a point that rest has not yet taken off."""


def healed_by_hand(state: State, points: int) -> tuple[Effect, ...]:
    """Injury points count upwards, so what was taken off by hand goes back on as the injury heals."""
    surplus = points - max(state.damage() + state.counts[INJURY], 0)
    return (Effect("count", INJURY, surplus),) if surplus > 0 else ()


class Strain:
    def __init__(self, hero: Adventurer, state: State) -> None:
        self.hero, self.state = hero, state
        self.injury = state.damage() + state.counts[INJURY]
        self.fatigue = max(0, state.counts[FATIGUE])
        self.rested = Fraction(state.marks.get(RESTED) or 0) if self.fatigue else Fraction(0)

    def penalties(self) -> dict[str, int]:
        """The parts of the physical penalty that are not zero."""
        parts = {
            "injury": max(0, self.injury),
            "fatigue": self.fatigue,
            "encumbrance": self.hero.encumbrance.value,
        }
        # What was taken off by hand never becomes a bonus when the injury or the load is gone.
        parts["other"] = max(self.state.counts[PENALTY], -max(sum(parts.values()), 0))
        return {name: points for name, points in parts.items() if points}

    def gauges(self) -> list[Gauge]:
        hero = self.hero
        counts = self.state.counts
        rates = f"rate {hero.fatigue_rate.shown}, recovery {hero.recovery.shown}"
        penalties = self.penalties()
        load = f"encumbrance {hero.encumbrance.shown}"
        slack = penalties.get("other", 0) - counts[PENALTY]
        gauges = [
            Gauge(PENALTY, "Physical penalty", sum(penalties.values()), None, load, slack),
            Gauge(INJURY, "Injury points", self.injury, None),
            Gauge(FATIGUE, "Fatigue", counts[FATIGUE], None, rates),
        ]
        if counts[SLEEP_OWED]:
            gauges.append(Gauge(SLEEP_OWED, "Sleep owed", counts[SLEEP_OWED], None, "hours"))
        return gauges

    def moves(self) -> list[Move]:
        hero = self.hero
        return [
            Move(
                "effort", "Hard effort", f"Each minute adds {hero.fatigue_rate.shown} fatigue.",
                self._exert, fields=[Field("minutes", "Minutes", 1, least=1)], provenance=FATIGUE_RATE,
            ),
            Move(
                "rest", "Rest a while", f"Each round takes off {hero.recovery.shown} of a point of fatigue.",
                lambda values, _: self._rest(int(values["rounds"])),
                fields=[Field("rounds", "Rounds", 6, least=1)], place="rest",
            ),
            Move(
                "recover", "Rest until fresh", "Sheds all fatigue, and says how long that takes.",
                lambda *_: self._rest(self._rounds_needed()), place="rest",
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

    def _exert(self, values: Values, _: Roller) -> Event:
        minutes = int(values["minutes"])
        rate = self.hero.fatigue_rate.value
        fatigue = self.fatigue + minutes * rate
        detail = f"{counted(minutes, 'minute')} at rate {rate}: fatigue {fatigue}"
        return Event("Hard effort", detail, signed(minutes * rate), "", self._become(fatigue, self.rested))

    def _rest(self, rounds: int) -> Event:
        exact = max(Fraction(0), self.fatigue - self.rested - rounds * self.hero.recovery.exact)
        left = ceil(exact)
        detail = f"{counted(rounds, 'round')} at {self.hero.recovery.shown}: fatigue {written(exact)}"
        return Event("Rested", detail, signed(left - self.fatigue), "good", self._become(left, left - exact))

    def _sleep(self, values: Values, _: Roller) -> Event:
        hours = int(values["hours"])
        needed = self.hero.sleep.value
        short = Effect("count", SLEEP_OWED, max(needed - hours, -self.state.counts[SLEEP_OWED]))
        effects = (*self._become(0, Fraction(0)), short)
        return Event("Slept", f"{counted(hours, 'hour')} of the {needed} needed", str(hours), "", effects)

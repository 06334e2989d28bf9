"""Experience rolls, for skills and for the three forces."""

from hero_forge.engine.fields import Field
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import divide_up, signed
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import EXPERIENCE

EXPERIENCE_DIE = "experience_die"
USUAL_GAIN = "1D10"
LEAD_TO_DECLARE = 20


def gain_die(state: State) -> str:
    """What a skill gains: the die that was last chosen."""
    return state.marks.get(EXPERIENCE_DIE, USUAL_GAIN)


def gain_field(state: State) -> Field:
    dice = [(USUAL_GAIN, USUAL_GAIN), ("1D6", "1D6, as in Basic Roleplaying")]
    return Field("die", "A skill gains", gain_die(state), choices=dice)


class Experience:
    def __init__(self, hero: Adventurer) -> None:
        self.hero = hero

    def improve(self, score: Score, die: str, dice: Roller) -> Event:
        learns, working = self._roll(score, dice)
        is_force = score in self.hero.forces
        effects = [Effect("untick", score.id), Effect("mark", EXPERIENCE_DIE, text=die)]
        if not learns:
            return Event(score.label, working, "+0", "", tuple(effects))
        if is_force:
            die = "1D8" if score is self.hero.chaos else "1D6"
        gain = dice.roll(die, f"{score.label} gains").total
        effects.append(Effect("gain", score.id, gain, "Allegiance check" if is_force else "Experience"))
        remarks = [working, f"gains {die}"]
        remarks += self._standing(score, score.value + gain) if is_force else []
        return Event(score.label, " · ".join(remarks), signed(gain), "good", tuple(effects))

    def _roll(self, score: Score, dice: Roller) -> tuple[bool, str]:
        """Whether it succeeds, and why. A master adds a bonus, and has a fixed total to reach."""
        rule = next((row for row in self.hero.tables[EXPERIENCE] if score.value >= row.least_skill), None)
        if rule is None or score in self.hero.forces:
            roll = dice.roll("1D100", f"{score.label}: over {score.value}").total
            learns = roll > score.value
            return learns, f"{roll} is {'over' if learns else 'not over'} {score.shown}"
        bonus = divide_up(self.hero[rule.characteristic], rule.divisor)
        roll = dice.roll("1D100", f"{score.label}: {rule.target - bonus} or more").total
        learns = roll + bonus >= rule.target
        working = (
            f"{roll} + {bonus} for {rule.characteristic} {'reaches' if learns else 'is under'} {rule.target}"
        )
        return learns, working + (", by a borrowed rule" if rule.borrowed else "")

    def _standing(self, force: Score, points: int) -> list[str]:
        rival = max(other.value for other in self.hero.forces if other is not force)
        remarks = ["you may declare for it"] if points - rival >= LEAD_TO_DECLARE else []
        return remarks + (["you may try to become its champion"] if points > 100 else [])

"""The chance that a score is really rolled at, in words."""

from typing import Any, NamedTuple

from hero_forge.engine.dice import computed_dice
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.play.rules import Play
from hero_forge.engine.scores import AnyScore, DiceScore, Score


class Altered(NamedTuple):
    """A score that is not rolled as it stands."""

    shown: str  # with an arrow, so that the mark does not rest on colour
    why: str
    worse: bool


def chance_shown(score: Score, chance: Chance, play: Play[Any]) -> str:
    """In the score's own form, unless it is a characteristic, of which a multiple is rolled."""
    is_tile = any(each.id == score.id for each in play.characteristics().figures)
    return chance.shown if is_tile else score.form(max(chance.value, 0))


def _altered_damage(score: DiceScore, play: Play[Any]) -> Altered | None:
    if (now := play.damage_now(score)) == score.value:
        return None
    worse = computed_dice(now).highest < score.dice.highest
    return Altered(("↓" if worse else "↑") + now, f"Rolled as {now} just now.", worse)


def altered(score: AnyScore, play: Play[Any]) -> Altered | None:
    if isinstance(score, DiceScore):
        return _altered_damage(score, play)
    if arm := play.out_of_use.get(score.id):
        fighter = play.fighter
        fate = "Broken" if fighter.is_broken(arm) else "Lost" if fighter.why_lost(arm) else "No arm"
        return Altered(fate, play.why_unrollable(score), True)
    chance = play.rolled_at(score)
    value = max(chance.value, 0)
    usual = max(score.value, 0)
    if value == usual:
        return None
    worse = value < usual
    why = f"Rolled at {score.form(value)} just now" + (f": {chance.working}." if chance.working else ".")
    return Altered(("↓" if worse else "↑") + score.form(value), why, worse)

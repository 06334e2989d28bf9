"""Events that are the same in every game."""

from typing import Any

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.play.rules import Gauge, Play
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import ARCHIVED, Effect, Event, Wound
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import Number, signed


def free_roll(expression: str, dice: Roller) -> Event:
    total, working = dice.add_up(expression, "Free roll")
    return Event(parse_dice(expression).shown, working, str(total))


def roll_against(play: Play[Any], score: Score, modifier: int, dice: Roller) -> Event:
    if why := play.why_unrollable(score):
        raise Refused(why)
    return play.test(score, modifier, dice)


def set_gauge(gauge: Gauge, value: int) -> Event:
    change = value - gauge.current
    effect = Effect("count", gauge.id, change + gauge.slack)
    return Event(gauge.label, f"{gauge.current} to {value}", signed(change), effects=(effect,))


def heal(play: Play[Any], wound: Wound, points: int) -> Event:
    points = min(points, wound.points)
    effects = Effect("heal", wound.id, points), *play.healed_by_hand(points)
    return Event("Healed", play.wound_name(wound.location) or "Wound", signed(points), "good", effects)


def tick(score: Score, ticked: bool) -> Event:
    effect = Effect("tick" if ticked else "untick", score.id)
    return Event("Ticked" if ticked else "Tick cleared", score.label, effects=(effect,))


def gain(score: Score, amount: Number, reason: str) -> Event:
    effect = Effect("gain", score.id, amount, reason)
    return Event(score.label, reason, signed(amount), "good" if amount > 0 else "bad", (effect,))


def journal(words: str) -> Event:
    return Event("Journal", words)


def archive(fate: str) -> Event:
    """`fate` is "Died" or "Retired". Empty, it brings the character back."""
    return Event(fate or "Back in play", effects=(Effect("mark", ARCHIVED, text=fate),))

"""Rolling D100 in both RuneQuests: levels of success, resistance and experience."""

from collections.abc import Callable
from dataclasses import replace

from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import d100_face, signed

ALWAYS_SUCCEEDS, ALWAYS_FAILS = 5, 96
Bands = Callable[[int], tuple[int, int, int]]
"""Gives a chance's highest critical, highest special and lowest fumble."""


def level_of(roll: int, chance: int, bands: Bands, known: bool = True) -> Level:
    """RQ3-57 and RQ3-58. A skill of 0 is not `known`, and has no sure 01–05."""
    critical, special, fumble = bands(max(chance, 0))
    if roll >= ALWAYS_FAILS or roll > max(chance, ALWAYS_SUCCEEDS * known):
        return Level.FUMBLE if roll >= fumble else Level.FAILURE
    return Level.CRITICAL if roll <= critical else Level.SPECIAL if roll <= special else Level.SUCCESS


def d100_roll(name: str, chance: Chance, bands: Bands, dice: Roller, lift: int = 0) -> tuple[Level, Event]:
    """`lift` makes the result so many levels better."""
    if chance.barred:
        raise Refused(f"{name.removesuffix(':')} cannot be rolled: {chance.barred}.")
    roll = dice.roll("1D100", f"{name} {chance.shown}").total
    level = level_of(roll, chance.value, bands, known=chance.base > 0)
    level = Level(min(level + lift, Level.CRITICAL))
    detail = f"{name} {chance}"
    critical, special, fumble = bands(max(chance.value, 0))
    reasons = {
        Level.CRITICAL: f"Critical on {critical} or less",
        Level.SPECIAL: f"Special on {special} or less",
        Level.FUMBLE: f"Fumble on {fumble} or more",
    }
    if level in reasons and not lift:
        detail += f". {reasons[level]}"
    return level, Event(level.words, detail, d100_face(roll), level.tone)


def noting(event: Event, words: str, *effects: Effect) -> Event:
    detail = f"{event.detail}. {words}" if words else event.detail
    return replace(event, detail=detail, effects=(*event.effects, *effects))


def experience_roll(skill: Score, modifier: int, flat: int | None, dice: Roller) -> Event:
    """RQ3-65 and AIG-39."""
    roll, to_beat = dice.roll("1D100", f"{skill.label}: experience").total, min(skill.value, 100)
    working = f"Rolled {roll} {signed(modifier)}, to beat {to_beat}"
    if roll + modifier <= to_beat:
        return improvement(skill, 0, "Experience", working, untick=True)
    gain = flat or dice.roll("1D6", f"{skill.label}: gain").total
    return improvement(skill, gain, "Experience", working, untick=True)


def pow_gain_chance(power: int, species_dice: Dice) -> int:
    return max(5 * (species_dice.lowest + species_dice.highest - power), 0)


def pow_gain_roll(power: Score, species_dice: Dice, flat: int | None, dice: Roller) -> Event:
    """Recalled, and not verified: 5% for each point below the species' maximum, and then 1D3−1."""
    maximum = species_dice.lowest + species_dice.highest
    chance = pow_gain_chance(power.value, species_dice)
    roll = dice.roll("1D100", "POW gain roll").total
    gain = (flat or dice.roll("1D3", "POW: gain, less 1").total - 1) if roll <= chance else 0
    working = f"Rolled {roll} against ({maximum} − {power.value}) × 5 = {chance}%"
    return improvement(power, min(gain, max(maximum - power.value, 0)), "POW gain", working, untick=True)


def improvement(score: Score, gain: int, reason: str, working: str, untick: bool = False) -> Event:
    effects = (Effect("untick", score.id),) if untick else ()
    if not gain:
        return Event(f"{score.label}: no gain", working, "0", effects=effects)
    gained = Effect("gain", score.id, gain, reason)
    title = f"{score.label} {'rises' if gain > 0 else 'falls'}"
    return Event(title, working, signed(gain), "good" if gain > 0 else "bad", (*effects, gained))

"""Shifting points, trading for Power, and growing older."""

from collections.abc import Mapping
from random import Random

from hero_forge.rules.elric.advice import LAST_RESORT
from hero_forge.rules.elric.hero import SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.tables import OCCUPATIONS

_FAIR, _GOOD = 12, 14
_WORTH_TRYING = 12  # From a lower POW, fewer than one in ten would reach 16.
_NEVER_TRADE = 1 / LAST_RESORT**2


def shift(hero: Adventurer, rolled: Mapping[str, int], chance: Random) -> dict[str, int]:
    """Shore up what the concept or a fight calls for, out of a score that can spare the points."""
    wanted = hero.concept.liked(rolled)
    aims = dict.fromkeys(("STR", "CON", "DEX"), _FAIR) | dict.fromkeys(wanted, _GOOD)
    weak = max(aims, key=lambda id: aims[id] - rolled[id])
    spare = max((id for id in rolled if id not in aims), key=rolled.__getitem__, default=weak)
    points = min(3 if wanted else chance.randint(1, 3), aims[weak] - rolled[weak], rolled[spare] - _FAIR)
    return {weak: points, spare: -points} if points > 0 and spare != weak else {}


def stop_trading(hero: Adventurer, power: int, occupation: str, wants_spells: bool) -> float:
    """The weight of not trading, where the six trades together weigh about 6."""
    if power >= SORCERERS_POWER or hero.characteristics["POW"].override:
        return _NEVER_TRADE
    job = hero.tables[OCCUPATIONS].get(occupation)
    if hero.trades or wants_spells or (job and job.usual_sorcerer and power >= _WORTH_TRYING):
        return 0
    if hero.concept.id and not hero.concept.spells:
        return _NEVER_TRADE
    return {15: 4, 14: 9, 13: 40}.get(power, _NEVER_TRADE)


def trade(hero: Adventurer, characteristic: str) -> float:
    """High scores go first, and those that the concept needs go last."""
    if characteristic in hero.concept.scores:
        return LAST_RESORT
    return 2.0 ** min(hero[characteristic] - 15, 2) * (2 if characteristic == "APP" else 1)


def extra_age_rolls(chance: Random, most: int) -> int:
    return min(chance.choices(range(6), (60, 16, 11, 7, 4, 2))[0], most)

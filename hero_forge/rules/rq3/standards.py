"""What a veteran expects of a new adventurer. The hints judge by it, and autofill aims at it."""

from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import MAGIC_PACKAGES, MagicPackage, Occupation

TRADE_MULTIPLIER = 3
"""A skill that gains this much a year is one that the occupation lives by."""
FAIR_DEFENCE = 20
"""Parries start at 20 or 25 in most cultures, and most trades add only 1 a year."""
FAIR_RIDING = 25
FAIR_CASTING = 40
MAGICIANS_LOAD = 11
_ATTACKS = "weapon_1h_attack", "weapon_2h_attack", "missile_attack"
_ROUNDS_BEFORE_TIRING = 6
_TRAVELLERS_LOAD = 14
_LIGHT_LOAD, _FIGHTERS_LIGHT_LOAD = 9, 12
_SMALL_SAVINGS = 250  # about a good sword, or a suit of cuirbouilli


def fair_trade(years: int) -> int:
    """Skills come only with years of work, so less is expected of the young."""
    return min(10 + 4 * years, 40)


def fair_riding(years: int) -> int:
    return min(4 * years, FAIR_RIDING)


def lives_by_arms(occupation: Occupation) -> bool:
    return any(id in _ATTACKS and each >= TRADE_MULTIPLIER for id, each in occupation.multipliers)


def magic_of(hero: Adventurer) -> MagicPackage:
    return hero.tables[MAGIC_PACKAGES][hero.occupation.magic]


def trains_dodge(hero: Adventurer) -> bool:
    return "dodge" in hero.abilities and hero.abilities["dodge"].trained


def dodgers_load(occupation: Occupation) -> int:
    """Clothes, weapons and leather. Whoever trusts to Dodge carries little else."""
    return _FIGHTERS_LIGHT_LOAD if lives_by_arms(occupation) else _LIGHT_LOAD


def fair_load(hero: Adventurer) -> int:
    """The most ENC worth carrying. It comes off fatigue, casting and Dodge (RQ3-49, RQ3-56)."""
    limits = [hero.fatigue.value - _ROUNDS_BEFORE_TIRING]
    if not lives_by_arms(hero.occupation):
        limits.append(MAGICIANS_LOAD if magic_of(hero).is_a_calling else _TRAVELLERS_LOAD)
    if trains_dodge(hero):
        limits += dodgers_load(hero.occupation), hero.scores.skills["dodge"].value - FAIR_DEFENCE
    return min(limits)


def fair_savings(hero: Adventurer) -> int:
    """The rich may keep half of their goods to live on."""
    return max(_SMALL_SAVINGS, hero.goods.value // 2)

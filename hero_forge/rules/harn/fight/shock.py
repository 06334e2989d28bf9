"""Fainting, waking and lying in shock (HM-F14, HM-F15)."""

from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.harn.fight.conditions import (
    FIRST_SHOCK_RATE,
    IN_SHOCK,
    PRONE,
    SHOCK_RATE,
    UNCONSCIOUS,
    in_shock_at,
)
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.mishaps import d6, goes_over
from hero_forge.rules.harn.injuries import POINTS_TO_A_LEVEL

_CURED_AT = 6
_CHANGES = {Level.FUMBLE: -2, Level.FAILURE: -1, Level.SUCCESS: 1, Level.CRITICAL: 2}


def _dice(who: Contender) -> int:
    return max(who.strain // POINTS_TO_A_LEVEL, 1)


def _fails(x: Exchange, key: str, who: Contender, spared: str, fate: str) -> bool:
    return goes_over(x, key, who.name, d6(_dice(who)), "END", who.attributes["END"], spared, fate, "awful")


def shock_roll(x: Exchange, who: Contender) -> str:
    """After an injury. Gives what came of it in a word, if anything did."""
    if not who.feels or who.has(UNCONSCIOUS.id) or not _fails(x, "shock", who, "No shock", UNCONSCIOUS.name):
        return ""
    x.affect(who, UNCONSCIOUS.begins(), PRONE.begins())
    return "unconscious"


def has_fainted(who: Contender) -> bool:
    """One who was put out for a set time just waits for it to pass."""
    effect = who.state.conditions.get(UNCONSCIOUS.id)
    return who.feels and effect is not None and not effect.amount


def try_to_wake(x: Exchange, who: Contender) -> None:
    if who.dead or not has_fainted(who):
        return
    dice, endurance = _dice(who), who.attributes["END"]
    if d6(dice).highest <= endurance:
        wake(x, who)
    elif dice <= endurance:
        wakes = x.roll("waking", "Shock roll to wake", d6(dice)) <= endurance
        x.say("waking", lambda: Words("Stirs" if wakes else "Still out", f"Against END {endurance}"))
        if wakes:
            wake(x, who)


def wake(x: Exchange, who: Contender) -> None:
    if x.follows("wakes", lambda: Words("Wakes", "", "good")):
        x.affect(who, UNCONSCIOUS.ends())
        if not who.has(IN_SHOCK.id) and _fails(x, "shock", who, "Clear-headed", IN_SHOCK.name):
            x.affect(who, IN_SHOCK.begins())


def healing_chance(who: Contender, rate: int, physician: int) -> Chance:
    """HM-F19. With no Endurance, the rate counts for nothing."""
    return Chance(rate * who.attributes.get("END", 0)).plus(divide_up(physician, 2), "physician")


def four_hours_in_shock(x: Exchange, who: Contender, physician: int) -> None:
    rate = FIRST_SHOCK_RATE + who.bonus(SHOCK_RATE)
    rate += _CHANGES[who.test(x, "in_shock", f"Shock at rate {rate}", healing_chance(who, rate, physician))]
    if rate <= 0:
        who.suffer(x, DEAD, "of shock")
    elif rate < _CURED_AT:
        who.suffer(x, in_shock_at(rate), "it goes on")
    elif x.follows("recovers", lambda: Words("Out of shock", f"The rate has reached {_CURED_AT}", "good")):
        x.affect(who, IN_SHOCK.ends())

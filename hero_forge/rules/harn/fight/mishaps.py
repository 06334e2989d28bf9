"""Rolls of several D6 that must not pass a figure: fumbles, stumbles and broken weapons among them."""

from dataclasses import replace
from functools import cache

from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Tone
from hero_forge.rules.harn.fight.arms import Arm
from hero_forge.rules.harn.fight.conditions import PRONE
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.injuries import POINTS_TO_A_LEVEL


@cache
def d6(number: int, plus: int = 0) -> Dice:
    return Dice.of(number, 6, plus)


def goes_over(
    x: Exchange, key: str, who: str, dice: Dice, figure: str, limit: int, spared: str, fate: str,
    tone: Tone = "bad",
) -> bool:  # fmt: skip
    """One consequence with its own roll, headed by what comes of it. Unticked, it spares its victim.

    Dice that can end only one way are not rolled.
    """
    if dice.highest <= limit:
        x.note(key, lambda: Words(spared, f"{who}: no roll, as {dice} cannot pass {figure} {limit}"))
        return False
    if dice.lowest > limit:
        return x.follows(
            key, lambda: Words(fate, f"{who}: no roll, as {dice} must pass {figure} {limit}", tone)
        )
    label = f"{key.capitalize()} roll"
    if not x.follows(key, lambda: Words(label, f"{who}: {dice} against {figure} {limit}")):
        return False
    total = x.roll(f"{key}.roll", f"{label} for {who}", dice)
    over = total > limit

    def words() -> Words:
        working = f"{who}: {dice} is {total}, {'over' if over else 'within'} {figure} {limit}"
        return Words(fate, working, tone) if over else Words(spared, working)

    x.say(key, words)
    return over


def _slips(
    x: Exchange, key: str, who: Contender, attribute: str, spared: str, fate: str, surely: bool
) -> bool:
    if attribute not in who.attributes:
        return False
    if surely:
        return x.follows(key, lambda: Words(fate, f"{who.name}: no roll at level 4 or 5", "bad"))
    dice = d6(3, who.penalty // POINTS_TO_A_LEVEL)
    return goes_over(x, key, who.name, dice, attribute, who.attributes[attribute], spared, fate)


def stumble(x: Exchange, who: Contender, surely: bool = False) -> str:
    """HM-F07. Gives what came of it in a few words, if anything did."""
    if who.has(PRONE.id) or not _slips(x, "stumble", who, "AGL", "No stumble", "Falls prone", surely):
        return ""
    x.affect(who, PRONE.begins())
    return "falls"


def fumble(x: Exchange, who: Contender, arm: Arm | None, surely: bool = False) -> str:
    """HM-F07. One who holds nothing stumbles instead."""
    if not arm or arm.kind == "natural":
        return stumble(x, who, surely)
    name = (arm.name if arm.kind != "thrown" else who.hero.items[arm.item].name).lower()
    if not _slips(x, "fumble", who, "DEX", "No fumble", f"Drops the {name}", surely):
        return ""
    x.affect(who, replace(arm.dropped(), name=f"{name.capitalize()} dropped").begins())
    return f"drops the {name}"


def fumble_with(x: Exchange, who: Contender, side: str, surely: bool) -> str:
    """HM-F16. The right hand has the weapon, and the left the shield or the rest of a two-handed weapon."""
    weapon, shield = who.right_hand, who.shield
    if not (weapon or shield):
        return stumble(x, who, surely)
    held = shield or (weapon if weapon and weapon.two_handed else None) if side == "left" else weapon
    return fumble(x, who, held, surely) if held else ""

"""The conditions of a fight, and what a wound does to the part that takes it."""

from functools import cache
from typing import NamedTuple

from hero_forge.engine.belongings.conditions import (
    ATTACK,
    DEAD,
    DODGE,
    IN_THE_SADDLE,
    PARRY,
    PRONE,
    UNCONSCIOUS,
    Condition,
    scaled,
)
from hero_forge.engine.dice import Dice

STRIKE_RANK, ACTIONS = "strike_rank", "actions"
"""What a condition may modify, besides rolls."""
SHIELD_ARM, WEAPON_ARM = "left_arm", "right_arm"

ON_THE_GROUND = Condition(
    PRONE, "prone", modifies=scaled(0.5, ATTACK, PARRY, DODGE),
    about="Fights at half chance, and is twice as easy to hit in melee.",
)  # fmt: skip
MOUNTED = Condition(
    IN_THE_SADDLE, "mounted", about="Gains 10 against those on foot, but no chance passes Ride."
)
UNAWARE = Condition(
    "unaware", "unaware", modifies=scaled(0, PARRY, DODGE), rounds=1, about="Cannot parry or dodge."
)
DEFENDING = Condition(
    "defending", "only defending", modifies=scaled(0, ATTACK), rounds=1, about="Gives up this round’s turn."
)
BLEEDING = Condition("bleeding", "bleeding", lasting=True, about="May lose a hit point at each round’s end.")


class Part(NamedTuple):
    """A hit location, with its figures read."""

    id: str
    name: str
    acts_as: str
    full: int  # hit points
    armour: Dice

    @property
    def is_limb(self) -> bool:
        return self.acts_as in ("arm", "leg")


class Injury(NamedTuple):
    word: str  # for the part's box on the figure
    conditions: tuple[Condition, ...]
    bleeds: bool = False
    fells: bool = False
    bleeds_besides: bool = False  # though its conditions do not say so, so that it has a line of its own


FATAL = Injury("destroyed", (DEAD,))
_HOLDS = {SHIELD_ARM: "cannot hold a shield", WEAPON_ARM: "drops its weapon"}


@cache
def disabled(part: Part, faints: bool = True, fights_on: bool = False) -> Injury:
    """RQ3-F13: at 0 or less."""
    if part.is_limb:
        return _lamed(part, "useless", bleeds=False)
    if part.acts_as == "head":
        return Injury("disabled", (UNCONSCIOUS if faints else _named(part, "disabled", ""),))
    down = part.acts_as == "chest" and not fights_on
    about = "Falls bleeding, and can do nothing." if down else "Falls bleeding, and cannot stand."
    return Injury("disabled", (_named(part, "disabled", about, down),), bleeds=True, fells=True)


@cache
def maimed(part: Part) -> Injury:
    return _lamed(part, "maimed", bleeds=True)


def _lamed(part: Part, word: str, bleeds: bool) -> Injury:
    fells = part.acts_as == "leg"
    result = "gives way" if fells else _HOLDS.get(part.id, "hangs limp")
    about = f"It bleeds, and {result}." if bleeds else f"It {result}."
    return Injury(word, (_named(part, word, about),), bleeds, fells)


def _named(part: Part, word: str, about: str, down: bool = False) -> Condition:
    return Condition(f"{part.id}_{word}", f"{part.name.lower()} {word}", down=down, lasting=True, about=about)

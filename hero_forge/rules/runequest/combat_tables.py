"""What comes of an attack and its defence, and of a fumble. Both RuneQuests borrow these."""

from collections.abc import Mapping
from typing import Literal

from hero_forge.engine.fight.chance import Level
from hero_forge.rules.shared.fumbles import Fumbles

Outcome = Literal["nothing", "blunted", "lands"]
"""A blow that is `blunted` lands less the points of what parried it."""
Matrix = Mapping[Level, tuple[Outcome, ...]]
"""By the attack's level, and then by the defence's, from a fumble up. No defence is a failed one."""

PARRIES: Matrix = {
    Level.CRITICAL: ("lands", "lands", "blunted", "blunted", "nothing"),
    Level.SPECIAL: ("lands", "lands", "blunted", "blunted", "nothing"),
    Level.SUCCESS: ("lands", "lands", "blunted", "blunted", "nothing"),
}
DODGES: Matrix = {
    Level.CRITICAL: ("lands", "lands", "lands", "lands", "nothing"),
    Level.SPECIAL: ("lands", "lands", "lands", "nothing", "nothing"),
    Level.SUCCESS: ("lands", "lands", "nothing", "nothing", "nothing"),
}

ATTACK_FUMBLES: Fumbles = {
    15: "idle next round",
    25: "idle for 1D3 rounds",
    40: "you trip",
    50: "weapon at your feet",
    60: "flung 1D10 m",
    65: "chipped by 1D10",
    75: "1D3 rounds at −30%",
    85: "you strike the closest ally (alone, read 41)",
    90: "the same, as a special (51)",
    98: "as a critical (61)",
    99: "two fumbles",
    100: "three fumbles",
}
PARRY_FUMBLES: Fumbles = {
    20: "idle next round",
    40: "you trip",
    50: "weapon or shield at your feet",
    60: "flung 1D10 m",
    75: "1D3 rounds at −30%",
    85: "the attack is no worse than a hit",
    90: "than a special",
    93: "it is a critical",
    98: "two fumbles",
    100: "three fumbles",
}

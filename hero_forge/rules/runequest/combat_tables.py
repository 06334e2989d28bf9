"""What comes of an attack and its defence, and of a fumble. Both RuneQuests borrow these."""

from collections.abc import Mapping
from typing import Literal

from hero_forge.rules.runequest.rolls import Level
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
    15: "lose a round",
    25: "lose 1D3 rounds",
    40: "fall",
    50: "drop the weapon",
    60: "it flies 1D10 m",
    65: "it loses 1D10 points",
    75: "−30% for 1D3 rounds",
    85: "hit the nearest friend (if none, as 41)",
    90: "a special on that friend (or as 51)",
    98: "a critical (or as 61)",
    99: "roll twice",
    100: "roll three times",
}
PARRY_FUMBLES: Fumbles = {
    20: "lose a round",
    40: "fall",
    50: "drop what you parried with",
    60: "it flies 1D10 m",
    75: "−30% for 1D3 rounds",
    85: "the foe scores at least a hit",
    90: "at least a special",
    93: "a critical",
    98: "roll twice",
    100: "roll three times",
}

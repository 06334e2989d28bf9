"""What comes of an attack and its defence, and of a fumble."""

from typing import Literal, NamedTuple

from hero_forge.rules.shared.fumbles import Fumbles

Blow = Literal["none", "hit", "unarmoured", "double", "pierce"]
"""`unarmoured` is a hit that armour does not stop, and `pierce` a double one that it does not."""


class Exchange(NamedTuple):
    blow: Blow
    riposte: bool = False
    attacker_wear: int = 0  # hit points that the attacking weapon loses
    parrier_wear: int = 0  # those that the parrying weapon or shield loses


DODGE_PENALTY = 30
"""For each earlier parry or Dodge in a round."""

EXCHANGES: dict[tuple[str, str], dict[str, Exchange]] = {
    ("parry", "critical"): {
        "impale": Exchange("none", riposte=True),
        "critical": Exchange("none", riposte=True),
        "success": Exchange("none", riposte=True, attacker_wear=2),
    },
    ("parry", "success"): {
        "impale": Exchange("unarmoured", parrier_wear=4),
        "critical": Exchange("hit", parrier_wear=4),
        "success": Exchange("none"),
    },
    ("dodge", "critical"): {
        "impale": Exchange("pierce"),
        "critical": Exchange("none"),
        "success": Exchange("none"),
    },
    ("dodge", "success"): {
        "impale": Exchange("pierce"),
        "critical": Exchange("hit"),
        "success": Exchange("none"),
    },
}
"""By the defence and its level, and then by the attack's level."""
UNDEFENDED = {"impale": Exchange("pierce"), "critical": Exchange("double"), "success": Exchange("hit")}
"""Also where the defence fails or fumbles."""

MELEE_FUMBLES: Fumbles = {
    6: "lose your next parry",
    12: "lose your next attack",
    18: "lose both",
    24: "no attacks for 1D3 rounds",
    28: "shield skill halved until mended",
    32: "your next attack misses",
    36: "weapon dropped: 5 ranks",
    40: "weapon flies 1D4 yards",
    43: "only parry for 2 rounds",
    46: "weapon or shield, not both, this fight",
    49: "no attack next round, unless helmeted",
    52: "knocked down",
    55: "attack and parry halved for a round",
    58: "helmet lost (with none, as 53)",
    62: "weapon breaks",
    65: "shield or parrying weapon breaks",
    68: "lose 1 APP",
    71: "Move halved this fight",
    74: "finger lost: −10 to weapon or shield skills",
    77: "weapon stuck until you roll STR × 3",
    80: "Dodge halved until treated",
    83: "boot lost",
    86: "Move 4 and no Dodge, Ride or Swim, unless you use a large shield",
    89: "attack and parry halved until treated",
    92: "armour −1 until mended",
    95: "armour −2 this fight",
    97: "hit a friend or yourself, by Luck",
    99: "roll twice",
    100: "roll three times",
}
"""On D100."""
SPARED_BY_A_SHIELD = range(33, 47)
"""The rolls that do nothing to one who was parrying with a shield."""

MISSILE_FUMBLES: Fumbles = {
    1: "no shot",
    2: "no shot, and the missile is spoilt",
    3: "shoot last this round",
    4: "attack a random friend, with no bonus or defence",
    5: "weapon useless for 1D4 rounds",
    6: "out of ammunition: 1D3 rounds to fetch more",
}
"""On 1D6."""

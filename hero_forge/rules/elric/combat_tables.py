"""What comes of an attack and its defence, and of a fumble."""

from typing import Literal, NamedTuple

Blow = Literal["none", "hit", "unarmoured", "double", "pierce"]
"""`unarmoured` is a hit that armour does not stop, and `pierce` a double one that it does not."""


class Exchange(NamedTuple):
    blow: Blow
    riposte: bool = False
    attacker_wear: int = 0  # hit points that the attacking weapon loses
    parrier_wear: int = 0  # those that the parrying weapon or shield loses


class Fumble(NamedTuple):
    low: int
    high: int
    result: str
    spares_shield: bool = False  # nothing happens to one who was parrying with a shield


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

MELEE_FUMBLES = (
    Fumble(1, 6, "lose your next parry"),
    Fumble(7, 12, "lose your next attack"),
    Fumble(13, 18, "lose both"),
    Fumble(19, 24, "no attacks for 1D3 rounds"),
    Fumble(25, 28, "shield skill halved until mended"),
    Fumble(29, 32, "your next attack misses"),
    Fumble(33, 36, "weapon dropped: 5 ranks", spares_shield=True),
    Fumble(37, 40, "weapon flies 1D4 yards", spares_shield=True),
    Fumble(41, 43, "only parry for 2 rounds", spares_shield=True),
    Fumble(44, 46, "weapon or shield, not both, this fight", spares_shield=True),
    Fumble(47, 49, "no attack next round, unless helmeted"),
    Fumble(50, 52, "knocked down"),
    Fumble(53, 55, "attack and parry halved for a round"),
    Fumble(56, 58, "helmet lost (with none, as 53)"),
    Fumble(59, 62, "weapon breaks"),
    Fumble(63, 65, "shield or parrying weapon breaks"),
    Fumble(66, 68, "lose 1 APP"),
    Fumble(69, 71, "Move halved this fight"),
    Fumble(72, 74, "finger lost: −10 to weapon or shield skills"),
    Fumble(75, 77, "weapon stuck until you roll STR × 3"),
    Fumble(78, 80, "Dodge halved until treated"),
    Fumble(81, 83, "boot lost"),
    Fumble(84, 86, "Move 4 and no Dodge, Ride or Swim, unless you use a large shield"),
    Fumble(87, 89, "attack and parry halved until treated"),
    Fumble(90, 92, "armour −1 until mended"),
    Fumble(93, 95, "armour −2 this fight"),
    Fumble(96, 97, "hit a friend or yourself, by Luck"),
    Fumble(98, 99, "roll twice"),
    Fumble(100, 100, "roll three times"),
)
"""On D100."""

MISSILE_FUMBLES = (
    Fumble(1, 1, "no shot"),
    Fumble(2, 2, "no shot, and the missile is spoilt"),
    Fumble(3, 3, "shoot last this round"),
    Fumble(4, 4, "attack a random friend, with no bonus or defence"),
    Fumble(5, 5, "weapon useless for 1D4 rounds"),
    Fumble(6, 6, "out of ammunition: 1D3 rounds to fetch more"),
)
"""On 1D6."""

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
    6: "Off guard: skip one parry",
    12: "Off balance: skip one attack",
    18: "Skip one parry and one attack",
    24: "1D3 rounds before you can attack",
    28: "Shield at half skill till it is repaired",
    32: "Your coming blow will go wide",
    36: "Weapon falls; 5 ranks to pick it up",
    40: "Weapon lands 1D4 yards off",
    43: "Spend 2 rounds just parrying",
    46: "Weapon or shield: pick one for this fight",
    49: "Bareheaded? Skip next round’s attack",
    52: "You are thrown off your feet",
    55: "One round at half attack and parry",
    58: "Helmet comes off; bareheaded, see 53",
    62: "Your weapon snaps",
    65: "Your shield, or what parries, shatters",
    68: "Scarred: APP −1",
    71: "Finish the fight at half Move",
    74: "A finger goes: weapon or shield skills −10",
    77: "Roll STR × 3 to pull your weapon free",
    80: "Half Dodge till a healer helps",
    83: "One boot comes off",
    86: "Without a large shield: Move is 4, and you cannot Dodge, Ride or Swim",
    89: "As 53, but till a healer helps",
    92: "Armour stops 1 less till it is repaired",
    95: "Armour stops 2 less while the fight lasts",
    97: "Strike an ally or yourself: Luck decides",
    99: "Two more fumbles",
    100: "Three more fumbles",
}
"""On D100."""
SPARED_BY_A_SHIELD = range(33, 47)
"""The rolls that do nothing to one who was parrying with a shield."""

MISSILE_FUMBLES: Fumbles = {
    1: "You fail to loose",
    2: "You fail to loose, and ruin the missile",
    3: "Everyone else acts before you shoot",
    4: "Shoot a random ally: no bonus, no defence",
    5: "1D4 rounds to put your weapon right",
    6: "None left: a refill takes 1D3 rounds",
}
"""On 1D6."""

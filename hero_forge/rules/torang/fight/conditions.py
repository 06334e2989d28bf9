"""What harm, fumbles and the gamemaster can do to a fighter."""

from functools import cache
from typing import NamedTuple

from hero_forge.engine.belongings.conditions import (
    DEAD,
    DODGE,
    EVERY_ROLL,
    PARRY,
    PRONE,
    UNCONSCIOUS,
    Condition,
    scaled,
    shifted,
)
from hero_forge.rules.torang.wounds import MAJOR

ROUNDS_A_MINUTE = 6
PHYSICAL = "physical"
"""What a condition names to change every roll that is made with the body."""
SHAKEN = "shaken"

DYING = Condition("dying", "Dying", down=True, about="A mortal wound bleeds until it is stabilised.")
STABLE = Condition("stable", "Mortal wound", down=True, about="It does not bleed, but needs surgery.")
SENSELESS = Condition(UNCONSCIOUS.id, UNCONSCIOUS.name, down=True, about="No hit points are left.")
GIVEN_UP = Condition("given_up", "Given up", down=True, about="The will to go on is gone.")
COLLAPSED = Condition("collapsed", "Collapsed", down=True, about="No magic points are left.")
POSSESSED = Condition("possessed", "Possessed", down=True, lasting=True, about="A spirit has the body.")
MAJOR_WOUND = Condition(MAJOR, "Major Wound", about="It has not been treated.")
OVERLOADED = Condition("overloaded", "Overloaded", about="The gamemaster sets any penalty.")
OFF_GUARD = Condition("off_guard", "Off guard", rounds=1, about="No more defences in this round.")

_UNAWARE = Condition("unaware", "Unaware", modifies=scaled(0, PARRY, DODGE), about="Cannot parry or dodge.")
_PRONE = Condition(
    PRONE,
    "Prone",
    modifies=shifted(-20, PHYSICAL),
    about="−20 to physical actions. The figure is a stand-in.",
)
KNOWN = _PRONE, _UNAWARE, UNCONSCIOUS, POSSESSED, DEAD


class Hindrances(NamedTuple):
    """TOR-F14, and its like for Determination (TOR-F20). They add up."""

    hampered: Condition
    badly_hurt: Condition
    shaken: Condition
    in_doubt: Condition


@cache
def hindrances(penalty: int) -> Hindrances:
    body, mind = shifted(-penalty, PHYSICAL), shifted(-penalty, EVERY_ROLL)
    return Hindrances(
        Condition(
            "hampered", "Hampered", modifies=body, about=f"−{penalty} to physical actions until treated."
        ),
        Condition("badly_hurt", "Badly hurt", modifies=body, about=f"−{penalty} to physical actions."),
        Condition(SHAKEN, "Shaken", modifies=mind, about=f"−{penalty} to every action in this encounter."),
        Condition("in_doubt", "In doubt", modifies=mind, about=f"−{penalty} to every action."),
    )

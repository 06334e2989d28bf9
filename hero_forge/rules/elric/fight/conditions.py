"""What a fighter can be suffering from."""

from hero_forge.engine.belongings.conditions import (
    ATTACK,
    DODGE,
    FOE_ATTACK,
    PARRY,
    PRONE,
    Condition,
    scaled,
    shifted,
)

SHIELD, MISSILE = "shield", "missile"
"""What a condition names to change every use of a shield, or of a weapon that is thrown or shot."""
AIM = "aim"
"""As ATTACK, but an attack that it brings to nothing is still made."""
VENOM, PARALYSIS = "venom", "paralysis"
"""The potency of a dose that has yet to take hold."""

DYING = Condition(
    "dying", "Dying", down=True, lasting=True, about="Dead unless at 1 hit point by next round’s end."
)
FADING = Condition("fading", "Fading", about="Faints when these rounds run out.")
DRAINED = Condition("drained", "Drained", down=True, lasting=True, about="No magic points are left.")
PARALYSED = Condition("paralysed", "Paralysed", down=True, lasting=True, about="The venom has taken hold.")
STUNNED = Condition("stunned", "Stunned", modifies=scaled(0, ATTACK), rounds=2, about="Cannot attack.")
FALLEN = Condition(
    PRONE,
    "Prone",
    modifies=(*scaled(0.5, ATTACK, DODGE), *shifted(20, FOE_ATTACK)),
    about="Attacks and dodges at half; foes add 20.",
)
UNAWARE = Condition("unaware", "Unaware", modifies=scaled(0, PARRY, DODGE), about="Cannot parry or dodge.")

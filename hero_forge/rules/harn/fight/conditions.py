"""The states that a fight leaves people in."""

from dataclasses import replace

from hero_forge.engine.belongings import conditions
from hero_forge.engine.belongings.conditions import EVERY_ROLL, Condition, Modifier

PRONE = Condition(
    conditions.PRONE, "Prone", about="Foes attack and defend more easily. To rise takes a turn."
)
UNAWARE = Condition("unaware", "Unaware", about="Must Ignore the next attack.")
UNCONSCIOUS = replace(conditions.UNCONSCIOUS, about="A shock roll to wake, at the end of each round.")
POISONED = Condition("poisoned", "Poisoned", lasting=True, about="The gamemaster rules on the venom.")
BLEEDING = Condition(
    "bleeding/", "Bleeding", lasting=True, about="1 blood a minute, until Physician stops it."
)
"""The id of the wound, if there is one, follows its own."""

SHOCK_RATE = "shock_rate"
"""What a modifier names to move the healing rate of shock."""
FIRST_SHOCK_RATE = 5
IN_SHOCK = Condition(
    "in_shock", "In shock", modifies=(Modifier(EVERY_ROLL, times=0), Modifier("move", times=0.5)),
    down=True, lasting=True, about="No skill or defence, and half Mobility. Roll every 4 hours.",
)  # fmt: skip


def in_shock_at(rate: int) -> Condition:
    modifies = *IN_SHOCK.modifies, Modifier(SHOCK_RATE, rate - FIRST_SHOCK_RATE)
    return replace(IN_SHOCK, name=f"In shock, rate {rate}", modifies=modifies)


def bleeding_from(wound: str, place: str) -> Condition:
    return replace(BLEEDING, id=BLEEDING.id + wound, name=f"{place} bleeding")


def lost(spot: str, place: str, how: str) -> Condition:
    return Condition(
        f"lost/{spot}", f"{place} {how}", lasting=True, about="The gamemaster rules on the loss."
    )

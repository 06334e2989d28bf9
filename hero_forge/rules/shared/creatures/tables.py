"""The rows of a bestiary. A game's subclasses add its characteristics, and any figures of its own."""

from typing import Annotated

from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.tables.marks import DiceSum, Entries, Natural, OneOf, Pattern, Refers
from hero_forge.engine.tables.rows import Row

MOUNT = "mount"
BODILESS = "bodiless"
"""No blow can touch it."""
NEVER_DEFENDS = "never_defends"
UNFEELING = "unfeeling"
"""It does not bleed, tire, faint or take poison."""
TRAITS = MOUNT, BODILESS, NEVER_DEFENDS, UNFEELING
SKILL = Pattern(r"[^0-9]+ [0-9]{1,3}%?", "Dodge 45")


class CreatureRow(Row):
    """A column of dice for each characteristic follows. One that is empty is lacking."""

    move: Natural = 0
    armour: DiceSum = "0"  # its own hide
    worn: DiceSum = "0"
    skills: Annotated[Entries, SKILL] = ()
    traits: Annotated[Entries, OneOf(*TRAITS)] = ()


class AttackRow(Row):
    """Only a weapon of the kind `melee` or `shield` parries."""

    creature: Annotated[str, Refers("creatures", owner=True)]
    kind: WeaponKind = "natural"
    chance: Natural
    damage: DiceSum = "0"
    bonus: Annotated[str, OneOf("full", "half", "none")] = "full"  # its share of the damage bonus
    points: Natural = 0
    range: str = ""
    shots: Natural = 0  # that it carries, of a weapon that is shot or thrown
    venomous: bool = False

"""The rows of a bestiary. A game's subclasses add its characteristics, and any figures of its own."""

from typing import Annotated, Literal

from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.tables.bestiary import BODILESS, MOUNT, NEVER_DEFENDS, UNFEELING
from hero_forge.engine.tables.marks import DiceSum, Entries, Natural, OneOf, Pattern, Refers
from hero_forge.engine.tables.rows import Row, Status

__all__ = [
    "BODILESS",
    "MOUNT",
    "NEVER_DEFENDS",
    "SKILL",
    "TRAITS",
    "UNFEELING",
    "AttackRow",
    "CreatureRow",
    "UsualCreatureRow",
]

TRAITS = MOUNT, BODILESS, NEVER_DEFENDS, UNFEELING
TRAIT_WORDS = {
    MOUNT: "It can be ridden.",
    BODILESS: "No blow can touch it.",
    NEVER_DEFENDS: "It never defends itself.",
    UNFEELING: "It does not bleed, tire, faint or take poison.",
}
SKILL = Pattern(r"[^0-9]+ [0-9]{1,3}%?", "Dodge 45")
_OrOwn = Literal[Status, "own"]  # unlike other tables' rows, a campaign's may be the gamemaster's own


class CreatureRow(Row):
    """A column of dice for each characteristic follows. One that is empty is lacking."""

    status: _OrOwn
    move: Natural = 0
    armour: DiceSum = "0"  # its own hide
    worn: DiceSum = "0"
    skills: Annotated[Entries, SKILL] = ()
    traits: Annotated[Entries, OneOf(*TRAITS)] = ()


class UsualCreatureRow(CreatureRow):
    """With the six characteristics that most games share."""

    STR: DiceSum = ""
    CON: DiceSum = ""
    SIZ: DiceSum = ""
    INT: DiceSum = ""
    POW: DiceSum = ""
    DEX: DiceSum = ""


class AttackRow(Row):
    """Only a weapon of the kind `melee` or `shield` parries."""

    status: _OrOwn
    creature: Annotated[str, Refers("creatures", owner=True)]
    kind: WeaponKind = "natural"
    chance: Natural
    damage: DiceSum = "0"
    bonus: Annotated[str, OneOf("full", "half", "none")] = "full"  # its share of the damage bonus
    points: Natural = 0
    range: str = ""
    shots: Natural = 0  # that it carries, of a weapon that is shot or thrown
    venomous: bool = False

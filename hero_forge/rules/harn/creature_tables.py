"""The tables of creatures and their attacks."""

from typing import Annotated, Any, Literal

from hero_forge.engine.tables.marks import DiceSum, Natural, OneOf, Refers
from hero_forge.engine.tables.table import TableFile
from hero_forge.rules.harn.fight_tables import BODY_PLANS, HUMANOID
from hero_forge.rules.shared.creatures.tables import AttackRow, CreatureRow


class BeastRow(CreatureRow):
    """Any `move` is its Mobility. Its hide is given by aspect; `armour` and `worn` add to every aspect."""

    STR: DiceSum = ""
    END: DiceSum = ""
    DEX: DiceSum = ""
    AGL: DiceSum = ""
    SPD: DiceSum = ""
    WIL: DiceSum = ""
    blunt: Natural = 0
    edge: Natural = 0
    point: Natural = 0
    fire: Natural = 0
    plan: Annotated[str, Refers("body_plans", column="plan"), OneOf(HUMANOID)] = HUMANOID
    brittle: bool = False  # whether an injury of level 4 or 5 breaks the part


class BeastAttack(AttackRow):
    """Its `damage` is a blow of one die, and a plain number is added to a D6. `points` are its quality."""

    aspect: Literal["blunt", "edge", "point", "fire"] = "blunt"


CREATURES = TableFile("creatures", BeastRow, "Creatures")
CREATURE_ATTACKS = TableFile("creature_attacks", BeastAttack, "Creatures’ attacks")

CREATURE_TABLES: list[TableFile[Any]] = [CREATURES, CREATURE_ATTACKS, BODY_PLANS]

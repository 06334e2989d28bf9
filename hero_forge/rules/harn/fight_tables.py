"""The tables of an exchange of blows, of the care of injuries, and of beasts' bodies."""

from typing import Annotated, Any, Literal

from hero_forge.engine.tables.marks import Entries, Length, Pattern, Refers, Within
from hero_forge.engine.tables.rows import RangeRow, Row
from hero_forge.engine.tables.table import Ranges, TableFile
from hero_forge.rules.harn.tables import InjuryCodes, Severing

HUMANOID = "humanoid"
"""The body plan that the tables of locations and strikes describe."""
_OUTCOME = Pattern(r"[ADB][1-9FS]|TA|Block|miss|wild", "A2")
_ByDefence = Annotated[Entries, _OUTCOME, Length(4)]  # for CF, MF, MS and CS


class Outcomes(Row):
    """Its id is the attack's level of success."""

    block: _ByDefence
    dodge: _ByDefence
    ignore: Annotated[str, _OUTCOME]


class MeleeOutcomes(Outcomes):
    counterstrike: _ByDefence


class CombatModifier(Row):
    amount: Annotated[int, Within(-100, 100)]


class AimedStrike(RangeRow):
    aim: Literal["high", "low"]
    location: Annotated[str, Refers("locations")]


class Treatment(Row):
    """Its id is an aspect. Each list is for a minor, a serious and a grievous injury."""

    bonuses: Annotated[Entries, Pattern(r"-?[0-9]{1,2}", "20"), Length(3)]  # to Physician
    rates: Annotated[Entries, Pattern(r"[1-7]", "4"), Length(3)]  # of healing, before treatment


class BeastPart(RangeRow):
    plan: str
    plan_name: str = ""
    paired: bool = False  # an odd roll is the left one
    injuries: InjuryCodes
    limb_roll: Literal["", "fumble", "stumble"] = ""
    severing: Severing = ""


MELEE_MATRIX = TableFile("melee_matrix", MeleeOutcomes, "Attack and defence in melee", fixed=True)
MISSILE_MATRIX = TableFile("missile_matrix", Outcomes, "Attack and defence with missiles", fixed=True)
COMBAT_MODIFIERS = TableFile("combat_modifiers", CombatModifier, "Combat modifiers", fixed=True)
AIMED_STRIKES = TableFile(
    "aimed_strikes",
    AimedStrike,
    "High and low strikes",
    ranges=(Ranges(per="aim", rolled=False),),
    fixed=True,
)
TREATMENT = TableFile("treatment", Treatment, "Treatment", fixed=True)
BODY_PLANS = TableFile(
    "body_plans", BeastPart, "Creatures’ bodies", ranges=(Ranges(per="plan", rolled=False),)
)

FIGHT_TABLES: list[TableFile[Any]] = [
    MELEE_MATRIX,
    MISSILE_MATRIX,
    COMBAT_MODIFIERS,
    AIMED_STRIKES,
    TREATMENT,
]

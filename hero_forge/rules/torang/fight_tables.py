"""The tables of a fight and of the bestiary. The game's own chapters are not to hand, so all are borrowed."""

from typing import Annotated, Any, Literal, NamedTuple

from hero_forge.engine.belongings.conditions import MODIFIER
from hero_forge.engine.tables.marks import DiceSum, Entries, Natural, Notation, Pattern, Positive, Refers
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Ranges, TableFile, Tables
from hero_forge.rules.shared.creatures.tables import AttackRow, UsualCreatureRow
from hero_forge.rules.shared.fumbles import Fumble

LEVELS = "critical", "success", "failure", "fumble"
Blow = Literal["miss", "stopped", "hit", "critical hit"]


class MatrixRow(Row):
    """A level of attack, with what comes of it against each level of defence. To make none is to fail."""

    critical: Blow
    success: Blow
    failure: Blow
    fumble: Blow

    def against(self, defence: str) -> Blow:
        blow: Blow = getattr(self, defence)
        return blow

    @property
    def misses(self) -> bool:
        """Whatever the defence, so that none is rolled."""
        return self.critical == self.success == self.failure == self.fumble == "miss"


class FumbleRow(Fumble):
    kind: Literal["attack", "defence"]
    ends_defence: bool = False  # for the rest of the round


class FigureRow(Row):
    amount: Positive


class MissileRange(Row):
    reach: Positive  # times the listed range
    divisor: Positive  # of the chance


class ShieldRow(Row):
    """One that is large enough to hide behind, and to parry what is thrown."""

    id: Annotated[str, Refers("weapons", owner=True)]
    cover: Natural  # it comes off the chance of a shot at its bearer


class Treatment(Row):
    heals: DiceSum = "0"  # for surgery, the hit points that it leaves


class BeastRow(UsualCreatureRow):
    CHA: DiceSum = ""
    damage_bonus: DiceSum = ""  # in place of the one that its STR and SIZ give
    regenerates: DiceSum = "0"  # hit points in each round


class BeastAttack(AttackRow):
    """The columns for venom count only if it is `venomous`."""

    weapon: Annotated[str, Refers("weapons")] = ""  # the listed one that it is, for its hands and its cover
    venom: DiceSum = ""  # its strength, if that is not the creature's CON
    venom_leaves: str = ""  # the name of a condition, for one who fails to resist
    venom_modifies: Annotated[Entries, Pattern(MODIFIER, "CON -4"), Notation.MODIFIER] = ()
    venom_fells: bool = False
    venom_minutes: DiceSum = "0"  # that the condition lasts. With 0, it lasts until it is ended.


MATRIX = TableFile("attack_matrix", MatrixRow, "Attack and defence", fixed=True)
FUMBLES = TableFile(
    "fumbles", FumbleRow, "Fumbles", ranges=(Ranges(per="kind"),), named=("lost_attack", "lost_guard")
)
FIGURES = TableFile("fight_figures", FigureRow, "Figures of a fight", fixed=True)
RANGES = TableFile("missile_ranges", MissileRange, "Missile ranges", fixed=True)
SHIELDS = TableFile("shields", ShieldRow, "Shields against missiles")
TREATMENTS = TableFile("treatments", Treatment, "Treatments", fixed=True)
CREATURES = TableFile("creatures", BeastRow, "Creatures")
CREATURE_ATTACKS = TableFile("creature_attacks", BeastAttack, "Creatures’ attacks")

FIGHT_TABLES: list[TableFile[Any]] = [
    MATRIX, FUMBLES, FIGURES, RANGES, SHIELDS, TREATMENTS, CREATURES, CREATURE_ATTACKS,
]  # fmt: skip


class Figures(NamedTuple):
    """Named as the rows of `fight_figures` are."""

    further_defence: int
    hindrance: int
    rest: int


def fight_figures(tables: Tables) -> Figures:
    return Figures(*(tables[FIGURES][id].amount for id in Figures._fields))

"""The rows of the tables that a fight looks up, and of the bestiary."""

from typing import Annotated, Literal

from hero_forge.engine.tables.marks import DiceSum, Entries, Natural, Positive, Refers
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import BANDS, TableFile
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.shared.creatures.tables import AttackRow, UsualCreatureRow
from hero_forge.rules.shared.fumbles import Fumble

IMPALE, CRITICAL, SUCCESS = GRADES = "impale", "critical", "success"
"""Of an attack that succeeds."""
UNDEFENDED = "undefended"
ANSWERS = {
    "critical_parry": "Critical parry",
    "parry": "Parry",
    "critical_dodge": "Critical dodge",
    "dodge": "Dodge",
    UNDEFENDED: "Failed, or no defence",
}


class Clash(Row):
    """Its id joins one of GRADES to one of ANSWERS."""

    blow: Literal["none", "hit", "unarmoured", "double", "pierce"]  # the last is doubled and unarmoured
    riposte: bool = False
    attacker_wear: Natural = 0  # hit points that the attacking weapon loses
    parrier_wear: Natural = 0  # those that the parrying weapon or shield loses

    @property
    def doubles(self) -> bool:
        return self.blow in ("double", "pierce")

    @property
    def armoured(self) -> bool:
        return self.blow in ("hit", "double")


class Mishap(Fumble):
    """`amount` is the yards of a fling, the APP of a scar, the skill of a finger, the multiple of STR that
    frees what is stuck, or the number of further rolls."""

    mishap: Literal[
        "", "drop", "fling", "stick", "fall", "helmet", "break weapon", "break shield", "scar", "finger",
        "wild blow", "wild shot", "late", "again",
    ] = ""  # fmt: skip
    amount: DiceSum = "0"
    ended_by: Literal["", "physik", "mending"] = ""
    spared_by: Literal["", "shield parry", "large shield", "helmet"] = ""
    also: Annotated[Entries, Refers("melee_fumbles")] = ()  # rows whose conditions it gives
    otherwise: Annotated[str, Refers("melee_fumbles")] = ""  # whose condition, for one with no helmet to lose
    keeps_missile: bool = False


class RangeBand(Row):
    reach: Natural  # in multiples of the weapon's range. With 0, it is a third of DEX in yards.
    percent: Positive  # of the skill

    def yards(self, weapons_range: int, dexterity: int) -> int:
        return self.reach * weapons_range if self.reach else divide_up(dexterity, 3)


class Cover(Row):
    """Its id is a shield's."""

    chance: Natural  # to stop a missile
    large: bool = False


class Healing(Row):
    dice: DiceSum


class BeastRow(UsualCreatureRow):
    APP: DiceSum = ""
    routine: Annotated[Entries, Refers("creature_attacks")] = ()  # a round's attacks, if more than one
    magic_points: Natural = 0  # besides its POW
    shatters: Natural = 0  # the chance for each point of a wound. An ordinary thrust misses such a frame.
    halves_blows: bool = False


class BeastAttack(AttackRow):
    impales: bool = False
    weapon: Annotated[str, Refers("weapons")] = ""  # that gives it its length and hands
    occasional: bool = False  # it needs an opening, so it is never the usual attack
    paralyses: bool = False  # what its venom does in place of harm
    power: Literal["", "drain", "howl"] = ""  # a resistance roll in place of a blow
    costs: DiceSum = "0"  # in magic points


EXCHANGES = TableFile("exchanges", Clash, "Attack and defence", fixed=True)
MELEE_FUMBLES = TableFile("melee_fumbles", Mishap, "Fumbles", ranges=BANDS)
MISSILE_FUMBLES = TableFile("missile_fumbles", Mishap, "Missile fumbles", ranges=BANDS)
RANGES = TableFile("ranges", RangeBand, "Missile ranges", fixed=True)
SHIELD_COVER = TableFile("shield_cover", Cover, "Shields against missiles")
HEALING = TableFile("healing", Healing, "Healing", fixed=True)
CREATURES = TableFile("creatures", BeastRow, "Creatures", named=("horse",))
CREATURE_ATTACKS = TableFile("creature_attacks", BeastAttack, "Creatures’ attacks")

FIGHT_FILES = (
    CREATURES, CREATURE_ATTACKS, EXCHANGES, HEALING, MELEE_FUMBLES, MISSILE_FUMBLES, RANGES, SHIELD_COVER,
)  # fmt: skip

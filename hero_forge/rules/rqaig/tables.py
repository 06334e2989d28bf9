"""The rows of the game's tables."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator

from hero_forge.engine.tables.marks import (
    LARGE,
    METRES,
    DiceSum,
    Entries,
    IsDice,
    Length,
    Natural,
    OneOf,
    Pattern,
    Positive,
    Refers,
    Within,
)
from hero_forge.engine.tables.rows import RangeRow, Row
from hero_forge.engine.tables.table import BANDS, TableFile
from hero_forge.rules.runequest.tables import BODY_PLANS, FIGHT_TABLES, Beast, BeastAttack, WeaponUse
from hero_forge.rules.shared.kits import CONTENTS, KitRow
from hero_forge.rules.shared.names import NameParts
from hero_forge.rules.shared.spells import DescribedSpell

_LIST = BeforeValidator(lambda cell: cell.split(";") if isinstance(cell, str) else cell)
ByLevel = Annotated[tuple[int, ...], _LIST]
"""One number for each level of experience, from Novice up."""
Cost = Annotated[str, Pattern(r"[1-9][0-9]?[ABC]", "2B")]
"""In wealth choices, such as 2B. Empty is not for sale."""
Lunars = Annotated[Fraction, LARGE]
"""A price in coin. 0 is not for sale."""

SkillList = Annotated[
    Entries,
    Refers("skills", "specialties", shown=True),
    Refers("weapons", prefix="attack_", shown=True),
    Refers("weapons", prefix="parry_", shown=True),
    Pattern(r"(?P<id>\w+)(:(any|melee|missile))?", "lore:any"),
]
Possessions = Annotated[Entries, Refers("weapons", "armour", "goods", shown=True)]
_FORMS = OneOf("spirit", "divine", "sorcery")


class Level(Row):
    percent: int
    age: int


class Species(Row):
    dice: Annotated[Entries, IsDice(), Length(7)]  # STR, CON, SIZ, INT, POW, DEX, APP
    gait: Annotated[str, Refers("gaits")]
    natural_weapons: Annotated[Entries, Refers("weapons")] = ("brawl",)  # they need no training to be listed
    never_rides: bool = False


class Gait(Row):
    divisor: Positive


class LocationRow(Row):
    rolls: str
    share: Annotated[Fraction, Within(0, 1)]

    @property
    def melee_and_missile(self) -> tuple[str, str]:
        """The cell holds both, the second in brackets."""
        melee, _, missile = self.rolls.replace("-", "–").partition("(")
        return melee.strip(), missile.strip(") ") or melee.strip()


class Category(Row):
    weights: Annotated[Annotated[tuple[Fraction, ...], _LIST], Length(7)]  # in the order of Species.dice
    constant: int
    experience: bool


class StrikeRank(RangeRow):
    dex: int
    siz: int


class Standing(Row):
    magic: str
    renown: str


class MagicLevel(Row):
    cult_magic_points: int
    divine_magic_points: int
    spirit_magic_points: int
    spirit_max_spell_size: int
    spirit_magic_power: int
    sorcery_spell_slots: int
    sorcery_skill_percent: int
    enchantment_pow: int


class WealthLevel(Row):
    a: int
    b: int
    c: int


class SkillRow(Row):
    category: Annotated[str, Refers("categories")]
    family: bool  # each specialty is a skill of its own
    base: int = 0
    cost: Annotated[Fraction, Within(0, 100)]
    varies: bool  # the cost is marked v
    subskills: bool  # the cost is marked s


class Specialty(Row):
    skill: Annotated[str, Refers("skills", owner=True)]
    cultures: Annotated[Entries, Refers("cultures")] = ()  # where autofill thinks it usual
    creature: Annotated[str, Refers("creatures")] = ""  # of Ride: what such a mount is in a fight


class Culture(Row):
    language: str = ""  # the id of a specialty of Speak Other Language, or the end of it
    free_skills: SkillList  # one such as `ride:any` is chosen with the profession's basic skills
    forms: Annotated[Entries, _FORMS]
    schools: Annotated[Entries, Refers("schools")] = ()
    weapons: Annotated[Entries, Refers("weapons", shown=True)]
    deities: Annotated[Entries, Refers("cults")] = ()
    possessions: Possessions


class School(Row):
    spells: Annotated[Entries, Refers("sorcery_spells")] = ()  # none listed is all


class Profession(Row):
    """A skill is listed by id, or as `lore:any`, `attack:melee` or `attack:missile`."""

    cultures: Annotated[Entries, Refers("cultures")]
    general: bool
    magic: Annotated[ByLevel, Length(5), Within(0, 6)]
    wealth: Annotated[ByLevel, Length(5), Within(0, 6)]
    renown: Annotated[ByLevel, Length(5), Within(0, 6)]
    choices: Annotated[Fraction, Within(0, 100)]
    basic: SkillList
    optional: SkillList
    costs: Annotated[
        Entries, Refers("skills", "specialties"), Pattern(r"(?P<id>\w+)=[1-9](/[1-9])?", "dodge=1")
    ] = ()  # such as dodge=1, in place of the skill's usual cost
    deities: Annotated[Entries, Refers("cults")] = ()
    forms: Annotated[Entries, _FORMS] = ()
    high_magic: bool
    shaman: bool
    kit: Possessions = ()  # what autofill likes to buy
    group: str = ""  # its heading in the wizard's list


class Cult(Row):
    shamanic: bool
    skills: SkillList
    cult_magic: Annotated[Entries, Refers("battle_spells")] = ()  # none listed is all
    limits: Annotated[
        Entries, Refers("battle_spells"), Pattern(r"(?P<id>\w+)=[0-9]{1,2}(/[0-9]{1,2}){2}", "heal=4/6/8")
    ] = ()  # such as heal=4/6/8, for lay member, initiate and priest
    divine_magic: Annotated[Entries, Refers("divine_spells")]
    reserved: Annotated[Entries, Refers("divine_spells")] = ()  # divine spells for acolytes and priests only
    associates: Annotated[Entries, Refers("cults")] = ()
    peaceful: bool = False  # its members are sworn to harm no one


class SpellRow(DescribedSpell):
    enchantment: bool
    subject: str = ""  # what each caster's spell is for one of, such as "substance"
    usual_subjects: Entries = ()


class BattleSpell(SpellRow):
    points: Natural = 0  # 0 is variable


class DivineSpell(SpellRow):
    points: Positive
    common: bool
    stacks: bool = False  # more points may go into one casting


class SorcerySpell(SpellRow):
    high: bool


class Possession(Row):
    cost: Cost = ""


class Goods(Possession):
    kind: Literal["gear", "ammunition", "mount"] = "gear"
    price: Lunars = Fraction(0)
    ridden: bool = False
    after_beast: str = ""  # with these words, a mount is named for the beast that its owner can ride
    creature: Annotated[str, Refers("creatures")] = ""  # what a mount is in a fight


class WeaponRow(Possession):
    kind: Literal["melee", "shield", "missile", "thrown", "unarmed"]
    base: int
    damage: DiceSum = ""
    strike_rank: int | None = None
    min_str: int = 0
    min_dex: int = 0
    hit_points: int = 0
    range: Annotated[int, METRES] = 0
    ammunition: str = ""  # the name of what it shoots


class Armour(Possession):
    points: Natural
    covers: Annotated[Entries, Refers("locations")] = ()  # none listed is all
    price: Lunars = Fraction(0)


class Kit(KitRow):
    contents: Annotated[Entries, Refers("armour", "goods"), CONTENTS]


class RatedUse(WeaponUse):
    rate: Annotated[str, Pattern(r"1/(SR|[2-9]?MR)", "1/2MR")] = ""  # of a missile; with none, once a round


class AigAttack(BeastAttack):
    strike_rank: Natural = 4  # a natural weapon’s, as for Brawl


class GaitedBeast(Beast):
    """With no `move`, it has its gait's."""

    gait: Annotated[str, Refers("gaits")] = "humanoid"


LEVEL_IDS = ("novice", "trained", "skilled", "expert", "master")
"""Files and `ByLevel` cells count them from 1."""


def listed_value(pairs: tuple[str, ...], id: str) -> str:
    """What a cell of `id=value` pairs gives for an id, or ""."""
    for pair in pairs:
        if pair.startswith(f"{id}="):
            return pair.partition("=")[2]
    return ""


LEVELS = TableFile("levels", Level, "Levels of experience", fixed=True)
SPECIES = TableFile("species", Species, "Species", named=("human",))
GAITS = TableFile("gaits", Gait, "Gaits")
LOCATIONS = TableFile("locations", LocationRow, "Hit locations", fixed=True)
CATEGORIES = TableFile("categories", Category, "Skill categories", fixed=True)
STRIKE_RANKS = TableFile("strike_ranks", StrikeRank, "Strike ranks", ranges=BANDS)
MASSES = TableFile("masses", RangeRow, "Mass by SIZ", ranges=BANDS)
STANDINGS = TableFile("standings", Standing, "Magic and renown", fixed=True)
MAGIC_LEVELS = TableFile("magic_levels", MagicLevel, "Magic levels", fixed=True)
WEALTH_LEVELS = TableFile("wealth_levels", WealthLevel, "Wealth levels", fixed=True)
SKILLS = TableFile(
    "skills", SkillRow, "Skills",
    named=(
        "speak_own_language", "ceremony", "enchant", "intensity", "summon", "duration",
        "range", "ease", "speed", "brawl", "grapple",
    ),
)  # fmt: skip
SPECIALTIES = TableFile("specialties", Specialty, "Specialties")
CULTURES = TableFile("cultures", Culture, "Cultures", needs=("names",))
SCHOOLS = TableFile("schools", School, "Schools of sorcery")
PROFESSIONS = TableFile("professions", Profession, "Professions")
CULTS = TableFile("cults", Cult, "Cults")
BATTLE_SPELLS = TableFile("battle_spells", BattleSpell, "Battle spells")
DIVINE_SPELLS = TableFile("divine_spells", DivineSpell, "Divine spells")
SORCERY_SPELLS = TableFile("sorcery_spells", SorcerySpell, "Sorcery spells")
WEAPONS = TableFile("weapons", WeaponRow, "Weapons", named=("dagger", "brawl"), shares_ids=("skills",))
ARMOUR = TableFile("armour", Armour, "Armour")
GOODS = TableFile("goods", Goods, "Goods", named=("riding_animal_with_tack",))
KITS = TableFile("kits", Kit, "Suits and packs", shares_ids=("armour", "goods"))
NAMES = TableFile("names", NameParts, "Names")
WEAPON_USES = TableFile("weapon_uses", RatedUse, "Weapons in a fight")
CREATURES = TableFile("creatures", GaitedBeast, "Creatures")
CREATURE_ATTACKS = TableFile("creature_attacks", AigAttack, "Creatures’ attacks")

TABLE_FILES = (
    LEVELS,
    SPECIES,
    GAITS,
    LOCATIONS,
    CATEGORIES,
    STRIKE_RANKS,
    MASSES,
    STANDINGS,
    MAGIC_LEVELS,
    WEALTH_LEVELS,
    SKILLS,
    SPECIALTIES,
    CULTURES,
    SCHOOLS,
    PROFESSIONS,
    CULTS,
    BATTLE_SPELLS,
    DIVINE_SPELLS,
    SORCERY_SPELLS,
    WEAPONS,
    ARMOUR,
    GOODS,
    KITS,
    NAMES,
    WEAPON_USES,
    *FIGHT_TABLES,
    CREATURES,
    CREATURE_ATTACKS,
    BODY_PLANS,
)

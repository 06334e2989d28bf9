"""The rows of the game's tables."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from hero_forge.engine.tables import Items, RangeRow, Row, TableFile
from hero_forge.rules.common import NameParts

_LIST = BeforeValidator(lambda cell: cell.split(";") if isinstance(cell, str) else cell)
ByLevel = Annotated[tuple[int, ...], _LIST]
"""One number for each level of experience, from Novice up."""
Cost = Annotated[str, Field(pattern=r"^([1-9][0-9]?[ABC])?$")]
"""In wealth choices, such as 2B. Empty is not for sale."""


class Level(Row):
    percent: int
    age: int


class Species(Row):
    dice: Items  # STR, CON, SIZ, INT, POW, DEX, APP
    gait: str


class Gait(Row):
    divisor: int


class HitLocation(Row):
    rolls: str
    share: Fraction


class Category(Row):
    weights: Annotated[tuple[Fraction, ...], _LIST]  # in the order of Species.dice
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
    category: str
    family: bool  # each specialty is a skill of its own
    base: int = 0
    cost: Fraction
    varies: bool  # the cost is marked v
    subskills: bool  # the cost is marked s


class Specialty(Row):
    skill: str
    cultures: Items = ()  # where autofill thinks it usual


class Culture(Row):
    language: str = ""
    free_skills: Items
    forms: Items
    schools: Items = ()
    weapons: Items
    deities: Items = ()
    possessions: Items


class School(Row):
    spells: Items = ()  # none listed is all


class Profession(Row):
    """A skill is listed by id, or as `lore:any`, `attack:melee` or `attack:missile`."""

    cultures: Items
    general: bool
    magic: ByLevel
    wealth: ByLevel
    renown: ByLevel
    choices: Fraction
    basic: Items
    optional: Items
    costs: Items = ()  # such as dodge=1, in place of the skill's usual cost
    deities: Items = ()
    forms: Items = ()
    high_magic: bool
    shaman: bool
    kit: Items = ()  # what autofill likes to buy


class Cult(Row):
    shamanic: bool
    skills: Items
    cult_magic: Items = ()  # none listed is all
    limits: Items = ()  # such as heal=4/6/8, for lay member, initiate and priest
    divine_magic: Items
    reserved: Items = ()  # divine spells for acolytes and priests only
    associates: Items = ()


class Spell(Row):
    enchantment: bool


class BattleSpell(Spell):
    points: int = 0  # 0 is variable


class DivineSpell(Spell):
    points: int
    common: bool


class SorcerySpell(Spell):
    high: bool


class Possession(Row):
    cost: Cost = ""


class Weapon(Possession):
    kind: Literal["melee", "shield", "missile", "thrown", "unarmed"]
    base: int
    damage: str = ""
    strike_rank: int | None = None
    min_str: int = 0
    min_dex: int = 0
    hit_points: int = 0
    range: int = 0


class Armour(Possession):
    points: int


def listed_value(pairs: tuple[str, ...], id: str) -> str:
    """What a cell of `id=value` pairs gives for an id, or ""."""
    return next((pair.partition("=")[2] for pair in pairs if pair.startswith(f"{id}=")), "")


LEVELS = TableFile("levels", Level)
SPECIES = TableFile("species", Species)
GAITS = TableFile("gaits", Gait)
LOCATIONS = TableFile("locations", HitLocation)
CATEGORIES = TableFile("categories", Category)
STRIKE_RANKS = TableFile("strike_ranks", StrikeRank)
MASSES = TableFile("masses", RangeRow)
STANDINGS = TableFile("standings", Standing)
MAGIC_LEVELS = TableFile("magic_levels", MagicLevel)
WEALTH_LEVELS = TableFile("wealth_levels", WealthLevel)
SKILLS = TableFile("skills", SkillRow)
SPECIALTIES = TableFile("specialties", Specialty)
CULTURES = TableFile("cultures", Culture)
SCHOOLS = TableFile("schools", School)
PROFESSIONS = TableFile("professions", Profession)
CULTS = TableFile("cults", Cult)
BATTLE_SPELLS = TableFile("battle_spells", BattleSpell)
DIVINE_SPELLS = TableFile("divine_spells", DivineSpell)
SORCERY_SPELLS = TableFile("sorcery_spells", SorcerySpell)
WEAPONS = TableFile("weapons", Weapon)
ARMOUR = TableFile("armour", Armour)
GOODS = TableFile("goods", Possession)
NAMES = TableFile("names", NameParts)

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
    NAMES,
)

"""The row models, and the files that hold them."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator

from hero_forge.engine.questions.base import parse_amounts
from hero_forge.engine.sheet import BodyPart
from hero_forge.engine.tables import Items, RangeRow, Row, TableFile
from hero_forge.rules.common import NameParts

School = Literal["spirit", "divine", "sorcery"]
Amounts = Annotated[tuple[tuple[str, int], ...], BeforeValidator(parse_amounts)]
"""A cell such as `throw:3; scan:2`."""


class Species(Row):
    dice: Items  # in the order of the characteristics
    move: int


class Category(Row):
    primary: Items
    secondary: Items = ()
    negative: Items = ()


class DamageModifier(RangeRow):
    dice: str


class StrikeRank(RangeRow):
    dex: int
    siz: int


class HitLocation(Row):
    id: BodyPart
    kind: str  # both arms share one score, as do both legs
    melee: str
    missile: str
    hit_points: Fraction
    armour_share: Fraction


class People(NameParts):
    homelands: Items
    languages: Items
    religions: Items


class Occupation(Row):
    culture: str
    trade: str  # the same in every culture, so that a hunter who changes culture is still a hunter
    kind: Literal["standard", "advanced", "overlay", "fan"]
    junior: str = ""  # the trade that should come first
    magic: str
    multipliers: Amounts


class Parent(RangeRow):
    """Its id is an occupation's."""

    child: str
    child_is_initiate: bool


class Kit(Row):
    """Its id is an occupation's. An item is the id of a weapon or of clothes, or else plain text."""

    items: Items = ()
    suit: str = ""
    pennies: int = 0


class Skill(Row):
    category: str
    base: int
    needs_subject: bool = False
    subjects: Items = ()  # only suggestions
    sorcery: bool = False


class Weapon(Row):
    group: str
    slot: str = ""
    damage: str
    min_str: int
    min_dex: int
    enc: Fraction
    base: int
    armour_points: int
    strike_rank: int = 0
    pennies: int
    thrown: bool = False
    range: str = ""  # effective and greatest, in metres
    rate: str = ""
    usual: bool = False  # whether autofill takes it

    @property
    def missile(self) -> bool:
        return self.slot == "missile"

    @property
    def natural(self) -> bool:
        return self.group == "natural"


class CulturalWeapon(Row):
    culture: str
    weapon: str  # a weapon's id, or a group
    base: int


class Armour(Row):
    points: int
    pennies_per_enc: int = 0
    enc_by_size: Items  # SIZ 6–10, 11–15, 16–20 and 21–25

    def enc(self, size: int) -> Fraction:
        """Of a whole suit. RQ3-54: beyond the bands, the nearest counts."""
        return Fraction(self.enc_by_size[min(max((size - 6) // 5, 0), len(self.enc_by_size) - 1)])

    def price(self, size: int) -> Fraction:
        return self.enc(size) * self.pennies_per_enc


class MagicPackage(Row):
    """An interval of 0 gives nothing."""

    starting_dice: str = ""
    years_per_spirit_point: int = 0
    rounds_up: bool = False
    years_per_divine_point: int = 0
    reusable: bool = False
    sorcery_per_year: int = 0
    years_per_sorcery_spell: int = 0
    allows_initiate: bool = False


class Spell(Row):
    school: School
    points: int = 0  # 0 is variable
    favour: int = 1  # its weight in autofill
    suits: Items = ()  # autofill takes it only with a weapon of one of these groups


SPECIES = TableFile("species", Species)
CATEGORIES = TableFile("categories", Category)
DAMAGE_MODIFIERS = TableFile("damage_modifiers", DamageModifier)
STRIKE_RANKS = TableFile("strike_ranks", StrikeRank)
HIT_LOCATIONS = TableFile("hit_locations", HitLocation)
CULTURES = TableFile("cultures", RangeRow)
NAMES = TableFile("names", People)
OCCUPATIONS = TableFile("occupations", Occupation)
PARENTS = TableFile("parents", Parent)
KITS = TableFile("kits", Kit)
SKILLS = TableFile("skills", Skill)
UNCHECKED_SKILLS = TableFile("unchecked_skills", Row)
WEAPONS = TableFile("weapons", Weapon)
CULTURAL_WEAPONS = TableFile("cultural_weapons", CulturalWeapon)
ARMOUR = TableFile("armour", Armour)
MAGIC_PACKAGES = TableFile("magic_packages", MagicPackage)
SPELLS = TableFile("spells", Spell)

TABLE_FILES = (
    SPECIES, CATEGORIES, DAMAGE_MODIFIERS, STRIKE_RANKS, HIT_LOCATIONS, CULTURES, NAMES, OCCUPATIONS, PARENTS,
    KITS, SKILLS, UNCHECKED_SKILLS, WEAPONS, CULTURAL_WEAPONS, ARMOUR, MAGIC_PACKAGES, SPELLS,
)  # fmt: skip

"""The tables of skills, occupations, magic, money and gear."""

from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, Literal

from hero_forge.engine.tables import Items, RangeRow, Row, TableFile

SkillKind = Literal["melee", "missile", "unarmed", "language", "other"]


@cache
def trainings(entries: tuple[str, ...]) -> dict[str, int | None]:
    """`sword/5` opens Sword at SB × 5. A bare id gives None: the skill's usual opening level."""
    pairs = (entry.partition("/") for entry in entries)
    return {id: int(multiple) if multiple else None for id, _, multiple in pairs}


class Aptitude(Row):
    """Anything with a skill base: three attributes, and sunsign modifiers such as `tai+1`."""

    attributes: Items
    sunsigns: Items = ()

    @cached_property
    def by_sunsign(self) -> dict[str, int]:
        return {entry[:3]: int(entry[3:]) for entry in self.sunsigns}


class SkillRow(Aptitude):
    group: str
    opens_at: int  # times the skill base
    plus: int = 0
    automatic: bool = False
    kind: SkillKind

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "missile")


class Talent(Aptitude, RangeRow):
    pass


class Convocation(Aptitude):
    skills: Items = ()


class Occupation(Row):
    rank: int
    rank_invented: bool = False
    pay: Literal["guilded", "unguilded", "military"]
    cultures: Items = ()  # empty for all
    unit: str = ""
    has_postings: bool = False
    manual: bool = False
    skills: Items
    weapon_picks: int = 0
    weapon_bonus: int = 0  # skill bases on top of each picked weapon's opening level
    craft_picks: int = 0
    lore_picks: int = 0


class Posting(Row):
    """What a Man at Arms or a Mercenary does in the army."""

    rank: int
    unit: str
    adds: Items = ()
    drops: Items = ()
    gives_up: int = 0


class Unit(Row):
    weapon_points: int
    armour: Items


class Invocation(Row):
    deity: str = ""  # empty for all
    circle: int


class Circle(RangeRow):
    circle: int


class Spell(Row):
    convocation: str
    complexity: int


class SpellCost(Row):
    """Option points for each level of complexity."""

    multiple: int
    own: int | None = None
    neutral: int
    elder_only: bool = False


class TongueBase(Row):
    base: int


class Amount(RangeRow):
    """A roll or a score that gives one number."""

    amount: int


class Item(Row):
    weight: Decimal  # pounds
    price: Decimal  # pence

    @cached_property
    def pence(self) -> Fraction:
        return Fraction(self.price)


class Equipment(Item):
    free: bool = False
    skill: str = ""  # the one that it is a tool for


class Weapon(Item):
    skill: str
    quality: int
    attack: int
    defence: int
    one_hand: int
    blunt: int | None = None
    edge: int | None = None
    point: int | None = None
    weapon_points: int


class Missile(Row):
    """Its id is that of the weapon which shoots it or is thrown."""

    aspect: str
    ranges: Items
    impacts: Items


class Armour(Item):
    material: str
    covers: Items


class Material(Row):
    blunt: int
    edge: int
    point: int
    fire: int
    squeeze: int
    tear: int

    @property
    def protections(self) -> tuple[int, ...]:
        return self.blunt, self.edge, self.point, self.fire, self.squeeze, self.tear


class Location(Row):
    code: str
    part: Literal["head", "chest", "abdomen", "arm", "leg"]
    injuries: Items


class Strike(RangeRow):
    """Where a D100 lands. Its id is a location's. On an arm or a leg, an odd roll is the left one."""


SKILLS = TableFile("skills", SkillRow)
PSIONICS = TableFile("psionics", Talent)
NATIVE_TONGUE = TableFile("native_tongue", TongueBase)
OCCUPATIONS = TableFile("occupations", Occupation)
POSTINGS = TableFile("postings", Posting)
UNITS = TableFile("units", Unit)
INVOCATIONS = TableFile("invocations", Invocation)
CIRCLES = TableFile("ritual_circles", Circle)
CONVOCATIONS = TableFile("convocations", Convocation)
SPELLS = TableFile("spells", Spell)
SPELL_COSTS = TableFile("spell_costs", SpellCost)
WAGES = TableFile("wages", Amount)
THRIFT = TableFile("thrift", Amount)
MONEY_KEPT = TableFile("money_kept", Amount)
EQUIPMENT = TableFile("equipment", Equipment)
WEAPONS = TableFile("weapons", Weapon)
MISSILES = TableFile("missiles", Missile)
WEAPON_WEIGHTS = TableFile("weapon_weights", Amount)
WEAPON_QUALITIES = TableFile("weapon_qualities", Amount)
ARMOUR = TableFile("armour", Armour)
MATERIALS = TableFile("armour_materials", Material)
ARMOUR_QUALITIES = TableFile("armour_qualities", Amount)
LOCATIONS = TableFile("locations", Location)
STRIKES = TableFile("strike_locations", Strike)
SIZES = TableFile("sizes", Amount)

LATE_TABLES: list[TableFile[Any]] = [
    SKILLS, PSIONICS, NATIVE_TONGUE, OCCUPATIONS, POSTINGS, UNITS, INVOCATIONS, CIRCLES,
    CONVOCATIONS, SPELLS, SPELL_COSTS, WAGES, THRIFT, MONEY_KEPT, EQUIPMENT, WEAPONS, MISSILES,
    WEAPON_WEIGHTS, WEAPON_QUALITIES, ARMOUR, MATERIALS, ARMOUR_QUALITIES, LOCATIONS, SIZES,
    STRIKES,
]  # fmt: skip

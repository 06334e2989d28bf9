"""The rows of this game's tables."""

from functools import cache, cached_property
from typing import Literal

from hero_forge.engine.tables import Items, RangeRow, Row, TableFile, Tables
from hero_forge.rules.common import NameParts

WEAPON_SLOT = "@weapon"
"""In a list of skills: one weapon or shield skill of the player's choice."""
OPEN_SLOT = "@any"
"""In a list of skills: any one skill that is not restricted."""


class DamageBonus(RangeRow):
    dice: str


class Skill(Row):
    kind: Literal["general", "unarmed", "weapon"] = "general"
    base: int = 0
    characteristic: str = ""  # with `multiplier`, in place of a fixed base
    multiplier: int = 0
    restricted: bool = False  # closed to packages and occupations
    specialties: Items = ()  # suggestions, for a skill that must be given one
    parent: str = ""  # the skill of which this is a further specialty


class Weapon(Row):
    """Anything to fight with, shields and bare hands included."""

    kind: Literal["hand", "missile", "shield", "tool", "unarmed"]
    base: int = 0
    uses_skill: str = ""  # if it has no skill of its own
    damage: str = ""
    damage_bonus: Literal["full", "half", "none"]
    special: str = ""
    hands: str = ""
    hit_points: int = 0
    length: str = ""
    range: int = 0
    attacks: int
    impales: bool
    parries: bool
    min_str: int = 0
    min_dex: int = 0
    price: int

    @property
    def skill(self) -> str:
        return self.uses_skill or self.id

    @property
    def group(self) -> str:
        return _WEAPON_GROUPS[self.kind]

    @cached_property
    def figures(self) -> str:
        needs = f" · STR {self.min_str}, DEX {self.min_dex}" if self.min_str else ""
        return (self.damage.replace("-", "−") or self.special) + needs


_WEAPON_GROUPS = {
    "hand": "Hand weapons",
    "missile": "Missile weapons",
    "shield": "Shields",
    "tool": "Tools",
    "unarmed": "Unarmed",
}


class Armour(Row):
    stops: str
    stops_bareheaded: str
    hindrance: int
    hindrance_bareheaded: int
    burden: str
    fit: str
    rounds_to_put_on: int
    price: int | None = None  # with none, it is not for sale


class Package(RangeRow):
    skills: Items


class Occupation(RangeRow):
    """The `usual_` columns are no rule: they only guide autofill."""

    weighted_low: int
    weighted_high: int
    skills: Items
    spells: Items = ()
    bronzes: int = 0
    bronzes_verified: bool = False
    usual_packages: Items = ()
    usual_weapons: Items = ()
    usual_armour: Items = ()
    usual_specialties: Items = ()

    @property
    def short_name(self) -> str:
        return self.name.split(" / ")[0].split(" (")[0]


class Spell(Row):
    group: str
    least_cost: int
    most_cost: int
    range: str = ""

    @property
    def cost(self) -> str:
        return "–".join(str(cost) for cost in sorted({self.least_cost, self.most_cost}))


class Feature(Row):
    kind: str


class Homeland(Row):
    low: int = 0  # 0 if no roll gives it
    high: int = 0
    language: str
    needs_permission: bool = False
    names: str


class HorseFigure(Row):
    kind: Literal["characteristic", "trait", "attack", "skill"]
    value: int = 0
    dice: str = ""
    adds_damage_bonus: bool = False


class MajorWound(RangeRow):
    loss: str
    slows: bool
    fights_on: str


ARMOUR = TableFile("armour", Armour)
DAMAGE_BONUS = TableFile("damage_bonus", DamageBonus)
FEATURE_KINDS = TableFile("feature_kinds", RangeRow)
FEATURES = TableFile("features", Feature)
HOMELANDS = TableFile("homelands", Homeland)
HORSE = TableFile("horse", HorseFigure)
MAJOR_WOUNDS = TableFile("major_wounds", MajorWound)
NAMES = TableFile("names", NameParts)
OCCUPATIONS = TableFile("occupations", Occupation)
PACKAGES = TableFile("packages", Package)
SKILLS = TableFile("skills", Skill)
SPELLS = TableFile("spells", Spell)
WEAPONS = TableFile("weapons", Weapon)

TABLE_FILES = (
    ARMOUR, DAMAGE_BONUS, FEATURE_KINDS, FEATURES, HOMELANDS, HORSE, MAJOR_WOUNDS,
    NAMES, OCCUPATIONS, PACKAGES, SKILLS, SPELLS, WEAPONS,
)  # fmt: skip


@cache
def every_skill(tables: Tables) -> dict[str, Skill]:
    """The listed skills, then one for each weapon and shield (R6)."""
    skills = {skill.id: skill for skill in tables[SKILLS]}
    for weapon in tables[WEAPONS]:
        if weapon.skill not in skills:
            shared = weapon.model_dump(include={"id", "name", "help", "base", "status", "source"})
            skills[weapon.id] = Skill(kind="weapon", **shared)
    return skills

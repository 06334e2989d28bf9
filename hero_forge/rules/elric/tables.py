"""The rows of this game's tables."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, Self

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.records import record
from hero_forge.engine.tables.marks import (
    LARGE,
    DiceSum,
    DiceText,
    Entries,
    Natural,
    OneOf,
    Positive,
    Price,
    Refers,
)
from hero_forge.engine.tables.rows import RangeRow, Row
from hero_forge.engine.tables.table import BANDS, ROLLED, Ranges, TableFile, Tables, table_cache
from hero_forge.engine.text.units import Units
from hero_forge.rules.elric.fight_tables import FIGHT_FILES
from hero_forge.rules.elric.money import BRONZES
from hero_forge.rules.shared.kits import CONTENTS, KitRow
from hero_forge.rules.shared.names import NameParts
from hero_forge.rules.shared.spells import DescribedSpell

WEAPON_SLOT = "@weapon"
"""In a list of skills: one weapon or shield skill of the player's choice."""
OPEN_SLOT = "@any"
"""In a list of skills: any one skill that is not restricted."""
EVERYONE = "everyone"
"""In a list of occupations: all of them."""
USUAL_DURATION = "POW rounds"
"""The one duration that is worked out for the caster."""

_BRONZES = BRONZES.units
_CHARACTERISTIC = OneOf("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP")
_YARDS = Units({"yd yds yard yards": 1})
BonusShare = Literal["full", "half", "none"]
"""How much of the damage bonus a weapon adds."""
SkillList = Annotated[Entries, Refers("skills", "weapons", shown=True), OneOf(WEAPON_SLOT, OPEN_SLOT)]


class DamageBonus(RangeRow):
    dice: DiceSum


class Skill(Row):
    kind: Literal["general", "unarmed", "weapon"] = "general"
    base: Natural = 0
    characteristic: Annotated[str, _CHARACTERISTIC] = ""  # with `multiplier`, in place of a fixed base
    multiplier: Natural = 0
    restricted: bool = False  # closed to packages and occupations
    specialties: Entries = ()  # suggestions, for a skill that must be given one
    parent: Annotated[str, Refers("skills")] = ""  # the skill of which this is a further specialty


def _is_weapon_skill(cells: Mapping[str, str]) -> bool:
    return cells["id"] == "throw" or ("damage_bonus" in cells and not cells.get("uses_skill"))


class WeaponRow(Row):
    """Anything to fight with, shields and bare hands included."""

    kind: Literal["hand", "missile", "shield", "tool", "unarmed"]
    base: Natural = 0
    # If it has no skill of its own.
    uses_skill: Annotated[str, Refers("skills", "weapons", shown=True, fits=_is_weapon_skill)] = ""
    damage: DiceSum = ""
    damage_bonus: BonusShare
    special: str = ""
    hands: str = ""
    hit_points: Natural = 0
    length: str = ""
    range: Annotated[Natural, _YARDS] = 0
    ammunition: str = ""  # what it shoots. A missile with none is thrown.
    attacks: Natural
    impales: bool
    parries: bool
    min_str: Natural = 0
    min_dex: Natural = 0
    price: Annotated[Price, _BRONZES]

    @property
    def skill(self) -> str:
        return self.uses_skill or self.id

    @property
    def thrown(self) -> bool:
        return self.kind == "missile" and not self.ammunition

    @property
    def group(self) -> str:
        return _WEAPON_GROUPS[self.kind]

    @cached_property
    def figures(self) -> str:
        needs = f" · STR {self.min_str}, DEX {self.min_dex}" if self.min_str else ""
        return (parse_dice(self.damage).shown if self.damage else self.special) + needs


_WEAPON_GROUPS = {
    "hand": "Hand weapons",
    "missile": "Missile weapons",
    "shield": "Shields",
    "tool": "Tools",
    "unarmed": "Unarmed",
}


class ArmourRow(Row):
    stops: DiceSum
    stops_bareheaded: DiceSum
    hindrance: int
    hindrance_bareheaded: int
    burden: str
    fit: str
    rounds_to_put_on: int
    price: Annotated[int | None, LARGE, _BRONZES] = None  # with none, it is not for sale


class Goods(Row):
    kind: Literal["gear", "ammunition", "mount"] = "gear"
    group: str = ""
    price: Annotated[Decimal, LARGE, _BRONZES]
    creature: Annotated[str, Refers("creatures")] = ""  # what a mount is in a fight


class Pack(KitRow):
    """Autofill buys its occupation's and the first of those for everyone. The rest are comforts."""

    contents: Annotated[Entries, CONTENTS, Refers("goods", "weapons")]
    usual_for: Annotated[Entries, Refers("occupations"), OneOf(EVERYONE)] = ()


class Package(RangeRow):
    skills: SkillList


class Occupation(RangeRow):
    """The `usual_` columns are no rule: they only guide autofill and the wizard's hints."""

    low: int = 0  # 0 if no roll gives it
    high: int = 0
    weighted_low: int = 0
    weighted_high: int = 0
    skills: SkillList
    spells: Annotated[Entries, Refers("spells")] = ()
    bronzes: Annotated[Price, _BRONZES] = 0
    bronzes_verified: bool = False
    usual_packages: Annotated[Entries, Refers("packages")] = ()
    usual_weapons: Annotated[Entries, Refers("weapons")] = ()
    usual_armour: Annotated[Entries, Refers("armour")] = ()
    usual_specialties: Entries = ()
    usual_skills: Annotated[Entries, Refers("skills")] = ()  # the heart of the trade, foremost first
    usual_homelands: Annotated[Entries, Refers("homelands")] = ()
    usual_sorcerer: bool = False  # whether it is a poor living without spells
    group: str = ""  # its heading in the wizard's list
    calling: str = ""  # one who follows it, where the name will not do

    @property
    def lives_by_arms(self) -> bool:
        return self.skills.count(WEAPON_SLOT) > 1

    @property
    def short_name(self) -> str:
        return self.name.split(" / ")[0].split(" (")[0]

    @property
    def follower(self) -> str:
        """In a sentence. The name in "Priest of Arioch" keeps its capital."""
        trade, of, name = self.short_name.partition(" of ")
        return self.calling or trade.lower() + of + name


@record(kw_only=True)
class Ritual(Spell):
    """A spell whose casting is only the start of what it costs."""

    further_points: int

    @property
    def cost(self) -> str:
        return f"{super().cost}+{self.further_points}" if self.further_points else super().cost

    def as_the_book_says(self, **words: str) -> Self:
        """The further points belong to the effect, and go with its words."""
        spell = super().as_the_book_says(**words)
        return replace(spell, further_points=0) if words.get("effect") else spell


class SpellRow(DescribedSpell):
    group: str
    least_cost: Natural
    most_cost: Natural
    further_cost: Natural = 0  # what its effect takes once it is cast; the player marks it off
    needs: Annotated[Entries, Refers("spells")] = ()  # without one of these, it does nothing
    usual_weapons: Annotated[Entries, Refers("weapons")] = ()  # autofill takes it only with one of these

    @cached_property
    def spell(self) -> Spell:
        spell = Spell(id=self.id, name=self.name, points=self.least_cost, most_points=self.most_cost)
        if self.further_cost:
            spell = Ritual(**vars(spell), further_points=self.further_cost)
        return replace(self.describing(spell), duration=self.duration or USUAL_DURATION)


class Mastery(Row):
    """The experience roll for a skill so high that D100 cannot beat it."""

    least_skill: Positive
    characteristic: Annotated[str, _CHARACTERISTIC]  # divided and rounded up, it adds to the roll
    divisor: Positive
    target: Positive  # the total that succeeds


class Heirloom(Row):
    handed_down: bool = False  # whether autofill says whose it was


class Feature(Row):
    kind: Annotated[str, Refers("feature_kinds", owner=True)]
    wording: str = ""  # under the adventurer's name, with {} for this row's

    @property
    def said(self) -> str:
        """Such as "red-haired" or "with a limp"."""
        return self.wording.replace("{}", self.name)


class Homeland(Row):
    low: int = 0  # 0 if no roll gives it
    high: int = 0
    language: str
    needs_permission: bool = False
    names: Annotated[str, Refers("names")]
    takes_the: bool = False  # as in "from the Weeping Waste"


class HorseFigure(Row):
    kind: Literal["characteristic", "trait", "attack", "skill", "name"]  # "name": until the player gives one
    value: int = 0
    dice: DiceText = ""
    adds_damage_bonus: bool = False


class MajorWound(RangeRow):
    loss: str  # the next two columns, in words
    loss_dice: DiceSum = "0"
    lowers: Annotated[Entries, _CHARACTERISTIC] = ()  # with none, the player chooses
    slows: bool
    fights_on: Annotated[str, OneOf("yes", "no", "no shield")]


ARMOUR = TableFile("armour", ArmourRow, "Armour")
DAMAGE_BONUS = TableFile("damage_bonus", DamageBonus, "Damage bonus", ranges=BANDS)
EXPERIENCE = TableFile("experience", Mastery, "Experience at 100% or more", fixed=True)
FEATURE_KINDS = TableFile("feature_kinds", RangeRow, "Kinds of feature", ranges=ROLLED)
FEATURES = TableFile("features", Feature, "Distinctive features")
GOODS = TableFile("goods", Goods, "Goods", shares_ids=("weapons", "kits"))
HEIRLOOMS = TableFile("heirlooms", Heirloom, "Heirlooms")
HOMELANDS = TableFile("homelands", Homeland, "Homelands", ranges=ROLLED)
HORSE = TableFile("horse", HorseFigure, "The horse", fixed=True)
KITS = TableFile("kits", Pack, "Packs")
MAJOR_WOUNDS = TableFile("major_wounds", MajorWound, "Major wounds", ranges=BANDS)
NAMES = TableFile("names", NameParts, "Names")
OCCUPATIONS = TableFile(
    "occupations", Occupation, "Occupations", ranges=(Ranges(), Ranges("weighted_low", "weighted_high"))
)
PACKAGES = TableFile("packages", Package, "Skill packages", ranges=ROLLED)
SKILLS = TableFile("skills", Skill, "Skills", named=("own_language",))
SPELLS = TableFile("spells", SpellRow, "Spells")
WEAPONS = TableFile("weapons", WeaponRow, "Weapons")

TABLE_FILES = (
    ARMOUR, DAMAGE_BONUS, EXPERIENCE, FEATURE_KINDS, FEATURES, GOODS, HEIRLOOMS, HOMELANDS, HORSE, KITS,
    MAJOR_WOUNDS, NAMES, OCCUPATIONS, PACKAGES, SKILLS, SPELLS, WEAPONS, *FIGHT_FILES,
)  # fmt: skip


@table_cache()
def every_skill(tables: Tables) -> dict[str, Skill]:
    """The listed skills, then one for each weapon and shield (R6)."""
    skills = {skill.id: skill for skill in tables[SKILLS]}
    for weapon in tables[WEAPONS]:
        if weapon.skill not in skills:
            shared = weapon.model_dump(include={"id", "name", "help", "base", "status", "source"})
            skills[weapon.id] = Skill(kind="weapon", **shared)
    return skills

"""The row models, and the files that hold them."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.belongings.money import Coin, Currency
from hero_forge.engine.questions.base import parse_amounts
from hero_forge.engine.sheet.blocks import Region
from hero_forge.engine.tables.marks import (
    LARGE,
    DiceSum,
    DiceText,
    Entries,
    IsDice,
    Length,
    Natural,
    OneOf,
    Pattern,
    Price,
    Refers,
    Within,
)
from hero_forge.engine.tables.rows import KeyedRow, RangeRow, Row
from hero_forge.engine.tables.table import BANDS, ROLLED, Ranges, TableFile
from hero_forge.engine.text.typed_numbers import HUNDREDTHS
from hero_forge.engine.text.units import Units
from hero_forge.rules.runequest.tables import BODY_PLANS, CREATURE_ATTACKS, FIGHT_TABLES, Beast, WeaponUse
from hero_forge.rules.shared.kits import CONTENTS, KitRow
from hero_forge.rules.shared.names import NameParts
from hero_forge.rules.shared.spells import DescribedSpell

School = Literal["spirit", "divine", "sorcery"]
Amounts = Annotated[tuple[tuple[str, int], ...], BeforeValidator(parse_amounts)]
"""A cell such as `throw:3; scan:2`."""

_SLOTS = OneOf(
    "fist_attack", "dagger_attack", "weapon_1h_attack", "weapon_2h_attack", "missile_attack", "shield_parry",
    "speak_language",
)  # fmt: skip
CURRENCY = Currency((Coin("penny", "pennies", symbol=" p"),), step=HUNDREDTHS)
"""Pieces of armour leave such small change (RQ3-55)."""
Pennies = Annotated[Price, CURRENCY.units]
Enc = Annotated[Fraction, Within(0, 1000), Units({"enc": 1})]
_fraction = cache(Fraction)


class Species(Row):
    dice: Annotated[Entries, IsDice(), Length(7)]  # in the order of the characteristics
    move: int


class Category(Row):
    primary: Annotated[Entries, OneOf("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP")]
    secondary: Annotated[Entries, OneOf("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP")] = ()
    negative: Annotated[Entries, OneOf("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP")] = ()


class DamageModifier(RangeRow):
    dice: DiceSum


class StrikeRank(RangeRow):
    dex: int
    siz: int


class HitLocation(Row):
    id: Region
    kind: str  # both arms share one score, as do both legs
    melee: Annotated[str, Pattern(r"[0-9]{1,2}(–[0-9]{1,2})?", "9–11")]
    missile: Annotated[str, Pattern(r"[0-9]{1,2}(–[0-9]{1,2})?", "9–11")]
    hit_points: Annotated[Fraction, Within(0, 1)]
    armour_share: Annotated[Fraction, Within(0, 1)]


class People(NameParts):
    id: Annotated[str, Refers("cultures", owner=True)]
    homelands: Entries
    languages: Entries
    religions: Entries


class Occupation(Row):
    culture: Annotated[str, Refers("cultures")]
    trade: str  # the same in every culture, so that a hunter who changes culture is still a hunter
    kind: Literal["standard", "advanced", "overlay", "fan"]
    junior: Annotated[str, Refers("occupations", column="trade")] = ""  # the trade that should come first
    magic: Annotated[str, Refers("magic_packages")]
    multipliers: Annotated[
        Amounts, Refers("skills"), _SLOTS, Pattern(r"(?P<id>\w+) *: *[0-9]{1,2}", "throw:3")
    ]
    group: str = ""  # its heading in the wizard's list

    @property
    def key(self) -> str:
        """Its id within its culture. A group's variant of a trade stands beside the original."""
        return self.trade if self.id == f"{self.culture}_{self.trade}" else self.id


class Parent(RangeRow):
    """Its id is an occupation's."""

    id: Annotated[str, Refers("occupations", owner=True)]
    low: int = 0  # 0 if no roll gives it
    high: int = 0
    child: Annotated[str, Refers("occupations")]
    child_is_initiate: bool


class Kit(Row):
    """Its id is an occupation's. An item is the id of a weapon or of clothes, or else a Term."""

    id: Annotated[str, Refers("occupations", owner=True)]
    items: Entries = ()
    suit: Annotated[str, Refers("armour")] = ""
    pennies: Pennies = 0


class Skill(Row):
    category: Annotated[str, Refers("categories")]
    base: Natural
    needs_subject: bool = False
    subjects: Entries = ()  # only suggestions
    sorcery: bool = False
    short_name: str = ""  # for the sheet. With {} for a subject, it serves only where there is one.


class Weapon(Row):
    group: str
    slot: Annotated[str, OneOf("weapon_1h", "weapon_2h", "dagger", "fist", "shield", "missile")] = ""
    damage: DiceSum
    min_str: Natural
    min_dex: Natural
    enc: Enc
    base: Natural
    armour_points: Natural
    strike_rank: Natural = 0
    pennies: Pennies
    thrown: bool = False
    range: str = ""  # effective and greatest, in metres
    rate: str = ""
    ammunition: str = ""  # a Term
    usual: bool = False  # whether autofill takes it

    @property
    def missile(self) -> bool:
        return self.slot == "missile"

    @property
    def natural(self) -> bool:
        return self.group == "natural"

    @property
    def kind(self) -> WeaponKind:
        if self.natural:
            return "natural"
        if self.missile:
            return "thrown" if self.thrown else "missile"
        return "shield" if self.slot == "shield" else "melee"


class CulturalWeapon(Row):
    culture: Annotated[str, Refers("cultures", owner=True)]
    weapon: Annotated[str, Refers("weapons"), Refers("weapons", column="group")]  # a weapon's id, or a group
    base: int


class Armour(Row):
    points: Natural
    pennies_per_enc: Pennies = 0
    enc_by_size: Annotated[
        Entries, Pattern(r"[0-9]{1,3}(\.[0-9]{1,2})?", "3.5"), Length(4)
    ]  # SIZ 6–10, 11–15, 16–20 and 21–25

    def enc(self, size: int) -> Fraction:
        """Of a whole suit. RQ3-54: beyond the bands, the nearest counts."""
        return _fraction(self.enc_by_size[min(max((size - 6) // 5, 0), len(self.enc_by_size) - 1)])

    def price(self, size: int) -> Fraction:
        return self.enc(size) * self.pennies_per_enc


class Goods(Row):
    """Ammunition has the id by which weapons name it."""

    kind: Literal["gear", "ammunition", "mount"] = "gear"
    group: str = ""  # its shelf in the shop
    enc: Enc = Fraction(0)
    pennies: Annotated[Fraction, LARGE, CURRENCY.units]
    carried: bool = True  # no for what goes on a beast or stays in camp
    ridden: bool = False
    creature: Annotated[str, Refers("creatures")] = ""  # what a mount is in a fight


class Pack(KitRow):
    contents: Annotated[Entries, CONTENTS, Refers("goods", "weapons")]


class MagicPackage(Row):
    """An interval of 0 gives nothing."""

    starting_dice: DiceText = ""
    years_per_spirit_point: Natural = 0
    rounds_up: bool = False
    years_per_divine_point: Natural = 0
    reusable: bool = False
    sorcery_per_year: Natural = 0
    years_per_sorcery_spell: Natural = 0
    allows_initiate: bool = False

    @property
    def is_a_calling(self) -> bool:
        """RQ3-34: priests, shamans and sorcerers are the ones who cannot be initiates."""
        return not self.allows_initiate

    @property
    def makes_a_spirit_caster(self) -> bool:
        return self.is_a_calling and bool(self.years_per_spirit_point)


class Spell(KeyedRow, DescribedSpell):
    school: School
    subject: str = ""  # if the player names one, the word of the id that it stands in for
    points: Natural = 0  # 0 is variable
    favour: Natural = 1  # its weight in autofill
    suits: Annotated[
        Entries, Refers("weapons", column="group")
    ] = ()  # autofill takes it only with a weapon of one of these groups
    trades: Entries = ()  # autofill gives it to these first


class Faith(Row):
    """It guides autofill and the hints, and is no rule. Its id is that of a religion among the names."""

    trades: Entries = ()  # those that lean to it
    spells: Annotated[Entries, Refers("spells")] = ()  # divine ones, besides those that no faith names


SPECIES = TableFile("species", Species, "Species", named=("human",))
CATEGORIES = TableFile("categories", Category, "Skill categories", fixed=True)
DAMAGE_MODIFIERS = TableFile("damage_modifiers", DamageModifier, "Damage modifiers", ranges=BANDS)
STRIKE_RANKS = TableFile("strike_ranks", StrikeRank, "Strike ranks", ranges=BANDS)
HIT_LOCATIONS = TableFile("hit_locations", HitLocation, "Hit locations", fixed=True)
CULTURES = TableFile("cultures", RangeRow, "Cultures", ranges=ROLLED, needs=("names",))
NAMES = TableFile("names", People, "Names and peoples")
OCCUPATIONS = TableFile("occupations", Occupation, "Occupations")
PARENTS = TableFile(
    "parents", Parent, "Parents’ occupations", ranges=(Ranges(per="culture", through="occupations"),)
)
KITS = TableFile("kits", Kit, "Starting kits")
SKILLS = TableFile("skills", Skill, "Skills")
UNCHECKED_SKILLS = TableFile("unchecked_skills", Row, "Skills with no experience check")
WEAPONS = TableFile("weapons", Weapon, "Weapons", named=("fist",))
CULTURAL_WEAPONS = TableFile("cultural_weapons", CulturalWeapon, "Cultural weapons")
ARMOUR = TableFile("armour", Armour, "Armour")
GOODS = TableFile("goods", Goods, "Goods", shares_ids=("weapons", "armour", "packs"))
PACKS = TableFile("packs", Pack, "Packs", shares_ids=("weapons", "goods"))
MAGIC_PACKAGES = TableFile("magic_packages", MagicPackage, "Magic packages")
SPELLS = TableFile("spells", Spell, "Spells")
FAITHS = TableFile("faiths", Faith, "Faiths")
WEAPON_USES = TableFile("weapon_uses", WeaponUse, "Weapons in a fight")
CREATURES = TableFile("creatures", Beast, "Creatures", named=("horse", "mule"))

TABLE_FILES = (
    SPECIES, CATEGORIES, DAMAGE_MODIFIERS, STRIKE_RANKS, HIT_LOCATIONS, CULTURES, NAMES, OCCUPATIONS, PARENTS,
    KITS, SKILLS, UNCHECKED_SKILLS, WEAPONS, CULTURAL_WEAPONS, ARMOUR, GOODS, PACKS, MAGIC_PACKAGES, SPELLS,
    FAITHS, WEAPON_USES, *FIGHT_TABLES, CREATURES, CREATURE_ATTACKS, BODY_PLANS,
)  # fmt: skip

"""The tables of skills, occupations, magic, money and gear."""

from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from hero_forge.engine.belongings.money import Coin, Currency
from hero_forge.engine.tables.marks import LARGE, Entries, Length, Natural, OneOf, Pattern, Refers, Within
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import KeyedRow, RangeRow, Row
from hero_forge.engine.tables.table import BANDS, ROLLED, TableFile
from hero_forge.engine.text.units import Units
from hero_forge.rules.shared.kits import CONTENTS, KitRow
from hero_forge.rules.shared.spells import DescribedSpell

SkillKind = Literal["melee", "missile", "unarmed", "language", "other"]

ATTRIBUTE_IDS = (
    "COM", "STR", "END", "DEX", "AGL", "SPD", "EYE", "HRG", "SMT", "TCH", "VOI", "INT", "AUR", "WIL",
)  # fmt: skip
Trainings = Annotated[
    Entries, Refers("skills"), OneOf("initiative"), Pattern(r"(?P<id>\w+)(/[0-9]{1,2})?", "sword/5")
]


@cache
def trainings(entries: tuple[str, ...]) -> dict[str, int | None]:
    """`sword/5` opens Sword at SB × 5. A bare id gives None: the skill's usual opening level."""
    pairs = (entry.partition("/") for entry in entries)
    return {id: int(multiple) if multiple else None for id, _, multiple in pairs}


class Aptitude(Row):
    """Anything with a skill base: three attributes, and sunsign modifiers such as `tai+1`."""

    attributes: Annotated[Entries, OneOf(*ATTRIBUTE_IDS), Length(3)]
    sunsigns: Annotated[Entries, Refers("sunsigns"), Pattern(r"(?P<id>\w{3})[+-][0-9]{1,2}", "tai+1")] = ()

    @cached_property
    def by_sunsign(self) -> dict[str, int]:
        return {entry[:3]: int(entry[3:]) for entry in self.sunsigns}


class SkillRow(Aptitude):
    group: Annotated[str, OneOf("Physical", "Communication", "Languages", "Combat", "Craft")]
    opens_at: Annotated[int, Within(0, 20)]  # times the skill base
    plus: int = 0
    automatic: bool = False
    opens_on_use: bool = False  # whether a weapon can be rolled at the opening level before it is learnt
    kind: SkillKind

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "missile")


class Talent(Aptitude, RangeRow):
    fatigue_levels: Natural = 0  # of each use


class Convocation(Aptitude, KeyedRow):
    skills: Trainings = ()


class Occupation(KeyedRow):
    rank: Natural
    rank_invented: bool = False
    pay: Literal["guilded", "unguilded", "military"]
    cultures: Annotated[Entries, Refers("cultures")] = ()  # empty for all
    unit: Annotated[str, Refers("units")] = ""
    has_postings: bool = False
    manual: bool = False
    skills: Trainings
    weapon_picks: Annotated[int, Within(0, 20)] = 0
    weapon_bonus: Annotated[int, Within(0, 20)] = (
        0  # skill bases on top of each picked weapon's opening level
    )
    craft_picks: Annotated[int, Within(0, 20)] = 0
    lore_picks: Annotated[int, Within(0, 20)] = 0
    urban_poor: bool = False  # whether its children grow up short of food
    kit: Annotated[Entries, Refers("equipment", "weapons", "armour")] = ()
    group: str = ""  # its heading in the wizard's list

    @property
    def fights(self) -> bool:
        return self.pay == "military" or self.id == "gladiator"

    @property
    def rank_basis(self) -> Basis:
        """The game's text gives most ranks, though the rest of the row is borrowed."""
        return self if self.rank_invented else None


class Posting(Row):
    """What a Man at Arms or a Mercenary does in the army."""

    rank: int
    unit: Annotated[str, Refers("units")]
    adds: Trainings = ()
    drops: Trainings = ()
    gives_up: int = 0
    price_stands: bool = False  # whether a step that is given up comes off what other occupations teach too


class Unit(Row):
    weapon_points: int
    armour: Annotated[Entries, Refers("armour", shown=True)]


class InvocationRow(DescribedSpell):
    deity: Annotated[str, Refers("deities", owner=True)] = ""  # empty for all
    circle: int


class Circle(RangeRow):
    circle: int


class SpellRow(DescribedSpell):
    convocation: Annotated[str, Refers("convocations", owner=True)]
    complexity: Annotated[int, Within(1, 20)]


class SpellCost(Row):
    """Option points for each level of complexity."""

    multiple: int
    own: int | None = None
    neutral: int
    elder_only: bool = False


class TongueBase(Row):
    base: int


class ForeignTongues(Row):
    """Its id is another world's, or that of a people of Kethira."""

    tongues: Entries  # Terms


class Amount(RangeRow):
    """A roll or a score that gives one number."""

    amount: int


class Wage(Amount):
    """Its amount is in months."""

    in_farthings: bool = False  # whether a share of it is paid in whole farthings


def monthly_wage(rank: int) -> int:
    """HM-51b, in pence."""
    return (rank + 3) * 6


_POUNDS = Units({"lb lbs pound pounds": 1, "oz ounce ounces": Fraction(1, 16)})
CURRENCY = Currency(
    (Coin("penny", "pence", 1, "d", quarters=True),),
    (
        Coin("farthing", "farthings", Fraction(1, 4), "f"),
        Coin("halfpenny", "halfpence", Fraction(1, 2)),
        Coin("penny", "pennies"),
        Coin("shilling", "shillings", 12, "s"),
        Coin("pound", "pounds", 240, "£"),
    ),
    step=Fraction(1, 4),
)


class ItemRow(Row):
    weight: Annotated[Decimal, LARGE, _POUNDS]
    price: Annotated[Decimal, LARGE, CURRENCY.units]


class EquipmentRow(ItemRow):
    free: bool = False
    skill: Annotated[str, Refers("skills")] = ""  # the one that it is a tool for
    shots: Natural = 0  # in one lot of ammunition
    # A steed is ridden, and a beast bears or draws a load. Tack goes on either, and a pet walks.
    kind: Literal["gear", "steed", "beast", "tack", "pet"] = "gear"
    creature: Annotated[str, Refers("creatures")] = ""  # what an animal is in a fight


_ARMED_OR_NOT = "melee", "missile", "unarmed"


class WeaponRow(ItemRow):
    skill: Annotated[str, Refers("skills", fits=lambda skill: skill.get("kind") in _ARMED_OR_NOT)]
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

    id: Annotated[str, Refers("weapons", owner=True)]
    aspect: Annotated[str, OneOf("Blunt", "Edge", "Point")]
    ranges: Annotated[Entries, Pattern(r"[0-9]{1,4}", "8"), Length(4)]
    impacts: Annotated[Entries, Pattern(r"[0-9]{1,4}", "8"), Length(4)]
    kind: Literal["missile", "thrown", "melee"] = "missile"  # how the weapon is mostly used
    ammunition: str = ""  # an id of the equipment, or the name that a player writes it in under


class ArmourRow(ItemRow):
    material: Annotated[str, Refers("armour_materials")]
    covers: Annotated[Entries, Refers("locations")]
    slot: str = ""  # only one piece with the same slot is worn


class SuitOrPack(KitRow):
    contents: Annotated[Entries, Refers("equipment", "weapons", "armour"), CONTENTS]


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


InjuryCodes = Annotated[Entries, Pattern(r"[MSGK][1-5]", "S2"), Length(5)]
Severing = Literal["", "maims", "fatal"]
"""What it does to lose a part, if an edge can take it off."""


class Location(Row):
    code: str
    part: Literal["head", "chest", "abdomen", "arm", "leg"]
    injuries: InjuryCodes
    severing: Severing = ""


class Strike(RangeRow):
    """Where a D100 lands. Its id is a location's. On an arm or a leg, an odd roll is the left one."""


SKILLS = TableFile("skills", SkillRow, "Skills", shares_ids=("psionics", "spells"))
PSIONICS = TableFile("psionics", Talent, "Psionic talents", ranges=ROLLED)
NATIVE_TONGUE = TableFile("native_tongue", TongueBase, "Native tongue")
FOREIGN_TONGUES = TableFile("foreign_tongues", ForeignTongues, "Foreign tongues")
OCCUPATIONS = TableFile("occupations", Occupation, "Occupations")
POSTINGS = TableFile("postings", Posting, "Kinds of soldier", named=("ordinary",))
UNITS = TableFile("units", Unit, "Military units")
INVOCATIONS = TableFile("invocations", InvocationRow, "Invocations")
CIRCLES = TableFile("ritual_circles", Circle, "Ritual circles", ranges=BANDS)
CONVOCATIONS = TableFile("convocations", Convocation, "Convocations")
SPELLS = TableFile("spells", SpellRow, "Spells")
SPELL_COSTS = TableFile("spell_costs", SpellCost, "Spell costs", fixed=True)
WAGES = TableFile("wages", Wage, "Wages", ranges=ROLLED)
THRIFT = TableFile("thrift", Amount, "Thrift", ranges=BANDS)
MONEY_KEPT = TableFile("money_kept", Amount, "Money kept", ranges=BANDS)
EQUIPMENT = TableFile("equipment", EquipmentRow, "Equipment", shares_ids=("weapons", "armour", "kits"))
WEAPONS = TableFile("weapons", WeaponRow, "Weapons")
MISSILES = TableFile("missiles", Missile, "Missiles")
WEAPON_WEIGHTS = TableFile("weapon_weights", Amount, "Weapon weights", ranges=ROLLED)
WEAPON_QUALITIES = TableFile("weapon_qualities", Amount, "Weapon qualities", ranges=ROLLED, named=("plus_0",))
ARMOUR = TableFile("armour", ArmourRow, "Armour")
KITS = TableFile("kits", SuitOrPack, "Suits and packs")
MATERIALS = TableFile("armour_materials", Material, "Armour materials")
ARMOUR_QUALITIES = TableFile(
    "armour_qualities", Amount, "Armour qualities", ranges=ROLLED, named=("average",)
)
LOCATIONS = TableFile("locations", Location, "Body locations", fixed=True)
STRIKES = TableFile("strike_locations", Strike, "Strike locations", ranges=BANDS, fixed=True)
SIZES = TableFile("sizes", Amount, "Armour sizes", ranges=BANDS)

LATE_TABLES: list[TableFile[Any]] = [
    SKILLS, PSIONICS, NATIVE_TONGUE, OCCUPATIONS, POSTINGS, UNITS, INVOCATIONS, CIRCLES,
    CONVOCATIONS, SPELLS, SPELL_COSTS, WAGES, THRIFT, MONEY_KEPT, EQUIPMENT, WEAPONS, MISSILES,
    WEAPON_WEIGHTS, WEAPON_QUALITIES, ARMOUR, MATERIALS, ARMOUR_QUALITIES, LOCATIONS, SIZES,
    STRIKES, FOREIGN_TONGUES, KITS,
]  # fmt: skip

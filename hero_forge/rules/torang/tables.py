"""The rows of the Torang Engine's tables.

A cell names a skill or a spell as `id` or `id:Specialty`, with `|` between alternatives.
The specialty `own` is the adventurer's homeland, culture, language or cult; `*` is the player's choice.
Specialties, deities, trappings and both parts of a Passion are Terms.
"""

from typing import Annotated, Any, Literal, TypeVar

from hero_forge.engine.tables.marks import (
    METRES,
    DiceSum,
    DiceText,
    Entries,
    Natural,
    Notation,
    OneOf,
    Pattern,
    Positive,
    Price,
    Refers,
    Within,
)
from hero_forge.engine.tables.rows import KeyedRow, RangeRow, Row
from hero_forge.engine.tables.table import BANDS, ROLLED, TableFile
from hero_forge.engine.tables.terms import Term
from hero_forge.engine.text.units import Units
from hero_forge.engine.text.words import slug, split_list
from hero_forge.rules.shared.kits import CONTENTS, KitRow
from hero_forge.rules.shared.names import NameParts
from hero_forge.rules.shared.spells import DescribedSpell
from hero_forge.rules.torang.fight_tables import FIGHT_TABLES
from hero_forge.rules.torang.money import CURRENCY

OWN = Term("own", "own")
ANY = Term("*", "*")
UNSPECIFIED = Term("any", "any")
ARMOUR_SLOTS = ("head", "body", "limbs")
OTHER_SKILLS = "Work and other skills"
SKILL_GROUPS = ("Body", "Senses and wilds", "Learning", OTHER_SKILLS, "People", "Tongues", "Spirit")
FIGHTING = "Fighting"  # the group of skills that stand beside the weapons
UNARMED = "unarmed"
COMMON_LANGUAGE = "new_pelorian"
R = TypeVar("R", bound=Row)
MagicKind = Literal["spirit", "rune"]

_CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "INT", "POW", "CHA")
_TERM = f"({'|'.join(_CHARACTERISTICS)}|[0-9]{{1,3}})"
_FORMULA = Pattern(rf"{_TERM}(\+{_TERM}){{0,5}}", "INT+10")
_TAUGHT = Pattern(r"(?P<id>\w+)(:.+)?", "lore:*|persuasion:Charm", between="|")
_Passions = Annotated[Entries, Notation.ALTERNATIVES]
_CAST = _TAUGHT._replace(example="detect:Life")
_ITEM = Refers("weapons", "armour", "gear")


class Homeland(KeyedRow):
    region: Annotated[str, Refers("regions")] = ""
    language: Annotated[str, Refers("languages")] = ""


class Culture(KeyedRow):
    regions: Annotated[Entries, Refers("regions")] = ()
    language: Annotated[str, Refers("languages")] = ""
    pantheon: str = ""  # whose cults autofill prefers
    lay_spirit_points: int = 0
    aliases: Entries = ()


class SkillRow(KeyedRow):
    kind: str = ""  # of specialty, if it takes one
    specialties: Entries = ()
    listed: Entries = ()  # specialties that every adventurer has a line for
    aliases: Annotated[
        Entries, Pattern(r"[^=]+=[^=]+", "Negotiate=Negotiation")
    ] = ()  # `Other name=Specialty`
    base: Annotated[str, _FORMULA]
    own_base: Annotated[str, _FORMULA] = ""
    tricks: Annotated[str, Refers("trick_categories")] = ""
    favour: Annotated[float, Within(0, 1000)] = 0.04  # with autofill, when no cult or occupation teaches it
    group: Annotated[str, OneOf(*SKILL_GROUPS, FIGHTING)] = ""  # where the sheet prints it


class Cult(KeyedRow):
    pantheon: str = ""
    deity: str
    runes: Annotated[Entries, Refers("runes", shown=True)] = ()
    passions: _Passions = ()
    skills: Annotated[Entries, Refers("skills"), _TAUGHT] = ()
    spirit_magic: Annotated[Entries, Refers("spells"), _CAST] = ()
    rune_magic: Annotated[Entries, Refers("spells"), _CAST] = ()
    # These only guide autofill and the hints.
    peaceful: bool = False
    key_skills: Annotated[Entries, Refers("skills")] = ()
    usual_specialties: Entries = ()
    usual_gender: str = ""


class CultGap(Row):
    """A spell for a cult whose list the game's text leaves out."""

    cult: Annotated[str, Refers("cults", owner=True)]
    kind: MagicKind
    spell: Annotated[str, Refers("spells"), _CAST]


class SpellRow(KeyedRow, DescribedSpell):
    kind: MagicKind
    aliases: Entries = ()
    specialties: Entries = ()
    level: Positive = 1
    variable: bool = True
    reserved_to: Annotated[str, Refers("cults")] = ""
    for_weapon: str = ""  # the weapon group without which it is no use; * is the spell's own specialty


class Rune(Row):
    group: Annotated[str, OneOf("Power", "Element", "Form")] = ""
    opposite: Annotated[str, Refers("runes", shown=True)] = ""

    @property
    def drawing(self) -> str:
        return "" if self.status == "own" else f"runes/{self.id}"


class RuneTraits(Row):
    id: Annotated[str, Refers("runes", owner=True)]
    traits: Entries


class Occupation(KeyedRow):
    skills: Annotated[Entries, Refers("skills"), _TAUGHT]
    goods: str
    goods_times: Price
    cash: DiceText
    militia: Literal["", "usual", "rare", "never"] = ""
    kit: Annotated[Entries, _ITEM] = ()
    picks: Annotated[Entries, Refers("kit_picks")] = ()
    trappings: Entries = ()
    inert_magic: DiceText = ""
    # These only guide autofill and the hints.
    characteristics: Annotated[Entries, OneOf(*_CHARACTERISTICS)] = ()
    key_skills: Annotated[Entries, Refers("skills")] = ()
    runes: Annotated[Entries, Refers("runes")] = ()
    spells: Annotated[Entries, Refers("spells")] = ()
    aims: Entries = ()
    usual_specialties: Entries = ()
    bulky: Entries = ()  # the trappings that stay at home
    group: str = ""  # its heading in the wizard's list
    calling: str = ""  # one who follows it, where the name will not do

    @property
    def follower(self) -> str:
        """In a sentence."""
        return self.calling or self.name.lower()


class KitPick(KeyedRow):
    """A free choice of any weapon of some kinds, or of one of some sets of items joined by `+`."""

    kinds: Annotated[Entries, OneOf("melee", "ranged", "shield")] = ()
    sets: Annotated[Entries, _ITEM, Pattern(r"(?P<id>\w+)", "dagger+small_shield", between="+")] = ()
    default: Annotated[str, _ITEM] = ""


class JewelleryValue(RangeRow):
    dice: DiceText
    times: Price


class Enchantment(RangeRow):
    spell: Annotated[str, Refers("spells"), _CAST] = ""
    spell_name: str = ""  # where this table has another name for it (A7)
    level_dice: DiceText = ""
    spirit_dice: DiceText = ""
    spirit_spells: Annotated[int, Within(0, 20)] = 0


class HeirloomItem(RangeRow):
    item: Annotated[str, _ITEM]


class FamilyEvent(RangeRow):
    passions: _Passions = ()  # the player picks one's type; unless `fixed`, the subjects are suggestions
    fixed: bool = False
    reputation: DiceText = ""
    status_bonus: int = 0


class FamilyWealth(RangeRow):
    status_bonus: int = 0
    aruras: DiceText


class Upbringing(RangeRow):
    characteristics: Annotated[Entries, OneOf(*_CHARACTERISTICS)] = ()
    skill: Annotated[str, Refers("skills"), _TAUGHT] = ""


class DamageBand(RangeRow):
    dice: DiceSum


class SocialClass(RangeRow):
    score: int
    land_dice: DiceText = ""
    land_plus: int = 0
    tenant: bool = False
    wealth_dice: DiceText
    wealth_times: Price
    coin: Literal["L", "C"]


class NobleRank(RangeRow):
    bonus: int


class ItemRow(Row):
    enc: Annotated[Natural, Units({"enc": 1})] = 0
    price: Annotated[Price, CURRENCY.units] = 0  # 0 is not for sale
    carried: bool = True


class GearRow(ItemRow):
    bundle: Positive = 1  # the shots in one, for ammunition


class WeaponRow(ItemRow):
    kind: Literal["melee", "ranged", "shield"]
    skill: Annotated[
        str,
        Refers(
            "skills",
            shown=True,
            fits=lambda skill: skill.get("group") == "Fighting" and skill["id"] != "dodge",
            specialties=lambda skill: split_list(skill.get("specialties", "")) if skill.get("kind") else None,
        ),
        Pattern(r"(?P<id>\w+)(:[^|]+)?", "melee_weapon:Spear"),
    ]
    hands: int
    damage: DiceSum
    metres: Annotated[int, METRES] = 0
    metres_per_str: int = 0
    ammunition: Annotated[str, Refers("gear")] = ""
    no_bonus: bool = False  # as for a crossbow


class ArmourRow(ItemRow):
    slots: Annotated[Entries, OneOf(*ARMOUR_SLOTS)]
    points: Natural


class MountRow(ItemRow):
    carried: bool = False
    ridden: bool = False  # or else led or driven, which takes no skill
    creature: Annotated[str, Refers("creatures")] = ""  # what it is in a fight


class KitContents(KitRow):
    contents: Annotated[Entries, Refers("weapons", "armour", "gear", "mounts"), CONTENTS]


REGIONS = TableFile("regions", Row, "Regions")
HOMELANDS = TableFile("homelands", Homeland, "Homelands")
CULTURES = TableFile("cultures", Culture, "Cultures", needs=("names",))
LANGUAGES = TableFile("languages", KeyedRow, "Languages")
NAMES = TableFile("names", NameParts, "Names")
SKILLS = TableFile("skills", SkillRow, "Skills")
CULTS = TableFile("cults", Cult, "Cults")
CULT_GAPS = TableFile("cult_gaps", CultGap, "Spells missing from cults")
SPELLS = TableFile("spells", SpellRow, "Spells")
RUNES = TableFile("runes", Rune, "Runes")
RUNE_TRAITS = TableFile("rune_traits", RuneTraits, "Rune traits")
OCCUPATIONS = TableFile("occupations", Occupation, "Occupations")
KIT_PICKS = TableFile("kit_picks", KitPick, "Choices of kit")
BACKGROUND_TYPES = TableFile("background_types", RangeRow, "Kinds of background", ranges=ROLLED, fixed=True)
HEIRLOOM_TYPES = TableFile("heirloom_types", RangeRow, "Kinds of heirloom", ranges=ROLLED, fixed=True)
JEWELLERY_FORMS = TableFile("jewellery_forms", RangeRow, "Jewellery forms", ranges=ROLLED)
JEWELLERY_VALUES = TableFile("jewellery_values", JewelleryValue, "Jewellery values", ranges=ROLLED)
ENCHANTMENTS = TableFile("enchantments", Enchantment, "Enchantments", ranges=ROLLED)
HEIRLOOM_ARMOUR = TableFile("heirloom_armour", HeirloomItem, "Heirloom armour", ranges=ROLLED)
HEIRLOOM_WEAPONS = TableFile("heirloom_weapons", HeirloomItem, "Heirloom weapons", ranges=ROLLED)
FAMILY_HISTORY = TableFile("family_history", FamilyEvent, "Family history", ranges=ROLLED)
FAMILY_WEALTH = TableFile("family_wealth", FamilyWealth, "Family wealth", ranges=ROLLED)
PERSONAL_HISTORY = TableFile("personal_history", Upbringing, "Personal history", ranges=ROLLED)
DAMAGE_BONUS = TableFile("damage_bonus", DamageBand, "Damage bonus", ranges=BANDS)
INNATE_DAMAGE = TableFile("innate_damage", DamageBand, "Spirit and social damage", ranges=BANDS)
SOCIAL_CLASSES = TableFile("social_classes", SocialClass, "Social classes", ranges=BANDS)
NOBLE_RANKS = TableFile("noble_ranks", NobleRank, "Noble ranks", ranges=ROLLED)
TRICK_CATEGORIES = TableFile("trick_categories", Row, "Trick categories", fixed=True)
WEAPONS = TableFile("weapons", WeaponRow, "Weapons", named=(UNARMED,))
ARMOUR = TableFile("armour", ArmourRow, "Armour")
GEAR = TableFile("gear", GearRow, "Gear")
MOUNTS = TableFile("mounts", MountRow, "Mounts")
KITS = TableFile("kits", KitContents, "Suits and packs", shares_ids=("weapons", "armour", "gear", "mounts"))

TABLE_FILES: list[TableFile[Any]] = [
    *(file for file in list(globals().values()) if isinstance(file, TableFile)),
    *FIGHT_TABLES,
]


def term_of(row: KeyedRow) -> Term:
    return Term(row.key, row.name)


def invented(model: type[R], name: str, **cells: object) -> R:
    """Its id is the bare name, so that it is the same thing wherever that name is typed."""
    return model.written_in(name, id=slug(name), help="Your own invention.", **cells)

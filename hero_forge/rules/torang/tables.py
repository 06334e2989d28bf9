"""The rows of the Torang Engine's tables.

A cell names a skill or a spell as `id` or `id:Specialty`, with `|` between alternatives.
The specialty `own` is the adventurer's homeland, culture, language or cult; `*` is the player's choice.
"""

from typing import Any, Literal

from hero_forge.engine.tables import Items, RangeRow, Row, TableFile
from hero_forge.engine.words import slug
from hero_forge.rules.common import NameParts

OWN, ANY = "own", "*"
PLAYER = "The player"
MagicKind = Literal["spirit", "rune"]


class Homeland(Row):
    region: str = ""
    language: str = ""


class Culture(Row):
    regions: Items = ()
    language: str = ""
    pantheon: str = ""  # whose cults autofill prefers
    lay_spirit_points: int = 0
    aliases: Items = ()


class SkillRow(Row):
    kind: str = ""  # of specialty, if it takes one
    specialties: Items = ()
    listed: Items = ()  # specialties that every adventurer has a line for
    aliases: Items = ()  # `Other name=Specialty`
    base: str
    own_base: str = ""
    tricks: str = ""
    favour: float = 0.04  # with autofill, when no cult or occupation teaches it


class Cult(Row):
    pantheon: str = ""
    deity: str
    runes: Items = ()
    passions: Items = ()
    skills: Items = ()
    spirit_magic: Items = ()
    rune_magic: Items = ()


class CultGap(Row):
    """A spell for a cult whose list the game's text leaves out."""

    cult: str
    kind: MagicKind
    spell: str


class SpellRow(Row):
    kind: MagicKind
    aliases: Items = ()
    specialties: Items = ()
    level: int = 1
    variable: bool = True
    reserved_to: str = ""


class Rune(Row):
    group: str = ""
    opposite: str = ""


class RuneTraits(Row):
    traits: Items


class Occupation(Row):
    skills: Items
    goods: str
    goods_times: int
    cash: str
    militia: Literal["", "usual", "rare", "never"] = ""
    kit: Items = ()
    picks: Items = ()
    trappings: Items = ()
    inert_magic: str = ""
    # These only guide autofill.
    characteristics: Items = ()
    key_skills: Items = ()
    runes: Items = ()
    spells: Items = ()
    aims: Items = ()


class KitPick(Row):
    """A free choice of any weapon of some kinds, or of one of some sets of items joined by `+`."""

    kinds: Items = ()
    sets: Items = ()
    default: str = ""


class JewelleryValue(RangeRow):
    dice: str
    times: int


class Enchantment(RangeRow):
    spell: str = ""
    level_dice: str = ""
    spirit_dice: str = ""
    spirit_spells: int = 0


class HeirloomItem(RangeRow):
    item: str


class FamilyEvent(RangeRow):
    passions: Items = ()  # the player picks one's type; unless `fixed`, the subjects are suggestions
    fixed: bool = False
    reputation: str = ""
    status_bonus: int = 0


class FamilyWealth(RangeRow):
    status_bonus: int = 0
    aruras: str


class Upbringing(RangeRow):
    characteristics: Items = ()
    skill: str = ""


class DamageBand(RangeRow):
    dice: str


class SocialClass(RangeRow):
    score: int
    land_dice: str = ""
    land_plus: int = 0
    tenant: bool = False
    wealth_dice: str
    wealth_times: int
    coin: Literal["L", "C"]


class NobleRank(RangeRow):
    bonus: int


class Item(Row):
    enc: int = 0
    price: int = 0  # in clacks; 0 is not for sale
    carried: bool = True


class Weapon(Item):
    kind: Literal["melee", "ranged", "shield"]
    skill: str
    hands: int
    damage: str
    metres: int = 0
    metres_per_str: int = 0
    ammunition: str = ""


class Armour(Item):
    slots: Items
    points: int


REGIONS = TableFile("regions", Row)
HOMELANDS = TableFile("homelands", Homeland)
CULTURES = TableFile("cultures", Culture)
LANGUAGES = TableFile("languages", Row)
NAMES = TableFile("names", NameParts)
SKILLS = TableFile("skills", SkillRow)
CULTS = TableFile("cults", Cult)
CULT_GAPS = TableFile("cult_gaps", CultGap)
SPELLS = TableFile("spells", SpellRow)
RUNES = TableFile("runes", Rune)
RUNE_TRAITS = TableFile("rune_traits", RuneTraits)
OCCUPATIONS = TableFile("occupations", Occupation)
KIT_PICKS = TableFile("kit_picks", KitPick)
BACKGROUND_TYPES = TableFile("background_types", RangeRow)
HEIRLOOM_TYPES = TableFile("heirloom_types", RangeRow)
JEWELLERY_FORMS = TableFile("jewellery_forms", RangeRow)
JEWELLERY_VALUES = TableFile("jewellery_values", JewelleryValue)
ENCHANTMENTS = TableFile("enchantments", Enchantment)
HEIRLOOM_ARMOUR = TableFile("heirloom_armour", HeirloomItem)
HEIRLOOM_WEAPONS = TableFile("heirloom_weapons", HeirloomItem)
FAMILY_HISTORY = TableFile("family_history", FamilyEvent)
FAMILY_WEALTH = TableFile("family_wealth", FamilyWealth)
PERSONAL_HISTORY = TableFile("personal_history", Upbringing)
DAMAGE_BONUS = TableFile("damage_bonus", DamageBand)
INNATE_DAMAGE = TableFile("innate_damage", DamageBand)
SOCIAL_CLASSES = TableFile("social_classes", SocialClass)
NOBLE_RANKS = TableFile("noble_ranks", NobleRank)
TRICK_CATEGORIES = TableFile("trick_categories", Row)
WEAPONS = TableFile("weapons", Weapon)
ARMOUR = TableFile("armour", Armour)
GEAR = TableFile("gear", Item)

TABLE_FILES: list[TableFile[Any]] = [file for file in list(globals().values()) if isinstance(file, TableFile)]


def invented(name: str) -> dict[str, Any]:
    """The common cells of a row that the player made up. It holds no figure to mark as unverified."""
    return {"id": slug(name), "name": name, "help": "Your own invention.", "status": "book", "source": PLAYER}

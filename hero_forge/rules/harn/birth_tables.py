"""The tables of birth, body, family and faith."""

from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from hero_forge.engine.tables.marks import DiceText, Entries, OneOf, Pattern, Positive, Refers, Within
from hero_forge.engine.tables.rows import KeyedRow, RangeRow, Row
from hero_forge.engine.tables.table import BANDS, ROLLED, Ranges, Table, TableFile, Tables, table_cache
from hero_forge.rules.harn.tables import ATTRIBUTE_IDS, Trainings
from hero_forge.rules.shared.names import NameParts

Kind = Literal["human", "sindarin", "khuzdul", "gargun"]
SocialClass = Literal["slave", "serf", "unguilded", "guilded", "noble"]

_SCORES = OneOf(*ATTRIBUTE_IDS, "frame", "height", "weight")
_ROLLED_BY_GROUP = (Ranges(per="group"),)
_BANDS_BY_GROUP = (Ranges(per="group", rolled=False),)


class Species(RangeRow, KeyedRow):
    kind: Kind
    male_up_to: int
    height_dice: DiceText
    male_height: Positive  # inches, before the dice
    female_height: Positive
    age_dice: DiceText
    age_times: Positive = 1


class Modifiers(Row):
    """What a species, or a sort of human, adds to its rolls."""

    modifiers: Annotated[
        Entries, _SCORES, Pattern(r"(?P<id>\w+):[+-]?[0-9]{1,2}", "STR:+1")
    ]  # such as `STR:+1`

    @cached_property
    def by_score(self) -> dict[str, int]:
        return {id: int(amount) for id, amount in (entry.split(":") for entry in self.modifiers)}


class Sunsign(Row):
    """Days are counted through the year. One sign wraps round its end."""

    first_day: Annotated[int, Within(1, 360)]
    last_day: Annotated[int, Within(1, 360)]


class Culture(Row):
    kind: Kind
    tongues: Entries = ()  # Terms; none where each tribe or subspecies has its own
    script: str = ""  # a Term


class Result(RangeRow):
    """A row of a file that holds several small tables, told apart by `group`."""

    group: str


class Amount(Result):
    amount: int


class ParentRow(Result):
    """Its group is a culture."""

    group: Annotated[str, Refers("cultures", owner=True)]
    social_class: SocialClass
    occupation: Annotated[str, Refers("occupations")]


class MedicalRoll(Result):
    """Its group is a sex."""

    group: Annotated[str, OneOf("male", "female")]
    trait: Annotated[str, Refers("medical"), OneOf("none", "roll_twice_more")]


class Medical(Row):
    """It changes `score` by `sign` times its dice, or else by `amount`."""

    score: Annotated[str, _SCORES] = ""
    amount: int = 0
    dice: DiceText = ""
    sign: Annotated[int, Within(-1, 1)] = 1
    halves: bool = False
    frame: Annotated[str, Refers("frames")] = ""  # forced on the character
    yields_to: Annotated[str, Refers("medical")] = ""  # a trait that cancels it
    spares_sindarin: bool = False  # they are sterile instead
    skills: Annotated[
        Entries, Refers("skills"), OneOf("combat"), Pattern(r"(?P<id>\w+)(-[0-9]{1,2}|/2)", "rhetoric-10")
    ] = ()  # what each loses, or /2 for half; `combat` is every weapon, and Unarmed
    one_handed: bool = False


class Frame(RangeRow):
    weight_percent: int
    agility: int


class Place(Result, KeyedRow):
    """Its group is `nations`, or the nation that it lies in."""

    group: Annotated[str, Refers("birthplaces"), OneOf("nations")]
    cultures: Annotated[Entries, Refers("cultures")]


class TraitPair(Row):
    """The id and name are those of the left trait."""

    opposite: str  # one that is reworded keeps its id in front: `cruel=Harsh`

    @property
    def opposite_id(self) -> str:
        return self.opposite.partition("=")[0].casefold()

    @property
    def opposite_name(self) -> str:
        return self.opposite.rpartition("=")[2]


class Deity(KeyedRow):
    virtues: Annotated[Entries, Refers("traits"), Refers("traits", column="opposite")]  # trait ids
    church_language: str  # a Term
    church_script: str  # a Term
    priest_skills: Trainings  # a skill id and its multiple of SB, such as `unarmed/5` or `initiative/5`
    favoured_by: Annotated[Entries, Refers("cultures")] = ()  # the cultures in which autofill prefers it
    peaceful: bool = False  # whether the faith forbids bloodshed


SPECIES = TableFile("species", Species, "Species", ranges=ROLLED, named=("human",))
MODIFIERS = TableFile("species_modifiers", Modifiers, "Species modifiers")
MONTHS = TableFile("months", RangeRow, "Months", ranges=ROLLED, fixed=True)
SUNSIGNS = TableFile("sunsigns", Sunsign, "Sunsigns", fixed=True)
CULTURES = TableFile("cultures", Culture, "Cultures", needs=("names",))
PARENTS = TableFile("parent_occupations", ParentRow, "Parents’ occupations", ranges=_ROLLED_BY_GROUP)
SOLDIER_PARENTS = TableFile(
    "soldier_parents", Amount, "Parents who were soldiers", ranges=ROLLED, needs=("postings",)
)
FAMILY = TableFile("family", Result, "Family", ranges=_BANDS_BY_GROUP, fixed=True)
MEDICAL = TableFile("medical", Medical, "Medical traits")
MEDICAL_ROLLS = TableFile("medical_rolls", MedicalRoll, "Medical rolls", ranges=_ROLLED_BY_GROUP)
PSYCHE = TableFile("psyche", RangeRow, "Psyche", ranges=ROLLED)
FRAMES = TableFile("frames", Frame, "Frames", ranges=BANDS)
WEIGHTS = TableFile("weight_by_height", Amount, "Weight by height", ranges=_BANDS_BY_GROUP)
STRENGTH_BY_WEIGHT = TableFile("strength_by_weight", Amount, "Strength by weight", ranges=_BANDS_BY_GROUP)
COMELINESS_TO_HUMANS = TableFile(
    "comeliness_to_humans", Amount, "Comeliness to humans", ranges=_BANDS_BY_GROUP
)
RECOVERY = TableFile("fatigue_recovery", Amount, "Fatigue recovery", ranges=_BANDS_BY_GROUP)
COLOURING = TableFile("colouring", Result, "Hair and eyes", ranges=_ROLLED_BY_GROUP)
DESCRIPTORS = TableFile("descriptors", Result, "Words for scores", ranges=_BANDS_BY_GROUP)
PLACES = TableFile("birthplaces", Place, "Birthplaces", ranges=_ROLLED_BY_GROUP)
TRAITS = TableFile("traits", TraitPair, "Personality traits", fixed=True)
DEITIES = TableFile("deities", Deity, "Deities")
NAMES = TableFile("names", NameParts, "Names")

BIRTH_TABLES: list[TableFile[Any]] = [
    SPECIES, MODIFIERS, MONTHS, SUNSIGNS, CULTURES, PARENTS, SOLDIER_PARENTS, FAMILY, MEDICAL, MEDICAL_ROLLS,
    PSYCHE, FRAMES, WEIGHTS, STRENGTH_BY_WEIGHT, COMELINESS_TO_HUMANS, RECOVERY, COLOURING, DESCRIPTORS,
    PLACES, TRAITS, DEITIES, NAMES,
]  # fmt: skip

R = TypeVar("R", bound=Result)


def group_of(tables: Tables, file: TableFile[R], group: str) -> Table[R]:
    return _group_of(tables, file, group)


@table_cache()
def _group_of(tables: Tables, file: TableFile[Any], group: str) -> Table[Any]:
    """Only its own rows are read: a character needs few of the parents and the birthplaces."""
    return Table(tables.rows(file, group=group), tables.changes(file).hidden)

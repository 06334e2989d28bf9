"""The tables of birth, body, family and faith."""

from functools import cache, cached_property
from typing import Any, Literal, TypeVar

from hero_forge.engine.tables import Items, RangeRow, Row, TableFile, Tables
from hero_forge.rules.common import NameParts

Kind = Literal["human", "sindarin", "khuzdul", "gargun"]
SocialClass = Literal["slave", "serf", "unguilded", "guilded", "noble"]


class Species(RangeRow):
    kind: Kind
    male_up_to: int
    height_dice: str
    male_height: int  # inches, before the dice
    female_height: int
    age_dice: str
    age_times: int = 1


class Modifiers(Row):
    """What a species, or a sort of human, adds to its rolls."""

    modifiers: Items  # such as `STR:+1`

    @cached_property
    def by_score(self) -> dict[str, int]:
        return {id: int(amount) for id, amount in (entry.split(":") for entry in self.modifiers)}


class Sunsign(Row):
    """Days are counted through the year. One sign wraps round its end."""

    first_day: int
    last_day: int


class Culture(Row):
    kind: Kind
    tongues: Items = ()  # names; none where each tribe or subspecies has its own
    script: str = ""  # a name


class Result(RangeRow):
    """A row of a file that holds several small tables, told apart by `group`."""

    group: str


class Amount(Result):
    amount: int


class ParentRow(Result):
    """Its group is a culture."""

    social_class: SocialClass
    occupation: str


class MedicalRoll(Result):
    """Its group is a sex."""

    trait: str


class Medical(Row):
    """It changes `score` by `sign` times its dice, or else by `amount`."""

    score: str = ""
    amount: int = 0
    dice: str = ""
    sign: int = 1
    halves: bool = False
    frame: str = ""  # forced on the character
    yields_to: str = ""  # a trait that cancels it
    spares_sindarin: bool = False  # they are sterile instead


class Frame(RangeRow):
    weight_percent: int
    agility: int


class Place(Result):
    """Its group is `nations`, or the nation that it lies in."""

    cultures: Items


class TraitPair(Row):
    """The id and name are those of the left trait."""

    opposite: str

    @property
    def opposite_id(self) -> str:
        return self.opposite.casefold()


class Deity(Row):
    virtues: Items  # trait ids
    church_language: str  # a name
    church_script: str  # a name
    priest_skills: Items  # a skill id and its multiple of SB, such as `unarmed/5` or `initiative/5`
    favoured_by: Items = ()  # the cultures in which autofill prefers it


SPECIES = TableFile("species", Species)
MODIFIERS = TableFile("species_modifiers", Modifiers)
MONTHS = TableFile("months", RangeRow)
SUNSIGNS = TableFile("sunsigns", Sunsign)
CULTURES = TableFile("cultures", Culture)
PARENTS = TableFile("parent_occupations", ParentRow)
SOLDIER_PARENTS = TableFile("soldier_parents", Amount)
FAMILY = TableFile("family", Result)
MEDICAL = TableFile("medical", Medical)
MEDICAL_ROLLS = TableFile("medical_rolls", MedicalRoll)
PSYCHE = TableFile("psyche", RangeRow)
FRAMES = TableFile("frames", Frame)
WEIGHTS = TableFile("weight_by_height", Amount)
STRENGTH_BY_WEIGHT = TableFile("strength_by_weight", Amount)
COMELINESS_TO_HUMANS = TableFile("comeliness_to_humans", Amount)
RECOVERY = TableFile("fatigue_recovery", Amount)
COLOURING = TableFile("colouring", Result)
DESCRIPTORS = TableFile("descriptors", Result)
PLACES = TableFile("birthplaces", Place)
TRAITS = TableFile("traits", TraitPair)
DEITIES = TableFile("deities", Deity)
NAMES = TableFile("names", NameParts)

BIRTH_TABLES: list[TableFile[Any]] = [
    SPECIES, MODIFIERS, MONTHS, SUNSIGNS, CULTURES, PARENTS, SOLDIER_PARENTS, FAMILY, MEDICAL, MEDICAL_ROLLS,
    PSYCHE, FRAMES, WEIGHTS, STRENGTH_BY_WEIGHT, COMELINESS_TO_HUMANS, RECOVERY, COLOURING, DESCRIPTORS,
    PLACES, TRAITS, DEITIES, NAMES,
]  # fmt: skip

R = TypeVar("R", bound=Result)


def group_of(tables: Tables, file: TableFile[R], group: str) -> tuple[R, ...]:
    return _group_of(tables, file, group)


@cache
def _group_of(tables: Tables, file: TableFile[Any], group: str) -> tuple[Any, ...]:
    return tuple(row for row in tables[file] if row.group == group)

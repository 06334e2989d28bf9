"""One column of the worksheet: a character who may yet be chosen."""

from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.harn.birth_tables import (
    FAMILY,
    FRAMES,
    Culture,
    Frame,
    Kind,
    Medical,
    Result,
    SocialClass,
    Species,
    Sunsign,
    group_of,
)

TABS = "abc"  # one for each candidate


class Attribute(NamedTuple):
    id: str
    name: str
    help: str
    rule: str
    key: bool = False  # one of its dice may be rolled again


ATTRIBUTES = {
    attribute.id: attribute
    for attribute in (
        Attribute("COM", "Comeliness", "How good you look to your own kind.", "HM-19a"),
        Attribute("STR", "Strength", "Lifting and hitting hard. Weight helps.", "HM-20c", key=True),
        Attribute("END", "Endurance", "How long you last under strain.", "HM-21", key=True),
        Attribute("DEX", "Dexterity", "Skill with your hands.", "HM-22a", key=True),
        Attribute("AGL", "Agility", "Balance and dodging. A light frame helps.", "HM-23a", key=True),
        Attribute("SPD", "Speed", "How fast you run. It stays within 4 of Agility.", "HM-24a"),
        Attribute("EYE", "Eyesight", "Seeing far, and noticing detail.", "HM-25a"),
        Attribute("HRG", "Hearing", "Catching faint sounds.", "HM-26"),
        Attribute("SMT", "Smell/Taste", "A keen nose and tongue.", "HM-27a"),
        Attribute("TCH", "Touch", "Fine feeling in the fingers.", "HM-28a"),
        Attribute("VOI", "Voice", "How well you sound in speech and song.", "HM-29"),
        Attribute("INT", "Intelligence", "Memory only. The reasoning is yours.", "HM-30a", key=True),
        Attribute("AUR", "Aura", "Your spirit. 13 or more brings psionic talents.", "HM-31a", key=True),
        Attribute("WIL", "Will", "Nerve and persistence.", "HM-32", key=True),
    )
}
_HELP = {id: f"{each.name}. {each.help}" for id, each in ATTRIBUTES.items()}


class Figures:
    """The scores that every candidate has."""

    def __init__(self, scores: Scores) -> None:
        self.attributes: dict[str, Score] = {id: scores.number(id, id, help) for id, help in _HELP.items()}
        self.height = scores.number("height", "Height", "In inches.", lambda n: f"{n // 12}′ {n % 12}″")
        self.weight = scores.number("weight", "Weight", "From height and frame.", lambda n: f"{n} lb")


_CLASSES = get_args(SocialClass)  # from the lowest


def standing(rank: int, social_class: SocialClass) -> int:
    """R-07: the better parent has the higher rank or, at the same rank, the higher class."""
    return rank * len(_CLASSES) + _CLASSES.index(social_class)


def estrangement_for(tables: Tables, roll: int, bonus: int) -> Result:
    return row_at(group_of(tables, FAMILY, "estrangement"), roll if roll == 1 else roll + bonus)


class Disorder(NamedTuple):
    name: str
    details: str = ""  # its meaning and severity
    weight: int = 1  # the place of its severity, from the mildest

    def __str__(self) -> str:
        return f"{self.name} ({self.details})" if self.details else self.name


class Parent(NamedTuple):
    occupation: str  # an occupation's id
    name: str  # with a soldier's variant
    rank: int
    social_class: SocialClass
    variant: str = ""  # of a soldier: ordinary, scout, sapper or archer

    @property
    def standing(self) -> int:
        return standing(self.rank, self.social_class)

    @property
    def extended_family(self) -> bool:
        return self.social_class not in ("slave", "serf")

    @property
    def text(self) -> str:
        return f"{self.name}, {self.social_class}, rank {self.rank}"


class Ailment(NamedTuple):
    trait: Medical
    amount: int  # signed, with its dice rolled
    moderated: bool = False  # by the gamemaster, so that it changes no score

    @property
    def name(self) -> str:
        return f"{self.trait.name} (moderated)" if self.moderated else self.trait.name


@dataclass(eq=False, repr=False)
class Candidate:
    """Every answer of a chosen candidate is known, unless a re-roll of it is still to be made."""

    tab: str
    title: str
    tables: Tables
    figures: Figures = field(default_factory=lambda: Figures(Scores({})))  # before overrides and re-rolls
    species: Answer[Species] = field(default_factory=Answer)
    species_name: str = ""
    sex: Answer[str] = field(default_factory=Answer)  # "male" or "female"
    birthday: Answer[str] = field(default_factory=Answer)  # such as "3 Larane"
    age: Answer[int] = field(default_factory=Answer)
    sunsigns: Answer[tuple[Sunsign, ...]] = field(default_factory=Answer)  # two on a cusp
    culture: Answer[Culture] = field(default_factory=Answer)
    ivinian: bool = False
    parent: Answer[Parent] = field(default_factory=Answer)
    parent_roll: str = "parent_roll_1"  # the id of the one that is kept
    sibling_rank: Answer[int] = field(default_factory=Answer)
    clanhead: Answer[str] = field(default_factory=Answer)
    medical: Answer[tuple[Ailment, ...]] = field(default_factory=Answer)
    psyche: Answer[tuple[Disorder, ...]] = field(default_factory=Answer)
    rolled_frame: Answer[Frame] = field(default_factory=Answer)
    complexion: Answer[str] = field(default_factory=Answer)
    hair: Answer[str] = field(default_factory=Answer)
    eyes: Answer[str] = field(default_factory=Answer)
    race_and_diet_count: bool = False  # whether people and parent adjust height unasked
    height_adjustments: tuple[str, ...] = ()  # the ids of those that were picked
    discretion: dict[str, int] = field(default_factory=dict)  # the gamemaster's modifiers, by score
    dice: dict[str, Answer[int]] = field(default_factory=dict)  # attributes, height, estrangement and piety

    def rolled(self, id: str) -> int:
        if id not in self.dice:
            raise Waiting
        return self.dice[id].value

    @property
    def kind(self) -> Kind:
        return self.species.value.kind

    @property
    def sunsign(self) -> str:
        return "-".join(sign.name for sign in self.sunsigns.value)

    @property
    def ailments(self) -> list[Ailment]:
        """The medical traits that change scores."""
        if not self.medical.value:
            return []
        ids = [ailment.trait.id for ailment in self.medical.value if not ailment.moderated]
        return [
            each for each in self.medical.value if each.trait.id in ids and each.trait.yields_to not in ids
        ]

    @property
    def frame(self) -> Frame:
        forced = [ailment.trait.frame for ailment in self.ailments if ailment.trait.frame]
        return self.tables[FRAMES][forced[0]] if forced else self.rolled_frame.value

    @property
    def estrangement(self) -> Result:
        """Its id is outcast, unpopular, average, popular or favourite."""
        return self.estrangement_at(self.rolled("estrangement"))

    @property
    def estrangement_bonus(self) -> int:
        return (5 if self.sibling_rank.value == 1 else 0) + (0 if self.parent.value.extended_family else 20)

    def estrangement_at(self, roll: int) -> Result:
        return estrangement_for(self.tables, roll, self.estrangement_bonus)

    @property
    def medical_text(self) -> str:
        return ", ".join(ailment.name for ailment in self.medical.value) or "None"

    @property
    def psyche_names(self) -> list[str]:
        return [disorder.name for disorder in self.psyche.value]

    @property
    def psyche_text(self) -> str:
        return ", ".join(map(str, self.psyche.value)) or "None"

"""A Torang Engine adventurer, as the steps build one up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.hero import Mount
from hero_forge.engine.scores import Score, Scores, percent
from hero_forge.engine.tables.rows import KeyedRow, Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.tables.terms import NO_TERM, Term, listed_term, own_term
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.rules.torang.being import Being
from hero_forge.rules.torang.belongings import body_in
from hero_forge.rules.torang.money import lunars
from hero_forge.rules.torang.spell_forms import KnownSpell, SpellForm
from hero_forge.rules.torang.tables import (
    Cult,
    Culture,
    Homeland,
    MagicKind,
    MountRow,
    Occupation,
    Rune,
    SkillRow,
    SocialClass,
    term_of,
)

NO_CULT = "None"


class Training(NamedTuple):
    """A skill as a list names it. Its specialty may still be `own`."""

    row: SkillRow
    specialty: Term = NO_TERM

    @property
    def id(self) -> str:
        return f"{self.row.id}:{self.specialty.id}" if self.specialty else self.row.id


@dataclass(slots=True)
class Skill:
    row: SkillRow
    specialty: Term
    score: Score
    background: int = 0
    trained: bool = False
    taught_by: Sequence[str] = ()  # the pools whose lists have it


class Affinity(NamedTuple):
    rune: Rune
    score: Score
    trait: Answer[str]


class BoundSpirit(NamedTuple):
    power: int
    charisma: int


@dataclass
class Heirloom:
    """What sets a treasured item apart."""

    id: str  # the item's
    kind: str
    name: str = ""
    story: str = ""
    value: int | None = None  # in Lunars
    spirit: BoundSpirit | None = None
    spells: list[KnownSpell] = field(default_factory=list)


def held_spells(heirlooms: Iterable[Heirloom]) -> list[KnownSpell]:
    """Each is named and keyed with its heirloom, since its owner may know the same spell."""
    return [
        replace(spell, id=f"{each.id}_{spell.id}", name=f"{spell.name} ({each.name or each.kind.lower()})")
        for each in heirlooms
        for spell in each.spells
    ]


class Event(NamedTuple):
    """One result of the background tables."""

    what: str
    effect: str
    story: str = ""


class Tricks(NamedTuple):
    category: Row
    slots: Score
    names: list[str]


def _deity(cult: Cult) -> Term:
    return own_term(cult.name) if cult.status == "own" else listed_term(cult.deity)


class Adventurer(Being):
    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.own_concept = ""
        self.age = ""
        self.gender = ""
        self.family = ""
        self.uses_tricks = False
        self.lay_magic = True

        self.homeland: Answer[Homeland] = Answer("homeland")
        self.culture: Answer[Culture] = Answer("culture")
        self.language: Answer[KeyedRow] = Answer("language")
        self.cult: Answer[Cult | None] = Answer("cult")
        self.cult_name = ""  # of the present one, which later life may change
        self.occupation: Answer[Occupation] = Answer("occupation")
        self.militia = False
        self.method: Answer[str] = Answer("method")
        self.rerolled_with_one_good_roll = False  # A20
        self.social_class: Answer[SocialClass] = Answer("status_roll")

        self.background_rolls: list[Answer[object]] = []  # those that decide the Status modifier
        self.status_modifier = 0
        self.characteristic_bonuses: list[tuple[str, str]] = []  # which one, and why
        self.skill_bonuses: list[tuple[Answer[Training], str]] = []
        self.events: list[Event] = []
        self.heirlooms: list[Heirloom] = []

        self.training: dict[str, list[Answer[Training]]] = {}  # by pool
        self.skills: dict[str, Skill] = {}
        self.tricks: list[Tricks] = []
        self.passions: dict[str, Score] = {}
        self.passion_subjects: dict[str, tuple[Term, Term]] = {}  # with their kinds, by score id
        self.runes: list[Affinity] = []
        self.cult_spells: dict[MagicKind, list[Answer[SpellForm]]] = {"spirit": [], "rune": []}
        self.wielded: list[Weapon] = []

        number = scores.number
        self.reputation = number(
            "reputation", "Reputation", "The chance that a stranger knows of you.", percent
        )
        self.status = number("status", "Status", "How high your family stands in society.", percent)
        self.owned_land = number(
            "owned_aruras", "Aruras owned", "Your own farmland. An arura is a measure of it."
        )
        self.tenanted_land = number(
            "tenanted_aruras", "Aruras tenanted", "Land that you work but do not own."
        )
        self.money = self.money_score(
            "cash", "Cash", "Ready money, counted in clacks (C): ten to the Lunar (L)."
        )
        self.goods = number(
            "goods", "Sellable goods", "Worth this many Lunars once you find a buyer.", lunars
        )
        help = "The protection of all the armour that you wear."
        self.armour = number("armour_points", "Armour", help, lambda points: self._stopping(points).shown)
        self.load = number("load", "Load", "The ENC of all that you carry.", decimal_text)

    def belong_to(self, cult_name: str) -> None:
        """Empty for no cult."""
        self.cult_name = cult_name
        self.facts["cult"] = cult_name or NO_CULT

    def is_trained(self, skill: str) -> bool:
        return skill in self.skills and self.skills[skill].trained

    def weapons(self) -> Sequence[Weapon]:
        return self.wielded

    def body(self) -> Body:
        return body_in(self.items.values())

    def mounts(self) -> Sequence[Mount]:
        return [
            Mount(item.name, item.row.creature)
            for item in self.items.values()
            if isinstance(item.row, MountRow) and item.row.creature
            for _ in range(item.quantity)
        ]

    @property
    def overloaded(self) -> bool:
        limit = self.enc.get()
        return limit is not None and (self.load.get() or 0) > limit

    @property
    def stops(self) -> Dice:
        return self._stopping(self.armour.value)

    def _stopping(self, points: Number) -> Dice:
        """The score holds the armour's plain points. Any dice go with them, unless it is overridden."""
        worn = Dice() if self.armour.override else self.body().chest.armour
        return worn.plus(int(points) - worn.bonus)

    def magic(self, kind: MagicKind | None = None) -> list[KnownSpell]:
        """Spirit Magic comes first."""
        spells = [spell for spell in self.spells.values() if isinstance(spell, KnownSpell)]
        spells.sort(key=lambda spell: spell.kind == "rune")
        return [spell for spell in spells if kind in (None, spell.kind)]

    def lent_spells(self) -> Sequence[KnownSpell]:
        """Those in an heirloom can be cast while it is carried."""
        carried = {item.id for item in self.items.values() if item.carried}
        return held_spells(each for each in self.heirlooms if each.id in carried)

    def spells_at_hand(self) -> dict[str, KnownSpell]:
        """Those that are known, and then those that are lent."""
        return {spell.form.id: spell for spell in self.magic()} | {
            each.id: each for each in self.lent_spells()
        }

    def own(self, kind: str) -> Answer[Term] | None:
        """The adventurer's own specialty of a kind, where there is such a thing."""
        match kind:
            case "area":
                return self.homeland.map(term_of)
            case "culture":
                return self.culture.map(term_of)
            case "language":
                return self.language.map(term_of)
            case "cult" if not self.cult.known or self.cult.value:
                return self.cult.map(lambda row: _deity(row) if row else NO_TERM)
        return None

    def trained_specialties(self) -> set[str]:
        return {skill.specialty.id for skill in self.skills.values() if skill.trained}

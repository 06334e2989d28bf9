"""What a game's steps build up."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from hero_forge.engine.belongings.body import ONE_PIECE, Body, dressed
from hero_forge.engine.belongings.conditions import Modifier, begun_by
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Currency
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.concepts import NO_CONCEPT
from hero_forge.engine.saved.events import Effect, State
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number


class Mount(NamedTuple):
    name: str
    creature: str  # the id of its row in the bestiary
    characteristics: Mapping[str, int] = {}  # any that are known already


class Hero(ABC):
    """Made afresh at every evaluation. A game sets the three fields that are only declared, and adds more."""

    currency: ClassVar[Currency]
    characteristics: Mapping[str, Score]
    money: Score
    is_creature: ClassVar[bool] = False

    def __init__(self, scores: Scores, tables: Tables) -> None:
        self.scores, self.tables = scores, tables
        self.concept = NO_CONCEPT  # for advice, never for rules
        self.tab = ""  # the one that the player is looking at; no rule reads it
        self.name = ""
        self.player = ""
        self.notes = ""
        self.role = ""  # a few words for lists of characters, such as "Merchant of Etyries"
        self.facts: dict[str, str] = {}  # for the JSON
        self.house_rules: Mapping[str, object] = {}  # what its campaign fixes, once every step has run
        self.options: set[str] = set()  # the ids of the gamemaster's switches that are in force for it
        self.own_species = ""  # one that the player wrote in
        self.nature: frozenset[str] = frozenset()  # a creature's traits, such as having no body
        self.items: dict[str, Item] = {}  # all that is owned, by id
        self.parted_with: list[Item] = []
        self.spells: dict[str, Spell] = {}
        self.gains: Sequence[Effect] = ()  # those of its log, which its scores have among their parts

    def money_score(self, id: str, label: str, help: str) -> Score:
        score = self.scores.number(id, label, help, self.currency.write)
        score.step = self.currency.step
        return score

    def acquire(self, *items: Item) -> None:
        self.items |= {item.id: item for item in items}

    def learn(self, *spells: Spell) -> None:
        self.spells |= {spell.id: spell for spell in spells}

    def is_trained(self, skill: str) -> bool:
        """Whether it was taught: at creation, on paper or in later life."""
        return False

    def is_practised(self, skill: Score) -> bool:
        """Trained, or raised in play. The sheet prints it bold."""
        return self.is_trained(skill.id) or skill.gained > 0

    def lent_spells(self) -> Sequence[Spell]:
        """Those that are not known, but can be cast from something that is carried."""
        return ()

    def weight_of(self, item: Item) -> Number:
        """Of the whole lot. In some games it depends on the bearer."""
        return item.weight * item.quantity

    def weight_carried(self, items: Iterable[Item]) -> Number:
        borne = (item for item in items if item.quantity and item.carried and not item.natural)
        return sum([self.weight_of(item) for item in borne])

    @abstractmethod
    def weapons(self) -> Sequence[Weapon]:
        """Those that are owned or natural, carried or not. It makes no new score. It may raise Waiting."""

    def shots(self, weapon: Weapon) -> int | None:
        """Those that are carried. None for a weapon that needs none."""
        return weapon.ammunition(item for item in self.items.values() if item.carried)

    def mounts(self) -> Sequence[Mount]:
        """Those that are owned, and can be brought into a fight."""
        return ()

    def made_as(self, item: Item) -> str:
        """For a creature's weapon, the id or the name that the game's own list may have for it."""
        return ""

    def throws(self, weapon: Weapon) -> int:
        """How many like it are carried."""
        alike = (item for item in self.items.values() if item.carried and item.name == weapon.name)
        return sum(item.quantity for item in alike) or weapon.item.quantity

    def changed_by_spells(self) -> Mapping[str, Score]:
        """By a condition's word for it, each score that others are derived from, or that is never rolled."""
        numbers = self.scores.numbers
        return {**self.characteristics, **{id: numbers[id] for id in ("move", "hit_points") if id in numbers}}

    def passing_changes(self, state: State) -> list[tuple[str, Modifier]]:
        """What conditions do to those scores, each with the condition's name."""
        changed = self.changed_by_spells() if state.conditions else {}
        conditions = map(begun_by, state.conditions.values())
        return [
            (each.name, change) for each in conditions for change in each.modifies if change.target in changed
        ]

    def is_changed_alike(self, one: State, other: State) -> bool:
        """Whether a hero that was made for one state serves for the other, gains apart."""
        return self.passing_changes(one) == self.passing_changes(other)

    def body(self) -> Body:
        """It may raise Waiting."""
        return dressed(ONE_PIECE, self.items.values())

    def armour_in_brief(self) -> str:
        """For a heading, in a game where one figure does not tell it. It may raise Waiting."""
        return ""

    def catch_up(self, state: State) -> None:  # noqa: B027 (a game need not have any)
        """Take in what play has changed besides scores. It runs after the steps, and before the gains.

        A game that reads a counter here must compare it in `is_changed_alike`.
        """

"""What a game gives the engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from hero_forge.engine.about import About
from hero_forge.engine.hero import Hero
from hero_forge.engine.problems import Refused
from hero_forge.engine.profile import Profile
from hero_forge.engine.questions import Question
from hero_forge.engine.records import record
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import Scores
from hero_forge.engine.sheet.blocks import Band, Sheet
from hero_forge.engine.steps.campaign_limits import Limits, Settings
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.prerequisites import Prerequisite
from hero_forge.engine.tables.revisions import LATEST, latest_revision
from hero_forge.engine.tables.table import TableFile, Tables, clear_table_caches, table_cache

if TYPE_CHECKING:
    from hero_forge.engine.play.rules import Play

H = TypeVar("H", bound=Hero)
CREATURE = "creature"
"""The id of a creature's one step, and of the question that says what it is."""
WholeRows = dict[str, dict[str, dict[str, str]]]
"""Cells by table, id and column. They have not been checked yet."""
MOST_TABLES = 16
"""The sets of changed tables that a game keeps. Each edit of a campaign's tables makes another."""


@record
class Step(Generic[H]):
    id: str
    title: str
    lead: str  # one line under the title
    run: Callable[[Interview, H], None]
    short: str = ""  # for the list of steps, where the title is long


@record
class Migration:
    """A game's own part in reading an earlier format."""

    character: Callable[[Character, Any], Character]  # it is given the hero as creation left it
    rows: Callable[[WholeRows], None] | None = None  # amends a campaign's tables in place
    answers: Callable[[Character], Character] | None = None  # runs first, for what creation itself reads
    new_columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by table


@dataclass(frozen=True, eq=False)
class Game(Generic[H]):
    about: About
    hero: Callable[[Scores, Tables], H]
    steps: Sequence[Step[H]]
    sheet: Callable[[H, State], Sheet]  # must not raise Waiting: a draft prints too
    main_tables: Sequence[TableFile[Any]]
    play: Callable[[H, State], "Play[H]"]
    life: Step[H]  # loot, spells and the like, after creation; its question ids start `life.`
    paper: Step[H]  # takes an existing character's totals, in place of all the steps
    version_1: Migration | None = None
    profile: Callable[[H], Profile] = lambda _: Profile()  # it may raise Waiting
    settings: Callable[[Tables], Iterable[Question[Any]]] = lambda _: ()  # each with all its options
    prerequisites: Callable[[Tables], Iterable[Prerequisite]] = lambda _: ()

    # The rules of a fight, for one page. It imports them when it is called, as a hero's start must not.
    fight_reference: Callable[[Tables], Sequence[Band]] | None = None

    # The same game as it is for creatures. It is a function, so that a hero's start does not import them.
    bestiary: Callable[["Game[Any]"], "Game[Any]"] | None = None
    people: "Game[Any] | None" = None  # of that one, the game that it was made from

    # Tables that no hero's steps or sheet read. It is a function, so that a start need not define their rows.
    more_tables: Callable[[], Sequence[TableFile[Any]]] = tuple

    @cached_property
    def table_files(self) -> Sequence[TableFile[Any]]:
        return [*self.main_tables, *self.more_tables()]

    @cached_property
    def _for_creatures(self) -> "Game[Any]":
        if not self.bestiary:
            raise Refused(f"{self.about.title} has no creatures.")
        return self.bestiary(self)

    def for_character(self, character: Character) -> "Game[Any]":
        game = self.people or self
        return game._for_creatures if character.creature else game

    def steps_for(self, character: Character) -> Sequence[Step[H]]:
        return [self.paper] if character.from_paper else self.for_character(character).steps

    @property
    def tables(self) -> Tables:
        """As shipped, at the latest revision."""
        return self.tables_for(None)

    @cached_property
    def _tables_read(self) -> dict[tuple[int, str], Tables]:
        return {}

    def tables_for(self, campaign: Campaign | None, revision: int = LATEST) -> Tables:
        """With no `revision`, the campaign's own."""
        if self.people:
            return self.people.tables_for(campaign, revision)
        if revision == LATEST:
            revision = campaign.revision if campaign else latest_revision(self.about.id)
        changes, key = (campaign.tables, campaign.tables_key) if campaign and campaign.tables else ({}, "")
        if (revision, key) not in self._tables_read:
            if sum(bool(each.all_changes) for each in self._tables_read.values()) >= MOST_TABLES:
                self._forget_changed_tables()
            plain = self.tables_for(None, revision) if changes else None
            self._tables_read[revision, key] = Tables(self.about.id, changes, revision, plain)
        return self._tables_read[revision, key]

    def _forget_changed_tables(self) -> None:
        """Any that are still in use are read again."""
        for changed in [key for key, tables in self._tables_read.items() if tables.all_changes]:
            del self._tables_read[changed]
        clear_table_caches()

    def settings_for(self, campaign: Campaign | None, revision: int = LATEST) -> Settings:
        return _settings(self, self.tables_for(campaign, revision))

    def limits_for(self, character: Character) -> Limits | None:
        campaign = character.campaign
        if not (campaign and (campaign.options or campaign.banned)):
            return None
        return Limits(campaign, character, self.settings_for(campaign, character.revision))


AnyGame = Game[Any]


@table_cache()
def _settings(game: AnyGame, tables: Tables) -> Settings:
    return {setting.id: setting for setting in game.settings(tables)}

"""What a game gives the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from hero_forge.engine.about import About
from hero_forge.engine.interview import Interview
from hero_forge.engine.scores import Scores
from hero_forge.engine.sheet import Sheet
from hero_forge.engine.tables import TableFile, Tables


class Hero:
    """What the steps build up, afresh at every evaluation. Each game adds its own fields."""

    def __init__(self, scores: Scores, tables: Tables) -> None:
        self.scores, self.tables = scores, tables
        self.name = ""
        self.notes = ""
        self.role = ""  # a few words for lists of characters, such as "Merchant of Etyries"
        self.facts: dict[str, str] = {}  # for the JSON


H = TypeVar("H", bound=Hero)


@dataclass(frozen=True)
class Step(Generic[H]):
    id: str
    title: str
    lead: str  # one line under the title
    run: Callable[[Interview, H], None]
    short: str = ""  # for the list of steps, where the title is long


@dataclass(frozen=True, eq=False)
class Game(Generic[H]):
    about: About
    hero: Callable[[Scores, Tables], H]
    steps: Sequence[Step[H]]
    sheet: Callable[[H], Sheet]  # must not raise Waiting: a draft prints too
    table_files: Sequence[TableFile[Any]]

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.about.id)


AnyGame = Game[Any]

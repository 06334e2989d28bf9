"""What running one step leaves behind: the page that the wizard shows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from fnmatch import fnmatchcase
from functools import cached_property
from operator import attrgetter
from typing import Any

from hero_forge.engine.answer import Answer
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Choice, DiceQuestion, Question, Rows, TableRoll
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.sheet.blocks import Block, Tiles
from hero_forge.engine.steps.offers import Offer
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance, provenance_of
from hero_forge.engine.tables.rows import Row


@dataclass(slots=True)
class Asked:
    id: str  # the question's
    question: Question[Any]
    stored: Stored | None
    answer: Answer[Any]
    open: bool
    step: str

    @property
    def is_roll(self) -> bool:
        """Whether only dice can answer it."""
        return isinstance(self.question, DiceQuestion) and not isinstance(self.question, Choice)

    @property
    def rolled_row(self) -> Row | None:
        return self.answer.get(None) if isinstance(self.question, TableRoll) else None

    @property
    def provenance(self) -> Provenance:
        taken = [row.option for row in self.answer.value] if isinstance(self.question, Rows) else None
        return provenance_of(self.question, self.rolled_row, taken)


_is_open = attrgetter("open")


@record(slots=True)
class Note:
    """Something to read, such as a ruling where it bites."""

    text: str
    rule: str = ""
    provenance: Provenance = FROM_THE_GAME
    leads_to: str = ""  # the id of a question, on any step


@record(slots=True)
class Restart:
    """A button that rolls a batch of rolls again, and forgets the answers that rested on them."""

    label: str
    help: str
    rolls: Sequence[str]  # question ids
    forgets: Sequence[str] = ()  # question ids; * stands for any text


@record(slots=True)
class Shortcut:
    """A button. It gives `answers`, fills `tab` on every step, and opens any step `go`."""

    label: str
    help: str
    tab: str
    answers: Mapping[str, Stored] = field(default_factory=dict)  # by key
    go: str = ""
    more_tabs: Sequence[str] = ()  # filled as well


@record(kw_only=True)
class Composite:
    """Several questions that one control draws and answers, in a pane to itself."""

    title: str
    help: str = ""
    questions: Sequence[str]  # ids, asked before it or after; * stands for any text

    def claims(self, id: str) -> bool:
        return any(fnmatchcase(id, pattern) for pattern in self.questions)


Shown = Restart | Shortcut | Composite | Block
Item = Asked | Note | Shown


@dataclass(slots=True)
class Section:
    title: str = ""
    help: str = ""
    folded: bool = False  # starts closed: for options that few players need
    tab: str = ""
    items: list[Item] = field(default_factory=list)
    pane: str = ""  # the title of a pane that starts here
    nested: bool = False  # within another that has a title
    beneath: bool = False  # too slight for a pane, so it goes under the task before it

    @property
    def provenance(self) -> Provenance:
        """Of all that it shows or offers."""
        shown = [item for item in self.items if isinstance(item, Asked | Note | Block)]
        offered = [item.question.basis_of_options() for item in self.items if isinstance(item, Asked)]
        return provenance_of(shown, offered)


class Status(Enum):
    OPEN = "open"
    DONE = "done"
    WARNING = "warning"
    ERROR = "error"
    SKIPPED = "skipped"


@dataclass
class Page:
    """How it stands is worked out once, so read that only when every step has run."""

    id: str
    title: str
    short: str
    lead: str
    sections: list[Section] = field(default_factory=lambda: [Section()])
    problems: list[Problem] = field(default_factory=list)
    waived: list[Problem] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # the questions that cut it short; "" if unknown
    offers: list[Offer] = field(default_factory=list)  # for the detail of the choice that made them
    afterwards: list[Callable[[], None]] = field(default_factory=list)
    tabs: dict[str, str] = field(default_factory=dict)  # titles by id
    first_tab: str = ""  # the one in view until the player turns to another
    summary: str = ""
    skipped: bool = False
    seen: bool = False
    _asked: list[Asked] = field(default_factory=list)

    def add(self, asked: Asked) -> None:
        self.sections[-1].items.append(asked)
        self._asked.append(asked)

    def asked(self) -> Iterator[Asked]:
        return iter(self._asked)

    def tab_in_view(self, wanted: str) -> str:
        return wanted if wanted in self.tabs else self.first_tab

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.sections)

    @cached_property
    def left(self) -> Sequence[Asked]:
        """The questions that still need the player: open, short of points or picks, or wrong."""
        amiss = {each.question for each in self.problems if each.shortfall or each.severity == "error"}
        return [asked for asked in self._asked if asked.open or asked.id in amiss]

    @property
    def can_be_filled(self) -> bool:
        return any(asked.open or not asked.question.passive for asked in self._asked)

    @property
    def done(self) -> bool:
        """The player has been through it, and left nothing."""
        return self.complete and not self.left and self.status not in (Status.OPEN, Status.SKIPPED)

    @cached_property
    def complete(self) -> bool:
        """Nothing here keeps the character from being finished."""
        return not (
            self.waiting
            or any(map(_is_open, self._asked))
            or any(problem.severity == "error" for problem in self.problems)
        )

    @cached_property
    def status(self) -> Status:
        if self.skipped:
            return Status.SKIPPED
        if any(problem.severity == "error" and not problem.shortfall for problem in self.problems):
            return Status.ERROR
        if any(problem.shortfall for problem in self.problems):
            return Status.WARNING
        if not self.complete:
            return Status.OPEN
        if self.problems:
            return Status.WARNING
        if any(asked.stored is not None for asked in self._asked):
            return Status.DONE
        return Status.DONE if self.seen and not self._has_no_figures_yet else Status.OPEN

    @property
    def _has_no_figures_yet(self) -> bool:
        """As on a page of derived figures, until an earlier step gives what they rest on."""
        tiles = (item for section in self.sections for item in section.items if isinstance(item, Tiles))
        first = next(tiles, None)
        return bool(first and not self._asked and all(figure.get() is None for figure in first.figures))

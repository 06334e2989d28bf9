"""What every kind of question does."""

import re
from abc import abstractmethod
from collections.abc import Container, Iterable
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Basis, Provenance

T = TypeVar("T")


class Limit(NamedTuple):
    value: int
    rule: str


@dataclass(eq=False, repr=False)  # Each method that a dataclass writes is compiled at every start.
class Question(Generic[T]):  # An ABC would slow every `isinstance`, so mypy checks what is abstract.
    """A question turns what is stored under its key into an answer of type T.

    Its id is part of the file format. Its help is one line, for someone who has never played.
    It holds no answer, so reading changes nothing. Only `Interview` adjusts it, before it is read.
    """

    id: str
    label: str
    help: str
    rule: str
    _: KW_ONLY
    provenance: Provenance = FROM_THE_GAME  # of its own figures, or of the table that it is rolled on
    gamemaster: bool = False  # a setting of the game, or something that needs permission
    only_sways: str = ""  # the id of a choice: this sets its odds or lifts its bars, and changes no gain
    alone: bool = False  # a main task: in the wizard it has a pane to itself
    on: str = ""  # the id of an earlier Roll, on whose card this is shown
    tab: str = ""  # set by `Interview.tab`
    setting: str | None = None  # see `setting_id`
    bound_by: str = ""  # a setting whose bans bind this question too, as it offers the same things
    steered: bool = True  # False where a concept's scores, skills, spells and kit are not to be preferred
    fixed_by: str = ""  # the name of the campaign that answers it; set by `Limits`

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"

    def __copy__(self) -> Self:
        """Several times quicker than what `copy` does by itself."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def setting_id(self) -> str:
        """The id of its declaration as a setting, or "". The gamemaster's questions have one."""
        if self.setting is None:
            return self.common_id if self.gamemaster else ""
        return self.setting

    @property
    def common_id(self) -> str:
        """The id that it has on every tab."""
        return self.id.removeprefix(f"{self.tab}.") if self.tab else self.id

    def move_to(self, tab: str) -> None:
        self.id, self.on, self.tab = f"{tab}.{self.id}", self.on and f"{tab}.{self.on}", tab

    @property
    def key(self) -> str:
        return self.id

    @abstractmethod
    def read(self, stored: Stored | None) -> Answer[T]:
        """Whatever in `stored` is no longer offered is left out: set aside, not deleted."""

    @abstractmethod
    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        """A legal and plausible answer that keeps what the player has given, or None for no change."""

    @abstractmethod
    def parse(self, text: str) -> Stored:
        """The answer that text from the command line stands for. Raises Refused."""

    @abstractmethod
    def accepts(self) -> list[str]:
        """What `parse` takes, for people to read."""

    @abstractmethod
    def applied(self, stored: Stored, value: T) -> dict[str, str]:
        """The pieces of a stored answer that count, each with a few words that name it."""

    @property
    def passive(self) -> bool:
        """Left unanswered, it has nothing to suggest. Autofill then spares the cost of seeding its dice."""
        return False

    def basis_of_options(self) -> Basis:
        """What its options or targets rest on."""
        return None

    def is_open(self, stored: Stored | None, answer: Answer[T]) -> bool:
        return not answer.known

    def problems(self, stored: Stored | None, value: T) -> Iterable[Problem]:
        return ()

    def check(self, stored: Stored, before: Stored | None) -> None:
        """Raise Refused if an edit takes something that is barred."""

    def permit(self, waivers: Container[str]) -> None:
        """Lift the bars that the gamemaster has waived."""

    def wild_suggestion(self, chance: Random) -> Stored | None:
        """Any answer at all, however rare, for sampling the game's branches."""
        return None

    def _known(self, value: T) -> Answer[T]:
        return Answer(self.id, (value,))

    def _error(self, message: str, rule: str = "", subject: str = "") -> Problem:
        return Problem("error", rule or self.rule, message, self.id, subject)


def split_list(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def parse_amounts(text: str) -> list[tuple[str, int]]:
    """`dodge:20, ride:-1` as names with their numbers."""
    amounts = []
    for item in split_list(text):
        match = re.fullmatch(r"(.+?)\s*[:=]\s*([+-]?[0-9]{1,6})", item)
        if not match:
            raise Refused(f"“{item}” should be a name, a colon and a whole number.")
        amounts.append((match[1], int(match[2])))
    return amounts

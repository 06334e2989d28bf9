"""What can be wrong with a character, and with what a user asks for."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from fractions import Fraction
from typing import Literal, NamedTuple

from hero_forge.engine.records import record

Severity = Literal["error", "warning"]


class Remedy(NamedTuple):
    """A row that would end a problem, if it were added to a list."""

    words: str  # on its button
    question: str
    option: str
    values: Mapping[str, int]


@record(slots=True)
class Problem:
    """An error is forbidden by the rules. A warning is only unusual, or unspent."""

    severity: Severity
    rule: str
    message: str
    question: str = ""
    subject: str = ""  # tells apart problems of one question and rule
    brief: str = ""  # two or three words for the list of steps
    shortfall: bool = False  # work still to do, so no reason to refuse an edit
    step: str = ""
    unspent: int | Fraction = 0  # points, which the list of steps adds up
    excess: int | Fraction = 0  # how far a limit is passed
    refusal: str = ""  # in place of the message, for an edit that would bring it about
    remedy: Remedy | None = field(default=None, compare=False)

    @property
    def key(self) -> str:
        """What the gamemaster's waiver is stored under."""
        return f"{self.question or self.step}:{self.rule}:{self.subject}"

    @property
    def tone(self) -> Severity:
        """Work still to do is shown as a warning, even where it keeps the character a draft."""
        return "warning" if self.shortfall else self.severity


def worst_of(problems: Iterable[Problem]) -> Problem:
    return min(problems, key=lambda problem: (problem.shortfall, problem.severity))


class Refused(Exception):
    """Input that cannot be taken. The message is for the user, and nothing has changed.

    `waiver` is the key under which the gamemaster may allow it all the same, if they may.
    """

    def __init__(self, message: str, rule: str = "", waiver: str = "") -> None:
        super().__init__(message)
        self.rule = rule
        self.waiver = waiver

"""Questions with one plain value: text, a switch, a number."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar, cast

from hero_forge.engine.answer import Answer
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions.base import Question
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import decimal_text, parse_number, stored_number, to_stored

N = TypeVar("N", bound=Number)
MAX_NOTES = 100_000


@dataclass(kw_only=True, eq=False, repr=False)
class Text(Question[str]):
    """Left empty, it reads as its default, or is open if it is required."""

    required: bool = False
    default: str = ""
    prompt: str = ""  # in the empty box, where it may wait but is not merely optional
    wide: bool = False  # a sentence
    long: bool = False  # several lines
    hints: Sequence[str] = ()  # offered in a menu; autofill takes one for a required text
    suggest: Callable[[Random], str] | None = None
    late: bool = False  # suggest after all steps have run, as for a name that suits the culture

    @property
    def most(self) -> int:
        return MAX_NOTES if self.long else MAX_NAME

    @property
    def passive(self) -> bool:
        return not (self.suggest or self.required)

    def read(self, stored: Stored | None) -> Answer[str]:
        text = (stored.strip() if isinstance(stored, str) else "") or self.default
        return self._known(text) if text or not self.required else Answer(self.id)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        if isinstance(stored, str) and stored.strip():
            return None
        if self.suggest:
            return self.suggest(chance) or None
        return chance.choice(self.hints) if self.required and self.hints and not self.default else None

    def check(self, stored: Stored, before: Stored | None) -> None:
        if len(str(stored)) > self.most:
            raise Refused(f"{self.label} holds {self.most:,} characters at most.")

    def parse(self, text: str) -> Stored:
        self.check(text, None)
        return text

    def accepts(self) -> list[str]:
        return ["any text"]

    def applied(self, stored: Stored, value: str) -> dict[str, str]:
        return {"": self.label} if value else {}


@dataclass(kw_only=True, eq=False, repr=False)
class Switch(Question[bool]):
    """Yes or no."""

    default: bool = False
    odds: float | None = None  # how often autofill turns it on; None leaves it be

    @property
    def passive(self) -> bool:
        return self.odds is None

    def read(self, stored: Stored | None) -> Answer[bool]:
        return self._known(stored if isinstance(stored, bool) else self.default)

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        return chance.random() < self.odds if stored is None and self.odds is not None else None

    def wild_suggestion(self, chance: Random) -> Stored | None:
        return chance.random() < 0.5

    def parse(self, text: str) -> Stored:
        word = text.strip().casefold()
        if word not in ("yes", "on", "true", "1", "no", "off", "false", "0"):
            raise Refused(f"“{text}” is neither yes nor no.")
        return word in ("yes", "on", "true", "1")

    def accepts(self) -> list[str]:
        return ["yes", "no"]

    def applied(self, stored: Stored, value: bool) -> dict[str, str]:
        return {"": self.label} if value != self.default else {}


@dataclass(kw_only=True, eq=False, repr=False)
class NumberQuestion(Question[N]):
    """A number that a change has put out of range is an error, and reads as the nearest bound."""

    default: int
    most: int
    least: int = 0
    step: Number = 1
    unit: str = ""
    suggest: Callable[[Random], int] | None = None

    @property
    def passive(self) -> bool:
        return not self.suggest

    def given(self, stored: Stored | None) -> Number:
        """In range or not."""
        number = stored_number(stored, self.step)
        return self.default if number is None else number

    def read(self, stored: Stored | None) -> Answer[N]:
        return self._known(cast(N, min(max(self.given(stored), self.least), self.most)))

    def problems(self, stored: Stored | None, value: N) -> Iterable[Problem]:
        if self.given(stored) != value:
            given = decimal_text(self.given(stored))
            yield self._error(f"{self.label} must be from {self.least} to {self.most}, not {given}.")

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        if stored is None:
            return self.suggest(chance) if self.suggest else None
        return to_stored(self.read(stored).value)

    def wild_suggestion(self, chance: Random) -> Stored | None:
        return chance.randint(self.least, self.most)

    def parse(self, text: str) -> Stored:
        return to_stored(parse_number(text, self.least, self.most, self.step))

    def accepts(self) -> list[str]:
        steps = "" if self.step == 1 else f" in steps of {decimal_text(self.step)}"
        return [f"{self.least} to {self.most}{steps}"]

    def applied(self, stored: Stored, value: N) -> dict[str, str]:
        return {"": f"{self.label} ({decimal_text(value)})"} if value != self.default else {}


class Count(NumberQuestion[int]):
    """A whole number."""


class FractionalCount(NumberQuestion[Number]):
    """A multiple of its `step`, such as money with its smaller coins."""

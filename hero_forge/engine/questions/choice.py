"""Choosing one thing, or several."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.problems import Problem, Refused
from hero_forge.engine.questions.base import Question, split_list
from hero_forge.engine.questions.options import (
    Favours,
    Option,
    draw,
    find,
    id_for,
    permitted,
    refuse_barred,
    weighed,
)
from hero_forge.engine.questions.roll import DiceQuestion
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import counted

T = TypeVar("T")


@dataclass(kw_only=True, eq=False, repr=False)
class Choice(DiceQuestion[T]):
    """One option. With `dice` it may be rolled for instead, by the options' spans.

    An optional choice has a default, such as an option "none" whose value is None.
    """

    options: Sequence[Option[T]]
    favours: Favours | None = None
    dice: str = ""
    default: str = ""
    vary: bool = False  # whether autofill may leave the default
    one_of_equals: bool = False  # whether the default is merely the first, so that no preview promises it
    gamble: bool = False  # whether to leave the default is to risk a final roll
    by_figures: bool = False  # whether its options differ mainly in their details, which a preview quotes
    yields_to: Sequence[str] = ()  # later questions that it only gives a default, so their answers count more
    custom: Callable[[str], T] | None = None  # makes a value out of the player's own text
    invented_elsewhere: bool = False  # a setting for which another question takes the player's own text
    menu: bool = False  # a minor choice: a drop-down, not a card for each option

    @property
    def key(self) -> str:
        return self.id

    @property
    def passive(self) -> bool:
        return not self.vary and self._given(self.default) is not None

    def chosen(self, stored: Stored | None) -> Option[T] | None:
        return self._given(stored) or self._given(self.default)

    def _given(self, stored: Stored | None) -> Option[T] | None:
        id = stored.row if isinstance(stored, Rolled) else stored
        option = find(self.options, id, self.custom) if id and isinstance(id, str) else None
        return option if option and not option.barred else None

    def basis_of_options(self) -> Basis:
        return self.options

    def read(self, stored: Stored | None) -> Answer[T]:
        option = self.chosen(stored)
        return self._known(option.value) if option else Answer(self.id)

    def stands(self, stored: Stored | None) -> bool:
        return self.final and self._given(stored) is not None

    def settle(self, rolled: Rolled) -> Rolled:
        for option in self.options:
            if option.span and option.span[0] <= rolled.total <= option.span[1] and not option.barred:
                return replace(rolled, row=option.id, row_at=rolled.total)
        raise Refused(f"{rolled.total} gives nothing that you can take here. Roll again.", self.rule)

    def meaning(self, rolled: Rolled) -> str:
        option = self._given(rolled)
        return option.label if option else ""

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        if self._given(stored) or (self._given(self.default) and not self.vary):
            return None
        return next((option.id for option in draw(weighed(self.options, self.favours), 1, chance)), None)

    def wild_suggestion(self, chance: Random) -> Stored | None:
        ids = [option.id for option in self.options if not option.barred]
        return chance.choice(ids) if ids else None

    def check(self, stored: Stored, before: Stored | None) -> None:
        refuse_barred(self.id, self.rule, self.options, [str(stored)])

    def permit(self, waivers: Container[str]) -> None:
        self.options = permitted(self.id, self.options, waivers)

    def parse(self, text: str) -> Stored:
        return id_for(text, self.options, self.custom is not None)

    def accepts(self) -> list[str]:
        ids = [option.id for option in self.options]
        return [*ids, "any text"] if self.custom else ids

    def applied(self, stored: Stored, value: T) -> dict[str, str]:
        option = self._given(stored)
        if not option or option.id == self.default:
            return {}
        # A name with brackets of its own, such as "Parry (Dagger)", reads better alone
        return {"": option.label if option.label.endswith(")") else f"{self.label} ({option.label})"}


@dataclass(kw_only=True, eq=False, repr=False)
class Pick(Question[tuple[T, ...]]):
    """Several different options. Too few is work still to do, and what is picked so far counts."""

    options: Sequence[Option[T]]
    most: int
    least: int = 0
    favours: Favours | None = None
    usual: tuple[int, int] | None = None  # how many autofill takes, if not just `least`
    custom: Callable[[str], T] | None = None

    @property
    def passive(self) -> bool:
        return not (self.least or self.usual)

    def chosen(self, stored: Stored | None) -> list[Option[T]]:
        if not stored:
            return []
        found = [find(self.options, id, self.custom) for id in dict.fromkeys(self.ids(stored))]
        return [option for option in found if option and not option.barred]

    @staticmethod
    def ids(stored: Stored | None) -> tuple[str, ...]:
        return tuple([id for id in stored if isinstance(id, str)]) if isinstance(stored, tuple) else ()

    def basis_of_options(self) -> Basis:
        return self.options

    def read(self, stored: Stored | None) -> Answer[tuple[T, ...]]:
        return self._known(tuple([option.value for option in self.chosen(stored)]))

    def is_open(self, stored: Stored | None, answer: Answer[tuple[T, ...]]) -> bool:
        return self.least > 0 and not answer.value

    def problems(self, stored: Stored | None, value: tuple[T, ...]) -> Iterable[Problem]:
        if len(value) > self.most:
            yield self._error(f"{self.label}: take {self.most} at most. Drop one to make room.")
        elif len(value) < self.least:
            missing = self.least - len(value)
            problem = self._error(f"{self.label}: pick {missing} more.", subject="few")
            yield replace(problem, shortfall=True, brief=f"{counted(missing, 'pick')} left")

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        wanted = chance.randint(*self.usual) if self.usual and stored is None else self.least
        ids = self.ids(stored)
        missing = min(max(wanted, self.least), self.most) - len(self.chosen(stored))
        others = (option for option in weighed(self.options, self.favours) if option.id not in ids)
        more = draw(others, max(missing, 0), chance)
        return (*ids, *(option.id for option in more)) if more else None

    def check(self, stored: Stored, before: Stored | None) -> None:
        refuse_barred(self.id, self.rule, self.options, set(self.ids(stored)) - set(self.ids(before)))

    def permit(self, waivers: Container[str]) -> None:
        self.options = permitted(self.id, self.options, waivers)

    def parse(self, text: str) -> Stored:
        return tuple(id_for(item, self.options, self.custom is not None) for item in split_list(text))

    def accepts(self) -> list[str]:
        return ["several of", *(option.id for option in self.options)]

    def applied(self, stored: Stored, value: tuple[T, ...]) -> dict[str, str]:
        return {option.id: option.label for option in self.chosen(stored)}

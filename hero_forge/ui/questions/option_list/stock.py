"""What a list offers, and the lines that it comes to for a search."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from hero_forge.engine.questions import Budget, Option
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.search import Fact, search
from hero_forge.ui.questions.base import QuestionView

SUITED = "Suits your concept"
_UNGROUPED = "Others"
_BETWEEN_FIGURES = " · "
_SEEN_AT_A_GLANCE = 8


def found_by(words: str, options: Iterable[Option[Any]]) -> list[Option[Any]]:
    """An exact name first, and last those that have the words only in their figures or their help."""

    def facts(option: Option[Any]) -> list[Fact]:
        return [Fact(option.group), Fact(option.detail), Fact(option.help)]

    return [found.thing for found in search(words, options, lambda option: option.label, facts)]


def common_help(options: Sequence[Option[Any]]) -> str:
    """A line that most of a long list share, if any. It tells none apart, so it is left out."""
    helps = Counter(option.help for option in options if option.id != CUSTOM)
    many = max(3, helps.total() / 2)
    return next((help for help, count in helps.items() if count > many), "")


def starred_in(view: QuestionView[Any], options: Sequence[Option[Any]]) -> list[str]:
    """The ids that suit the concept, best first. A star on every option would say nothing."""
    concept = view.document.evaluation.hero.concept
    question = view.question
    suited = concept.suited(question.common_id, (option.id for option in options)) if question.steered else []
    teachers = {option.teaches: option.id for option in options if option.teaches}
    suited += [teachers[skill] for skill in concept.liked(teachers) if teachers[skill] not in suited]
    return suited if len(suited) < len(options) else []


def price_text(price: Number, budget: Budget | None) -> str:
    if not budget:
        return ""
    if price < 0:
        return f"returns {budget.form(-price)}"
    return f"costs {written(price)}" if budget.form is written else budget.form(price)


class Line(NamedTuple):
    option: Option[Any]
    group: str
    about: str  # under its name

    @property
    def figures(self) -> list[str]:
        return self.option.detail.split(_BETWEEN_FIGURES) if self.option.detail else []

    @property
    def warning(self) -> str:
        return self.option.barred or self.option.caution


@dataclass(frozen=True)
class Stock:
    options: Sequence[Option[Any]] = ()
    _: KW_ONLY
    starred: Sequence[str] = ()
    starred_first: bool = False  # in a group of their own, if the list is long
    chosen: str = ""
    adds: bool = False  # whether an option is added to others, rather than chosen
    held: Container[str] = ()  # the ids that have been added
    budget: Budget | None = None
    left: Number = 0
    takes_own: bool = False  # whether the words of a search may be taken as they are

    @property
    def is_long(self) -> bool:
        return len(self.options) > _SEEN_AT_A_GLANCE

    def price(self, option: Option[Any]) -> str:
        return "" if option.barred or self._all_cost_one else price_text(option.price, self.budget)

    @cached_property
    def _all_cost_one(self) -> bool:
        """Then the balance is a count, and a price on each row would say nothing."""
        return self.is_long and all(option.price == 1 for option in self.options)

    def is_too_dear(self, option: Option[Any]) -> bool:
        return self.budget is not None and option.price > max(self.left, 0)

    def lines(self, words: str = "") -> list[Line]:
        return self._found(words) if words else self._grouped()

    def _grouped(self) -> list[Line]:
        first = self._first()
        groups: dict[str, list[Option[Any]]] = {SUITED: []} if first else {}
        for option in self.options:
            group = option.group or (_UNGROUPED if first else "")
            groups.setdefault(SUITED if option.id in first else group, []).append(option)
        return [
            Line(option, group if len(groups) > 1 else "", self._help(option))
            for group, options in groups.items()
            for option in options
        ]

    def _first(self) -> list[str]:
        if not (self.starred_first and self.is_long):
            return []
        unfit = {option.id for option in self.options if option.barred or option.caution}
        return [id for id in self.starred if id not in unfit or id in self.held][:_SEEN_AT_A_GLANCE]

    @cached_property
    def _common_help(self) -> str:
        return common_help(self.options)

    def _help(self, option: Option[Any]) -> str:
        return "" if option.help == self._common_help else option.help

    def _found(self, words: str) -> list[Line]:
        """They are in order of merit, so each names its own group."""
        found = found_by(words, (option for option in self.options if option.id != CUSTOM))
        lines = [Line(each, "", " · ".join(filter(None, (each.group, self._help(each))))) for each in found]
        is_listed = any(option.label.casefold() == words.casefold() for option in found)
        if self.takes_own and not is_listed and len(words) <= MAX_NAME:
            about = "As one of your own." if found else "Nothing listed matches, so it will be your own."
            own = Option(CUSTOM + words, f"{'Add' if self.adds else 'Use'} “{words}”", about, None)
            lines.append(Line(own, "", about))
        return lines

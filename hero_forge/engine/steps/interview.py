"""The `ask` that a step is given."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.concepts import concept_of
from hero_forge.engine.problems import Problem, Remedy
from hero_forge.engine.questions import Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.campaign_limits import Limits, overrule_key
from hero_forge.engine.steps.concept_limits import within
from hero_forge.engine.steps.offers import Offer
from hero_forge.engine.steps.page import Asked, Note, Page, Section, Shown
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.engine.tables.revisions import earlier_options

T = TypeVar("T")


class Filler(Protocol):
    """Answers questions as they are asked."""

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None: ...
    def wanted(self, id: str) -> str: ...


class _WaitingApart:
    """Reading an open answer ends the `with` block, and the page notes the question."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, raised: BaseException | None, trace: object) -> bool:
        if isinstance(raised, Waiting):
            self._page.waiting.append(raised.question)
            return True
        return False


class Interview:
    """Asking never fails, but reading an open answer ends the step. So ask first and read afterwards."""

    def __init__(
        self, page: Page, character: Character, filler: Filler | None, limits: Limits | None
    ) -> None:
        self._page, self._character, self._filler = page, character, filler
        self._limits = limits
        self._earlier_options = earlier_options(character.game, character.revision)
        self._tab = ""
        self._nested = False
        self._waiting_apart = _WaitingApart(page)

    def __call__(self, question: Question[T]) -> Answer[T]:
        page, limits = self._page, None
        if self._tab or self._limits or self._character.waivers:
            question, limits = self._adjusted(question)
        stored = self._character.answers.get(question.key)
        if stored is None and self._earlier_options:
            stored = self._earlier_options.get(question.common_id)
        if limits:
            stored = limits.apply(question, stored, ordered=bool(self._wanted(question.common_id)))
        if self._filler:
            stored = self._filler.fill(question, stored, page.id)
        answer = question.read(stored)
        is_open = question.is_open(stored, answer)
        page.add(Asked(question.id, question, stored, answer, is_open, page.id))
        if not is_open:
            value = answer.value
            for problem in question.problems(stored, value):
                self._report(problem)
            for problem in limits.breaches(question, stored, value) if limits else ():
                self._report(problem)
        return answer

    def _adjusted(self, question: Question[T]) -> tuple[Question[T], Limits | None]:
        """On its tab and with its waivers. The campaign's limits come with it, if they may bind it."""
        if is_setting := question.setting_id:
            question = copy(question)  # its declaration serves every character
        if self._tab:
            question.move_to(self._tab)
        if self._character.waivers:
            question.permit(self._character.waivers)
        return question, self._limits if is_setting or question.bound_by else None

    def check_ban(self, setting: str, option: str, about: str) -> None:
        """Report an option that the campaign bans, where it follows from the answer to `about`."""
        if self._limits and (problem := self._limits.breach_by(setting, option, self._on_tab(about))):
            self._report(problem)

    def section(self, title: str = "", help: str = "", folded: bool = False) -> AbstractContextManager[None]:
        """A part of the page that can wait while the rest goes on. With no title, it is invisible."""
        return self._titled(title, help, folded) if title else self._waiting_apart

    @contextmanager
    def _titled(self, title: str, help: str, folded: bool) -> Iterator[None]:
        nested, self._nested = self._nested, True
        self._page.sections.append(Section(title, help, folded, self._tab, nested=nested))
        with self._waiting_apart:
            yield
        self._nested = nested
        self._page.sections.append(Section(tab=self._tab))

    @contextmanager
    def beneath(self) -> Iterator[None]:
        """A line of questions that go under the main task before them, and not on a pane of their own."""
        self._page.sections.append(Section(tab=self._tab, beneath=True))
        with self.section():
            yield
        self._page.sections.append(Section(tab=self._tab))

    @contextmanager
    def tab(self, id: str, title: str, first: bool = False) -> Iterator[None]:
        """One of several like parts, shown one at a time. The ids of its questions start with `id.`."""
        self._tab, self._page.tabs[id] = id, title
        if first or not self._page.first_tab:
            self._page.first_tab = id
        self._page.sections.append(Section(tab=id))
        with self.section():
            yield
        self._tab = ""
        self._page.sections.append(Section())

    def pane(self, title: str) -> None:
        """Start a pane of the wizard here, or name the one that a main task is about to start."""
        self._page.sections.append(Section(tab=self._tab, pane=title))

    def show(self, item: Shown) -> None:
        self._page.sections[-1].items.append(item)

    def offer(self, *offers: Offer) -> None:
        self._page.offers += offers

    def afterwards(self, describe: Callable[[], None]) -> None:
        """Once every step has run: to give options the figures that later steps change. Never for rules."""
        self._page.afterwards.append(describe)

    def note(self, text: str, rule: str = "", basis: Basis = None) -> None:
        self._page.sections[-1].items.append(Note(text, rule, provenance_of(basis)))

    def error(self, message: str, rule: str, about: str = "", subject: str = "") -> None:
        """`about` is a question's id: an edit of that question which causes the error is refused."""
        self._report(Problem("error", rule, message, self._on_tab(about), subject))

    def warn(
        self, message: str, rule: str, about: str = "", subject: str = "", remedy: Remedy | None = None
    ) -> None:
        self._report(Problem("warning", rule, message, self._on_tab(about), subject, remedy=remedy))

    def summary(self, text: str) -> None:
        """A word or two under the step's name in the list of steps."""
        self._page.summary = text

    def skip(self, reason: str, decided_by: str = "") -> None:
        """This step does not apply to this character. `decided_by` is the id of the question to change."""
        self._page.skipped = True
        self._page.sections[-1].items.append(Note(reason, leads_to=decided_by))

    def foresee(self, id: str) -> str:
        """What a later Choice is, or the concept would make it, or "". For suggestions, never for rules.

        A Switch gives "yes" or "no", and a list "yes" once it has anything in it.
        """
        stored = self._character.answers.get(self._on_tab(id))
        own = _as_text(stored) or self._wanted(id)
        campaign = self._character.campaign
        fixed = campaign.options.get(id) if campaign and not (own and self._character.non_player) else None
        if _as_text(fixed) and overrule_key(self._on_tab(id)) not in self._character.waivers:
            return _as_text(fixed)
        if own:
            return own
        concept = within(concept_of(self._character), self._limits)
        return next(iter(concept.answers_to(id, self._character.seed)), "")

    def _wanted(self, id: str) -> str:
        return self._filler.wanted(id) if self._filler else ""

    def _on_tab(self, id: str) -> str:
        return f"{self._tab}.{id}" if self._tab and id else id

    def _report(self, problem: Problem) -> None:
        problem = replace(problem, step=self._page.id)
        waived = problem.key in self._character.waivers
        (self._page.waived if waived else self._page.problems).append(problem)


def _as_text(stored: Stored | None) -> str:
    if isinstance(stored, bool):
        return "yes" if stored else "no"
    if isinstance(stored, tuple):
        return "yes" if stored else ""
    return stored if isinstance(stored, str) else getattr(stored, "row", "")

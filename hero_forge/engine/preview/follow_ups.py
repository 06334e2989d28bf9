"""The questions that an option opens, and what each of them offers."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any

from hero_forge.engine.preview.trials import Trial
from hero_forge.engine.questions import Choice, Ledger, Pick, Spend
from hero_forge.engine.records import record
from hero_forge.engine.steps.offers import Thing
from hero_forge.engine.steps.page import Asked, Composite, Page
from hero_forge.engine.text.numbers import written

_FEW = 8


@record
class Offered:
    title: str
    things: tuple[Thing, ...]
    explained: bool = False  # whether each thing needs its help beside it
    listed: bool = False  # whether a question deserves a list of its own, and not just a line
    quoted: bool = False  # whether that line gives each thing's first figure, such as a skill's chance
    in_full: bool = False  # whether it gives them all
    later: bool = False  # whether it is a question of a later step

    @property
    def key(self) -> tuple[str, ...]:
        return self.title, *(thing.name for thing in self.things)


def follow_ups(trial: Trial, known: Container[str], step: str) -> Iterator[Offered]:
    """`known` are the questions that are asked whatever is chosen."""
    skills = trial.low.hero.scores.skills
    settled = True  # until a list of advantages, which the trial leaves empty, may raise what follows it
    for page in trial.low.pages:
        for item in (each for each in _worth_naming(page) if each.id not in known):
            ends: list[Any] = [end.asked[item.id].question for end in trial if item.id in end.asked]
            offered = None
            if len(ends) == len(trial) and isinstance(item.question, Spend):
                offered = _spending(ends, skills, page.id != step, settled)
            elif len(ends) == len(trial) and isinstance(item.question, Choice | Pick):
                offered = _choosing(ends)
            if offered and offered.things:
                yield replace(offered, later=page.id != step)
        settled = settled and not any(map(_buys_advantages, page.asked()))


def _buys_advantages(asked: Asked) -> bool:
    question = asked.question
    return isinstance(question, Ledger) and bool(question.budget and question.budget.unspent)


def _worth_naming(page: Page) -> Iterator[Asked]:
    """Not rare options, nor the parts of a composite, which the player never meets as questions."""
    composites = [item for section in page.sections for item in section.items if isinstance(item, Composite)]
    for item in (item for section in page.sections if not section.folded for item in section.items):
        if isinstance(item, Asked) and not (
            item.question.gamemaster or any(each.claims(item.id) for each in composites)
        ):
            yield item


def _choosing(ends: Sequence[Choice[Any] | Pick[Any]]) -> Offered | None:
    """An option or a figure that only some ends have comes of the trial's own picks and dice."""
    question = ends[0]
    offered = [{option.id: option for option in end.options} for end in ends]
    found = []
    for option in question.options:
        forms = [each[option.id] for each in offered if option.id in each]
        certain = sum(form.label == option.label for form in forms) == len(ends)  # dice may name it
        # The trial's own pick from one menu may bar the same option in the next.
        if certain and not all(form.barred for form in forms):
            figures = option.detail if all(form.detail == option.detail for form in forms) else ""
            found.append(
                Thing(option.label, option.help, figures, option.provenance, option.teaches or option.id)
            )
    things = tuple(found)
    if isinstance(question, Pick) and len(things) <= _FEW:
        return Offered(question.label, things, explained=True, listed=True)
    teaches = any(option.teaches for option in question.options)
    things = _named_once(things)
    in_full = isinstance(question, Choice) and question.by_figures
    if len(things) < 2 and not question.alone:
        return None
    return Offered(question.label, things, quoted=teaches, in_full=in_full)


def _named_once(things: Sequence[Thing]) -> tuple[Thing, ...]:
    """A line has no room for what tells namesakes apart, such as a parent's social class."""
    first: dict[str, Thing] = {}
    for thing in things:
        first.setdefault(thing.name, thing)
    return tuple(first.values())


def _spending(ends: Sequence[Spend], skills: Container[str], later: bool, settled: bool) -> Offered | None:
    """Skills that points go on at once are shown with their scores, and spells with their effects."""
    question = ends[0]
    budget = question.pools[0].budget
    if len(question.pools) > 1 or not budget or any(end.pools[0].budget != budget for end in ends):
        return None
    open_targets = (each for each in question.targets if each.featured and not each.barred)
    targets = [each for each in open_targets if all(each.id in end.by_id for end in ends)]
    of_skills = any(each.id in skills for each in targets)
    title = f"{question.label}: {written(budget)} to spend" if settled else question.label
    labels = Counter(each.label for each in targets)
    things = []
    for target in targets:
        name, figures = (target.name, "") if labels[target.label] > 1 else (target.label, target.detail)
        if of_skills and not later:
            certain = all(end.by_id[target.id].base == target.base for end in ends)
            name = target.name
            figures = f"{target.base}{question.unit}" if certain else ""
        things.append(Thing(name, target.help, figures, target.provenance, target.id))
    return Offered(title, tuple(things), explained=not of_skills, listed=not (of_skills and later))

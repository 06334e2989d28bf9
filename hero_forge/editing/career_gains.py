"""What a period of a career would give, found by comparing the character with and without it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.questions import Rows
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.career import Career, Spans, suffix
from hero_forge.engine.text.numbers import Number


class Change(NamedTuple):
    label: str
    before: str  # "" if it is new, or the same
    after: str
    falls: bool = False
    yearly: Number = 0


@dataclass(frozen=True)
class Gains:
    taught: list[Change]  # the most first
    examples: list[Change]  # of what the period's open choices could teach
    lost: list[Change]  # skills that the years would otherwise have raised
    budgets: list[Change]  # to spend in later steps
    kit: list[str]

    @property
    def names(self) -> list[str]:
        """Of all that it gives."""
        return [*(each.label for each in (*self.taught, *self.examples, *self.budgets)), *self.kit]


def gains(editor: Editor, career: Career, spans: Spans, index: int, teacher: object) -> Gains:
    """Those of one of the `spans`, if they were the career. `teacher` is the row of its occupation."""
    before = editor.evaluation
    answers = career.answers(spans, before.asked, before.character.answers)
    after = editor.tried(answers) if answers else before
    span = spans[index]
    id = career.ids(spans, before.asked)[index]

    def taught_in(evaluation: Evaluation) -> dict[str, Change]:
        years = span.years
        rated = evaluation
        if sum(each.occupation == span.occupation for each in spans) > 1:
            # A score's parts name their occupation but not their period, so try this one as the only one.
            years = sum(each.years for each in spans)
            only = {
                career.present: span.occupation,
                career.earlier: (),
                **career.chosen(id, evaluation.asked),
            }
            rated = editor.tried(dict.fromkeys(career.choices) | only)
        return _taught(before, evaluation, _yearly(rated, teacher, years))

    taught = taught_in(after)
    choices = (after.asked.get(choice + suffix(id)) for choice in career.choices)
    samples = {each.id: each.question.suggestion(None, Random(0)) for each in choices if each and each.open}
    sampled = taught_in(editor.tried(answers | samples)) if samples else {}

    others = (score for score in after.hero.scores.skills.values() if score.id not in taught | sampled)
    had = dict(_budgets(before))
    owned = {item.name for item in before.hero.items.values()}
    return Gains(
        list(taught.values()),
        [change for skill, change in sampled.items() if skill not in taught],
        [change for score in others if (change := _change(before, score)).falls],
        [
            Change(name, "" if had.get(name) == now else had.get(name, ""), now)
            for name, now in _budgets(after)
        ],
        list(dict.fromkeys(item.name for item in after.hero.items.values() if item.name not in owned)),
    )


def _yearly(evaluation: Evaluation, teacher: object, years: int) -> dict[str, Number]:
    """By skill."""
    found: dict[str, Number] = {}
    for id, score in evaluation.hero.scores.skills.items():
        amounts = [part.amount for part in score.parts if part.basis is teacher]
        if points := sum(amount for amount in amounts if not isinstance(amount, str)):
            found[id] = Fraction(points, years)
    return found


def _taught(before: Evaluation, after: Evaluation, yearly: Mapping[str, Number]) -> dict[str, Change]:
    skills = after.hero.scores.skills
    ranked = sorted(yearly.keys() & skills.keys(), key=lambda id: (-yearly[id], skills[id].label))
    return {id: _change(before, skills[id])._replace(yearly=yearly[id]) for id in ranked}


def _change(before: Evaluation, score: Score) -> Change:
    old = before.hero.scores.skills.get(score.id)
    was = old.get() if old else None
    now = score.get()
    if was is None or now is None or was == now:
        return Change(score.label, "", score.shown)
    return Change(score.label, score.form(was), score.form(now), now < was)


def _budgets(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    for asked in evaluation.asked.values():
        question = asked.question
        if isinstance(question, Rows) and question.budget and question.budget.unspent:
            yield question.label, question.budget.form(question.budget.amount)

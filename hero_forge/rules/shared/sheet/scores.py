"""Scores in lists and in sentences, and totals that only the sheet adds up."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import AnyScore, Score, roll_id, signed_parts
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing
from hero_forge.engine.text.numbers import Number, written
from hero_forge.rules.shared.forms import MOVE


def score_list(title: str, figures: Iterable[AnyScore], split: int = 1) -> Listing:
    """Names with their values."""
    columns = (Column(width=3), Column(align="right", style="strong"))
    return Listing(title, columns, [Line((figure.label, figure)) for figure in figures], split=split)


def explained(title: str, figures: Iterable[AnyScore], note: str = "") -> Listing:
    """For a page of the wizard: each figure, how this hero comes by it, and what it is for."""
    columns = (
        Column(width=2, style="strong"),
        Column(width=0.2, align="right", style="strong"),
        Column("From", 3, style="quiet"),
        Column("What it is", 5),
    )
    return Listing(title, columns, _Explanations(list(figures)), note=note)


class _Explanations(Sequence[Line]):
    """Worded when first read, since later steps change the figures."""

    def __init__(self, figures: Sequence[AnyScore]) -> None:
        self._figures = figures

    @cached_property
    def _lines(self) -> list[Line]:
        return [Line((each.label, each, _working(each), each.help)) for each in self._figures]

    def __len__(self) -> int:
        return len(self._figures)

    def __getitem__(self, index: Any) -> Any:
        return self._lines[index]


def _working(figure: AnyScore) -> str:
    parts = [part for part in figure.parts if part.amount] or figure.parts
    if len(parts) == 1:
        return parts[0].label
    amounts = signed_parts(figure, parts)
    return "\n".join(f"{amount}  {part.label}" for amount, part in zip(amounts, parts, strict=True))


def best_first(skills: Iterable[Score]) -> list[Score]:
    """Those at 0, or not yet known, are left out."""
    rated = [(value, skill) for skill in skills if (value := skill.get())]
    return [skill for _, skill in sorted(rated, key=itemgetter(0), reverse=True)]


def best_skills(skills: Iterable[Score], count: int = 6) -> Listing:
    return score_list("Best skills", best_first(skills)[:count])


def own_facts(hero: Hero) -> list[tuple[str, Cell]]:
    """The species and the move, if the player wrote them in, for a sheet with no other place for them."""
    facts: list[tuple[str, Cell]] = [("Species", hero.own_species)] if hero.own_species else []
    if move := hero.scores.get(MOVE):
        facts.append((move.label, move))
    return facts


def worked_out(id: str, label: str, help: str, form: Callable[[Number], str] = written) -> Score:
    """A total that only the sheet adds up, such as a skill less a load. It is no score of the hero's."""
    return Score(id, label, help, form, None)


def worked_from(
    skill: Score, label: str, help: str, form: Callable[[Number], str] = written, part: str = ""
) -> Score:
    """What is rolled for a skill: add its standing penalties. `part` names the skill in the working."""
    return worked_out(roll_id(skill), label, help, form).add(
        lambda: skill.value, part or skill.label, "", skill
    )


def figure_or(
    score: Score,
    name: str = "",
    work: Callable[[int], object] | None = None,
    *,
    lacking_is_zero: bool = False,
) -> str:
    """For a sentence: the score, or what `work` makes of it. One who has no such score gets its name."""
    if score.get() is None or (score.missing and not lacking_is_zero):
        return name or score.label
    return str(work(score.value)) if work else score.shown


def name_and_figure(score: Score) -> str:
    """Such as "SIZ (13)"."""
    return score.label if score.get() is None else f"{score.label} ({score.shown})"

"""Blocks that every game's sheet has."""

from collections.abc import Iterable

from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing


def score_list(title: str, figures: Iterable[AnyScore], split: int = 1) -> Listing:
    """Names with their values."""
    columns = (Column(width=3), Column(align="right", style="strong"))
    return Listing(title, columns, [Line((figure.label, figure)) for figure in figures], split=split)


def best_skills(skills: Iterable[Score], count: int = 6) -> Listing:
    known = [(value, skill) for skill in skills if (value := skill.get())]
    return score_list("Best skills", [skill for _, skill in sorted(known, key=lambda pair: -pair[0])[:count]])

"""The amounts of a score's parts, as they are written."""

import re
from collections.abc import Callable, Iterable

from hero_forge.engine.scores.parts import Part
from hero_forge.engine.scores.register import AnyScore
from hero_forge.engine.scores.score import Score
from hero_forge.engine.text.numbers import Number, written


def form_of_parts(figure: AnyScore, sizes: Iterable[Number]) -> Callable[[Number], str]:
    """Bare numbers, unless the score is shown in other units than it is kept in, as coins and feet are."""
    if isinstance(figure, Score):
        for size in filter(None, sizes):
            number = re.match(r"\+?([\d ½¼¾/]*[\d½¼¾])", figure.form(size))
            if not number or number[1] != written(size):
                return figure.form
    return written


def signed_parts(figure: AnyScore, parts: Iterable[Part]) -> list[str]:
    """The amount of each, such as "+20" or "−2 L 5 C"."""
    amounts = [part.amount for part in parts]
    form = form_of_parts(figure, (max(each, -each) for each in amounts if not isinstance(each, str)))
    return [
        each if isinstance(each, str) else ("−" if each < 0 else "+") + form(max(each, -each)).lstrip("+")
        for each in amounts
    ]

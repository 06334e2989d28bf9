"""The ids and values that can be set when rolling a game's characters, as plain text."""

from collections.abc import Iterable, Sequence
from textwrap import fill
from typing import Any

from hero_forge.engine.questions import Count, Question, Spend
from hero_forge.engine.scores import DiceScore
from hero_forge.export.text.stat_block import WIDTH
from hero_forge.generation.sampling import SampledQuestions

_LONG_LIST = 12


def question_list(known: SampledQuestions) -> str:
    lines = ["Questions. Some are asked, and some values offered, only after other choices.", ""]
    first_to_take: dict[frozenset[str], str] = {}
    for id, variants in sorted(known.questions.items(), key=lambda item: item[1][0].rule):
        values = _values(variants)
        first = first_to_take.setdefault(frozenset(values), id)
        repeats = first != id and len(values) > _LONG_LIST
        lines += [f"{id}: {variants[0].label} ({variants[0].rule})"]
        lines += [_wrapped([f"as for {first}"] if repeats else values)]
        pools = dict.fromkeys(pool.id for each in variants if isinstance(each, Spend) for pool in each.pools)
        if len(pools) > 1:
            lines += [_wrapped(["pool is one of", *pools])]

    dice = [id for id, score in known.scores.items() if isinstance(score, DiceScore)]
    lines += ["", "Scores. Setting one overrides it, as a gamemaster would.", ""]
    lines += ["A whole number:", _wrapped(id for id in known.scores if id not in dice)]
    return "\n".join(lines + (["Dice, such as +1D4:", _wrapped(dice)] if dice else []))


def _values(variants: Sequence[Question[Any]]) -> list[str]:
    """What any form of one question takes."""
    counts = [each for each in variants if isinstance(each, Count)]
    if len({(count.least, count.most) for count in counts}) > 1:
        return ["a whole number, within limits that other answers set"]
    values = dict.fromkeys(value for each in variants for value in each.accepts())
    return sorted(values, key=lambda value: value == "any text")


def _wrapped(values: Iterable[str]) -> str:
    text = ", ".join(values).replace(" of, ", " of: ", 1)
    return fill(text, WIDTH, initial_indent="    ", subsequent_indent="    ")

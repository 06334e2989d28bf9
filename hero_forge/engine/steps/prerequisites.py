"""What a game says of the answers that are possible only beside certain others."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import NamedTuple

from hero_forge.engine.records import record
from hero_forge.engine.text.words import slug

ON = (True,)
SET = ()
"""For a question that is no setting, and that autofill leaves alone: any answer that is asked for."""


class Item(NamedTuple):
    """One piece of an answer: `torch:3` is the name "torch" and the amount "3"."""

    name: str
    amount: str = ""


Ways = Mapping[str, Collection[bool | str]]
"""Answers by setting id, any one of which will do."""
Test = Callable[[Sequence[Item]], bool]


@record
class Prerequisite:
    """It lets a request that no dice could meet be refused at once. The steps still enforce the rule."""

    question: str  # * stands for any text
    one_of: Ways
    rule: str
    _: KW_ONLY
    when: Test | None = None  # with none, the question is not even asked otherwise
    beside: str = ""  # a question that must be in the request too, for this to apply
    hint: str = ""


def naming(ids: Iterable[str]) -> Test:
    wanted = set(map(slug, ids))
    return lambda items: any(item.name in wanted for item in items)

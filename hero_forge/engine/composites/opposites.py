"""Pairs of opposed scores, each set by one number."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.page import Composite, Note


class Pair(NamedTuple):
    question: str  # the id of the Count that sets `left`
    left: Score
    right: Score


@record(kw_only=True)
class Opposites(Composite):
    pairs: Sequence[Pair]
    total: int  # of each pair
    usual_least: int  # a score under this is out of the ordinary, and its Count may bar it
    unusual: str  # the word for such a score's opposite
    tag: str = ""  # a word that stands beside some of the scores
    tagged: Collection[str] = ()  # their ids
    legend: Note | None = None  # what the tag means

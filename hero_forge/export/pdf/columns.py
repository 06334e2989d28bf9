"""Where a listing's columns stand: the game's shares, bent so that as little text as possible wraps."""

from collections.abc import Sequence
from typing import NamedTuple

from hero_forge.engine.sheet.blocks import Column

_GAP = 6.0


class Span(NamedTuple):
    x: float
    width: float


def spans(columns: Sequence[Column], needs: Sequence[float], width: float) -> list[Span]:
    """`needs` are the widths of each column's longest text. A tick column takes just what it needs."""
    shares = [0 if column.style == "tick" else column.width for column in columns]
    fixed = sum(need for need, share in zip(needs, shares, strict=True) if not share)
    free = width - fixed - _GAP * (len(columns) - 1)
    given = [free * share / sum(shares) if share else need for need, share in zip(needs, shares, strict=True)]
    found = []
    x = 0.0
    for each in _lent(given, needs):
        found.append(Span(x, each))
        x += each + _GAP
    return found


def _lent(widths: Sequence[float], needs: Sequence[float]) -> list[float]:
    """Columns with room to spare lend it to those that lack some, the smallest lack first."""
    spare = [max(0, width - need) for width, need in zip(widths, needs, strict=True)]
    lacks = sorted(
        (needs[place] - width, place) for place, width in enumerate(widths) if needs[place] > width
    )
    result = list(widths)
    pool = sum(spare)
    if not pool:
        return result
    for served, (lack, place) in enumerate(lacks):
        loan = min(lack, pool / (len(lacks) - served))
        result[place] += loan
        pool -= loan
    lent = 1 - pool / sum(spare)
    return [width - room * lent for width, room in zip(result, spare, strict=True)]

"""A listing's columns: where they stand, their labels, and the rules between them."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from hero_forge.engine.sheet.blocks import Column
from hero_forge.export.pdf.fonts import SEMIBOLD
from hero_forge.export.pdf.marks import NOTHING, Mark, Strip, stacked, text_marks
from hero_forge.export.pdf.text import BLACK, LABEL, Style, fit

_GROUP = LABEL._replace(font=SEMIBOLD, grey=BLACK)


class Span(NamedTuple):
    x: float
    width: float


def spans(columns: Sequence[Column], needs: Sequence[float], width: float, gap: float) -> list[Span]:
    """The game's shares, bent so that as little text as possible wraps.

    `needs` are the widths of each column's longest text. A column of boxes takes just what it needs.
    """
    shares = [column.width if column.has_cell else 0 for column in columns]
    fixed = sum(need for need, share in zip(needs, shares, strict=True) if not share)
    free = width - fixed - gap * (len(columns) - 1)
    given = [free * share / sum(shares) if share else need for need, share in zip(needs, shares, strict=True)]
    found = []
    x = 0.0
    for each in _lent(given, needs):
        found.append(Span(x, each))
        x += each + gap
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


def rule_places(columns: Sequence[Column], places: Sequence[Span]) -> list[tuple[float, float]]:
    """Each rule's place, and how far down it starts: within a group, that is under the group's name."""
    between = ((left.x + left.width + right.x) / 2 for left, right in pairwise(places))
    return [
        (x, _GROUP.leading + 2 if column.group and column.group == before.group else 0)
        for x, (before, column) in zip(between, pairwise(columns), strict=True)
        if column.ruled
    ]


def label_style(column: Column) -> Style:
    return _GROUP if column.style == "large" else LABEL


def label_strip(columns: Sequence[Column], places: Sequence[Span]) -> Strip:
    if not any(column.heading for column in columns):
        return NOTHING
    labels = [
        fit(column.heading, label_style(column), place.width)
        for column, place in zip(columns, places, strict=True)
    ]
    baseline = 8.5 + max(label.overhang for label in labels)
    marks: list[Mark] = []
    for column, place, label in zip(columns, places, labels, strict=True):
        align = column.align if column.has_cell else "centre"
        marks += text_marks(label, place.x, baseline - label.overhang, place.width, align)
    return stacked([_groups(columns, places), Strip(baseline + 1.5, marks)])


def _groups(columns: Sequence[Column], places: Sequence[Span]) -> Strip:
    marks: list[Mark] = []
    height = 0.0
    for name, members in groupby(zip(columns, places, strict=True), lambda pair: pair[0].group):
        if name:
            under = [place for _, place in members]
            width = under[-1].x + under[-1].width - under[0].x
            label = fit(name, _GROUP, width)
            marks += text_marks(label, under[0].x, 8.5, width, "centre")
            height = max(height, label.height)
    return Strip(height, marks)

"""A track: numbered cells to mark off, with the maximum outlined and spare cells to grow into."""

from collections.abc import Iterator
from itertools import count
from math import ceil

from hero_forge.engine.numbers import written as number_text
from hero_forge.engine.sheet import Track
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.fonts import REGULAR, SEMIBOLD
from hero_forge.export.pdf.marks import HAIRLINE_GREY, Box, Group, Mark, Strip, written
from hero_forge.export.pdf.text import Style, shrink

_NUMBER = Style(REGULAR, 7.5)
_MAXIMUM = Style(SEMIBOLD, 7.5)
_HEIGHT = 14.5
_NARROWEST = 12.5
_GAP = 1.8
_MOST_ROWS = 12
_FEWEST_SPARE = 1
_CELLS_IF_UNKNOWN = 20


def draw_track(block: Track, width: float) -> Flow:
    known = block.score.get() is not None
    high = block.score.value if known else block.low
    narrowest = max(_NARROWEST, *(_MAXIMUM.width(number_text(end)) + 3 for end in (block.low, high)))
    most = max(1, int((width + _GAP) // (narrowest + _GAP)))
    step = _step(high - block.low, most * _MOST_ROWS)
    numbers = [*range(block.low, high, step), high] if known else []
    cells = len(numbers) + _FEWEST_SPARE if known else _CELLS_IF_UNKNOWN
    across = _across(cells, most)
    rows = ceil(cells / across)
    each = lane_width(width, across, _GAP)
    marks: list[Mark] = []
    for place in range(rows * across):
        row, column = divmod(place, across)
        cell = _cell(numbers[place], high, each) if place < len(numbers) else _spare_cell(each)
        marks.append(Group(column * (each + _GAP), row * (_HEIGHT + _GAP), cell))
    notes = [block.note or (f"maximum {block.score.shown}" if known else "")]
    notes += [f"in steps of {step}"] if step > 1 else []
    strip = Strip(rows * (_HEIGHT + _GAP) - _GAP, marks)
    return Flow(block.title, width, [strip], lambda _: block, note=" · ".join(notes), clearance=3.5)


def _step(span: int, cells: int) -> int:
    """1, unless the score is so high that its track would fill pages."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * (cells - 1))


def _across(cells: int, most: int) -> int:
    """Rows of 10, 15 or 20 are easiest to read, where they take no more room."""
    fives = most - most % 5
    return fives if fives >= 10 and ceil(cells / fives) == ceil(cells / most) else most


def _cell(number: int, high: int, width: float) -> list[Mark]:
    style, weight = (_MAXIMUM, 1.5) if number == high else (_NUMBER, 0.5)
    return [
        Box(0, 0, width, _HEIGHT, 2.5, weight, shaded=number <= 0),
        *written(shrink(number_text(number), style, width), 0, 9.7, width, "centre"),
    ]


def _spare_cell(width: float) -> list[Mark]:
    return [Box(0, 0, width, _HEIGHT, 2.5, grey=HAIRLINE_GREY)]

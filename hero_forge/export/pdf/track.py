"""A track: numbered cells to mark off, with the maximum outlined and spare cells to grow into."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil

from hero_forge.engine.sheet.blocks import Track
from hero_forge.engine.text.numbers import written
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.fonts import REGULAR, SEMIBOLD
from hero_forge.export.pdf.marks import (
    HAIRLINE_GREY,
    Box,
    FormField,
    Group,
    Mark,
    PathStep,
    Sketch,
    Strip,
    TextMark,
    text_marks,
)
from hero_forge.export.pdf.text import BLACK, GREY, LABEL, STRONG, Style, shrink

_NUMBER = Style(REGULAR, 7.5)
_MAXIMUM = Style(SEMIBOLD, 7.5)
_HEIGHT = 14.5
_NARROWEST = 12.5
_GAP = 1.8
_MOST_ROWS = 12
_FEWEST_SPARE = 1
_CELLS_IF_UNKNOWN = 20
_COUNTER = 48.0
_CORNER: list[PathStep] = [("M", (0, -4.5)), ("L", (0, 0)), ("L", (-4.5, 0)), ("Z", ())]

_Rows = list[list[int | None]]  # None is a spare cell


class TypedTrack(Track):
    """A track on a tablet, where typing the current value takes the place of marking cells."""


def draw_typed_track(block: TypedTrack, width: float) -> Flow:
    known = block.score.get() is not None
    value = str(block.score.get() if block.now is None else block.now) if known else ""
    marks: list[Mark] = [
        TextMark(0, 10, "now", LABEL),
        Box(18, 0, _COUNTER, _HEIGHT, 2.5),
        FormField(20, 1, _COUNTER - 4, _HEIGHT - 2, f"{block.title} now", value, size=10),
    ]
    if known:
        marks.append(TextMark(24 + _COUNTER, 10.3, f"of {block.score.shown}", STRONG))
    return Flow(block.title, width, [Strip(_HEIGHT, marks)], lambda _: block, note=block.note, clearance=3.5)


def draw_track(block: Track, width: float) -> Flow:
    known = block.score.get() is not None
    high = block.score.value if known else block.low
    narrowest = max(_NARROWEST, *(_MAXIMUM.width(written(end)) + 3 for end in (block.low, high)))
    most = max(1, int((width + _GAP) // (narrowest + _GAP)))
    step = _step(high - block.low, most * _MOST_ROWS)
    numbers = [*range(block.low, high, step), high]
    if not known:
        across = _across(_CELLS_IF_UNKNOWN, most)
        rows = _upwards([*range(high, max(high, 0) + across * ceil(_CELLS_IF_UNKNOWN / across))], across)
    elif block.low < 0 and step == 1 and len(numbers) > most:
        rows = _about_zero(block.low, high, most)
    else:
        spare = max(_FEWEST_SPARE, block.cells - len(numbers))
        rows = _upwards(numbers, _across(len(numbers) + spare, most), spare)
    each = lane_width(width, len(rows[0]), _GAP)
    marks = [
        Group(
            column * (each + _GAP),
            row * (_HEIGHT + _GAP),
            _spare_cell(each) if number is None else _cell(block, number, known and number == high, each),
        )
        for row, cells in enumerate(rows)
        for column, number in enumerate(cells)
        if number is None or number >= min(block.low, high)
    ]
    notes = [block.note or (f"maximum {block.score.shown}" if known and not block.hint else ""), block.hint]
    if block.now is not None and block.now != high:
        notes.insert(0, f"now {written(block.now)}")
    if step > 1:
        notes.append(f"in steps of {step}")
    strip = Strip(len(rows) * (_HEIGHT + _GAP) - _GAP, marks)
    return Flow(
        block.title, width, [strip], lambda _: block, note=" · ".join(filter(None, notes)), clearance=3.5
    )


def _upwards(numbers: Sequence[int], across: int, spare: int = 0) -> _Rows:
    """In reading order. Spare cells fill the last row."""
    cells = [*numbers, *[None] * (spare + across)]
    return [cells[start : start + across] for start in range(0, len(numbers) + spare, across)]


def _about_zero(low: int, high: int, most: int) -> _Rows:
    """In reading order too. 0 starts a row, so that all of the penalties lie above it."""

    def starts(across: int) -> range:
        return range(low - low % across, high + 1, across)

    across = min(range(1, most + 1), key=lambda each: (len(starts(each)), each % 5 > 0, each))
    return [[n if n <= high else None for n in range(start, start + across)] for start in starts(across)]


def _step(span: int, cells: int) -> int:
    """1, unless the score is so high that its track would fill pages."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * (cells - 1))


def _across(cells: int, most: int) -> int:
    """Rows of 10, 15 or 20 are easiest to read, where they take no more room."""
    fives = most - most % 5
    return fives if fives >= 10 and ceil(cells / fives) == ceil(cells / most) else most


def _cell(block: Track, number: int, maximum: bool, width: float) -> list[Mark]:
    style, weight = (_MAXIMUM, 1.5) if maximum else (_NUMBER, 0.5)
    lost = block.now is not None and number > block.now
    marks: list[Mark] = [
        Box(0, 0, width, _HEIGHT, 2.5, weight, shaded=number <= 0),
        *text_marks(shrink(written(number), style, width), 0, 9.7, width, "centre"),
    ]
    if lost:  # one light stroke, so that the number can be read when it is won back
        marks.append(Sketch(0, 0, [("M", (1, _HEIGHT - 1)), ("L", (width - 1, 1))], grey=GREY))
    if number in block.flagged:
        marks.append(Sketch(width - 0.5, _HEIGHT - 0.5, _CORNER, fill=BLACK, weight=0))
    return marks


def _spare_cell(width: float) -> list[Mark]:
    return [Box(0, 0, width, _HEIGHT, 2.5, grey=HAIRLINE_GREY)]

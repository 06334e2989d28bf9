"""Listings, and prose, which prints as a listing with a paragraph to a row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing, Prose, cell_text
from hero_forge.engine.text.words import DASH
from hero_forge.export.pdf.columns import Span, spans
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.marks import (
    GUTTER,
    NOTHING,
    ROW,
    TICK,
    FormField,
    Group,
    Mark,
    Strip,
    text_marks,
    tick_box,
)
from hero_forge.export.pdf.text import BODY, LABEL, QUIET, STRONG, Fitted, Style, fit, one_line

_STYLES = {"plain": BODY, "strong": STRONG, "quiet": QUIET, "tick": BODY}
_BASELINE = 10.6
_LEAST_SIZE = 7.5  # a cell that would need smaller type wraps
_KEPT_TOGETHER = 4  # lines of one row; a longer row may break between pages
_PENCIL_ROOM = 18.0
_PERCENTAGE = re.compile(r"[+−]?\d+%")


class _Entry(NamedTuple):
    text: str
    style: Style


def draw_prose(block: Prose, width: float) -> Flow:
    paragraphs = (part for text in block.paragraphs for part in re.split(r"\n\s*\n", text))
    lines = [Line([paragraph]) for paragraph in paragraphs if one_line(paragraph)]
    listing = Listing(block.title, [Column()], lines, note=block.note, blank=block.blank, fill=block.fill)
    return draw_listing(listing, width)


def draw_listing(block: Listing, width: float) -> Flow:
    columns = block.columns
    lane = lane_width(width, block.split)
    entries = [list(_entries(block, line)) for line in block.lines]
    places = spans(columns, _needs(columns, entries), lane)
    least = _LEAST_SIZE if len(columns) > 1 else None  # Paragraphs of mixed sizes would look ragged.
    rows = [
        [fit(entry.text, entry.style, place.width, least) for entry, place in zip(row, places, strict=True)]
        for row in entries
    ]
    fields = _fields(block, places)
    written_in = {place.x for row in entries for entry, place in zip(row, places, strict=True) if entry.text}
    pencilled = [field for field in fields if field.x not in written_in]
    strips: list[Strip] = []
    starts: list[tuple[int, int]] = []  # for each strip: its row, and its first line of text in that row
    for number, (line, row) in enumerate(zip(block.lines, rows, strict=True)):
        for first, strip in _row_strips(columns, places, row, line.tick):
            if pencilled and not first:
                strip = strip._replace(marks=[*strip.marks, *pencilled])
            strips.append(_on_grid(strip) if block.split > 1 else strip)
            starts.append((number, first))

    def rest(start: int) -> Listing:
        number, first = starts[start] if start else (0, 0)
        lines = list(block.lines[number:])
        if first:
            texts = zip(columns, rows[number], strict=True)
            cells = ["".join(cell.lines[first:]) for column, cell in texts if column.style != "tick"]
            lines[0] = replace(lines[0], cells=cells, tick=False)
        return replace(block, lines=lines)

    labels = _labels(columns, places)
    across = [Group(number * (lane + GUTTER), 0, labels.marks) for number in range(block.split)]
    return Flow(
        block.title,
        width,
        strips,
        rest,
        note=block.note,
        labels=Strip(labels.height, across),
        lanes=block.split,
        blank=Strip(ROW, [*_ticks(columns, places), *fields], rows=1),
        blanks=block.blank,
        fill=block.fill,
    )


def _entries(block: Listing, line: Line) -> Iterator[_Entry]:
    """One for each column."""
    dense = block.split > 1 or any(column.style == "tick" for column in block.columns)
    cells = iter(line.cells)
    strong = line.strong
    for column in block.columns:
        if column.style == "tick":
            yield _Entry("", BODY)
        else:
            yield _Entry(_text(next(cells, ""), column, dense), STRONG if strong else _STYLES[column.style])
            strong = False


def _text(cell: Cell, column: Column, dense: bool) -> str:
    text = cell_text(cell)
    if isinstance(cell, Score) and text == "0%" and column.style != "quiet":
        return DASH
    return text[:-1] if dense and column.align != "left" and _PERCENTAGE.fullmatch(text) else text


def _needs(columns: Sequence[Column], entries: Sequence[Sequence[_Entry]]) -> list[float]:
    needs = []
    for place, column in enumerate(columns):
        longest = max((row[place].style.width(one_line(row[place].text)) for row in entries), default=0)
        least = TICK if column.style == "tick" else 0 if longest else _PENCIL_ROOM
        needs.append(max(longest, least, LABEL.width(one_line(column.heading))))
    return needs


def _labels(columns: Sequence[Column], places: Sequence[Span]) -> Strip:
    if not any(column.heading for column in columns):
        return NOTHING
    labels = [fit(column.heading, LABEL, place.width) for column, place in zip(columns, places, strict=True)]
    baseline = 8.5 + max(label.overhang for label in labels)
    marks: list[Mark] = []
    for column, place, label in zip(columns, places, labels, strict=True):
        marks += text_marks(label, place.x, baseline - label.overhang, place.width, column.align)
    return Strip(baseline + 1.5, marks)


def _ticks(columns: Sequence[Column], places: Sequence[Span]) -> list[Mark]:
    return [
        tick_box(place.x + (place.width - TICK) / 2, (ROW - TICK) / 2)
        for column, place in zip(columns, places, strict=True)
        if column.style == "tick"
    ]


def _fields(block: Listing, places: Sequence[Span]) -> list[FormField]:
    prose = len(block.columns) == 1
    return [
        FormField(place.x, 2, place.width, ROW - 4, column.heading or block.title, prose=prose)
        for column, place in zip(block.columns, places, strict=True)
        if column.style != "tick"
    ]


def _row_strips(
    columns: Sequence[Column], places: Sequence[Span], row: Sequence[Fitted], tick: bool
) -> Iterator[tuple[int, Strip]]:
    """The row's strips, each with the number of its first line. No line is left alone at either end."""
    depth = max(len(cell.lines) for cell in row)
    firsts = [0] if depth <= _KEPT_TOGETHER else [0, *range(2, depth - 1)]
    for first, end in zip(firsts, [*firsts[1:], depth], strict=True):
        marks = _ticks(columns, places) if tick and not first else []
        leading = max(cell.style.leading for cell in row if len(cell.lines) == depth)
        for column, place, cell in zip(columns, places, row, strict=True):
            part = Fitted(cell.lines[first:end], cell.style)
            marks += text_marks(part, place.x, _BASELINE, place.width, column.align)
            leading = max(leading, cell.style.leading if len(cell.lines) > 1 else 0)
        height = (end - first) * leading
        yield first, Strip(height, marks) if end < depth else Strip(height - leading + ROW, marks, rows=1)


def _on_grid(strip: Strip) -> Strip:
    """A wrapped row as a whole number of plain ones, so that lanes side by side keep in step."""
    if strip.height <= ROW or not strip.rows:
        return strip
    rows = ceil(strip.height / ROW)
    return Strip(rows * ROW, [Group(0, (rows * ROW - strip.height) / 2, strip.marks)], rows)

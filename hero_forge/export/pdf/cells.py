"""What stands in one cell of a listing: its words and their type, or a box, circles or room to write."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing, cell_text
from hero_forge.engine.sheet.texts import Boxes, Writable
from hero_forge.engine.text.words import DASH
from hero_forge.export.pdf.columns import Span
from hero_forge.export.pdf.marks import HAIRLINE_GREY, ROW, TICK, Box, FormField, Mark, tick_box
from hero_forge.export.pdf.text import BODY, QUIET, STRONG, Style, one_line, voiced

_STYLES = {"strong": STRONG, "large": STRONG._replace(size=10.5), "quiet": QUIET}
_PERCENTAGE = re.compile(r"[+−]?\d+%")
_PENCIL_WIDTH = 18.0
_PENCIL_HEIGHT = 9.5
_FEW_CIRCLES = 4  # are as large as a tick box
_MOST_CIRCLES = 48  # more are only counted, in words
_SMALL_STEP = 5.2
_ONE_ROW = 10


class Entry(NamedTuple):
    column: Column
    text: str = ""
    style: Style = BODY
    drawn: Boxes | Writable | None = None  # in place of text

    @property
    def need(self) -> float:
        """The width at which nothing of it wraps or shrinks."""
        if not self.column.has_cell:
            return TICK if self.column.style == "tick" else _PENCIL_WIDTH
        if isinstance(self.drawn, Boxes):
            across, step = _grid(self.drawn)
            return across * step
        if self.drawn is not None:
            return max(_PENCIL_WIDTH, STRONG.width(self.drawn) + 6)
        return self.style.width(one_line(self.text))


def entries(listing: Listing, line: Line) -> Iterator[Entry]:
    """One for each column."""
    dense = listing.split > 1 or not all(column.has_cell for column in listing.columns)
    cells = iter(line.cells)
    strong = line.strong
    for column in listing.columns:
        if not column.has_cell:
            yield Entry(column)
            continue
        cell = next(cells, "")
        if isinstance(cell, Writable) or (isinstance(cell, Boxes) and 0 < cell.total <= _MOST_CIRCLES):
            yield Entry(column, drawn=cell)
        else:
            yield Entry(
                column, _text(cell, column, dense), STRONG if strong else _STYLES.get(column.style, BODY)
            )
        strong = False


def _text(cell: Cell, column: Column, dense: bool) -> str:
    text = cell_text(cell)
    if isinstance(cell, Score) and text == "0%" and column.style != "quiet":
        return DASH
    return text[:-1] if dense and column.align != "left" and _PERCENTAGE.fullmatch(text) else voiced(text)


def drawn_marks(row: list[Entry], places: list[Span], line: Line, title: str) -> Iterator[Mark]:
    """All of a line that is not text."""
    box = 0
    for entry, place in zip(row, places, strict=True):
        column = entry.column
        label = " ".join(filter(None, [cell_text(line.cells[0]), column.heading])) or title
        if column.style == "tick":
            if line.tick:
                yield tick_box(place.x + (place.width - TICK) / 2, (ROW - TICK) / 2, box in line.ticked)
            box += 1
        elif column.style == "pencil":
            top = (ROW - _PENCIL_HEIGHT) / 2
            yield Box(place.x, top, place.width, _PENCIL_HEIGHT, 2.5, 0.4, HAIRLINE_GREY)
            yield FormField(place.x, top, place.width, _PENCIL_HEIGHT, label, size=7)
        elif isinstance(entry.drawn, Boxes):
            yield from _circles(entry.drawn, place)
        elif entry.drawn is not None:
            yield FormField(place.x, 2, place.width, ROW - 4, label, entry.drawn, prose=len(row) == 1)


def _grid(boxes: Boxes) -> tuple[int, float]:
    """How many circles stand in a row, and how far apart."""
    if boxes.total <= _FEW_CIRCLES:
        return boxes.total, TICK + 2
    return (boxes.total if boxes.total <= _ONE_ROW else ceil(boxes.total / 2)), _SMALL_STEP


def _circles(boxes: Boxes, place: Span) -> Iterator[Mark]:
    across, step = _grid(boxes)
    step = min(step, place.width / across)
    size = step * 0.82
    left = place.x + place.width - across * step + (step - size)
    top = (ROW - ceil(boxes.total / across) * step + step - size) / 2
    for number in range(boxes.total):
        x, y = left + number % across * step, top + number // across * step
        yield Box(x, y, size, size, size / 2, tickable=True, crossed=number < boxes.spent)

"""What stands in one cell of a listing: its words and their type, or a box, circles or room to write."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing, cell_text
from hero_forge.engine.sheet.texts import PENCIL, Circles, Pencil
from hero_forge.engine.text.words import DASH
from hero_forge.export.pdf.columns import Span
from hero_forge.export.pdf.marks import HAIRLINE_GREY, ROW, TICK, Box, FormField, Mark, tick_box
from hero_forge.export.pdf.text import BODY, QUIET, STRONG, Style, one_line, voiced
from hero_forge.export.pdf.totals import Total

_STYLES = {"strong": STRONG, "large": STRONG._replace(size=10.5), "quiet": QUIET}
_PERCENTAGE = re.compile(r"[+−-]?\d+%")
_FIELD_HEIGHT = 11.0
_PENCIL_WIDTH = 18.0
_PENCIL_HEIGHT = 9.5
_FEW_CIRCLES = 4  # are as large as a tick box
MOST_CIRCLES = 48  # more are only counted, in words
_SMALL_STEP = 5.2
_ONE_ROW = 10


class Entry(NamedTuple):
    column: Column
    text: str = ""
    style: Style = BODY
    drawn: Circles | Total | Pencil | None = None  # in place of text

    @property
    def need(self) -> float:
        """The width at which nothing of it wraps or shrinks."""
        if not self.column.has_cell:
            return TICK if self.column.style == "tick" else _PENCIL_WIDTH
        if isinstance(self.drawn, Circles):
            across, step = _grid(self.drawn)
            return across * step
        if isinstance(self.drawn, Total):
            return self.drawn.need(self.style)
        if self.drawn is PENCIL:
            return _PENCIL_WIDTH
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
        style = STRONG if strong else _STYLES.get(column.style, BODY)
        if isinstance(cell, Total):
            yield Entry(column, style=style, drawn=Total(_trimmed(cell, column, dense), cell.label))
        elif isinstance(cell, Pencil) or (isinstance(cell, Circles) and 0 < cell.total <= MOST_CIRCLES):
            yield Entry(column, style=style, drawn=cell)
        else:
            yield Entry(column, _text(cell, column, dense), style)
        strong = False


def _text(cell: Cell, column: Column, dense: bool) -> str:
    text = cell_text(cell)
    if isinstance(cell, Score) and text == "0%" and column.style != "quiet":
        return DASH
    return voiced(_trimmed(text, column, dense))


def _trimmed(text: str, column: Column, dense: bool) -> str:
    return text[:-1] if dense and column.align != "left" and _PERCENTAGE.fullmatch(text) else text


def drawn_marks(row: list[Entry], places: list[Span], line: Line, title: str) -> Iterator[Mark]:
    """All of a line that is not text."""
    box = 0
    subject = one_line(cell_text(line.cells[0])) or title or "Notes"
    last_total = ""
    for entry, place in zip(row, places, strict=True):
        column = entry.column
        heading = " ".join(filter(None, [column.group, column.heading]))
        label = f"{subject}: {heading}" if heading else subject
        if column.style == "tick":
            if line.tick:
                name = label if heading else f"{last_total or subject}: tick"
                yield tick_box(place.x + (place.width - TICK) / 2, (ROW - TICK) / 2, box in line.ticked, name)
            box += 1
        elif column.style == "pencil":
            top = (ROW - _PENCIL_HEIGHT) / 2
            yield Box(place.x, top, place.width, _PENCIL_HEIGHT, 2.5, 0.4, HAIRLINE_GREY)
            yield FormField(place.x + 1.2, top + 1, place.width - 2.4, 7.5, label, size=7, align="centre")
        elif isinstance(entry.drawn, Circles):
            yield from _circles(entry.drawn, place, label)
        elif isinstance(entry.drawn, Total):
            last_total = label if heading else entry.drawn.label
            field = entry.drawn.field(entry.style, place.x, 0, place.width, column.align)
            yield field._replace(label=last_total, y=2, height=_FIELD_HEIGHT)
        elif entry.drawn is PENCIL:
            room = FormField(place.x, 2, place.width, _FIELD_HEIGHT, label, size=8, prose=len(row) == 1)
            yield room._replace(bold=entry.style.font == STRONG.font, align=column.align)


def _grid(circles: Circles) -> tuple[int, float]:
    """How many circles stand in a row, and how far apart."""
    if circles.total <= _FEW_CIRCLES:
        return circles.total, TICK + 2
    return (circles.total if circles.total <= _ONE_ROW else ceil(circles.total / 2)), _SMALL_STEP


def _circles(circles: Circles, place: Span, label: str) -> Iterator[Mark]:
    across, step = _grid(circles)
    step = min(step, place.width / across)
    size = step * 0.82
    left = place.x + place.width - across * step + (step - size)
    top = (ROW - ceil(circles.total / across) * step + step - size) / 2
    for number in range(circles.total):
        x, y = left + number % across * step, top + number // across * step
        circle = Box(x, y, size, size, size / 2, tickable=True, crossed=number < circles.spent)
        yield circle._replace(label=f"{label}, {number + 1} of {circles.total}")

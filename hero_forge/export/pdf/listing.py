"""Listings: rows of cells under their labels."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from hero_forge.engine.sheet.blocks import Listing
from hero_forge.export.pdf.cells import Entry, drawn_marks, entries
from hero_forge.export.pdf.columns import Span, label_strip, label_style, rule_places, spans
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.marks import GUTTER, ROW, Group, Mark, Strip, text_marks
from hero_forge.export.pdf.text import Fitted, Voiced, fit, one_line

_BASELINE = 10.6
_LEAST_SIZE = 7.5  # a cell that would need smaller type wraps
_SCALES = (1, 0.945, 0.89)  # of a column's type: the largest that takes the fewest lines
_NARROW = 100.0  # such a column holds figures, which had better be small than broken
_BEFORE_BRACKET = re.compile(r" (?=\W?\()")
_CLEAR_OF_RULE = 4.0
_KEPT_TOGETHER = 4  # lines of one row; a longer row may break between pages
_GAP = 6.0  # between columns
_TIGHT_GAP = 3.0
_TIGHTER = -1.2  # added to the height of a row


def draw_listing(block: Listing, width: float) -> Flow:
    columns = block.columns
    lane = lane_width(width, block.split)
    rows = [list(entries(block, line)) for line in block.lines]
    blank = block.empty_line
    blank_row = list(entries(block, blank))
    places = spans(columns, _needs(rows, blank_row), lane, _TIGHT_GAP if block.tight else _GAP)
    texts = _fitted(rows, places)
    strips: list[Strip] = []
    starts: list[tuple[int, int]] = []  # for each strip: its row, and its first line of text in that row
    for number, line in enumerate(block.lines):
        drawn = list(drawn_marks(rows[number], places, line, block.title))
        for first, strip in _row_strips(block, places, texts[number], drawn):
            strip = strip._replace(heavy=line.ends_group)
            strips.append(_on_grid(strip) if block.split > 1 else strip)
            starts.append((number, first))

    def rest(start: int) -> Listing:
        number, first = starts[start] if start else (0, 0)
        lines = list(block.lines[number:])
        if first:
            parts = zip(columns, texts[number], strict=True)
            cells = [cell.text_from(first) for column, cell in parts if column.has_cell]
            lines[0] = replace(lines[0], cells=cells, tick=False)
        return replace(block, lines=lines)

    to_fill_in = [] if block.reference else list(drawn_marks(blank_row, places, blank, block.title))
    labels = label_strip(columns, places)
    across = [Group(number * (lane + GUTTER), 0, labels.marks) for number in range(block.split)]
    return Flow(
        block.title,
        width,
        strips,
        rest,
        note=block.note,
        hint=block.hint,
        labels=Strip(labels.height, across),
        lanes=block.split,
        blank=Strip(ROW, to_fill_in, rows=1),
        blanks=block.blank,
        fill=block.fill,
        uprights=rule_places(columns, places),
        ease=_TIGHTER if block.tight else 0,
    )


def _fitted(rows: Sequence[Sequence[Entry]], places: Sequence[Span]) -> list[Sequence[Fitted]]:
    """Row by row. A single column is paragraphs, which keep their size."""
    if len(places) == 1:
        return [[fit(entry.text, entry.style, places[0].width)] for (entry,) in rows]
    names = [_name(row[0], places[0].width) for row in rows]
    others = (_in_one_size([row[at] for row in rows], place.width) for at, place in enumerate(places) if at)
    return list(zip(names, *others, strict=True))


def _name(entry: Entry, width: float) -> Fitted:
    """A long one shrinks by itself, so that it costs no line. If it must wrap, it does so at its bracket."""
    whole = fit(entry.text, entry.style, width, _LEAST_SIZE)
    if len(whole.lines) == 1:
        return whole
    parted = fit(Voiced(_BEFORE_BRACKET.sub("\n", entry.text, count=1)), entry.style, width)
    return parted if len(parted.lines) <= len(whole.lines) else whole


def _in_one_size(column: Sequence[Entry], width: float) -> list[Fitted]:
    def scaled(entry: Entry, scale: float) -> Fitted:
        size = max(entry.style.size * scale, _LEAST_SIZE)
        return fit(entry.text, entry.style._replace(size=size), width)

    ways = []
    for scale in (*_SCALES, 0) if width < _NARROW else _SCALES:
        ways.append([scaled(entry, scale) for entry in column])
        if all(len(cell.lines) == 1 for cell in ways[-1]):
            break
    return min(ways, key=lambda cells: sum(len(cell.lines) for cell in cells))


def _needs(rows: Sequence[Sequence[Entry]], blank: Sequence[Entry]) -> list[float]:
    """A column with nothing in it keeps room for a pencil."""
    return [
        max(
            max((row[place].need for row in rows), default=0) or empty.need,
            label_style(empty.column).width(one_line(empty.column.heading))
            + (_CLEAR_OF_RULE if empty.column.ruled else 0),
        )
        for place, empty in enumerate(blank)
    ]


def _row_strips(
    block: Listing, places: Sequence[Span], row: Sequence[Fitted], drawn: Sequence[Mark]
) -> Iterator[tuple[int, Strip]]:
    """The row's strips, each with the number of its first line. No line is left alone at either end."""
    depth = max(len(cell.lines) for cell in row)
    firsts = [0] if depth <= _KEPT_TOGETHER else [0, *range(2, depth - 1)]
    for first, end in zip(firsts, [*firsts[1:], depth], strict=True):
        marks = [] if first else list(drawn)
        leading = max(cell.style.leading for cell in row if len(cell.lines) == depth)
        for column, place, cell in zip(block.columns, places, row, strict=True):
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

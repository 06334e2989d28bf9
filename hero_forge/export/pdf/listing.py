"""Listings: rows of cells under their labels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from hero_forge.engine.sheet.blocks import Line, Listing
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.export.pdf.cells import Entry, drawn_marks, entries
from hero_forge.export.pdf.columns import Span, label_strip, label_style, rule_places, spans
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.marks import GUTTER, ROW, Group, Mark, Strip, text_marks
from hero_forge.export.pdf.text import Fitted, fit, one_line

_BASELINE = 10.6
_LEAST_SIZE = 7.5  # a cell that would need smaller type wraps
_KEPT_TOGETHER = 4  # lines of one row; a longer row may break between pages
_GAP = 6.0  # between columns
_TIGHT_GAP = 3.0
_TIGHTER = -1.2  # added to the height of a row


def draw_listing(block: Listing, width: float) -> Flow:
    columns = block.columns
    lane = lane_width(width, block.split)
    rows = [list(entries(block, line)) for line in block.lines]
    blank = Line([PENCIL] * len(block.cell_columns))
    blank_row = list(entries(block, blank))
    places = spans(columns, _needs(rows, blank_row), lane, _TIGHT_GAP if block.tight else _GAP)
    least = _LEAST_SIZE if len(columns) > 1 else None  # Paragraphs of mixed sizes would look ragged.
    texts = [
        [fit(entry.text, entry.style, place.width, least) for entry, place in zip(row, places, strict=True)]
        for row in rows
    ]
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
            cells = ["".join(cell.lines[first:]) for column, cell in parts if column.has_cell]
            lines[0] = replace(lines[0], cells=cells, tick=False)
        return replace(block, lines=lines)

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
        blank=Strip(ROW, list(drawn_marks(blank_row, places, blank, block.title)), rows=1),
        blanks=block.blank,
        fill=block.fill,
        uprights=rule_places(columns, places),
        ease=_TIGHTER if block.tight else 0,
    )


def _needs(rows: Sequence[Sequence[Entry]], blank: Sequence[Entry]) -> list[float]:
    """A column with nothing in it keeps room for a pencil."""
    return [
        max(
            max((row[place].need for row in rows), default=0) or empty.need,
            label_style(empty.column).width(one_line(empty.column.heading)),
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

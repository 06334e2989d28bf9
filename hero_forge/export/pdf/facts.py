"""Facts: values on a line, with captions under it. Each gets a width that suits its text."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from hero_forge.engine.sheet.blocks import Facts, cell_text
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.marks import FormField, Mark, RuledLine, Strip, text_marks
from hero_forge.export.pdf.text import BODY, LABEL, fit, one_line, shrink
from hero_forge.export.pdf.totals import Total

_VALUE = BODY._replace(size=9.5)
_GAP = 8.0
_PENCIL_ROOM = 64.0
_MOST_LINES = 12  # in one strip, which must fit a page


class _Fact(NamedTuple):
    caption: str
    value: str

    @property
    def width(self) -> float:
        """The least that it needs, at the size of body text."""
        caption = LABEL.width(one_line(self.caption))
        if isinstance(self.value, Total):
            return max(caption, self.value.need(BODY))
        value = one_line(self.value)
        return max(caption, BODY.width(value) if value else _PENCIL_ROOM)


def draw_facts(block: Facts, width: float) -> Flow:
    rows = _even_rows(list(_facts(block, width)), width)

    def rest(start: int) -> Facts:
        return Facts([fact for row in rows[start:] for fact in row], block.title)

    return Flow(block.title, width, [_strip(row, width) for row in rows], rest)


def _facts(block: Facts, width: float) -> Iterator[_Fact]:
    for caption, cell in block.entries:
        if isinstance(cell, Total):
            yield _Fact(caption, cell)
            continue
        lines = fit(cell_text(cell), _VALUE, width, BODY.size).lines
        for start in range(0, len(lines), _MOST_LINES):
            yield _Fact(caption, "".join(lines[start : start + _MOST_LINES]))


def _even_rows(facts: Sequence[_Fact], width: float) -> list[list[_Fact]]:
    """As few rows as will do, and those about equally full."""
    fewest = len(_rows(facts, width))
    narrower = (_rows(facts, ceil(width * share / 20)) for share in range(10, 20))
    return next((rows for rows in narrower if len(rows) == fewest), _rows(facts, width))


def _rows(facts: Sequence[_Fact], width: float) -> list[list[_Fact]]:
    rows: list[list[_Fact]] = []
    room = 0.0
    for fact in facts:
        if not rows or fact.width > room:
            rows.append([])
            room = width
        rows[-1].append(fact)
        room -= fact.width + _GAP
    return rows


def _strip(row: Sequence[_Fact], width: float) -> Strip:
    spare = (width + _GAP - sum(fact.width + _GAP for fact in row)) / len(row)
    widths = [fact.width + spare for fact in row]
    values = [fit(fact.value, _VALUE, room, BODY.size - 0.1) for fact, room in zip(row, widths, strict=True)]
    captions = [shrink(fact.caption, LABEL, room) for fact, room in zip(row, widths, strict=True)]
    line = 15 + max(value.overhang for value in values)
    marks: list[Mark] = []
    x = 0.0
    for fact, value, caption, room in zip(row, values, captions, widths, strict=True):
        if isinstance(fact.value, Total):
            marks.append(fact.value.field(_VALUE, x, line - 3.5, room, "left"))
        elif any(value.lines):
            marks += text_marks(value, x, line - 3.5 - value.overhang)
        else:
            marks.append(FormField(x, line - 13, room, 12, one_line(fact.caption)))
        marks += [RuledLine(x, line, room), *text_marks(caption, x, line + 8.5)]
        x += room + _GAP
    return Strip(line + 13 + max(caption.overhang for caption in captions), marks)

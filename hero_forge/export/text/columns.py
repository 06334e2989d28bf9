"""A listing's rows as a table of plain text that keeps within a width."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from math import ceil
from textwrap import wrap

from hero_forge.export.text.outline import plain
from hero_forge.export.text.rows import Entry, Row, labelled

_GAP = "  "
_GUTTER = "    "
_UNDER = "    "
_WORDY = 30  # a column wider than this is words rather than figures
_STACK_WITH_HEADINGS = 10
_SHORTEST_STACK = 3


def table_lines(rows: Sequence[Row], width: int, split: int = 1) -> list[str]:
    """In one too wide, words such as a spell's effect go under their row, and figures to a second table."""
    columns = list(zip(*(row.entries for row in rows), strict=True))
    widths = _widths(columns)
    if _span(widths) <= width:
        heads = _heads(rows[0].entries, widths)
        lines = [_line([entry.text for entry in row.entries], widths) for row in rows]
        stacks = ceil(len(rows) / (_STACK_WITH_HEADINGS if heads else _SHORTEST_STACK))
        return _side_by_side(heads, lines, width, max(split, stacks))

    def fitted(places: Sequence[int]) -> list[int]:
        name, *others = _widths([columns[at] for at in places])
        return [min(name, _WORDY), *others]

    kept = list(range(len(columns)))
    under: list[int] = []
    later: list[int] = []
    while _span(fitted(kept)) > width:
        widest = max(kept[1:], key=widths.__getitem__)
        if widths[widest] > _WORDY:
            kept.remove(widest)
            under.append(widest)
        else:
            later.insert(0, kept.pop())
    widths = fitted(kept)
    lines = _heads(rows[0].only(kept).entries, widths)
    for row in rows:
        words = labelled(row.only(sorted(under)).entries)
        lines += _named_lines(row.only(kept), widths, width)
        lines += wrap(words, width, initial_indent=_UNDER, subsequent_indent=_UNDER)
    rest = [row.only([0, *later]) for row in rows if any(row.entries[at].text for at in later)]
    return [*lines, "", *table_lines(rest, width)] if rest else lines


def _named_lines(row: Row, widths: Sequence[int], width: int) -> list[str]:
    """A name that is too long for its column has a line of its own."""
    name, *cells = (entry.text for entry in row.entries)
    if len(name) <= widths[0]:
        return [_line([name, *cells], widths)]
    return [
        *wrap(name, width, subsequent_indent=_GAP),
        *([_line(["", *cells], widths)] if any(cells) else []),
    ]


def _widths(columns: Sequence[Sequence[Entry]]) -> list[int]:
    widths = [max(len(column[0].heading), *(len(entry.text) for entry in column)) for column in columns]
    for group, places in _groups([column[0] for column in columns]):
        widths[places[-1]] += max(0, len(group) - _span([widths[at] for at in places]))
    return widths


def _groups(entries: Sequence[Entry]) -> list[tuple[str, list[int]]]:
    """Each run of columns under one name, or under none."""
    runs = groupby(range(len(entries)), lambda at: plain(entries[at].column.group))
    return [(group, list(places)) for group, places in runs]


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _heads(entries: Sequence[Entry], widths: Sequence[int]) -> list[str]:
    spans = [(group, _span([widths[at] for at in places])) for group, places in _groups(entries)]
    groups = _GAP.join(f"{group} ".ljust(span, "-")[:span] if group else " " * span for group, span in spans)
    return [line for line in (groups, _line([entry.heading for entry in entries], widths)) if line.strip()]


def _line(texts: Sequence[str], widths: Sequence[int]) -> str:
    return _GAP.join(map(str.ljust, texts, widths))


def _side_by_side(heads: list[str], lines: list[str], width: int, split: int) -> list[str]:
    """A table run down as many of `split` columns as fit, each under the same headings."""
    across = max(1, min(split, (width + len(_GUTTER)) // len(lines[0] + _GUTTER)))
    down = ceil(len(lines) / across)
    stacks = [[*heads, *lines[start : start + down]] for start in range(0, len(lines), down)]
    return [_GUTTER.join(parts) for parts in zip_longest(*stacks, fillvalue="")]

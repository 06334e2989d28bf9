"""A character as plain text, drawn from the sheet's blocks."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import ceil
from textwrap import wrap

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Block, Diagram, Facts, Listing, Prose, Tiles, Track
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import DAGGER, footnote
from hero_forge.export.text.outline import (
    heading,
    locations,
    marked_in_margin,
    plain,
    problems,
    table,
    tiles,
    told_blocks,
)

WIDTH = 100
_INDENT = "  "
_GUTTER = "    "
_MANY_COLUMNS = 10  # more than this fit only if they stand closer


def stat_block(evaluation: Evaluation) -> str:
    sheet = evaluation.sheet
    about = evaluation.game.about
    lines = [plain(evaluation.name) + ("" if evaluation.finished else " (draft)")]
    lines += _run_in([plain(sheet.subtitle), about.title], " · ", indent="")
    told = [(block, body) for block in told_blocks(sheet) if (body := _body(block))]
    for block, body in told:
        if marked_in_margin(block):
            body[0] = DAGGER + body[0][1:]
        lines += ["", *filter(None, [heading(block)]), *body]
    if evaluation.problems:
        lines += ["", "Problems", *_paragraphs(problems(evaluation))]
    if note := footnote(provenance_of([block for block, _ in told])):
        lines += ["", *wrap(note, WIDTH)]
    return "\n".join(lines)


def _body(block: Block) -> list[str]:
    match block:
        case Facts():
            return _run_in(
                [f"{plain(caption)}: {plain(cell)}" for caption, cell in block.entries if cell], "; "
            )
        case Tiles():
            return _run_in(tiles(block), ", ")
        case Listing():
            return _listing(block)
        case Track():
            return [_INDENT + block.score.shown]
        case Diagram():
            return _run_in(locations(block), ", ")
        case Prose():
            return _paragraphs(line for paragraph in block.paragraphs for line in paragraph.splitlines())


def _listing(listing: Listing) -> list[str]:
    """Names with one value each run on. Anything wider is a table."""
    headings, rows = table(listing)
    if len(headings) <= 2:
        return _run_in([" ".join(filter(None, row)) for row in rows], ", ")
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    fits_only_closer = sum(widths) + len(widths) < WIDTH < sum(widths) + 2 * len(widths)
    gap = " " if len(widths) > _MANY_COLUMNS or fits_only_closer else "  "
    hanging = _INDENT + " " * (sum(widths[:-1]) + len(gap) * len(widths[:-1]))
    lines = _side_by_side([gap.join(map(str.ljust, row, widths)) for row in (headings, *rows)], listing.split)
    width = max(WIDTH, len(hanging) + 30)
    return [
        part
        for line in lines
        for part in wrap(line, width, initial_indent=_INDENT, subsequent_indent=hanging)
    ]


def _side_by_side(lines: list[str], split: int) -> list[str]:
    """A table run down as many of `split` columns as fit, each under the same headings."""
    headings, *rows = lines
    across = max(1, min(split, WIDTH // len(headings + _GUTTER)))
    down = ceil(len(rows) / across)
    stacks = [[headings, *rows[start : start + down]] for start in range(0, len(rows), down)]
    return [_GUTTER.join(parts) for parts in zip_longest(*stacks, fillvalue="")]


def _run_in(items: Sequence[str], separator: str, indent: str = _INDENT) -> list[str]:
    """Lines that break between items, never between a name and its value."""
    lines: list[str] = []
    for item in filter(None, items):
        if lines and len(lines[-1]) + len(separator) + len(item) < WIDTH - 1:
            lines[-1] += separator + item
        else:
            if lines:
                lines[-1] += separator.rstrip()
            lines += wrap(item, WIDTH - 2, initial_indent=indent, subsequent_indent=indent + _INDENT)
    return lines


def _paragraphs(texts: Iterable[str]) -> list[str]:
    hanging = 2 * _INDENT
    return [
        line
        for text in texts
        for line in wrap(plain(text), WIDTH, initial_indent=_INDENT, subsequent_indent=hanging)
    ]

"""A character as plain text, drawn from the sheet's blocks. What is only room for a pencil is left out."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import ceil
from textwrap import wrap

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet import Block, Body, Cell, Facts, Listing, Prose, Tiles, Track, cell_text
from hero_forge.engine.words import DAGGER

WIDTH = 100
_INDENT = "  "
_GUTTER = "    "
# A terminal would obey these.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def stat_block(evaluation: Evaluation) -> str:
    sheet, about = evaluation.sheet, evaluation.game.about
    lines = [_text(evaluation.name) + ("" if evaluation.finished else " (draft)")]
    lines += _run_in([_text(sheet.subtitle), about.title], " · ", indent="")
    shown: set[str] = set()
    for block in sheet.blocks():
        if isinstance(block, Tiles):
            shown.update(figure.id for figure in block.figures)
        if isinstance(block, Track) and block.score.id in shown:
            continue
        if isinstance(block, Listing | Prose) and block.reference:
            continue
        if body := _body(block):
            lines += ["", *_heading(block), *body]
    if evaluation.problems:
        problems = (f"{p.severity.capitalize()}: {p.message} ({p.rule})" for p in evaluation.problems)
        lines += ["", "Problems", *_paragraphs(problems)]
    if any(DAGGER in line for line in lines):
        lines += ["", *wrap(sheet.footnote, WIDTH)]
    return "\n".join(lines)


def _heading(block: Block) -> list[str]:
    note = _text(block.note) if isinstance(block, Listing | Prose) else ""
    heading = " · ".join(filter(None, [_text(block.title), note]))
    return [heading] if heading else []


def _body(block: Block) -> list[str]:
    match block:
        case Facts():
            return _run_in(
                [f"{_text(caption)}: {_text(cell)}" for caption, cell in block.entries if cell], "; "
            )
        case Tiles():
            captions = block.captions or [figure.label for figure in block.figures]
            tiles = zip_longest(captions, block.figures, block.under, fillvalue="")
            return _run_in([_pair(*map(_text, tile)) for tile in tiles], ", ")
        case Listing():
            return _listing(block)
        case Track():
            return [_INDENT + block.score.shown]
        case Body():
            places = [f"{each.name} {_text(each.armour)}/{each.hit_points.shown}" for each in block.locations]
            return _run_in(["Armour/hit points: " + places[0], *places[1:]], ", ")
        case Prose():
            return _paragraphs(line for paragraph in block.paragraphs for line in paragraph.splitlines())


def _listing(listing: Listing) -> list[str]:
    """Names with one value each run on. Anything wider is a table."""
    headings = [column.heading for column in listing.columns if column.style != "tick"]
    rows = [[_text(cell) for cell in line.cells] for line in listing.lines]
    columns = [column for column in zip_longest(headings, *rows, fillvalue="") if any(column[1:])]
    table = list(zip(*columns, strict=True))
    if len(columns) <= 2:
        return _run_in([" ".join(filter(None, row)) for row in table[1:]], ", ")
    widths = [max(map(len, column)) for column in columns]
    hanging = _INDENT + " " * (sum(widths[:-1]) + 2 * len(widths[:-1]))
    lines = _side_by_side(["  ".join(map(str.ljust, row, widths)) for row in table], listing.split)
    width = max(WIDTH, len(hanging) + 30)
    return [
        part
        for line in lines
        for part in wrap(line, width, initial_indent=_INDENT, subsequent_indent=hanging)
    ]


def _side_by_side(table: list[str], split: int) -> list[str]:
    """A table run down as many of `split` columns as fit, each under the same headings."""
    headings, *rows = table
    across = max(1, min(split, WIDTH // len(headings + _GUTTER)))
    down = ceil(len(rows) / across)
    stacks = [[headings, *rows[start : start + down]] for start in range(0, len(rows), down)]
    return [_GUTTER.join(parts) for parts in zip_longest(*stacks, fillvalue="")]


def _pair(caption: str, value: str, under: str) -> str:
    return f"{caption} {value} ({under})" if under else f"{caption} {value}"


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
        for line in wrap(_text(text), WIDTH, initial_indent=_INDENT, subsequent_indent=hanging)
    ]


def _text(cell: Cell) -> str:
    return _CONTROLS.sub(" ", cell_text(cell)).strip()

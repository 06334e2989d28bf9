"""A stat block in Markdown. It has no tables, which chat programs do not draw."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import compress

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Block, Cell, Diagram, Facts, Listing, Prose, Tiles, Track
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

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@^]|:(?=\S)")  # A colon may start an address or an emoji.
_LIST_MARKER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def markdown_block(evaluation: Evaluation) -> str:
    sheet = evaluation.sheet
    parts = [f"## {_text(evaluation.name)}{'' if evaluation.finished else ' (draft)'}"]
    parts += [f"*{_run_in([sheet.subtitle, evaluation.game.about.title], ' · ')}*"]
    told = [(block, body) for block in told_blocks(sheet) if (body := _body(block))]
    for block, body in told:
        if heading(block):
            parts.append(f"**{_text(heading(block))}**")
        parts += [f"{DAGGER} {body}" if marked_in_margin(block) else body]
    if evaluation.problems:
        parts += ["**Problems**", "\n".join(f"- {_line(each)}" for each in problems(evaluation))]
    if note := footnote(provenance_of([block for block, _ in told])):
        parts += [_line(note)]
    return "\n\n".join(parts)


def _body(block: Block) -> str:
    match block:
        case Facts():
            return _run_in([f"{caption}: {plain(cell)}" for caption, cell in block.entries if cell], "; ")
        case Tiles():
            return _run_in(tiles(block), ", ")
        case Listing():
            return _listing(block)
        case Track():
            return _text(block.score)
        case Diagram():
            return _run_in(locations(block), ", ")
        case Prose():
            paragraphs = (part for text in block.paragraphs for part in re.split(r"\n\s*\n", text))
            lines = (filter(None, map(_line, paragraph.splitlines())) for paragraph in paragraphs)
            return "\n\n".join(filter(None, map("  \n".join, lines)))


def _listing(listing: Listing) -> str:
    """Names with one value each run on. Anything wider has a bullet for each line."""
    headings, rows = table(_without_bases(listing))
    if len(headings) <= 2:
        return _run_in([" ".join(filter(None, row)) for row in rows], ", ")
    bullets = []
    for name, *cells in rows:
        values = ", ".join(f"{label} {cell}" for label, cell in zip(headings[1:], cells, strict=True) if cell)
        bullets.append(f"- {_run_in([name, ' '.join(values.split())], ': ')}")
    return "\n".join(bullets)


def _without_bases(listing: Listing) -> Listing:
    """A skill list's small print would treble its length."""
    columns = listing.cell_columns
    if listing.split == 1 and len(columns) == len(listing.columns):
        return listing
    kept = [column.style != "quiet" or not place for place, column in enumerate(columns)]
    lines = [replace(line, cells=[*compress(line.cells, kept)]) for line in listing.lines]
    return replace(listing, columns=[*compress(columns, kept)], lines=lines)


def _run_in(items: Iterable[str], separator: str) -> str:
    return _line(separator.join(filter(None, map(plain, items))))


def _line(cell: Cell) -> str:
    """Text that starts a line, where a hyphen or a number would start a list."""
    return _LIST_MARKER.sub(r"\1\\", _text(cell), count=1)


def _text(cell: Cell) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(cell))

"""What a stat block says, in text or Markdown. What is only room for a pencil is left out."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import (
    Block,
    Cell,
    Diagram,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
    cell_text,
    is_reference,
)
from hero_forge.export.daggers import daggered

# A terminal would obey these.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

Row = tuple[str, ...]


def told_blocks(sheet: Sheet) -> Iterator[Block]:
    shown: set[str] = set()
    for block in sheet.blocks():
        if isinstance(block, Tiles):
            shown.update(figure.id for figure in block.figures)
        repeats = isinstance(block, Track) and block.score.id in shown
        if not (repeats or (is_reference(block))):
            yield block


def heading(block: Block) -> str:
    note = plain(block.note) if isinstance(block, Listing | Prose | Track) else ""
    title = plain(block.title) and daggered(plain(block.title), block.provenance)
    return " · ".join(filter(None, [title, note]))


def marked_in_margin(block: Block) -> bool:
    """A borrowed block with no title has its dagger in front."""
    return not plain(block.title) and block.provenance.borrowed


def tiles(block: Tiles) -> list[str]:
    captions = block.captions or [figure.label for figure in block.figures]
    each = (map(plain, tile) for tile in zip_longest(captions, block.figures, block.under, fillvalue=""))
    return [f"{caption} {value}" + (f" ({under})" if under else "") for caption, value, under in each]


def locations(block: Diagram) -> list[str]:
    first, *rest = (f"{each.name} {plain(each.armour)}/{each.hit_points.shown}" for each in block.locations)
    return [f"Armour/hit points: {first}", *rest]


def table(listing: Listing) -> tuple[Row, list[Row]]:
    """The headings and the rows, without the columns that are empty."""
    headings = [column.heading for column in listing.cell_columns]
    rows = [[plain(cell) for cell in line.cells] for line in listing.lines]
    columns = [column for column in zip_longest(headings, *rows, fillvalue="") if any(column[1:])]
    kept = list(zip(*columns, strict=True)) or [()]
    return kept[0], kept[1:]


def problems(evaluation: Evaluation) -> list[str]:
    return [f"{each.severity.capitalize()}: {each.message} ({each.rule})" for each in evaluation.problems]


def plain(cell: Cell) -> str:
    return _CONTROLS.sub(" ", cell_text(cell)).strip()

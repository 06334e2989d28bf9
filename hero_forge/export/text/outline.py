"""What a stat block says, in text or Markdown. What is only for paper is left out."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import zip_longest

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import (
    Block,
    Cell,
    Column,
    Diagram,
    Facts,
    Line,
    Listing,
    Prose,
    Tiles,
    Track,
    cell_text,
    off_paper,
)
from hero_forge.engine.sheet.cells import cells_of
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import DASH
from hero_forge.export.daggers import daggered, footnote, marked_in_margin
from hero_forge.export.overrides import overrides
from hero_forge.export.track_words import before_maximum, left_of

TICK = "✓"
# A terminal would obey these.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PENCIL_GAP = re.compile(r"(?<!\w)____(?!\w)")  # where a draft lacks a figure
_LOCATION_COLUMNS = [Column(label) for label in ("Location", "Roll", "Armour", "Hit points", "")]

Told = Facts | Tiles | Listing | Track | Prose


def told_blocks(evaluation: Evaluation) -> list[tuple[Told, bool]]:
    """Those that say something of the character, each with whether a dagger stands in front of it."""
    pages = *evaluation.sheet.pages, overrides(evaluation)
    stacks = [list(off_paper(stack)) for page in pages for band in page for stack in band.stacks]
    boxes = (block for stack in stacks for block in stack if isinstance(block, Tiles))
    in_tiles = {figure.id for block in boxes for figure in block.figures}
    told = [list(_told(stack, in_tiles)) for stack in stacks]
    return [each for stack in told for each in zip(stack, marked_in_margin(stack), strict=True)]


def _told(blocks: Sequence[Block], in_tiles: Container[str]) -> Iterator[Told]:
    for block in blocks:
        if isinstance(block, Diagram):
            yield _locations(block)
        elif isinstance(block, Track):
            if block.note or before_maximum(block) or block.score.id not in in_tiles:
                yield block
        elif any(map(plain, cells_of(block))):
            yield block


def _locations(diagram: Diagram) -> Listing:
    lines = []
    for each in diagram.locations:
        points = left_of(each) or each.hit_points.shown
        lines.append(Line((each.name, each.rolls, each.armour, points, each.condition)))
    return Listing(diagram.title, _LOCATION_COLUMNS, lines, note=diagram.note, basis=diagram.provenance)


def title(block: Block) -> str:
    return plain(block.title) and daggered(plain(block.title), block.provenance)


def note(block: Told) -> str:
    """What follows the title on its line. For a track, that is all that it has to say."""
    if isinstance(block, Track):
        value = f"{before_maximum(block)} {block.score.shown}".strip()
        return " · ".join(filter(None, [value, plain(block.note)]))
    return plain(block.note) if isinstance(block, Listing | Prose) else ""


def facts(block: Facts) -> list[str]:
    entries = (map(plain, entry) for entry in block.entries)
    return [f"{caption}: {value}" if caption else value for caption, value in entries if value]


def tiles(block: Tiles) -> list[str]:
    captions = block.labels
    told = []
    for place, tile in enumerate(zip_longest(captions, block.figures, block.under, fillvalue="")):
        caption, value, under = map(plain, tile)
        tick = TICK if block.foot == "tick" and place in block.ticked else ""
        told.append(" ".join(filter(None, [caption, value, tick, under and f"({under})"])))
    return told


def problems(evaluation: Evaluation) -> list[str]:
    return [f"{each.severity.capitalize()}: {each.message} ({each.rule})" for each in evaluation.problems]


def keys(blocks: Sequence[Told], text: str) -> list[str]:
    """What the marks in the text of these blocks stand for."""
    ticks = f"{TICK} Ticked for experience." if TICK in text else ""
    return [*filter(None, [ticks, footnote(provenance_of(blocks))])]


def plain(cell: Cell) -> str:
    return _PENCIL_GAP.sub(DASH, _CONTROLS.sub(" ", cell_text(cell))).strip()

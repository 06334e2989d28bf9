"""One drawer for each kind of block."""

from dataclasses import replace
from typing import assert_never

from hero_forge.engine.sheet.blocks import Block, Diagram, Facts, Listing, Prose, Tiles, Track
from hero_forge.engine.sheet.emblems import Emblems
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.engine.sheet.shaded_figure import ShadedFigure
from hero_forge.export.pdf.body import draw_body
from hero_forge.export.pdf.emblems import draw_emblems
from hero_forge.export.pdf.facts import draw_facts
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.listing import draw_listing
from hero_forge.export.pdf.penalty import draw_penalty
from hero_forge.export.pdf.prose import draw_prose
from hero_forge.export.pdf.shaded_figure import draw_shaded_figure
from hero_forge.export.pdf.tiles import draw_tiles
from hero_forge.export.pdf.track import TypedTrack, draw_track, draw_typed_track


def draw(block: Block, width: float) -> Flow:
    return replace(_flow(block, width), provenance=block.provenance)


def _flow(block: Block, width: float) -> Flow:
    match block:
        case Facts():
            return draw_facts(block, width)
        case PenaltyTiles():
            return draw_penalty(block, width)
        case Tiles():
            return draw_tiles(block, width)
        case Emblems():
            return draw_emblems(block, width)
        case Listing():
            return draw_listing(block, width)
        case TypedTrack():
            return draw_typed_track(block, width)
        case Track():
            return draw_track(block, width)
        case ShadedFigure():
            return draw_shaded_figure(block, width)
        case Prose():
            return draw_prose(block, width)
        case Diagram():
            return draw_body(block, width)
        case _:
            assert_never(block)


def redraw(flow: Flow, width: float) -> Flow:
    """What is left of a block, at another width."""
    rest = _flow(flow.block_from(flow.done), width)
    return replace(rest, title=flow.title, provenance=flow.provenance, in_margin=flow.in_margin)

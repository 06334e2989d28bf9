"""Marking on a sheet what play has done since, so that a reprint is current."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Any

from hero_forge.engine.answer import Waiting
from hero_forge.engine.fight.wielded import SHOTS, WEAR, best_points
from hero_forge.engine.play.rules import Play
from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Block, Cell, Diagram, Line, Listing, Sheet, Tiles, Track
from hero_forge.engine.sheet.retold import Retold
from hero_forge.engine.sheet.texts import Circles, Wearing


def brought_up_to_date(sheet: Sheet, play: Play[Any]) -> Sheet:
    """Tracks, locations, ticks, shots and wear. What only its game can word, such as a wound, is there."""

    def current(block: Block) -> Block:
        try:
            return _current(block, play)
        except Waiting:  # a character may be taken back to a draft after play
            return block

    return replace(
        sheet, make_pages=lambda: [[band.map(current) for band in page] for page in sheet.make_pages()]
    )


def _current(block: Block, play: Play[Any]) -> Block:
    ticks = play.state.ticks
    match block:
        case Track():
            gauges = {gauge.id: gauge.current for gauge in play.gauges()}
            return replace(block, now=gauges.get(block.gauge or block.score.id, block.now))
        case Diagram() if hurt := play.diagram():
            now = {each.part: each for each in hurt.locations}
            boxes = [
                replace(each, left=now[each.part].left, condition=now[each.part].condition)
                for each in block.locations
            ]
            return replace(block, locations=boxes)
        case Tiles():
            return replace(block, ticked={at for at, each in enumerate(block.figures) if each.id in ticks})
        case Listing():
            lines = [
                replace(line, ticked={*line.ticked, *_ticked(block, line, ticks)}) for line in block.lines
            ]
            return _after_use(replace(block, lines=lines) if ticks else block, play.state)
    return block


def _after_use(listing: Listing, state: State) -> Listing:
    if not any(id.startswith((WEAR, SHOTS)) for id in state.counts):
        return listing
    if isinstance(listing, Retold):
        listing = replace(listing, printed=_after_use(listing.printed, state))
    lines = [replace(line, cells=[_used(cell, state) for cell in line.cells]) for line in listing.lines]
    return replace(listing, lines=lines)


def _used(cell: Cell, state: State) -> Cell:
    if isinstance(cell, Circles) and cell.total and (change := state.counts[cell.counter]):
        left = max(cell.total + change, 0)
        total = max(cell.total, left)
        return Circles(f"{left} of {total} left", total, total - left)
    if isinstance(cell, Wearing) and cell.isdecimal():
        return best_points(int(cell), cell.items, state)
    return cell


def _ticked(listing: Listing, line: Line, ticks: Container[str]) -> Iterator[int]:
    """A tick box is for the scores between it and the box before."""
    cells = iter(line.cells)
    box = 0
    for column in listing.columns:
        if column.style == "tick":
            box += 1
        elif column.has_cell and not isinstance(cell := next(cells, ""), str) and cell.id in ticks:
            yield box

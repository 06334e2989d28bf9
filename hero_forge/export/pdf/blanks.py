"""A game's blocks, emptied for a blank sheet."""

import re
from dataclasses import replace

from hero_forge.engine.scores import AnyScore, Score, Scores
from hero_forge.engine.sheet.blocks import (
    Block,
    Cell,
    Diagram,
    Facts,
    Listing,
    Prose,
    Tiles,
    Track,
    cell_text,
)
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.engine.text.words import DASH

_UNKNOWN = re.compile(rf"(?<!\S){DASH}(?![\w+−])")  # not the dash of a range
_UNKNOWN_AT_END = re.compile(rf"(?<=:) {DASH}[. ]*$")
_GAP = "____"


class Unwritten(Score):
    @property
    def shown(self) -> str:
        return ""


def emptied(block: Block, scores: Scores) -> Block:
    """What is the same for everyone stays, such as a skill's base or a horse's strength."""

    def figure(each: AnyScore) -> AnyScore:
        return each if each.get() and each.id not in scores.skills else _unwritten(each)

    def cell(each: Cell) -> Cell:
        return _with_gaps(each) if isinstance(each, str) else figure(each)

    def in_a_line(each: Cell) -> Cell:
        left = cell(each)
        return PENCIL if cell_text(each) and not cell_text(left) else left

    match block:
        case Facts():
            return replace(block, entries=[(caption, cell(each)) for caption, each in block.entries])
        case Tiles():
            return replace(block, figures=[*map(figure, block.figures)], under=[*map(cell, block.under)])
        case Listing():
            lines = [replace(line, cells=[*map(in_a_line, line.cells)]) for line in block.lines]
            return replace(block, note=cell(block.note), lines=block.lines if block.reference else lines)
        case Track():
            return replace(block, note=_with_gaps(block.note))
        case Prose():
            paragraphs = block.paragraphs if block.reference else [*map(_with_gaps, block.paragraphs)]
            return replace(block, note=cell(block.note), paragraphs=paragraphs)
        case Diagram():
            locations = [
                replace(each, armour=cell(each.armour), hit_points=_unwritten(each.hit_points))
                for each in block.locations
            ]
            return replace(block, note=cell(block.note), locations=locations)


def _unwritten(figure: AnyScore) -> Score:
    return Unwritten(figure.id, figure.label, figure.help, str, None)


def _with_gaps(text: str) -> str:
    """A dash among words becomes a line to write on. One that has a space to itself just goes."""
    if DASH not in text:
        return text
    if not re.search(r"\w", text):
        return ""
    return _UNKNOWN.sub(_GAP, _UNKNOWN_AT_END.sub("", text))

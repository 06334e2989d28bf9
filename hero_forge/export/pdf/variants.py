"""A game's blocks, altered for a blank sheet or for a tablet."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields, replace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import AnyScore, Score, Scores, percent
from hero_forge.engine.sheet.blocks import (
    Band,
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
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.engine.text.words import DASH
from hero_forge.export.pdf.body import TypedDiagram
from hero_forge.export.pdf.tiles import TypedScore
from hero_forge.export.pdf.totals import Total, as_total
from hero_forge.export.pdf.track import TypedTrack
from hero_forge.export.print_options import Printing

_UNKNOWN = re.compile(rf"(?<!\S){DASH}(?![\w+−])")  # not the dash of a range
_UNKNOWN_AT_END = re.compile(rf"(?<=:) {DASH}[. ]*$")
_GAP = "____"


class _Unwritten(Score):
    @property
    def shown(self) -> str:
        return ""


def adapted(bands: Sequence[Band], evaluation: Evaluation, printing: Printing) -> list[Band]:
    tablet = _Tablet(evaluation) if printing.fillable else None

    def adapt(block: Block) -> Block:
        if printing.blank:
            block = replace(_emptied(block, evaluation.hero.scores), basis=block.provenance)
        return replace(tablet.typed(block), basis=block.provenance) if tablet else block

    return [band.map(adapt) for band in bands]


class _Tablet:
    """Makes fields of what changes from one evening to the next: totals, characteristics and money."""

    def __init__(self, evaluation: Evaluation) -> None:
        hero = evaluation.hero
        self._scores = hero.scores
        self._characteristics = {*hero.characteristics.values()}
        self._totals: set[Cell | None] = {hero.money, *hero.scores.skills.values()}
        with suppress(Waiting):
            self._totals.update(each for weapon in hero.weapons() for each in (weapon.attack, weapon.parry))
            self._totals.update(entry.chance for entry in evaluation.sheet.spells())

    def typed(self, block: Block) -> Block:
        match block:
            case Track():
                return TypedTrack(**{each.name: getattr(block, each.name) for each in fields(Track)})
            case Facts():
                return replace(block, entries=[(name, self._cell(each)) for name, each in block.entries])
            case PenaltyTiles():
                terms = [(caption, Total(value, caption)) for caption, value in block.terms]
                return replace(block, figures=[self._figure(each, "") for each in block.figures], terms=terms)
            case Tiles():
                figures = [self._figure(each, block.foot) for each in block.figures]
                return replace(block, figures=figures, under=[*map(self._aside, block.under)])
            case Listing() | Prose() if block.reference:
                return block
            case Listing():
                lines = [replace(line, cells=[*map(self._cell, line.cells)]) for line in block.lines]
                return replace(block, note=self._aside(block.note), lines=lines)
            case Diagram():
                return TypedDiagram(block.title, block.locations, note=self._aside(block.note))
            case Prose():
                return replace(block, note=self._aside(block.note))

    def _changes(self, score: Score) -> bool:
        """Besides those that are named, any chance does, and so does what only the sheet adds up."""
        named = score in self._totals or score in self._characteristics
        return named or score.form is percent or self._scores.get(score.id) is None

    def _cell(self, cell: Cell) -> Cell:
        if not isinstance(cell, Score) or isinstance(cell, _Unwritten) or not self._changes(cell):
            return cell
        total = as_total(cell)
        return cell if total is None else total

    def _aside(self, cell: Cell) -> Cell:
        """Where being empty is not enough to get a field."""
        return Total("", cell.label) if isinstance(cell, _Unwritten) else self._cell(cell)

    def _figure(self, figure: AnyScore, foot: str) -> AnyScore:
        """Above a "now" box, only a total or the money needs a field. Whatever is ticked can grow."""
        if foot == "now" and figure not in self._totals:
            return figure
        total = as_total(figure) if foot == "tick" and isinstance(figure, Score) else self._cell(figure)
        return TypedScore(figure, total) if isinstance(total, Total) else figure


def _emptied(block: Block, scores: Scores) -> Block:
    """What is the same for everyone stays, such as a skill's base or a horse's strength."""

    def figure(each: AnyScore) -> AnyScore:
        return each if each.get() and each.id not in scores.skills else _unwritten(each)

    def cell(each: Cell) -> Cell:
        return _with_gaps(each) if isinstance(each, str) else figure(each)

    def in_a_line(each: Cell) -> Cell:
        emptied = cell(each)
        return PENCIL if cell_text(each) and not cell_text(emptied) else emptied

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
    return _Unwritten(figure.id, figure.label, figure.help, str, None)


def _with_gaps(text: str) -> str:
    """A dash among words becomes a line to write on. One that has a space to itself just goes."""
    if DASH not in text:
        return text
    if not re.search(r"\w", text):
        return ""
    return _UNKNOWN.sub(_GAP, _UNKNOWN_AT_END.sub("", text))

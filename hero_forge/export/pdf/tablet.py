"""A game's blocks, with fields to type in."""

from contextlib import suppress
from dataclasses import fields, replace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import AnyScore, Score, percent
from hero_forge.engine.sheet.blocks import (
    Block,
    Cell,
    Diagram,
    Facts,
    Listing,
    Prose,
    Tiles,
    Track,
)
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.engine.sheet.texts import Changing
from hero_forge.export.pdf.blanks import Unwritten
from hero_forge.export.pdf.body import TypedDiagram
from hero_forge.export.pdf.tiles import TypedScore
from hero_forge.export.pdf.totals import Total, as_total
from hero_forge.export.pdf.track import TypedTrack


class Tablet:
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
        if isinstance(cell, Changing):
            return Total(cell, "")
        if not isinstance(cell, Score) or isinstance(cell, Unwritten) or not self._changes(cell):
            return cell
        total = as_total(cell)
        return cell if total is None else total

    def _aside(self, cell: Cell) -> Cell:
        """Where being empty is not enough to get a field."""
        return Total("", cell.label) if isinstance(cell, Unwritten) else self._cell(cell)

    def _figure(self, figure: AnyScore, foot: str) -> AnyScore:
        """Above a "now" box, only a total or the money needs a field. Whatever is ticked can grow."""
        if foot == "now" and figure not in self._totals:
            return figure
        total = as_total(figure) if foot == "tick" and isinstance(figure, Score) else self._cell(figure)
        return TypedScore(figure, total) if isinstance(total, Total) else figure

"""What a block holds, whatever its shape."""

from collections.abc import Sequence

from hero_forge.engine.sheet.blocks import Block, Cell, Diagram, Facts, Listing, Prose, Tiles, Track


def cells_of(block: Block) -> Sequence[Cell]:
    """Its note and its values, without their labels."""
    match block:
        case Facts():
            return [cell for _, cell in block.entries]
        case Tiles():
            return [*block.figures, *block.under]
        case Listing():
            return [block.note, *(cell for line in block.lines for cell in line.cells)]
        case Track():
            return [block.note, block.score]
        case Prose():
            return [block.note, *block.paragraphs]
        case Diagram():
            return [block.note, *(cell for box in block.locations for cell in (box.armour, box.hit_points))]

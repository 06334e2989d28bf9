"""Which form of a game's blocks is printed: as they are, blank, or for a tablet."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Band, Block
from hero_forge.engine.sheet.retold import on_paper
from hero_forge.export.pdf.blanks import emptied
from hero_forge.export.pdf.tablet import Tablet
from hero_forge.export.print_options import Printing


def adapted(bands: Sequence[Band], evaluation: Evaluation, printing: Printing) -> list[Band]:
    tablet = Tablet(evaluation) if printing.fillable else None

    def adapt(block: Block) -> Block:
        block = on_paper(block)
        if printing.blank:
            block = replace(emptied(block, evaluation.hero.scores), basis=block.provenance)
        return replace(tablet.typed(block), basis=block.provenance) if tablet else block

    return [band.map(adapt) for band in bands]

"""A listing whose form on paper would read badly anywhere else."""

from functools import cached_property

from hero_forge.engine.records import record
from hero_forge.engine.sheet.blocks import Block, Listing
from hero_forge.engine.tables.provenance import Provenance


@record(kw_only=True)
class Retold(Listing):
    """Screen and text show this. Paper has the same facts in another listing, such as a grid of crosses."""

    printed: Listing

    @cached_property
    def provenance(self) -> Provenance:
        return self.printed.provenance


def on_paper(block: Block) -> Block:
    return block.printed if isinstance(block, Retold) else block

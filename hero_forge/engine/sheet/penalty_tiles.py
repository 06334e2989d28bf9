"""Tiles that end in a standing penalty, for a game whose other penalties are added up at the table."""

from collections.abc import Mapping, Sequence

from hero_forge.engine.records import record
from hero_forge.engine.sheet.blocks import Tiles


@record(kw_only=True)
class PenaltyTiles(Tiles):
    """On paper the penalty has a wide box, with a sum to keep in pencil.

    Any figures after it are for screen and text, which have no such box.
    """

    penalty: int  # its place among the figures
    remark: str  # on paper, in place of what is `under` the penalty
    boxes: Mapping[int, bool]  # the places of the tiles that have a tick box, and whether it is ticked
    terms: Sequence[tuple[str, str]]  # the sum's captions and present values; the last is its total

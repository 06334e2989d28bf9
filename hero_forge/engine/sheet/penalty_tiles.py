"""Tiles that end in a standing penalty, for a game whose other penalties are added up at the table."""

from collections.abc import Mapping, Sequence

from hero_forge.engine.records import record
from hero_forge.engine.sheet.blocks import Tiles


@record(kw_only=True)
class PenaltyTiles(Tiles):
    """The last figure is the penalty. On paper it has a wide box, with a sum to keep in pencil."""

    remarks: Sequence[str]  # on paper, one for each figure, in place of `under`
    boxes: Mapping[int, bool]  # the places of the tiles that have a tick box, and whether it is ticked
    terms: Sequence[tuple[str, str]]  # the sum's captions and present values; the last is its total

"""Scores that paper shows beside a drawing of each. Everywhere else they are a plain listing."""

from collections.abc import Sequence

from hero_forge.engine.records import record
from hero_forge.engine.sheet.blocks import Column, Listing

EMBLEM_COLUMNS = (
    Column(width=2),
    Column(width=3, style="quiet"),
    Column(align="right", style="strong"),
    Column(style="tick"),
)
"""A name, a few words and a score."""


@record(kw_only=True)
class Emblems(Listing):
    """It has the EMBLEM_COLUMNS. Drawings are named as in `resources/art/`. A missing one is left out."""

    frame: str  # drawn for every line, and for each blank one
    drawings: Sequence[str]  # one for each line, of the same size as the frame

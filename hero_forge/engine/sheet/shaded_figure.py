"""The figure cut into zones, each shaded by how well it is protected."""

from collections.abc import Sequence
from typing import NamedTuple

from hero_forge.engine.records import record
from hero_forge.engine.sheet.blocks import Prose, Region


class Patch(NamedTuple):
    """A band across one region of the figure."""

    region: Region
    top: float
    bottom: float
    shade: int  # its place in the key
    mark: str = ""  # such as the numbers of its wounds


@record(kw_only=True)
class ShadedFigure(Prose):
    """It pictures what a listing has told, so only paper has it. Its paragraphs stand under the key."""

    patches: Sequence[Patch]
    key: Sequence[str]  # what each shade stands for, from white to the darkest
    reference: bool = True

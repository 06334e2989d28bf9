"""The portrait, at the left of the title and of the facts under it."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO

from PIL import Image

from hero_forge.engine.sheet.blocks import Band, Facts
from hero_forge.export.pdf.facts import draw_facts
from hero_forge.export.pdf.marks import Box, Group, Mark, Picture, Strip, stacked

_WIDTHS = (84.0, 60.0)
_SMALL = 51.0  # down to the foot of the band in the title
_TALLEST_HEAD = 170.0
_GAP = 10.0
_UNDER_FACTS = 5.0
_CLEARANCE = 8.0  # under the picture


def is_readable_jpeg(jpeg: bytes) -> bool:
    try:
        Image.open(BytesIO(jpeg), formats=["JPEG"]).load()
    except (OSError, Image.DecompressionBombError):
        return False
    return True


def portrait_heads(
    jpeg: bytes, title: Callable[[float], Strip], front: Sequence[Band], width: float
) -> Iterator[tuple[Strip, Sequence[Band]]]:
    """Ways to head the front page, the largest portrait first, each with the bands that are left."""
    facts: list[Facts] = []
    taken = 0
    for band in front:
        found = [block for block in band.stacks[0] if isinstance(block, Facts)] if band.stacks else []
        if len(band.stacks) != 1 or len(found) != len(band.stacks[0]):
            break
        facts += found
        taken += 1
    across, down = Image.open(BytesIO(jpeg)).size

    def words(picture_width: float) -> Strip:
        room = width - picture_width - _GAP
        flows = [draw_facts(block, room) for block in facts]
        strips = [strip for flow in flows for strip in (flow.head, *flow.strips)]
        return stacked([title(room), *strips, Strip(_UNDER_FACTS)])

    def beside(head: Strip, most_width: float, most_height: float) -> Strip:
        scale = min(most_width / across, most_height / down)
        size = across * scale, down * scale
        marks: list[Mark] = [
            Picture(0, 0, *size, jpeg),
            Box(0, 0, *size, 0),
            Group(most_width + _GAP, 0, head.marks),
        ]
        return Strip(head.height, marks)

    if facts:
        for most in _WIDTHS:
            needed = min(most, (words(0).height - _CLEARANCE) * across / down)
            head = words(needed)
            if head.height <= _TALLEST_HEAD:
                yield beside(head, needed, head.height - _CLEARANCE), front[taken:]
    needed = min(_SMALL, _SMALL * across / down)
    yield beside(title(width - needed - _GAP), needed, _SMALL), front

"""The figure in shaded zones, over a key to the shades."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import get_args

from hero_forge.engine.sheet.blocks import Region
from hero_forge.engine.sheet.body_diagram import FIGURE_SIZE, Corner, Point, region_outline
from hero_forge.engine.sheet.shaded_figure import Patch, ShadedFigure
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.fonts import SEMIBOLD
from hero_forge.export.pdf.marks import Group, Mark, PathStep, Sketch, Strip, TextMark, text_marks
from hero_forge.export.pdf.shapes import outline_steps
from hero_forge.export.pdf.text import LABEL, SMALLEST, Style, fit, shrink

_LARGEST = 0.88
_DARKEST = 0.72
_CURVE_STEPS = 4
_SWATCH = 6.5
_MARK = Style(SEMIBOLD, SMALLEST)


def draw_shaded_figure(block: ShadedFigure, width: float) -> Flow:
    across, down = FIGURE_SIZE
    scale = min(_LARGEST, width / across)
    greys = [1 - (1 - _DARKEST) * at / max(1, len(block.key) - 1) for at in range(len(block.key))]
    cuts = [(patch, cut) for patch in block.patches if (cut := _cut(patch.region, patch.top, patch.bottom))]
    figure: list[Mark] = [Sketch(0, 0, _polygon(cut), greys[patch.shade], 0.3, scale) for patch, cut in cuts]
    figure += [Sketch(0, 0, outline_steps(region_outline(each)), scale=scale) for each in get_args(Region)]
    figure += [_badge(patch, cut, scale) for patch, cut in cuts if patch.mark]
    marks: list[Mark] = [Group((width - across * scale) / 2, 0, figure)]
    y = down * scale + 5
    each = width / len(greys)
    for at, (words, grey) in enumerate(zip(block.key, greys, strict=True)):
        x = at * each + (each - _SWATCH - 2 - LABEL.width(words)) / 2
        marks += [_plate(x, y, _SWATCH, _SWATCH, grey), TextMark(x + _SWATCH + 2, y + 5.6, words, LABEL)]
    y += _SWATCH + 2
    for paragraph in block.paragraphs:
        fitted = fit(paragraph, LABEL, width)
        marks += text_marks(fitted, 0, y + SMALLEST, width, "centre")
        y += fitted.height
    return Flow(block.title, width, [Strip(y, marks)], lambda _: block, clearance=5)


def _badge(patch: Patch, cut: Sequence[Point], scale: float) -> Mark:
    x, y = ((min(axis) + max(axis)) / 2 * scale for axis in zip(*cut, strict=True))
    words = shrink(patch.mark, _MARK, 30)
    width = max(map(_MARK.width, words.lines)) + 5
    plate = _plate(0, 0, width, words.height, 1)
    return Group(x - width / 2, y - words.height / 2, [plate, *text_marks(words, 0, 6.7, width, "centre")])


def _plate(x: float, y: float, width: float, height: float, grey: float) -> Sketch:
    """A filled box with rounded corners."""
    bend = 2
    corners = [
        Corner((0, bend), (0, 0), (bend, 0)),
        Corner((width - bend, 0), (width, 0), (width, bend)),
        Corner((width, height - bend), (width, height), (width - bend, height)),
        Corner((bend, height), (0, height), (0, height - bend)),
    ]
    return Sketch(x, y, outline_steps(corners), grey, 0.5)


def _polygon(points: Sequence[Point]) -> list[PathStep]:
    return [*(("L" if at else "M", point) for at, point in enumerate(points)), ("Z", ())]


@cache
def _cut(region: Region, top: float, bottom: float) -> list[Point]:
    """What lies of a region between two heights."""
    return _clipped(_clipped(_points(region), top, 1), bottom, -1)


@cache
def _points(region: Region) -> list[Point]:
    return [point for corner in region_outline(region) for point in _along(corner)]


def _along(corner: Corner) -> Iterator[Point]:
    for step in range(_CURVE_STEPS + 1):
        gone = step / _CURVE_STEPS
        x, y = (
            (1 - gone) ** 2 * start + 2 * gone * (1 - gone) * control + gone**2 * end
            for start, control, end in zip(*corner, strict=True)
        )
        yield x, y


def _clipped(points: list[Point], level: float, side: int) -> list[Point]:
    """The part of a polygon below a level, or above it if `side` is −1."""
    kept = []
    for (x, y), (next_x, next_y) in pairwise([*points, *points[:1]]):
        if (y - level) * side >= 0:
            kept.append((x, y))
        if (y - level) * (next_y - level) < 0:
            kept.append((x + (next_x - x) * (level - y) / (next_y - y), level))
    return kept

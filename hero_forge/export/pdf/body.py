"""Hit locations: the figure, and a box for each location with circles to mark its wounds."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from hero_forge.engine.sheet.blocks import Diagram, DiagramBox, cell_text
from hero_forge.engine.sheet.body_diagram import Corner, lay_out_figure
from hero_forge.engine.text.numbers import written
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.fonts import SEMIBOLD
from hero_forge.export.pdf.marks import (
    Box,
    FormField,
    Group,
    Leader,
    Mark,
    PathStep,
    Shape,
    Sketch,
    Strip,
    TextMark,
    text_marks,
)
from hero_forge.export.pdf.text import LABEL, STRONG, Style, shrink
from hero_forge.export.pdf.totals import Total

_VALUE = Style(SEMIBOLD, 11)
_NOW = Style(SEMIBOLD, 7)
_BOX_HEIGHT = 47.0
_HEIGHT = 4 * _BOX_HEIGHT + 3 * 5
_PADDING = 4.0
_CIRCLE = 9.0
_SMALLEST_CIRCLE = 5.0
_CIRCLES_IF_UNKNOWN = 6
_TYPED = 12.0  # the width of a field for hit points
_HATCH = 4.0  # between strokes


class TypedDiagram(Diagram):
    """On a tablet, where what is left of a wounded location is a field."""


def draw_body(block: Diagram, width: float) -> Flow:
    box_width = min(max(width * 0.29, 68), 96)
    locations = {location.part: location for location in block.locations}
    limbs = list(lay_out_figure(width, _HEIGHT, box_width, _BOX_HEIGHT))
    marks: list[Mark] = [Shape(0, 0, limb.outline) for limb in limbs]
    typed = isinstance(block, TypedDiagram)
    for limb in limbs:
        if _is_spent(locations[limb.part]):
            marks.append(Sketch(0, 0, _hatching(limb.outline), weight=0.5))
        marks += [Leader(0, 0, limb.leader), Group(*limb.box, _box(locations[limb.part], box_width, typed))]
    return Flow(block.title, width, [Strip(_HEIGHT, marks)], lambda _: block, note=block.note, clearance=5)


def _is_spent(location: DiagramBox) -> bool:
    return location.left is not None and location.left <= 0


def _hatching(outline: Sequence[Corner]) -> list[PathStep]:
    """Strokes along x + y = c, each between two of the places where it crosses the outline."""
    points = [point for corner in outline for point in (corner.start, corner.end)]
    sums = [x + y for x, y in points]
    steps: list[PathStep] = []
    for stroke in range(ceil(min(sums) / _HATCH), ceil(max(sums) / _HATCH)):
        c = stroke * _HATCH
        crossings = sorted(
            ax + (bx - ax) * (c - ax - ay) / (bx + by - ax - ay)
            for (ax, ay), (bx, by) in pairwise([*points, points[0]])
            if (ax + ay < c) != (bx + by < c)
        )
        steps += [("L" if at % 2 else "M", (x, c - x)) for at, x in enumerate(crossings)]
    return steps


def _box(location: DiagramBox, width: float, typed: bool) -> list[Mark]:
    inner = width - 2 * _PADDING
    middle = width / 2
    points = _CIRCLES_IF_UNKNOWN if location.hit_points.get() is None else location.hit_points.value
    now = "" if location.left in (None, points) else f"now {written(location.left or 0)}"
    condition = location.condition if _is_spent(location) else ""
    marks: list[Mark] = [
        Box(0, 0, width, _BOX_HEIGHT, 3.5, 1.3 if _is_spent(location) else 0.5),
        *text_marks(shrink(location.name, STRONG, inner - _taken_by(now)), _PADDING, 10.5),
        *text_marks(shrink(location.rolls, LABEL, inner), _PADDING, 19.5),
    ]
    if now and typed:
        left = Total(str(location.left), f"{location.name}: hit points now")
        marks.append(left.field(_NOW, width - _PADDING - _TYPED, 10.5, _TYPED, "right"))
    for words, baseline in ("" if typed else now, 10.5), (condition, 42):
        if words:
            marks.append(TextMark(width - _PADDING - _NOW.width(words), baseline, words, _NOW))
    # Armour that is dice, such as 2D10+3, takes the room that hit points can spare.
    spare = max(middle - 27, 0) if len(cell_text(location.armour)) > 2 else 0
    for x, caption, cell, room in (
        (_PADDING, "AP", location.armour, middle - 16 + spare),
        (middle + 2 + spare, "HP", location.hit_points, middle - 16 - spare),
    ):
        marks.append(TextMark(x, 31, caption, LABEL))
        marks += text_marks(shrink(cell_text(cell), _VALUE, room), x + 12, 31)
        if not cell_text(cell):
            marks.append(FormField(x + 11, 22, room, 11, f"{location.name}: {caption}"))
    room = inner - _taken_by(condition)
    step = min(_CIRCLE + 1.5, room / max(points, 1))
    size = step - 1.5
    if size >= _SMALLEST_CIRCLE:  # otherwise the room is left for writing in
        circle = Box(0, 39.5 - size / 2, size, size, size / 2, tickable=True, label=f"{location.name}: wound")
        lost = 0 if location.left is None else points - location.left
        marks += [circle._replace(x=_PADDING + at * step, crossed=at < lost) for at in range(points)]
    else:
        marks.append(FormField(_PADDING, 34, room, 11, f"{location.name}: wounds"))
    return marks


def _taken_by(words: str) -> float:
    return _NOW.width(words) + 2 if words else 0

"""Putting lines, boxes and drawings on reportlab's canvas, whose y runs up the page."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from hero_forge.engine.sheet.body_diagram import Corner
from hero_forge.export.pdf.marks import Box, Drawing, Leader, PathStep, RuledLine, Shape, Sketch, Upright

SHADE = 0.9


def draw_shapes(canvas: Canvas, shapes: Sequence[Drawing], top: float, fillable: bool) -> None:
    canvas.setLineJoin(1)
    pen = None
    for shape in shapes:
        if pen != (shape.weight, shape.grey):
            pen = shape.weight, shape.grey
            canvas.setLineWidth(shape.weight)
            canvas.setStrokeGray(shape.grey)
        x, y = shape.x, top - shape.y
        match shape:
            case RuledLine():
                canvas.line(x, y, x + shape.width, y)
            case Upright():
                canvas.line(x, y, x, y - shape.height)
            case Box():
                # On a tablet the cross is the field's own, so that it can be rubbed out.
                _draw_box(canvas, shape, x, y, shape.crossed and not (fillable and shape.tickable))
            case Shape():
                _draw_sketch(canvas, Sketch(0, 0, outline_steps(shape.corners), SHADE), x, y)
            case Sketch():
                _draw_sketch(canvas, shape, x, y)
            case Leader():
                points = [(x + dx, y - dy) for dx, dy in shape.points]
                canvas.lines([(*start, *end) for start, end in pairwise(points)])
                canvas.circle(*points[-1], 0.9)


def outline_steps(corners: Sequence[Corner]) -> list[PathStep]:
    steps: list[PathStep] = []
    for start, (x, y), end in corners:
        # PDF has no quadratic curve. A cubic with both controls 2/3 of the way to the corner is the same.
        first, second = (((px + 2 * x) / 3, (py + 2 * y) / 3) for px, py in (start, end))
        steps += [("L" if steps else "M", start), ("C", (*first, *second, *end))]
    return [*steps, ("Z", ())]


def _draw_box(canvas: Canvas, box: Box, x: float, y: float, crossed: bool) -> None:
    if box.shaded:
        canvas.setFillGray(SHADE)
    canvas.drawPath(_rounded(x, y - box.height, box.width, box.height, box.radius), fill=box.shaded)
    if crossed:
        inset = box.width / 5
        left, right, high, low = x + inset, x + box.width - inset, y - inset, y - box.height + inset
        canvas.saveState()
        canvas.setLineWidth(box.width / 7)
        canvas.lines([(left, high, right, low), (left, low, right, high)])
        canvas.restoreState()


@lru_cache(maxsize=4096)
def _rounded(x: float, y: float, width: float, height: float, radius: float) -> PDFPathObject:
    """Kept, as most boxes are where they were on some earlier sheet."""
    path = PDFPathObject()
    path.roundRect(x, y, width, height, radius)
    return path


def _draw_sketch(canvas: Canvas, sketch: Sketch, x: float, y: float) -> None:
    if sketch.fill is not None:
        canvas.setFillGray(sketch.fill)
    path = _path(tuple(sketch.steps), x, y, sketch.scale)
    canvas.drawPath(path, stroke=sketch.weight > 0, fill=sketch.fill is not None)


@lru_cache(maxsize=512)
def _path(steps: tuple[PathStep, ...], x: float, y: float, scale: float) -> PDFPathObject:
    """Kept, as an ornament has thousands of numbers and is in the same place on sheet after sheet."""
    path = PDFPathObject()
    pens = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for command, numbers in steps:
        placed = [y - n * scale if at % 2 else x + n * scale for at, n in enumerate(numbers)]
        pens[command](*placed)  # type: ignore[operator]  # Each takes the numbers of its own command.
    return path

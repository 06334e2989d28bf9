"""What is put on paper: text, lines and boxes, gathered in strips of a known height."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from hero_forge.engine.sheet.body_diagram import Corner, Point
from hero_forge.export.pdf.direction import LEFTWARDS
from hero_forge.export.pdf.text import BLACK, Fitted, Style

Align = Literal["left", "centre", "right"]

GUTTER = 14.0
ROW = 15.0
TICK = 7.0
HAIRLINE_GREY = 0.68


class TextMark(NamedTuple):
    x: float
    y: float  # the baseline
    text: str
    style: Style


class RuledLine(NamedTuple):
    x: float
    y: float
    width: float
    weight: float = 0.4
    grey: float = HAIRLINE_GREY


class Upright(NamedTuple):
    """A vertical rule."""

    x: float
    y: float
    height: float
    weight: float = 0.4
    grey: float = HAIRLINE_GREY


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float
    weight: float = 0.5
    grey: float = BLACK
    shaded: bool = False
    tickable: bool = False  # on a tablet
    crossed: bool = False  # ticked or spent already
    label: str = ""  # names one that is tickable


PathStep = tuple[str, tuple[float, ...]]
"""M, L, C or Z, with its numbers, as in SVG."""


class Sketch(NamedTuple):
    """One path of a drawing."""

    x: float
    y: float
    steps: Sequence[PathStep]
    fill: float | None = None  # a grey
    weight: float = 0.7  # 0 for no outline
    scale: float = 1
    grey: float = BLACK


class Shape(NamedTuple):
    """A shaded outline."""

    x: float
    y: float
    corners: Sequence[Corner]
    weight: float = 0.7
    grey: float = BLACK


class Leader(NamedTuple):
    """A thin line that ends in a dot."""

    x: float
    y: float
    points: Sequence[Point]
    weight: float = 0.4
    grey: float = 0.33


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    jpeg: bytes


class FormField(NamedTuple):
    """Room for a pencil. It leaves no ink, and on a tablet it can be typed in."""

    x: float
    y: float
    width: float
    height: float
    label: str
    value: str = ""
    size: float = 9
    prose: bool = False
    bold: bool = False
    align: Align = "left"


class Group(NamedTuple):
    """Marks that are measured from this point."""

    x: float
    y: float
    marks: Sequence["Mark"]


Drawing = RuledLine | Upright | Box | Shape | Sketch | Leader
SingleMark = TextMark | Drawing | Picture | FormField
Mark = SingleMark | Group


class Strip(NamedTuple):
    """Marks that stay together on one page.

    A strip that counts as `rows` of a table ends in a hairline, and may be set a little tighter or looser.
    """

    height: float
    marks: Sequence[Mark] = ()
    rows: int = 0
    heavy: bool = False  # its hairline is black


NOTHING = Strip(0)


def stacked(strips: Iterable[Strip]) -> Strip:
    """Strips, one under another."""
    marks = []
    y = 0.0
    for strip in strips:
        marks.append(Group(0, y, strip.marks))
        y += strip.height
    return Strip(y, marks)


def text_marks(
    fitted: Fitted, x: float, baseline: float, width: float = 0, align: Align = "left"
) -> list[Mark]:
    """Lines of text, aligned within the width that starts at x."""
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    style = fitted.style

    def indent(line: str) -> float:
        from_right = width and align == "left" and line.startswith(LEFTWARDS)
        return (1 if from_right else share) * (width - style.width(line)) if from_right or share else 0

    marks: list[Mark] = []
    for number, line in enumerate(map(str.rstrip, fitted.lines)):
        left = x + indent(line)
        last = None
        for words, voice in style.voices(line):
            left += last.style.width(last.text) if last else 0
            marks.append(last := TextMark(left, baseline + number * style.leading, words, voice))
    return marks


def tick_box(x: float, y: float, ticked: bool = False, label: str = "") -> Box:
    return Box(x, y, TICK, TICK, radius=1.5, tickable=True, crossed=ticked, label=label)


def flattened(marks: Iterable[Mark], x: float = 0, y: float = 0) -> list[SingleMark]:
    """Every kind of mark starts with its x and its y."""
    flat: list[SingleMark] = []
    for mark in marks:
        if isinstance(mark, Group):
            flat += flattened(mark.marks, x + mark.x, y + mark.y)
        else:  # `_replace` is slow for so many, and so is the class's own constructor
            flat.append(tuple.__new__(type(mark), (x + mark.x, y + mark.y, *mark[2:])))
    return flat

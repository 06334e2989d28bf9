"""A block after measuring: what every drawer gives, and all that pagination knows of it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from hero_forge.engine.sheet import Block, Cell, cell_text
from hero_forge.export.pdf.marks import GUTTER, Rule, Strip, written
from hero_forge.export.pdf.text import HEADING, QUIET, SMALLEST, STRONG, one_line, shrink

_CONTINUED = " (continued)"


@dataclass(frozen=True)
class Flow:
    """A head, and strips that run down one or more lanes under it."""

    block: Block
    head: Strip
    strips: Sequence[Strip]
    rest: Callable[[int], Block]  # the block from this strip on, for the next page
    _: KW_ONLY
    lanes: int = 1
    blank: Strip | None = None  # an empty line, if the block has such a thing
    blanks: int = 0  # how many are asked for
    fill: bool = False


def lane_width(width: float, lanes: int, gap: float = GUTTER) -> float:
    return (width - gap * (lanes - 1)) / lanes


def continued(title: str) -> str:
    return title and title.removesuffix(_CONTINUED) + _CONTINUED


def heading(title: str, note: Cell, width: float) -> Strip:
    """A title over a rule. The note stands at the right, or under the title where there is no room."""
    aside = one_line(cell_text(note))
    if not (title or aside):
        return Strip(0)
    name = shrink(title, HEADING, width, least=10)
    baseline = 11 + name.overhang
    marks = written(name, 0, 11)
    style = QUIET if isinstance(note, str) else STRONG
    beside = width - name.style.width(name.lines[-1].rstrip()) - 6
    if style._replace(size=SMALLEST).width(aside) <= beside:
        marks += written(shrink(aside, style, beside), 0, baseline, width, "right")
    elif aside:
        under = shrink(aside, style, width)
        marks += written(under, 0, baseline + 10)
        baseline += 10 + under.overhang
    return Strip(baseline + 4.5, [*marks, Rule(0, baseline + 4, width, weight=0.9, grey=0)])

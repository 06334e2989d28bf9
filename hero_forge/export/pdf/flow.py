"""A block after measuring: what every drawer gives, and all that pagination knows of it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property

from hero_forge.engine.sheet.blocks import Block, Cell, cell_text
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.export.daggers import DAGGER, daggered
from hero_forge.export.pdf.marks import GUTTER, NOTHING, RuledLine, Strip, TextMark, stacked, text_marks
from hero_forge.export.pdf.text import BODY, GREY, HEADING, QUIET, SMALLEST, STRONG, one_line, shrink

_CONTINUED = " (continued)"
_HANG = 8.0


@dataclass(frozen=True)
class Flow:
    """A heading, and strips that run down one or more lanes under it."""

    title: str
    width: float
    strips: Sequence[Strip]
    block_from: Callable[[int], Block]  # the block from that strip on, to be drawn at another width
    _: KW_ONLY
    note: Cell = ""
    clearance: float = 0  # under the heading
    labels: Strip = NOTHING  # between the heading and the strips, on every page
    lanes: int = 1
    blank: Strip | None = None  # an empty line, if the block has such a thing
    blanks: int = 0  # how many are asked for
    fill: bool = False
    done: int = 0  # strips that earlier pages took
    provenance: Provenance = FROM_THE_GAME

    @cached_property
    def head(self) -> Strip:
        heading = _heading(self.title and daggered(self.title, self.provenance), self.note, self.width)
        if not self.title and self.provenance.borrowed:
            heading = heading._replace(marks=[*heading.marks, margin_dagger(10)])
        return stacked([heading, Strip(self.clearance if heading.height else 0), self.labels])

    def after(self, taken: int) -> "Flow":
        """What is left for the next page."""
        return replace(self.under(self.title), strips=self.strips[taken:], done=self.done + taken)

    def under(self, title: str) -> "Flow":
        """Carrying on from a heading on an earlier page."""
        return replace(self, title=title and title.removesuffix(_CONTINUED) + _CONTINUED)


def margin_dagger(baseline: float) -> TextMark:
    """For what is borrowed and has no heading. It hangs to the left, and takes no room."""
    return TextMark(-_HANG, baseline, DAGGER, BODY._replace(grey=GREY))


def lane_width(width: float, lanes: int, gap: float = GUTTER) -> float:
    return (width - gap * (lanes - 1)) / lanes


def _heading(title: str, note: Cell, width: float) -> Strip:
    """A title over a rule. The note stands at the right, or under the title where there is no room."""
    aside = one_line(cell_text(note))
    if not (title or aside):
        return NOTHING
    name = shrink(title, HEADING, width, least=10)
    baseline = 11 + name.overhang
    marks = text_marks(name, 0, 11)
    style = QUIET if isinstance(note, str) else STRONG
    beside = width - name.style.width(name.lines[-1].rstrip()) - 6
    if style._replace(size=SMALLEST).width(aside) <= beside:
        marks += text_marks(shrink(aside, style, beside), 0, baseline, width, "right")
    elif aside:
        under = shrink(aside, style, width)
        marks += text_marks(under, 0, baseline + 10)
        baseline += 10 + under.overhang
    return Strip(baseline + 4.5, [*marks, RuledLine(0, baseline + 4, width, weight=0.9, grey=0)])

"""A block after measuring: what every drawer gives, and all that pagination knows of it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, replace
from functools import cached_property

from hero_forge.engine.records import record
from hero_forge.engine.sheet.blocks import Block, Cell, cell_text
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.export.daggers import DAGGER, daggered
from hero_forge.export.pdf.marks import (
    GUTTER,
    NOTHING,
    ROW,
    Group,
    RuledLine,
    Strip,
    TextMark,
    flattened,
    stacked,
    text_marks,
)
from hero_forge.export.pdf.text import BODY, GREY, HEADING, QUIET, SMALLEST, STRONG, one_line, shrink
from hero_forge.export.pdf.totals import Total

_CONTINUED = " (continued)"
_HANG = 8.0
_TO_GROW = 10.0  # for a purse in a heading
_LEAST_BESIDE_LABELS = 10.5  # a title's size
_LABELS_DROP = 2.5  # brings their baseline to the title's


@record
class Flow:
    """A heading, and strips that run down one or more lanes under it."""

    title: str
    width: float
    strips: Sequence[Strip]
    block_from: Callable[[int], Block]  # the block from that strip on, to be drawn at another width
    _: KW_ONLY
    note: Cell = ""
    hint: str = ""
    heads_itself: bool = False  # its strips have its heading and its dagger
    clearance: float = 0  # under the heading
    labels: Strip = NOTHING  # between the heading and the strips, on every page
    lanes: int = 1
    blank: Strip | None = None  # an empty line, if the block has such a thing
    blanks: int = 0  # how many are asked for
    fill: bool = False
    uprights: Sequence[tuple[float, float]] = ()  # where each lane's vertical rules start, across and down
    ease: float = 0  # added to the height of its rows
    done: int = 0  # strips that earlier pages took
    provenance: Provenance = FROM_THE_GAME
    in_margin: bool = False  # whether a dagger hangs there, while it has no title

    @cached_property
    def head(self) -> Strip:
        title = self.title and daggered(self.title, self.provenance)
        if isinstance(self.note, Total):  # A second field, on the next page, would disagree with the first.
            heading = _heading(title, self.hint, self.width, None if _CONTINUED in title else self.note)
        else:
            note = " · ".join(filter(None, [cell_text(self.note), self.hint])) if self.hint else self.note
            room = self._before_labels if self.labels_beside_title else None
            heading = _heading(title, note, self.width, room=room)
        if self.in_margin and not title:
            heading = heading._replace(marks=[*heading.marks, margin_dagger(10)])
        if self.labels_beside_title:
            return Strip(heading.height, [*heading.marks, Group(0, _LABELS_DROP, self.labels.marks)])
        return stacked([heading, Strip(self.clearance if heading.height else 0), self.labels])

    @cached_property
    def labels_beside_title(self) -> bool:
        """They share its line where that is free, which saves one. A title shrinks a little to let them."""
        taken = self.note or self.hint or isinstance(self.note, Total)
        if not self.title or taken or not 0 < self.labels.height <= ROW:
            return False
        smallest = HEADING._replace(size=_LEAST_BESIDE_LABELS)
        return smallest.width(daggered(self.title, self.provenance)) < self._before_labels

    @property
    def _before_labels(self) -> float:
        return min(mark.x for mark in flattened(self.labels.marks)) - 2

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


def _heading(
    title: str, note: Cell, width: float, total: Total | None = None, room: float | None = None
) -> Strip:
    """A title over a rule. The note stands at the right, or under the title where there is no room.

    A total's field stands at the very right. `room` is for the title, if it may not have the whole line.
    """
    aside = one_line(cell_text(note))
    if not (title or aside) and total is None:
        return NOTHING
    field = 0 if total is None else min(total.need(STRONG) + _TO_GROW, width / 2)
    right = width - field - (4 if field else 0)
    name = shrink(title, HEADING, room or right, least=10)
    baseline = 11 + name.overhang
    marks = text_marks(name, 0, 11)
    if total is not None:
        marks.append(total.field(STRONG, width - field, baseline, field, "right"))
    style = QUIET if isinstance(note, str) else STRONG
    beside = right - name.style.width(name.lines[-1].rstrip()) - 6
    if style._replace(size=SMALLEST).width(aside) <= beside:
        marks += text_marks(shrink(aside, style, beside), 0, baseline, right, "right")
    elif aside:
        under = shrink(aside, style, width)
        marks += text_marks(under, 0, baseline + 10)
        baseline += 10 + under.overhang
    return Strip(baseline + 4.5, [*marks, RuledLine(0, baseline + 4, width, weight=0.9, grey=0)])

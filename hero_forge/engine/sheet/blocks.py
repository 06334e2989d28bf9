"""The sheet: blocks that a game arranges, and that screen, PDF and stat block all draw.

A block is borrowed if any score in it is. Figures that are only text say what they rest on in a `basis`.
A `note` is a fact about the character. A `hint` says what to do with a pencil, so only paper has it.
"""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, field, replace
from functools import cached_property
from itertools import filterfalse
from typing import Literal, Self

from hero_forge.engine.records import record
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import PENCIL, Circles
from hero_forge.engine.tables.provenance import Basis, Provenance, Resting, provenance_of
from hero_forge.engine.text.words import DASH

Cell = str | AnyScore
"""On screen, a score opens to show its parts."""


def cell_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.shown


def _scores(*cells: Cell) -> list[AnyScore]:
    return [cell for cell in cells if not isinstance(cell, str)]


def or_gap(figure: AnyScore) -> str:
    """For a figure within a sentence: one that is not known leaves a gap for a pencil."""
    return "____" if figure.shown == DASH else figure.shown


@record
class Facts:
    """A line of captioned values, such as age and homeland. An empty one is left to be pencilled in."""

    entries: Sequence[tuple[str, Cell]]
    title: str = ""
    _: KW_ONLY
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, _scores(*(cell for _, cell in self.entries)))


@record
class Tiles:
    """Scores in boxes, side by side."""

    figures: Sequence[AnyScore]
    _: KW_ONLY
    title: str = ""
    large: bool = False
    foot: Literal["", "now", "tick"] = ""  # on paper: room for a current value, or a tick box
    captions: Sequence[str] = ()  # in place of the scores' own labels
    under: Sequence[Cell] = ()  # a small second value in each box
    ticked: Collection[int] = ()  # the places of those whose box is ticked
    basis: Basis = None

    @property
    def labels(self) -> Sequence[str]:
        return self.captions or [figure.label for figure in self.figures]

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.figures, _scores(*self.under))


@record
class Column:
    """Of a Listing. `width` is a share of the whole.

    A `tick` column has a tick box on paper, and a `pencil` column a box for a number. Neither has a cell.
    """

    heading: str = ""
    width: float = 1
    align: Literal["left", "centre", "right"] = "left"
    style: Literal["plain", "strong", "large", "quiet", "tick", "pencil"] = "plain"
    _: KW_ONLY
    ruled: bool = False  # on paper, a vertical rule stands at its left
    group: str = ""  # a heading over it and its neighbours of the same group
    most: float = 1  # on paper, the part of the listing's width that its words may claim before they wrap
    circles: int = 0  # on paper, in each empty line, while no line has anything in this column
    told_as: str = ""  # its heading in a stat block, where paper has none

    @property
    def has_cell(self) -> bool:
        return self.style not in ("tick", "pencil")


@record
class Line(Resting):
    cells: Sequence[Cell]
    strong: bool = False  # bold first cell, as for a trained skill
    tick: bool = True  # whether it has its box in a tick column
    basis: Basis = None
    _: KW_ONLY
    ticked: Collection[int] = ()  # which of its boxes are ticked, counted from 0
    ends_group: bool = False  # on paper, a darker rule follows it
    write_in: bool = False  # it waits for a pencil, so only paper has it

    def rests_on(self) -> Basis:
        return [self.basis, *_scores(*self.cells)]


@record
class Listing:
    """A table. `split` runs it down that many columns side by side."""

    title: str
    columns: Sequence[Column]
    lines: Sequence[Line]
    _: KW_ONLY
    note: Cell = ""  # at the right of the heading
    hint: str = ""
    split: int = 1
    tight: bool = False  # on paper, lower rows and narrower gaps
    blank: int = 0  # empty lines on paper, unless the page is full
    fill: bool = False  # on paper, further empty lines take the height that is left
    reference: bool = False  # the rules and not the character, so only paper has it
    basis: Basis = None

    @cached_property
    def cell_columns(self) -> list[Column]:
        return [column for column in self.columns if column.has_cell]

    @property
    def empty_line(self) -> Line:
        def room(at: int, column: Column) -> str:
            cells = (cell for line in self.lines for cell in line.cells[at : at + 1])
            return Circles("", column.circles) if column.circles and not any(cells) else PENCIL

        return Line([room(*each) for each in enumerate(self.cell_columns)], write_in=True)

    def with_empty_lines(self, count: int) -> Self:
        """Unlike those of `blank`, they do not give way on a full page."""
        return replace(self, lines=[*self.lines, *[self.empty_line] * count])

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.lines, _scores(self.note))


@record
class Track:
    """Numbered cells from `low` to the score, to mark off with a pencil."""

    title: str
    score: Score
    _: KW_ONLY
    low: int = 0
    cells: int = 0  # on paper, spare ones make up this many, so that neighbours stand level
    note: str = ""
    hint: str = ""
    gauge: str = ""  # the id of its gauge in play, where that is not the score's
    now: int | None = None  # in play: the cells above it are crossed off
    flagged: Container[int] = ()  # cells that get a black corner
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.score)


@record
class Prose:
    """On paper each paragraph has a ruled row. `running` text is small and unruled, and may be `split`.

    An `aside` is running text with its heading at the left.
    """

    title: str
    paragraphs: Sequence[str]
    _: KW_ONLY
    note: Cell = ""
    hint: str = ""
    style: Literal["ruled", "running", "aside"] = "ruled"
    split: int = 1
    blank: int = 0
    fill: bool = False
    reference: bool = False
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, _scores(self.note))


Region = Literal["head", "chest", "abdomen", "right_arm", "left_arm", "right_leg", "left_leg"]


@record
class DiagramBox:
    part: Region
    name: str
    rolls: str  # the dice results that hit it
    armour: Cell
    hit_points: Score
    left: int | None = None  # in play: the hit points that remain
    condition: str = ""  # in play: "useless" and the like
    basis: Basis = None

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.hit_points, _scores(self.armour))


@record
class Diagram:
    """A figure, with a box for each of its seven hit locations."""

    title: str
    locations: Sequence[DiagramBox]
    _: KW_ONLY
    note: Cell = ""
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.locations, _scores(self.note))


Block = Facts | Tiles | Listing | Track | Prose | Diagram


@record
class Band:
    """Stacks of blocks side by side, across the page. `widths` are shares; equal if left out."""

    stacks: Sequence[Sequence[Block]]
    widths: Sequence[float] = ()
    _: KW_ONLY
    may_turn: bool = False  # if last on its side, it goes overleaf rather than cost that side its empty lines
    spare: int = 0  # above 0, it is left out if that saves a page; the highest goes first

    def map(self, change: Callable[[Block], Block]) -> "Band":
        return replace(self, stacks=[list(map(change, stack)) for stack in self.stacks])


def is_reference(block: Block) -> bool:
    return isinstance(block, Listing | Prose) and block.reference


def off_paper(blocks: Iterable[Block]) -> Iterator[Block]:
    """Without the rules, and without the lines that wait for a pencil."""
    for block in filterfalse(is_reference, blocks):
        if isinstance(block, Listing) and any(line.write_in for line in block.lines):
            yield replace(block, lines=[line for line in block.lines if not line.write_in])
        else:
            yield block


@record
class Sheet:
    """`pages` is the printed sheet. `glance` is the narrow one beside the wizard."""

    subtitle: str  # under the name
    make_pages: Callable[[], Sequence[Sequence[Band]]]  # not called for the sake of the glance
    glance: Sequence[Block]
    legend: str = ""  # how to read it, at the foot of each page
    extras: Mapping[str, Callable[[], Sequence[Band]]] = field(default_factory=dict)  # pages on request
    _: KW_ONLY
    spells: Callable[[], Sequence[SpellEntry]] = tuple  # all that the hero can cast
    rulings: Callable[[], Sequence[str]] = tuple  # a sentence for each departure that touches this hero

    @cached_property
    def pages(self) -> Sequence[Sequence[Band]]:
        *pages, last = self.make_pages() or [()]
        if rulings := self.rulings():
            last = [*last, Band([[Prose("Rulings", [" ".join(rulings)], style="aside")]])]
        return [*pages, last]

    def blocks(self) -> Iterator[Block]:
        return (block for page in self.pages for band in page for stack in band.stacks for block in stack)

    @property
    def provenance(self) -> Provenance:
        return provenance_of(*self.blocks())

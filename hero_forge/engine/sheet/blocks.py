"""The sheet: blocks that a game arranges, and that screen, PDF and stat block all draw.

A block is borrowed if any score in it is. Figures that are only text say what they rest on in a `basis`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Literal

from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.tables.provenance import Basis, Provenance, provenance_of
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


@dataclass(frozen=True)
class Facts:
    """A line of captioned values, such as age and homeland. An empty one is left to be pencilled in."""

    entries: Sequence[tuple[str, Cell]]
    title: str = ""
    _: KW_ONLY
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, _scores(*(cell for _, cell in self.entries)))


@dataclass(frozen=True)
class Tiles:
    """Scores in boxes, side by side."""

    figures: Sequence[AnyScore]
    _: KW_ONLY
    title: str = ""
    large: bool = False
    foot: Literal["", "now", "tick"] = ""  # on paper: room for a current value, or a tick box
    captions: Sequence[str] = ()  # in place of the scores' own labels
    under: Sequence[Cell] = ()  # a small second value in each box
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.figures, _scores(*self.under))


@dataclass(frozen=True)
class Column:
    """Of a Listing. `width` is a share of the whole. A `tick` column has a box on paper, and no cell."""

    heading: str = ""
    width: float = 1
    align: Literal["left", "centre", "right"] = "left"
    style: Literal["plain", "strong", "quiet", "tick"] = "plain"


@dataclass(frozen=True)
class Line:
    cells: Sequence[Cell]
    strong: bool = False  # bold first cell, as for a trained skill
    tick: bool = True  # whether it has its box in a tick column
    basis: Basis = None

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, _scores(*self.cells))


@dataclass(frozen=True)
class Listing:
    """A table. `split` runs it down that many columns side by side."""

    title: str
    columns: Sequence[Column]
    lines: Sequence[Line]
    _: KW_ONLY
    note: Cell = ""  # at the right of the heading
    split: int = 1
    blank: int = 0  # empty lines on paper, at the least
    fill: bool = False  # on paper, further empty lines take the height that is left
    reference: bool = False  # the same for every character, so left out of stat blocks
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.lines, _scores(self.note))


@dataclass(frozen=True)
class Track:
    """Numbered cells from `low` to the score, to mark off with a pencil."""

    title: str
    score: Score
    _: KW_ONLY
    low: int = 0
    note: str = ""
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, self.score)


@dataclass(frozen=True)
class Prose:
    title: str
    paragraphs: Sequence[str]
    _: KW_ONLY
    note: Cell = ""
    blank: int = 0
    fill: bool = False
    reference: bool = False
    basis: Basis = None

    @cached_property
    def provenance(self) -> Provenance:
        return provenance_of(self.basis, _scores(self.note))


Region = Literal["head", "chest", "abdomen", "right_arm", "left_arm", "right_leg", "left_leg"]


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Band:
    """Stacks of blocks side by side, across the page. `widths` are shares; equal if left out."""

    stacks: Sequence[Sequence[Block]]
    widths: Sequence[float] = ()


@dataclass(frozen=True)
class Sheet:
    """`pages` is the printed sheet. `glance` is the narrow one beside the wizard."""

    subtitle: str  # under the name
    make_pages: Callable[[], Sequence[Sequence[Band]]]  # not called for the sake of the glance
    glance: Sequence[Block]
    legend: str = ""  # how to read it, at the foot of each page
    extras: Mapping[str, Callable[[], Sequence[Band]]] = field(
        default_factory=dict
    )  # pages on request, by id

    @cached_property
    def pages(self) -> Sequence[Sequence[Band]]:
        return self.make_pages()

    def blocks(self) -> Iterator[Block]:
        return (block for page in self.pages for band in page for stack in band.stacks for block in stack)

    @property
    def provenance(self) -> Provenance:
        return provenance_of(*self.blocks())

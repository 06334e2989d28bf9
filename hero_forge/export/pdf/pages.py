"""Sharing bands out among pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.sheet.blocks import Band, Block
from hero_forge.export.daggers import marked_in_margin
from hero_forge.export.pdf.blocks import draw, redraw
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.marks import GUTTER, Group, Mark
from hero_forge.export.pdf.stacks import Spacing, Stack, gap_above, stack

# A page takes the first of these that lets it hold all of its bands.
_SPACINGS = (
    Spacing(0),
    Spacing(-0.5),
    Spacing(-1),
    Spacing(-1.5),
    Spacing(-1.5, blanks=0.5),
    Spacing(-2, blanks=0.5),
    Spacing(-2, blanks=0),
)
_WITH_EMPTY_LINES = (Spacing(-2, blanks=0.5),)
# Where none does, it runs on. It keeps its empty lines, unless they would cost a further page.
_RUNNING_ON = (Spacing(-1), Spacing(-1, blanks=0))
# A band up to this share of a page's height moves on rather than break. Stacked blocks break less well.
_KEPT_WHOLE = 0.12
_STACKED_KEPT_WHOLE = 0.35


class _MeasuredBand(NamedTuple):
    """A band whose blocks have been drawn."""

    columns: Sequence[tuple[Sequence[Flow], float]]  # each stack, with its width
    may_turn: bool = False
    spare: int = 0

    @property
    def empty(self) -> bool:
        flows = (flow for flows, _ in self.columns for flow in flows)
        return not any(flow.strips or flow.note for flow in flows)

    def stacks(self, room: float, spacing: Spacing, first: bool = False) -> list[Stack]:
        return [stack(flows, width, room, spacing, first) for flows, width in self.columns]

    def keeps_whole(self, height: float, spacing: Spacing) -> bool:
        share = _STACKED_KEPT_WHOLE if any(len(flows) > 1 for flows, _ in self.columns) else _KEPT_WHOLE
        return not any(each.rest for each in self.stacks(height * share, spacing))

    def gap(self, spacing: Spacing) -> float:
        return max(gap_above(flows[0], spacing) for flows, _ in self.columns if flows)


class _PlacedBand(NamedTuple):
    """A band, or the start of one, on its page."""

    gap: float
    stacks: list[Stack]

    @property
    def height(self) -> float:
        return max(each.height for each in self.stacks)

    @property
    def fills(self) -> list[bool]:
        return [each.fills for each in self.stacks if each.pieces]


def paginate(
    sides: Sequence[Sequence[Band]], width: float, first_height: float, later_height: float
) -> list[list[Mark]]:
    """Each page's marks. Every side starts a page, after whatever ran over from the side before."""
    measured = [_measure(side, width) for side in sides]
    roomy, tight = (_pages(measured, first_height, later_height, spacing) for spacing in _RUNNING_ON)
    pages = list(roomy)
    if len(pages) > len(sides):
        pages = min(pages, list(tight), key=len)
    return [_marks(placed, height) for placed, height in pages]


def _pages(
    sides: Sequence[Sequence[_MeasuredBand]], height: float, later_height: float, running_on: Spacing
) -> Iterator[tuple[list[_PlacedBand], float]]:
    waiting = list(sides)
    carried: list[_MeasuredBand] = []
    # Empty lines that ran over are not worth a page of their own.
    while waiting or not all(band.empty for band in carried):
        bands = _thinned([*carried, *(waiting.pop(0) if waiting else ())], height)
        turned = []
        if len(bands) > 1 and bands[-1].may_turn and not _all_on_one_page(bands, height, _WITH_EMPTY_LINES):
            turned = [bands.pop()]
        whole = _all_on_one_page(bands, height)
        placed, carried = (whole, []) if whole else _running_on(bands, height, running_on)
        carried = [*carried, *turned]
        if placed:
            yield placed, height
            height = later_height


def _thinned(bands: list[_MeasuredBand], height: float) -> list[_MeasuredBand]:
    """With those of its spare bands that the page holds. If it runs on anyway, there is room for them all."""

    def with_spares(ranks: set[int]) -> list[_MeasuredBand]:
        return [band for band in bands if not band.spare or band.spare in ranks]

    def fits(ranks: set[int]) -> bool:
        return _all_on_one_page(with_spares(ranks), height, _SPACINGS[-1:]) is not None

    spares = {band.spare for band in bands if band.spare}
    kept: set[int] = set()
    if not spares or fits(spares) or not fits(kept):
        return bands
    for rank in sorted(spares):
        if fits(kept | {rank}):
            kept.add(rank)
    return with_spares(kept)


def _measure(bands: Sequence[Band], width: float) -> list[_MeasuredBand]:
    """Blocks and bands with nothing to print are left out."""
    measured = []
    for band in bands:
        columns = []
        for blocks, wide in zip(
            band.stacks, _shared(width, band.widths or [1] * len(band.stacks)), strict=True
        ):
            columns.append((_flows(blocks, wide), wide))
        if any(flows for flows, _ in columns):
            measured.append(_MeasuredBand(columns, band.may_turn, band.spare))
    return measured


def _flows(blocks: Sequence[Block], width: float) -> list[Flow]:
    drawn = [(block, flow) for block in blocks if (flow := draw(block, width)).strips or flow.blank]
    marks = marked_in_margin(block for block, _ in drawn)
    return [replace(flow, in_margin=marked) for (_, flow), marked in zip(drawn, marks, strict=True)]


def _shared(width: float, shares: Sequence[float]) -> list[float]:
    free = width - GUTTER * (len(shares) - 1)
    return [free * share / sum(shares) for share in shares]


def _all_on_one_page(
    bands: Sequence[_MeasuredBand], height: float, spacings: Sequence[Spacing] = _SPACINGS
) -> list[_PlacedBand] | None:
    for spacing in spacings:
        placed = [
            _PlacedBand(band.gap(spacing) if place else 0, band.stacks(height, spacing))
            for place, band in enumerate(bands)
        ]
        if _used(placed) <= height and not any(each.rest for band in placed for each in band.stacks):
            return placed
    return None


def _running_on(
    bands: Sequence[_MeasuredBand], height: float, spacing: Spacing
) -> tuple[list[_PlacedBand], list[_MeasuredBand]]:
    """What goes on this page, and what is left for the next."""
    placed: list[_PlacedBand] = []
    for place, band in enumerate(bands):
        gap = band.gap(spacing) if placed else 0
        part = _PlacedBand(gap, band.stacks(height - _used(placed) - gap, spacing, first=not placed))
        if any(each.rest for each in part.stacks):
            later = bands[place + 1 :]
            if placed and (not part.height or band.keeps_whole(height, spacing)):
                return placed, [band, *later]
            return [*placed, part], [_left_over(part.stacks), *later]
        placed.append(part)
    return placed, []


def _left_over(stacks: Sequence[Stack]) -> _MeasuredBand:
    """Stacks that run on spread over the room of those that have ended."""
    left = [each for each in stacks if each.rest]
    if len(left) == len(stacks):
        return _MeasuredBand([(each.rest, each.width) for each in left])
    width = sum(each.width + GUTTER for each in stacks) - GUTTER
    widths = _shared(width, [each.width for each in left])
    return _MeasuredBand(
        [([redraw(flow, wide) for flow in each.rest], wide) for each, wide in zip(left, widths, strict=True)]
    )


def _used(placed: Sequence[_PlacedBand]) -> float:
    return sum(band.gap + band.height for band in placed)


def _growing(placed: Sequence[_PlacedBand]) -> list[int]:
    """Which bands share a page's spare height: those that would still end level, or else the last to fill."""
    level = [place for place, band in enumerate(placed) if all(band.fills)]
    return level or [place for place, band in enumerate(placed) if any(band.fills)][-1:]


def _marks(placed: Sequence[_PlacedBand], height: float) -> list[Mark]:
    growing = _growing(placed)
    spare = max(0, height - _used(placed))
    marks: list[Mark] = []
    y = 0.0
    for place, band in enumerate(placed):
        x = 0.0
        y += band.gap
        tall = band.height + (spare / len(growing) if place in growing else 0)
        for each in band.stacks:
            marks.append(Group(x, y, each.marks(tall)))
            x += each.width + GUTTER
        y += tall
    return marks

"""Sharing bands out among pages."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from hero_forge.engine.sheet import Band
from hero_forge.export.pdf.blocks import draw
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
# Where none does, empty lines only fill gaps: they must not push text on to a further page.
_RUNNING_ON = Spacing(-1, blanks=0)
_KEPT_WHOLE = 0.25  # of a page's height: a band no taller than this moves on rather than break


class _Measured(NamedTuple):
    """A band whose blocks have been drawn."""

    band: Band
    columns: list[tuple[list[Flow], float]]  # each stack, with its width

    @property
    def empty(self) -> bool:
        flows = (flow for flows, _ in self.columns for flow in flows)
        return not any(flow.strips or getattr(flow.block, "note", "") for flow in flows)

    def stacks(self, room: float, spacing: Spacing, first: bool = False) -> list[Stack]:
        return [stack(flows, width, room, spacing, first) for flows, width in self.columns]

    def gap(self, spacing: Spacing) -> float:
        return max(gap_above(flows[0], spacing) for flows, _ in self.columns if flows)


class _Set(NamedTuple):
    """A band, or the start of one, on its page."""

    gap: float
    stacks: list[Stack]

    @property
    def height(self) -> float:
        return max(each.height for each in self.stacks)

    @property
    def fills(self) -> bool:
        return any(each.fills for each in self.stacks)


def paginate(
    sides: Sequence[Sequence[Band]], width: float, first_height: float, later_height: float
) -> Iterator[list[Mark]]:
    """Each page's marks. Every side starts a page, after whatever ran over from the side before."""
    waiting = list(sides)
    carried: list[Band] = []
    height = first_height
    while waiting or carried:
        ran_over = not waiting
        bands = [*carried, *(waiting.pop(0) if waiting else ())]
        measured = [_measure(band, width) for band in bands]
        if ran_over and all(each.empty for each in measured):
            return  # Empty lines are not worth a page of their own.
        placed, carried = _page(
            [each for each in measured if any(flows for flows, _ in each.columns)], height
        )
        if placed:
            yield _marks(placed, height)
            height = later_height


def _measure(band: Band, width: float) -> _Measured:
    shares = band.widths or [1] * len(band.stacks)
    free = width - GUTTER * (len(shares) - 1)
    columns = []
    for blocks, share in zip(band.stacks, shares, strict=True):
        wide = free * share / sum(shares)
        flows = (draw(block, wide) for block in blocks)
        columns.append(([flow for flow in flows if flow.strips or flow.blank], wide))
    return _Measured(band, columns)


def _page(bands: Sequence[_Measured], height: float) -> tuple[list[_Set], list[Band]]:
    """What goes on this page, and what is left for the next."""
    for spacing in _SPACINGS:
        placed = [
            _Set(band.gap(spacing) if place else 0, band.stacks(2 * height, spacing))
            for place, band in enumerate(bands)
        ]
        if _used(placed) <= height and not any(each.rest for band in placed for each in band.stacks):
            return placed, []
    return _running_on(bands, height)


def _running_on(bands: Sequence[_Measured], height: float) -> tuple[list[_Set], list[Band]]:
    placed: list[_Set] = []
    for place, band in enumerate(bands):
        gap = band.gap(_RUNNING_ON) if placed else 0
        part = _Set(gap, band.stacks(height - _used(placed) - gap, _RUNNING_ON, first=not placed))
        if left := [each for each in part.stacks if each.rest]:
            later = [each.band for each in bands[place + 1 :]]
            short = _Set(0, band.stacks(inf, _RUNNING_ON)).height <= height * _KEPT_WHOLE
            if placed and (short or not part.height):
                return placed, [band.band, *later]
            # Stacks that run on spread over the room of those that have ended.
            return [*placed, part], [
                Band([each.rest for each in left], [each.width for each in left]),
                *later,
            ]
        placed.append(part)
    return placed, []


def _used(placed: Sequence[_Set]) -> float:
    return sum(band.gap + band.height for band in placed)


def _marks(placed: Sequence[_Set], height: float) -> list[Mark]:
    filling = sum(band.fills for band in placed)
    share = max(0, height - _used(placed)) / filling if filling else 0
    marks: list[Mark] = []
    y = 0.0
    for band in placed:
        x, y = 0.0, y + band.gap
        tall = band.height + (share if band.fills else 0)
        for each in band.stacks:
            marks.append(Group(x, y, each.marks(tall)))
            x += each.width + GUTTER
        y += tall
    return marks

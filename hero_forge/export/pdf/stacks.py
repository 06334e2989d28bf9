"""Blocks one under another: cut where the page ends, or levelled with their neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

from hero_forge.engine.records import record
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.marks import ROW, Group, Mark
from hero_forge.export.pdf.pieces import Piece

_MOST_STRETCH = 2.0  # of one row
_MOST_SPREAD = 8.0  # of the gap between two blocks
_FEWEST_STRIPS = 2  # under a heading at the foot of a page


class Spacing(NamedTuple):
    ease: float  # added to the height of every row, and to the gaps
    blanks: float = 1  # the share of the empty lines asked for that are kept


def gap_above(flow: Flow, spacing: Spacing) -> float:
    return 8 + spacing.ease if flow.title or flow.heads_itself else 5


@record
class Stack:
    pieces: Sequence[Piece]
    rest: Sequence[Flow]  # what found no room
    width: float
    spacing: Spacing

    @property
    def height(self) -> float:
        return self._height(self.pieces)

    @property
    def fills(self) -> bool:
        return any(piece.flow.fill for piece in self.pieces)

    def marks(self, height: float) -> list[Mark]:
        """Reaching down to this height if it can: by empty lines, then by looser rows and wider gaps."""
        pieces = self._grown(height)
        rows = sum(piece.rows for piece in pieces)
        short = max(0, height - self._height(pieces))
        gaps = len(pieces) - 1
        under_a_line = ROW if self._growing else 0
        if short > max(under_a_line, rows * _MOST_STRETCH + gaps * _MOST_SPREAD):
            short = 0
        spread = min(max(0, short - rows * _MOST_STRETCH) / gaps, _MOST_SPREAD) if gaps else 0
        stretch = (short - spread * gaps) / rows if rows else 0
        marks: list[Mark] = []
        y = 0.0
        for piece in pieces:
            if marks:
                y += gap_above(piece.flow, self.spacing) + spread
            marks.append(Group(0, y, piece.marks(stretch * piece.rows)))
            y += piece.height + stretch * piece.rows
        return marks

    def _height(self, pieces: Sequence[Piece]) -> float:
        gaps = sum(gap_above(piece.flow, self.spacing) for piece in pieces[1:])
        return gaps + sum(piece.height for piece in pieces)

    @property
    def _growing(self) -> list[int]:
        """Which pieces share spare height: those that `fill`, or else those that have empty lines."""
        filling = [place for place, piece in enumerate(self.pieces) if piece.flow.fill]
        return filling or [place for place, piece in enumerate(self.pieces) if piece.flow.blanks]

    def _grown(self, height: float) -> list[Piece]:
        pieces = list(self.pieces)
        growing = self._growing
        for served, place in enumerate(growing):
            share = (height - self._height(pieces)) / (len(growing) - served)
            pieces[place] = pieces[place].grown_to(pieces[place].height + share)
        return pieces


def stack(flows: Sequence[Flow], width: float, room: float, spacing: Spacing, first: bool) -> Stack:
    """As much as fits the room. The `first` on a page takes something whatever its size."""
    pieces: list[Piece] = []
    for place, flow in enumerate(flows):
        if pieces:
            room -= gap_above(flow, spacing)
        piece = _whole(flow, spacing, room)
        if piece is None:
            part = Piece(flow, flow.strips, spacing.ease + flow.ease).cut_to(room).in_whole_groups()
            if first and not pieces and not part.strips:
                part = Piece(flow, flow.strips[:1], spacing.ease + flow.ease)
            rest = list(flows[place + 1 :])
            taken = len(part.strips)
            if taken < _FEWEST_STRIPS and (pieces or not first):
                rest.insert(0, flow)
            else:
                pieces.append(part)
                if taken < len(flow.strips):
                    rest.insert(0, flow.after(taken))
            return Stack(pieces, _headed(rest, pieces), width, spacing)
        pieces.append(piece)
        room -= piece.height
    return Stack(pieces, [], width, spacing)


def _headed(rest: list[Flow], pieces: Sequence[Piece]) -> list[Flow]:
    """A block with no title belongs to the one above it, whose heading it repeats on a new page."""
    titles = [piece.flow.title for piece in pieces if piece.flow.title]
    return [rest[0].under(titles[-1]), *rest[1:]] if rest and titles and not rest[0].title else rest


def _whole(flow: Flow, spacing: Spacing, room: float) -> Piece | None:
    """All of a block, if it fits. One with no lines gets an empty one, so that no heading stands alone."""
    blanks = max(int(flow.blanks * spacing.blanks), 0 if flow.strips else 1)
    piece = Piece(flow, flow.strips, spacing.ease + flow.ease).with_blanks(blanks)
    if piece.fitting(room) < len(piece.strips):
        return None
    return piece.grown_to(piece.height) if flow.lanes > 1 else piece

"""The part of a block that is on one page: how much fits, how tall it is, and its marks."""

from collections.abc import Sequence
from functools import cached_property

from hero_forge.engine.records import record
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.marks import GUTTER, HAIRLINE_GREY, Group, Mark, RuledLine, Strip, Upright
from hero_forge.export.pdf.text import BLACK

_TOLERANCE = 0.01


@record
class Piece:
    flow: Flow
    strips: Sequence[Strip]
    ease: float  # added to the height of every row; negative on a tight page

    @cached_property
    def lanes(self) -> list[list[Strip]]:
        """The strips, shared out in order so that the tallest lane is as short as it can be."""
        if self.flow.lanes == 1:
            return [list(self.strips)]
        depth = self._depth(self.strips) / self.flow.lanes
        while sum(map(len, lanes := self._fill_lanes(depth))) < len(self.strips):
            depth += 1
        return lanes

    @cached_property
    def height(self) -> float:
        return self.flow.head.height + max(map(self._depth, self.lanes))

    @property
    def rows(self) -> int:
        return max(sum(strip.rows for strip in lane) for lane in self.lanes)

    def fitting(self, room: float) -> int:
        """How many strips fit this height."""
        return sum(map(len, self._fill_lanes(room - self.flow.head.height)))

    def cut_to(self, room: float) -> "Piece":
        return Piece(self.flow, self.strips[: self.fitting(room)], self.ease)

    def with_blanks(self, count: int) -> "Piece":
        if not (count and self.flow.blank):
            return self
        return Piece(self.flow, [*self.strips, *[self.flow.blank] * count], self.ease)

    def grown_to(self, height: float) -> "Piece":
        """With as many more empty lines as fit this height."""
        if not self.flow.blank:
            return self
        plenty = int(height // self._depth([self.flow.blank])) * self.flow.lanes
        return self.with_blanks(plenty).cut_to(max(height, self.height))

    def marks(self, stretch: float) -> list[Mark]:
        """`stretch` is a further height, spread over the rows."""
        lane_wide = lane_width(self.flow.width, self.flow.lanes)
        ease = self.ease + (stretch / self.rows if self.rows else 0)
        marks = list(self.flow.head.marks)
        for number, lane in enumerate(self.lanes):
            x, y = number * (lane_wide + GUTTER), self.flow.head.height
            for strip in lane:
                marks.append(Group(x, y + ease * strip.rows / 2, strip.marks))
                y += strip.height + ease * strip.rows
                if strip.rows:
                    marks.append(RuledLine(x, y, lane_wide, grey=BLACK if strip.heavy else HAIRLINE_GREY))
            top = self.flow.head.height - (0 if self.flow.labels_beside_title else self.flow.labels.height)
            marks += [Upright(x + at, top + drop, y - top - drop) for at, drop in self.flow.uprights if lane]
        return marks

    def _depth(self, strips: Sequence[Strip]) -> float:
        return sum(strip.height + self.ease * strip.rows for strip in strips)

    def _fill_lanes(self, depth: float) -> list[list[Strip]]:
        """Each lane filled to this depth in turn. Strips that find no room are left out."""
        lanes: list[list[Strip]] = [[]]
        used = 0.0
        for strip in self.strips:
            height = strip.height + self.ease * strip.rows
            while used + height > depth + _TOLERANCE:
                if len(lanes) == self.flow.lanes:
                    return lanes
                lanes.append([])
                used = 0
            lanes[-1].append(strip)
            used += height
        return lanes

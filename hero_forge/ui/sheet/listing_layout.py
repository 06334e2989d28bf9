"""Laying a listing out for the screen: its columns' widths, their headings, and its lines."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont

from hero_forge.engine.sheet.blocks import Cell, Column, Listing
from hero_forge.engine.text.numbers import divide_up
from hero_forge.ui.sheet.drawing import GAP, LINE, Drawing, Patch, Words
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, WRAPPED, text_width, wrapped_height
from hero_forge.ui.widgets.theme import font

_ALIGN = {"left": LEFT, "centre": CENTRE, "right": RIGHT}
_LEAST_PROSE = 320
_WIDEST_GUTTER = 36


class ListingLayout(Drawing):
    ruled = True  # a rule under each line leads the eye from a name to its figures

    def _listing(self, listing: Listing, x: int, y: int, width: int) -> int:
        columns = listing.cell_columns
        needs = self._needs(listing, columns)
        split, gutter = self._split(listing.split, sum(needs) + 12, width)
        each = (width - gutter * (split - 1)) // split
        down = divide_up(len(listing.lines), split)
        widths = _shared(needs, [column.width for column in columns], each - 12)
        bottom = y
        for part in range(split):
            lines = listing.lines[part * down : (part + 1) * down]
            if not lines:
                break
            left = x + part * (each + gutter)
            self._passage([column.heading for column in columns])
            top = self._groups(columns, widths, left + 6, y)
            if any(column.heading for column in columns):
                top = self._line([column.heading for column in columns], columns, widths, left, top, None)
                top = self._rule(left, top, each)
            for number, line in enumerate(lines, 1):
                self._passage(line.cells, ("", *columns[1:]))
                top = self._line(line.cells, columns, widths, left, top, line.strong)
                if split > 1 or number < len(lines):
                    top = self._rule(left, top, each)
            bottom = max(bottom, top)
            if part and not self.ruled:
                self.patches.append(Patch(QRect(left - gutter // 2, y + 3, 1, bottom - y - 6), "hairline"))
        return bottom

    def _split(self, most: int, need: int, width: int) -> tuple[int, int]:
        """How many parts stand side by side, and the gutter between them."""
        split = max(1, min(most, (width + GAP) // (need + GAP)))
        spare = (width - split * need) // max(split - 1, 1)
        return split, max(GAP, min(spare, _WIDEST_GUTTER)) if self.ruled else GAP

    def _rule(self, x: int, y: int, width: int) -> int:
        if not self.ruled:
            return y
        self.patches.append(Patch(QRect(x, y + 1, width, 1), "hairline"))
        return y + 3

    def _groups(self, columns: Sequence[Column], widths: Sequence[int], x: int, y: int) -> int:
        """Each group's name, over a rule as wide as its columns."""
        face = font(12, True)
        named = []
        for group, members in groupby(zip(columns, widths, strict=True), lambda pair: pair[0].group):
            span = sum(width for _, width in members)
            if group:
                named.append((group, x + 3, span - 6))
            x += span
        if not named:
            return y
        bottom = y + max(wrapped_height(group, face, room) for group, _, room in named) + 2
        for group, left, room in named:
            height = wrapped_height(group, face, room)
            align = CENTRE if text_width(group, face) <= room else WRAPPED
            self.words.append(
                Words(QRect(left, bottom - height - 2, room, height), group, face, "muted", align)
            )
            self.patches.append(Patch(QRect(left, bottom, room, 1), "hairline"))
        return bottom + 1

    def _needs(self, listing: Listing, columns: Sequence[Column]) -> list[int]:
        needs = [text_width(column.heading, font(12)) for column in columns]
        for line in listing.lines:
            for index, cell in enumerate(line.cells[: len(needs)]):
                for words in self.text(cell).split("\n"):
                    needs[index] = max(needs[index], text_width(words, font(14, True)))
        return [need + 8 + _indent(columns, index) for index, need in enumerate(needs)]

    def _line(
        self,
        cells: Sequence[Cell],
        columns: Sequence[Column],
        widths: Sequence[int],
        x: int,
        y: int,
        strong: bool | None,  # None for the line of headings
    ) -> int:
        only_score = sum(not isinstance(cell, str) for cell in cells) == 1
        left = x + 6
        height = LINE
        placed: list[tuple[Cell, QRect, QFont, Qt.AlignmentFlag | int, str]] = []
        for index, (cell, column, width) in enumerate(zip(cells, columns, widths, strict=False)):
            bold = column.style in ("strong", "large") or bool(strong and not index)
            face = font(12) if strong is None else font(14, bold)
            ink = "muted" if strong is None or column.style == "quiet" else "ink"
            rect = QRect(left, y, width, LINE).adjusted(_indent(columns, index), 0, 0, 0)
            align: Qt.AlignmentFlag | int = _ALIGN[column.align]
            if isinstance(cell, str) and ("\n" in cell or text_width(cell, face) > rect.width()):
                room = rect.width() - 6
                rect, align = QRect(rect.left(), y + 2, room, wrapped_height(cell, face, room)), WRAPPED
                height = max(height, rect.height() + 7)
            placed.append((cell, rect, face, align, ink))
            left += width
        row = QRect(x, y, sum(widths) + 12, height)
        for cell, rect, face, align, ink in placed:
            self._cell(cell, rect, face, align, row if only_score else rect.adjusted(-4, 0, 4, 0), ink)
        return y + height


def _indent(columns: Sequence[Column], index: int) -> int:
    """Only a column set to the left keeps its spare room on its right, so words stand off from any other."""
    return GAP if index and columns[index].align == "left" != columns[index - 1].align else 0


def _shared(needs: Sequence[int], shares: Sequence[float], room: int) -> list[int]:
    """Give each column what it needs and share the rest. Where room is short, the widest give way."""
    if sum(needs) <= room:
        spare = room - sum(needs)
        return [need + int(spare * share / sum(shares)) for need, share in zip(needs, shares, strict=True)]
    widths = [0] * len(needs)
    for done, index in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[index] = min(needs[index], room // (len(needs) - done))
        room -= widths[index]
    return _with_gutters(widths, needs.index(max(needs)))


def _with_gutters(widths: Sequence[int], prose: int) -> list[int]:
    """A wide column that wraps anyway gives up some room, to keep the others apart."""
    others = len(widths) - 1
    gutter = max(0, min(GAP, (widths[prose] - _LEAST_PROSE) // max(others, 1)))
    return [width + (-gutter * others if index == prose else gutter) for index, width in enumerate(widths)]

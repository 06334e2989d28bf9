"""Laying the sheet's blocks out for the screen, as a list of things to draw."""

from collections.abc import Container, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont

from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Cell,
    Column,
    Diagram,
    Facts,
    Listing,
    Prose,
    Tiles,
    Track,
    cell_text,
)
from hero_forge.engine.sheet.body_diagram import Limb, lay_out_figure
from hero_forge.export.daggers import DAGGER, daggered
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, WRAPPED, text_width, wrapped_height
from hero_forge.ui.widgets.theme import font, serif

GAP = 12
LINE = 23
GUTTER = 18
_NARROWEST_STACK = 200
_MARGIN = 10
_ALIGN = {"left": LEFT, "centre": CENTRE, "right": RIGHT}


class Words(NamedTuple):
    rect: QRect
    text: str
    font: QFont
    colour: str  # the name of a field of Colours
    align: Qt.AlignmentFlag | int = LEFT


class Patch(NamedTuple):
    rect: QRect
    colour: str


class Spot(NamedTuple):
    """Where a score can be opened."""

    rect: QRect
    score: AnyScore


class BlockLayout:
    """Each method takes a block and the place for it, and returns its bottom."""

    def __init__(self, changed: Container[str], tile: str) -> None:
        self.patches: list[Patch] = []
        self.words: list[Words] = []
        self.dashed: list[QRect] = []  # around what a preview would change
        self.limbs: list[tuple[int, int, Limb]] = []  # each with its origin
        self.spots: list[Spot] = []
        self._changed = changed
        self._tile = tile
        self.text = cache(self._shown)  # a score adds up its parts each time that it is read

    def _shown(self, cell: Cell) -> str:
        return cell_text(cell)

    def stack(self, blocks: Sequence[Block | Band], x: int, y: int, width: int) -> int:
        bottom = y
        last = None
        for block in blocks:
            close = isinstance(block, Tiles) and isinstance(last, Tiles) and not block.title
            top = y if last is None else bottom + (4 if close else GAP)
            if (end := self._block(block, x, top, width)) > top:
                bottom = end
                last = block
        return bottom

    def _block(self, block: Block | Band, x: int, y: int, width: int) -> int:
        if isinstance(block, Band):
            return self._band(block, x, y, width)
        if block.title:
            return self._under(daggered(block.title, block.provenance), block, x, y, width)
        if isinstance(block, Tiles) or not block.provenance.borrowed:
            return self._under("", block, x, y, width)
        bottom = self._under("", block, x + _MARGIN, y, width - _MARGIN)
        if bottom > y:  # with no heading, the dagger stands in a margin
            self.words.append(Words(QRect(x, y, _MARGIN, LINE), DAGGER, font(13), "accent"))
        return bottom

    def _under(self, title: str, block: Block, x: int, y: int, width: int) -> int:
        match block:
            case Tiles():
                return self._tiles(block, x, self._heading(title, "", x, y, width), width)
            case Facts():
                return self._facts(block, x, self._heading(title, "", x, y, width), width)
            case Diagram():
                return self._body(block, x, self._heading(title, block.note, x, y, width), width)
            case Track():
                below = self._heading(title, block.score, x, y, width)
                return self._prose(Prose("", [block.note]), x, below, width) if block.note else below
            case Listing() if block.lines:
                return self._listing(block, x, self._heading(title, block.note, x, y, width), width)
            case Prose() if any(block.paragraphs):
                return self._prose(block, x, self._heading(title, block.note, x, y, width), width)
        return y  # only blank lines, which are for paper

    def _band(self, band: Band, x: int, y: int, width: int) -> int:
        shares = band.widths or [1] * len(band.stacks)
        room = width - GUTTER * (len(shares) - 1)
        widths = [int(room * share / sum(shares)) for share in shares]
        if min(widths) < _NARROWEST_STACK:
            return self.stack([block for stack in band.stacks for block in stack], x, y, width)
        bottom = y
        for stack, share in zip(band.stacks, widths, strict=True):
            bottom = max(bottom, self.stack(stack, x, y, share))
            x += share + GUTTER
        return bottom

    def _heading(self, title: str, note: Cell, x: int, y: int, width: int) -> int:
        if not title:
            return y
        self.words.append(Words(QRect(x, y, width, 24), title, serif(17), "accent"))
        taken = text_width(title, serif(17)) + GAP
        if not isinstance(note, str):
            room = max(50, text_width(self.text(note), font(16, True)))
            self._cell(
                note, QRect(x + width - room - 6, y, room, 24), font(16, True), RIGHT, QRect(x, y, width, 24)
            )
        elif text_width(note, font(12)) < width - taken:
            self.words.append(Words(QRect(x + taken, y, width - taken, 26), note, font(12), "muted", RIGHT))
        self.patches.append(Patch(QRect(x, y + 25, width, 1), "hairline"))
        return y + 30

    def _cell(
        self,
        cell: Cell,
        rect: QRect,
        face: QFont,
        align: Qt.AlignmentFlag | int,
        spot: QRect,
        ink: str = "ink",
    ) -> None:
        if not isinstance(cell, str):
            self.spots.append(Spot(spot, cell))
            if cell.id in self._changed:
                self.patches.append(Patch(spot, "tint"))
                ink = "accent"
            if cell.override:  # underlined, as the gamemaster set it
                self.patches.append(
                    Patch(QRect(spot.left() + 6, spot.bottom() - 1, spot.width() - 12, 1), "warning")
                )
                ink = "warning"
        self.words.append(Words(rect, self.text(cell), face, ink, align))

    def _tiles(self, tiles: Tiles, x: int, y: int, width: int) -> int:
        captions = tiles.captions or [score.label for score in tiles.figures]
        if not captions:
            return y
        face = font(18, True)
        count = len(captions)
        widest = max(
            max(text_width(caption, font(12)), text_width(self.text(score), face))
            for caption, score in zip(captions, tiles.figures, strict=True)
        )
        lines = -(-count // max(1, (width + 4) // (widest + 10)))
        across = -(-count // lines)
        step = (width + 4) / across
        height = 64 if tiles.under else 48
        # With no heading, the daggers stand in the tiles, so that rows of them stay in line.
        unmarked = not tiles.title and tiles.provenance.borrowed
        borrowed = [score for score in tiles.figures if unmarked and score.provenance.borrowed]
        for index, score in enumerate(tiles.figures):
            left, top = x + round(index % across * step), y + index // across * (height + 4)
            tile = QRect(left, top, round(step) - 4, height)
            self.patches.append(Patch(tile, self._tile))
            self.words.append(
                Words(QRect(left, top + 3, tile.width(), 18), captions[index], font(12), "muted", CENTRE)
            )
            self._cell(score, QRect(left, top + 19, tile.width(), 26), face, CENTRE, tile)
            if unmarked and score in (borrowed or tiles.figures):
                self.words.append(Words(QRect(tile.right() - 7, top + 19, 8, 14), DAGGER, font(11), "accent"))
            if tiles.under:
                under = QRect(left, top + 43, tile.width(), 19)
                self._cell(tiles.under[index], under, font(12), CENTRE, under, "muted")
        return y + lines * (height + 4) - 4

    def _facts(self, facts: Facts, x: int, y: int, width: int) -> int:
        left = x
        height = 0
        for caption, cell in facts.entries:
            if words := self.text(cell):
                needed = min(width, max(text_width(words, font()), text_width(caption, font(12))))
                if left + needed > x + width:
                    left = x
                    y = y + height + 4
                    height = 0
                rect = QRect(left, y + 17, needed, wrapped_height(words, font(), needed))
                self.words.append(Words(QRect(left, y, needed, 18), caption, font(12), "muted"))
                self._cell(cell, rect, font(), WRAPPED, rect)
                left = left + needed + 28
                height = max(height, rect.height() + 19)
        return y + height

    def _listing(self, listing: Listing, x: int, y: int, width: int) -> int:
        columns = listing.cell_columns
        needs = self._needs(listing, columns)
        split = max(1, min(listing.split, (width + GAP) // (sum(needs) + 12 + GAP)))
        each = (width - GAP * (split - 1)) // split
        down = -(-len(listing.lines) // split)
        widths = _shared(needs, [column.width for column in columns], each - 12)
        bottom = y
        for part in range(split):
            left, top = x + part * (each + GAP), y
            if any(column.heading for column in columns):
                top = self._line([column.heading for column in columns], columns, widths, left, top, None)
            for line in listing.lines[part * down : (part + 1) * down]:
                top = self._line(line.cells, columns, widths, left, top, line.strong)
            bottom = max(bottom, top)
        return bottom

    def _needs(self, listing: Listing, columns: Sequence[Column]) -> list[int]:
        needs = [text_width(column.heading, font(12)) for column in columns]
        for line in listing.lines:
            for index, cell in enumerate(line.cells[: len(needs)]):
                needs[index] = max(needs[index], text_width(self.text(cell), font(14, True)))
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
        for index, (cell, column, width) in enumerate(zip(cells, columns, widths, strict=False)):
            bold = column.style in ("strong", "large") or bool(strong and not index)
            face = font(12) if strong is None else font(14, bold)
            ink = "muted" if strong is None or column.style == "quiet" else "ink"
            rect = QRect(left, y, width, LINE).adjusted(_indent(columns, index), 0, 0, 0)
            align = _ALIGN[column.align]
            spot = QRect(x, y, sum(widths) + 12, LINE) if only_score else rect.adjusted(-4, 0, 4, 0)
            if isinstance(cell, str) and text_width(cell, face) > rect.width():
                room = rect.width() - 6
                rect = QRect(rect.left(), y + 2, room, wrapped_height(cell, face, room))
                self._cell(cell, rect, face, WRAPPED, spot, ink)
                height = max(height, rect.height() + 3)
            else:
                self._cell(cell, rect, face, align, spot, ink)
            left += width
        return y + height

    def _body(self, body: Diagram, x: int, y: int, width: int) -> int:
        span = min(width, 420)
        x = x + (width - span) // 2
        wide = min(112, span * 34 // 100)
        tall = 60
        locations = {location.part: location for location in body.locations}
        height = 4 * tall + 18
        for limb in lay_out_figure(span, height, wide, tall):
            location = locations[limb.part]
            tile = QRect(x + int(limb.box[0]), y + int(limb.box[1]), wide, tall)
            self.limbs.append((x, y, limb))
            self.patches.append(Patch(tile, self._tile))
            self.words.append(Words(tile.adjusted(7, 2, -2, -40), location.name, font(13, True), "ink"))
            self.words.append(Words(tile.adjusted(7, 19, -2, -24), location.rolls, font(12), "muted"))
            for half, (caption, cell) in enumerate((("AP", location.armour), ("HP", location.hit_points))):
                spot = QRect(tile.left() + 3 + half * (wide // 2 - 3), tile.top() + 35, wide // 2 - 3, 23)
                self.words.append(Words(spot.adjusted(4, 0, 0, 0), caption, font(12), "muted"))
                self._cell(cell, spot.adjusted(22, 0, 0, 0), font(15, True), LEFT, spot)
        return y + height

    def _prose(self, prose: Prose, x: int, y: int, width: int) -> int:
        for paragraph in filter(None, prose.paragraphs):
            rect = QRect(x + 6, y, width - 12, wrapped_height(paragraph, font(), width - 12))
            self.words.append(Words(rect, paragraph, font(), "ink", WRAPPED))
            y += rect.height() + 3
        return y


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
    return widths

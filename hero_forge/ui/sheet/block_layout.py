"""Laying the sheet's blocks out for the screen, as a list of things to draw."""

from collections.abc import Sequence

from PySide6.QtCore import QRect

from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Diagram,
    DiagramBox,
    Facts,
    Listing,
    Prose,
    Tiles,
    Track,
)
from hero_forge.engine.sheet.body_diagram import lay_out_figure
from hero_forge.engine.text.numbers import divide_up
from hero_forge.export.daggers import DAGGER, daggered, marked_in_margin
from hero_forge.export.track_words import before_maximum, left_of
from hero_forge.ui.sheet.drawing import GAP, LINE, Patch, Words
from hero_forge.ui.sheet.listing_layout import ListingLayout
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, WRAPPED, text_width, wrapped_height
from hero_forge.ui.widgets.theme import font

GUTTER = 18
_RULED_GUTTER = 30
_NARROWEST_STACK = 200
_MARGIN = 10


def _shows(block: Block) -> bool:
    """Empty lines are only for paper."""
    if isinstance(block, Listing):
        return bool(block.lines)
    return not isinstance(block, Prose) or any(block.paragraphs)


def _wound(location: DiagramBox) -> str:
    """Such as "0 of 3, useless". Empty where it is unhurt."""
    return ", ".join(filter(None, [left_of(location), location.condition]))


class BlockLayout(ListingLayout):
    """Each method takes a block and the place for it, and returns its bottom."""

    def stack(self, blocks: Sequence[Block | Band], x: int, y: int, width: int) -> int:
        bottom = y
        last = None
        marks = marked_in_margin(block for block in blocks if not isinstance(block, Band) and _shows(block))
        for block in blocks:
            if not (isinstance(block, Band) or _shows(block)):
                continue
            close = isinstance(block, Tiles) and isinstance(last, Tiles) and not block.title
            top = y if last is None else bottom + (4 if close else GAP)
            if isinstance(block, Band):
                end = self._band(block, x, top, width)
            else:
                end = self._block(block, next(marks), x, top, width)
            if end > top:
                bottom = end
                last = block
        return bottom

    def _block(self, block: Block, marked: bool, x: int, y: int, width: int) -> int:
        if block.title:
            return self._under(daggered(block.title, block.provenance), block, x, y, width)
        if isinstance(block, Tiles):
            return self._tiles(block, x, y, width, marked)
        if not marked:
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
                return self._track(title, block, x, y, width)
            case Listing():
                return self._listing(block, x, self._heading(title, block.note, x, y, width), width)
            case Prose():
                return self._prose(block, x, self._heading(title, block.note, x, y, width), width)

    def _band(self, band: Band, x: int, y: int, width: int) -> int:
        shares = band.widths or [1] * len(band.stacks)
        for gutter in (_RULED_GUTTER, GUTTER) if self.ruled else (GUTTER,):
            room = width - gutter * (len(shares) - 1)
            widths = [int(room * share / sum(shares)) for share in shares]
            if min(widths) >= _NARROWEST_STACK:
                break
        else:
            return self.stack([block for stack in band.stacks for block in stack], x, y, width)
        bottom = y
        for stack, share in zip(band.stacks, widths, strict=True):
            bottom = max(bottom, self.stack(stack, x, y, share))
            x += share + gutter
        return bottom

    def _track(self, title: str, track: Track, x: int, y: int, width: int) -> int:
        if now := before_maximum(track):
            end = width - text_width(self.text(track.score), font(16, True)) - 10
            self.words.append(Words(QRect(x, y, end, 24), now, font(16, True), "ink", RIGHT))
        y = self._heading(title, track.score, x, y, width)
        self.passages[-1] = self.passages[-1]._replace(captions=("", now))
        self._passage((track.note,))
        return self._note_line(track.note, x, y, width)

    def _tiles(self, tiles: Tiles, x: int, y: int, width: int, marked: bool = False) -> int:
        captions = tiles.labels
        if not captions:
            return y
        face = font(18, True)
        count = len(captions)
        widest = max(
            max(text_width(caption, font(12)), text_width(self.text(score), face))
            for caption, score in zip(captions, tiles.figures, strict=True)
        )
        lines = divide_up(count, max(1, (width + 4) // (widest + 10)))
        across = divide_up(count, lines)
        step = (width + 4) / across
        height = 64 if tiles.under else 48
        # With no heading, the daggers stand in the tiles, so that rows of them stay in line.
        borrowed = [score for score in tiles.figures if marked and score.provenance.borrowed]
        for index, score in enumerate(tiles.figures):
            left, top = x + round(index % across * step), y + index // across * (height + 4)
            tile = QRect(left, top, round(step) - 4, height)
            self.patches.append(Patch(tile, self._tile))
            self._passage((score,), (captions[index],))
            self.words.append(
                Words(QRect(left, top + 3, tile.width(), 18), captions[index], font(12), "muted", CENTRE)
            )
            self._cell(score, QRect(left, top + 19, tile.width(), 26), face, CENTRE, tile)
            if marked and score in (borrowed or tiles.figures):
                after = tile.center().x() + text_width(self.text(score), face) // 2 + 4
                mark = QRect(min(after, tile.right() - 7), top + 21, 8, 14)
                self.words.append(Words(mark, DAGGER, font(11), "accent"))
            if tiles.under:
                under = QRect(left, top + 43, tile.width(), 19)
                second = tiles.under[index]
                self._passage((second,), (captions[index] if isinstance(second, str) else second.label,))
                self._cell(second, under, font(12), CENTRE, under, "muted")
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
                self._passage((cell,), (f"{caption}:" if caption else "",))
                self.words.append(Words(QRect(left, y, needed, 18), caption, font(12), "muted"))
                self._cell(cell, rect, font(), WRAPPED, rect)
                left = left + needed + 28
                height = max(height, rect.height() + 19)
        return y + height

    def _body(self, body: Diagram, x: int, y: int, width: int) -> int:
        span = min(width, 420)
        x = x + (width - span) // 2
        wide = min(112, span * 34 // 100)
        tall = 76 if any(map(_wound, body.locations)) else 60
        locations = {location.part: location for location in body.locations}
        height = 4 * tall + 18
        for limb in lay_out_figure(span, height, wide, tall):
            location = locations[limb.part]
            tile = QRect(x + int(limb.box[0]), y + int(limb.box[1]), wide, tall)
            wound = _wound(location)
            cells = location.name, location.rolls, location.armour, location.hit_points, wound
            self._passage(cells, ("", "hit on", "armour", "hit points"))
            self.limbs.append((x, y, limb, bool(wound)))
            self.patches.append(Patch(tile, self._tile))
            self.words.append(Words(tile.adjusted(7, 2, -2, 20 - tall), location.name, font(13, True), "ink"))
            self.words.append(Words(tile.adjusted(7, 19, -2, 36 - tall), location.rolls, font(12), "muted"))
            if wound:
                self.words.append(Words(tile.adjusted(7, 56, -1, -2), wound, font(12, True), "error"))
            for half, (caption, cell) in enumerate((("AP", location.armour), ("HP", location.hit_points))):
                spot = QRect(tile.left() + 3 + half * (wide // 2 - 3), tile.top() + 35, wide // 2 - 3, 23)
                self.words.append(Words(spot.adjusted(4, 0, 0, 0), caption, font(12), "muted"))
                self._cell(cell, spot.adjusted(22, 0, 0, 0), font(15, True), LEFT, spot)
        return y + height

    def _prose(self, prose: Prose, x: int, y: int, width: int) -> int:
        for paragraph in filter(None, prose.paragraphs):
            rect = QRect(x + 6, y, width - 12, wrapped_height(paragraph, font(), width - 12))
            self._passage((paragraph,))
            self.words.append(Words(rect, paragraph, font(), "ink", WRAPPED))
            y += rect.height() + 3
        return y


class CompactLayout(BlockLayout):
    """For a panel that is narrow, or short of height."""

    ruled = False

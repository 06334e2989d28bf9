"""Tiles: scores in boxes, in as few rows as their text allows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Cell, Tiles, cell_text
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.fonts import SEMIBOLD
from hero_forge.export.pdf.marks import (
    TICK,
    Box,
    FormField,
    Group,
    Mark,
    RuledLine,
    Strip,
    TextMark,
    text_marks,
    tick_box,
)
from hero_forge.export.pdf.text import LABEL, QUIET, SMALLEST, Fitted, Style, one_line, shrink
from hero_forge.export.pdf.totals import Total

_GAP = 4.0
_PADDING = 2.5
_FIELD_INSET = 3.5
_FOOT = 14.0
_NARROWEST = 24.0
_SMALLEST_VALUE = 9.0


class _Look(NamedTuple):
    caption: Style
    value: Style
    weight: float
    grey: float


_LARGE = _Look(Style(SEMIBOLD, 8), Style(SEMIBOLD, 18), weight=0.9, grey=0)
_SMALL = _Look(QUIET, Style(SEMIBOLD, 12), weight=0.5, grey=0.5)


class TypedScore(Score):
    """A tile's figure has to be a score, so this one carries the field that stands for it."""

    def __init__(self, score: AnyScore, total: Total) -> None:
        super().__init__(score.id, score.label, score.help, str, None)
        self._total = total

    @property
    def shown(self) -> Total:
        return self._total


class _Tile(NamedTuple):
    caption: str
    value: str
    under: str
    ticked: bool


def draw_tiles(block: Tiles, width: float) -> Flow:
    look = _LARGE if block.large else _SMALL
    tiles = [
        _Tile(one_line(caption or figure.label), figure.shown, _words(under), at in block.ticked)
        for at, (figure, caption, under) in enumerate(zip_longest(block.figures, block.captions, block.under))
        if figure
    ]
    across = _across(tiles, look, width)
    strips = [
        _strip(tiles[start : start + across], look, block.foot, width, _GAP if start else 0)
        for start in range(0, len(tiles), across)
    ]

    def rest(start: int) -> Tiles:
        done = start * across
        figures = block.figures[done:]
        captions = block.captions[done:]
        under = block.under[done:]
        return replace(block, figures=figures, captions=captions, under=under)

    return Flow(block.title, width, strips, rest, clearance=_GAP)


def _words(cell: Cell | None) -> str:
    return cell if isinstance(cell, Total) else one_line(cell_text(cell or ""))


def _across(tiles: Sequence[_Tile], look: _Look, width: float) -> int:
    """How many go in a row. Captions may wrap, but no word or value is broken."""
    caption = look.caption._replace(size=SMALLEST)
    value = look.value._replace(size=_SMALLEST_VALUE)
    needs = [_NARROWEST, *(value.width(tile.value) for tile in tiles)]
    needs += [caption.width(word) for tile in tiles for word in f"{tile.caption} {tile.under}".split()]
    most = max(1, int((width + _GAP) // (max(needs) + 2 * _PADDING + _GAP)))
    return ceil(len(tiles) / ceil(len(tiles) / most)) if tiles else 1


def _strip(tiles: Sequence[_Tile], look: _Look, foot: str, width: float, top: float) -> Strip:
    each = lane_width(width, len(tiles), _GAP)
    inner = each - 2 * _PADDING
    captions = [shrink(tile.caption, look.caption, inner) for tile in tiles]
    values = [shrink(tile.value, look.value, inner, _SMALLEST_VALUE) for tile in tiles]
    unders = [shrink(tile.under, QUIET, inner) for tile in tiles]
    wrapped = max(caption.overhang for caption in captions)
    baseline = 12 + wrapped + look.value.size * 0.88
    below = baseline + max(value.overhang for value in values)
    has_under = any(tile.under or isinstance(tile.under, Total) for tile in tiles)
    bottom = below + 5 + (max(under.height for under in unders) if has_under else 0)
    height = bottom + (_FOOT if foot else 0)
    marks: list[Mark] = []
    for place, (caption, value, under) in enumerate(zip(captions, values, unders, strict=True)):
        own = tiles[place]
        figure = own.value if isinstance(own.value, Total) or own.value else Total("", own.caption)
        tile = [
            *text_marks(caption, 0, 10 + (wrapped - caption.overhang) / 2, each, "centre"),
            *_centred(figure, value, baseline, each),
            *_centred(own.under, under, below + 10, each),
            *_foot(foot, bottom, each, own),
            Box(0, 0, each, height, 4, look.weight, look.grey),
        ]
        marks.append(Group(place * (each + _GAP), top, tile))
    return Strip(top + height, marks)


def _centred(words: str, fitted: Fitted, baseline: float, width: float) -> list[Mark]:
    if isinstance(words, Total):
        return [words.field(fitted.style, _FIELD_INSET, baseline, width - 2 * _FIELD_INSET, "centre")]
    return text_marks(fitted, 0, baseline, width, "centre")


def _foot(foot: str, y: float, width: float, tile: _Tile) -> list[Mark]:
    if not foot:
        return []
    if foot == "tick":
        box = tick_box((width - TICK) / 2, y + (_FOOT - TICK) / 2, tile.ticked, f"{tile.caption}: tick")
        return [RuledLine(0, y, width), box]
    return [
        RuledLine(0, y, width),
        TextMark(4, y + 9, foot, LABEL),
        FormField(18, y + 1.5, width - 20, 11, f"{tile.caption} now"),
    ]

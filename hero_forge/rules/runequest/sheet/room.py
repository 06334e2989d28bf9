"""Filling a back with rules, as far as the character's own things leave room.

A sheet does not know its paper, so room is reckoned roughly, in lines of print on US Letter.
"""

from collections.abc import Sequence
from math import ceil

from hero_forge.engine.sheet.blocks import Band, Listing, Prose, cell_text

_BACK = 60  # lines, less the facts at its head and the rulings at its foot
_HEADING, _LABELS, _RULE = 2, 1, 0.25
_LETTERS_OF_A_PAGE = 130
_LETTERS_OF_A_CELL = 72  # of the widest
_LETTERS_OF_A_KIND = 12
_RUNNING = 1.12  # small print has more letters to a line


def rules_that_fit(rules: Sequence[Listing | Prose], taken: float) -> list[Band]:
    """The first are the most wanted. One whose own things need another leaf has room for them all."""
    room = _BACK - taken
    bands = []
    for block in rules:
        if taken > _BACK or lines_of(block) <= room:
            room -= lines_of(block)
            bands.append(Band([[block]]))
    return bands


def lines_of(block: Listing | Prose, share: float = 1) -> float:
    """`share` is of the page's width. Empty lines give way, unless they are all that it has."""
    if isinstance(block, Prose):
        letters = _LETTERS_OF_A_PAGE * share / block.split * (1 if block.style == "ruled" else _RUNNING)
        rows = [ceil(len(paragraph) / letters) for paragraph in block.paragraphs]
    else:
        rows = [_depth([*map(cell_text, line.cells)], block) for line in block.lines]
    rows = rows or [1] * max(block.blank, 1)
    return _head(block) + (sum(rows) + _RULE * len(rows)) / min(block.split, len(rows))


def _head(block: Listing | Prose) -> int:
    if isinstance(block, Prose):
        return 0 if block.style == "aside" else _HEADING
    return _HEADING + _LABELS * any(column.heading for column in block.columns)


def _depth(cells: Sequence[str], listing: Listing) -> int:
    pairs = zip(cells, listing.cell_columns, strict=False)
    return max(
        ceil(len(cell) / (_LETTERS_OF_A_KIND if column.style == "quiet" else _LETTERS_OF_A_CELL))
        for cell, column in pairs
    )

"""A layout of blocks as a screen reader has it: a row for each heading, figure, fact and line."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, pairwise, repeat
from typing import NamedTuple

from PySide6.QtCore import QRect

from hero_forge.engine.sheet.blocks import Column
from hero_forge.ui.sheet.drawing import Drawing, Passage


class Stop(NamedTuple):
    rect: QRect
    text: str
    spot: int | None = None  # the place of its score among the layout's spots


def _caption(caption: str | Column) -> str:
    if isinstance(caption, str):
        return caption
    return f"{caption.group} {caption.heading or caption.told_as}".strip()


def stops(layout: Drawing) -> Iterator[Stop]:
    """A line with several scores is read whole, and then each of them is a stop of its own."""
    end = Passage(len(layout.words), len(layout.spots), (), ())
    for passage, following in pairwise([*layout.passages, end]):
        captions = chain(map(_caption, passage.captions), repeat(""))
        cells = list(zip(captions, passage.cells, strict=False))
        parts = [f"{caption} {shown}".strip() for caption, cell in cells if (shown := layout.text(cell))]
        whole = ", ".join(parts)
        spots = range(passage.spot, following.spot)
        if len(spots) == 1:
            yield Stop(layout.spots[passage.spot].rect, whole, passage.spot)
        elif whole:
            rects = (each.rect for each in layout.words[passage.word : following.word])
            yield Stop(reduce(QRect.united, rects, QRect()), whole)
            name = layout.text(passage.cells[0])
            scores = [(caption, cell) for caption, cell in cells if not isinstance(cell, str)]
            for spot, (caption, score) in zip(spots, scores, strict=False):
                yield Stop(
                    layout.spots[spot].rect, f"{name}, {caption or score.label} {layout.text(score)}", spot
                )

"""Prose: a paragraph to a ruled row, or running text."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.export.daggers import daggered
from hero_forge.export.pdf.flow import Flow, lane_width
from hero_forge.export.pdf.listing import draw_listing
from hero_forge.export.pdf.marks import Strip, TextMark, Upright, text_marks
from hero_forge.export.pdf.text import BODY, HEADING, Fitted, Voiced, fit, one_line, voiced

_RUNNING = BODY._replace(size=8)
_BASELINE = 9.0
_AFTER_PARAGRAPH = 2.5
_KEPT_TOGETHER = 12  # lines of one paragraph; a longer one may break between pages
_BESIDE_RULE = 7.0


def draw_prose(block: Prose, width: float) -> Flow:
    parts = (Voiced(part) for text in block.paragraphs for part in re.split(r"\n\s*\n", voiced(text)))
    paragraphs = [part for part in parts if one_line(part)]
    if block.style == "aside":
        return _aside(block, paragraphs, width)
    if block.style == "running":
        return _running(block, paragraphs, width)
    lines = [Line([paragraph]) for paragraph in paragraphs]
    listing = Listing(
        block.title, [Column()], lines, note=block.note, hint=block.hint, blank=block.blank, fill=block.fill
    )
    return draw_listing(listing, width)


def _pieces(paragraphs: Sequence[str], width: float) -> list[Fitted]:
    fitted = (fit(paragraph, _RUNNING, width) for paragraph in paragraphs)
    return [
        each._replace(lines=each.lines[start : start + _KEPT_TOGETHER])
        for each in fitted
        for start in range(0, len(each.lines), _KEPT_TOGETHER)
    ]


def _rest(block: Prose, pieces: Sequence[Fitted]) -> Prose:
    return replace(block, paragraphs=[piece.text_from(0) for piece in pieces])


def _running(block: Prose, paragraphs: Sequence[str], width: float) -> Flow:
    pieces = _pieces(paragraphs, lane_width(width, block.split))
    strips = [Strip(each.height + _AFTER_PARAGRAPH, text_marks(each, 0, _BASELINE)) for each in pieces]
    return Flow(
        block.title,
        width,
        strips,
        lambda start: _rest(block, pieces[start:]),
        note=block.note,
        hint=block.hint,
        clearance=2,
        lanes=block.split,
    )


def _aside(block: Prose, paragraphs: Sequence[str], width: float) -> Flow:
    """The heading stands at the left, behind a rule."""
    title = daggered(block.title, block.provenance)
    rule = HEADING.width(title) + _BESIDE_RULE
    pieces = _pieces(paragraphs, width - rule - _BESIDE_RULE)
    strips: list[Strip] = []
    for piece in pieces:
        marks = [Upright(rule, 1, piece.height, 0.9, 0), *text_marks(piece, rule + _BESIDE_RULE, _BASELINE)]
        if not strips:
            marks.append(TextMark(0, _BASELINE + min(piece.overhang / 2, 5) + 0.5, title, HEADING))
        strips.append(Strip(piece.height, marks))
    return Flow("", width, strips, lambda start: _rest(block, pieces[start:]), heads_itself=True)

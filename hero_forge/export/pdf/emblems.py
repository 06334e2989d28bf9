"""Emblems: framed drawings side by side, each with its name, its score and a few words."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.sheet.blocks import Column, Line, cell_text
from hero_forge.engine.sheet.emblems import Emblems
from hero_forge.engine.sheet.texts import PENCIL, Pencil
from hero_forge.export.pdf.art import art
from hero_forge.export.pdf.cells import entries
from hero_forge.export.pdf.columns import spans
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.fonts import ITALIC, SEMIBOLD
from hero_forge.export.pdf.listing import draw_listing
from hero_forge.export.pdf.marks import TICK, FormField, Group, Mark, RuledLine, Strip, text_marks, tick_box
from hero_forge.export.pdf.text import GREY, STRONG, Style, one_line, shrink
from hero_forge.export.pdf.totals import Total

_SIZE = 39.0
_GAP = 4.0
_NARROWEST = 86.0
_TALLEST = 2 * _SIZE  # beyond which the words are better off in a plain listing
_SCORE = Style(SEMIBOLD, 17)
_SCORE_WIDTH = 26.0  # three digits
_WORDS = Style(ITALIC, 9.5, GREY)


def draw_emblems(block: Emblems, width: float) -> Flow:
    across = max(1, int((width + _GAP) // (_NARROWEST + _GAP)))
    pairs = [*zip(block.lines, block.drawings, strict=True), *[(Line([PENCIL] * 3), "")] * block.blank]
    strips = [_row(block, pairs[start : start + across], width) for start in range(0, len(pairs), across)]
    if any(strip.height > _TALLEST for strip in strips):
        return draw_listing(block, width)

    def rest(start: int) -> Emblems:
        return replace(block, lines=block.lines[start * across :], drawings=block.drawings[start * across :])

    return Flow(block.title, width, strips, rest, note=block.note, hint=block.hint, clearance=1)


def _row(block: Emblems, pairs: Sequence[tuple[Line, str]], width: float) -> Strip:
    """One with long words borrows room from its neighbours."""
    needs = [_SIZE + _GAP + _need(line) for line, _ in pairs]
    places = spans([Column()] * len(pairs), needs, width, _GAP)
    emblems = [_emblem(block, *pair, place.width) for pair, place in zip(pairs, places, strict=True)]
    marks = [Group(place.x, _GAP, emblem.marks) for place, emblem in zip(places, emblems, strict=True)]
    return Strip(_GAP + max(emblem.height for emblem in emblems), marks)


def _need(line: Line) -> float:
    name, words, _ = (one_line(cell_text(cell)) for cell in line.cells)
    return max(STRONG.width(name), _WORDS.width(words), _SCORE_WIDTH + _GAP + TICK)


def _emblem(block: Emblems, line: Line, drawing: str, width: float) -> Strip:
    left = _SIZE + _GAP
    room = width - left
    name, words, score, _ = entries(block, line)
    label = cell_text(line.cells[0]) or block.title
    above = shrink(name.text, STRONG, room)
    value = shrink(score.text, _SCORE, room - TICK - _GAP)
    below = shrink(words.text, _WORDS, room, least=8)
    baseline = 25.5 + above.overhang
    foot = baseline + 11 + value.overhang
    marks: list[Mark] = [
        *_drawn(block.frame),
        *_drawn(drawing),
        *text_marks(above, left, 8.5),
        *text_marks(value, left, baseline),
        *text_marks(below, left, foot),
    ]
    if isinstance(score.drawn, Total | Pencil):
        marks.append(Total(score.drawn, label).field(_SCORE, left, baseline, _SCORE_WIDTH, "left"))
    for entry, rule in (name, 10.5), (words, foot + 2):
        if entry.drawn is not None:
            marks += [RuledLine(left, rule, room - _GAP), FormField(left, rule - 10, room, 10, label, size=7)]
    taken = value.style.width(value.lines[0]) or _SCORE_WIDTH
    marks.append(tick_box(left + taken + _GAP, baseline - 9, 0 in line.ticked, f"{label}: tick"))
    return Strip(max(_SIZE, foot + below.overhang + 2.5), marks)


def _drawn(name: str) -> list[Mark]:
    drawing = art(name) if name else None
    return drawing.at(0, 0, _SIZE / drawing.height) if drawing else []

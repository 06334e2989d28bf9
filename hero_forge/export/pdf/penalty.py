"""A few tiles, and beside them the box of a standing penalty with its sum to keep in pencil."""

from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.blocks import cell_text
from hero_forge.engine.sheet.penalty_tiles import PenaltyTiles
from hero_forge.export.pdf.flow import Flow
from hero_forge.export.pdf.fonts import SEMIBOLD
from hero_forge.export.pdf.marks import (
    TICK,
    Box,
    FormField,
    Group,
    Mark,
    Strip,
    Upright,
    text_marks,
    tick_box,
)
from hero_forge.export.pdf.text import BLACK, BODY, LABEL, QUIET, STRONG, Style, fit, shrink
from hero_forge.export.pdf.totals import Total

_HEIGHT = 38.0
_TILE = 56.0
_GAP = 4.0
_PADDING = 5.0
_PENALTY = 40.0  # the room for its figure
_TERM = 44.0
_TOTAL = 62.0
_SIGN = 11.0
_VALUE = Style(SEMIBOLD, 15)
_PENCILLED = BODY._replace(size=11)


def draw_penalty(block: PenaltyTiles, width: float) -> Flow:
    marks: list[Mark] = [Group(at * (_TILE + _GAP), 0, _tile(block, at)) for at in range(block.penalty)]
    left = block.penalty * (_TILE + _GAP) + _GAP
    marks.append(Group(left, 0, _penalty(block, width - left)))
    return Flow("", width, [Strip(_HEIGHT + 2, [Group(0, 2, marks)])], lambda _: block)


def _caption(block: PenaltyTiles, at: int) -> str:
    return block.captions[at] if block.captions else block.figures[at].label


def _value(figure: AnyScore, x: float, baseline: float, width: float) -> list[Mark]:
    shown = figure.shown
    if isinstance(shown, Total) or not shown:
        return [Total(shown, figure.label).field(_VALUE, x + 2, baseline, width - 4, "centre")]
    return text_marks(shrink(shown, _VALUE, width), x, baseline, width, "centre")


def _tile(block: PenaltyTiles, at: int) -> list[Mark]:
    inset = TICK + _PADDING
    marks: list[Mark] = [
        Box(0, 0, _TILE, _HEIGHT, 4, grey=0.5),
        *text_marks(shrink(_caption(block, at), QUIET, _TILE), 0, 9.5, _TILE, "centre"),
        *_value(block.figures[at], inset, 24, _TILE - 2 * inset),
        *text_marks(fit(cell_text(block.under[at]), LABEL, _TILE), 0, 33.5, _TILE, "centre"),
    ]
    if at in block.boxes:
        marks.append(tick_box(_TILE - inset + 1, 15.5, block.boxes[at], f"{_caption(block, at)}: tick"))
    return marks


def _penalty(block: PenaltyTiles, width: float) -> list[Mark]:
    *terms, total = block.terms
    start = width - _PADDING - _TOTAL - len(terms) * (_TERM + _SIGN)
    words = _PENALTY + _PADDING
    room = start - words - 2 * _PADDING
    remark = fit(block.remark, LABEL, room)
    marks: list[Mark] = [
        Box(0, 0, width, _HEIGHT, 4, weight=1.3),
        *_value(block.figures[block.penalty], _GAP, 24.5, _PENALTY - _GAP),
        *text_marks(shrink(_caption(block, block.penalty), STRONG, room), words, 13.5),
        *text_marks(remark, words, 23),
        Upright(start - _PADDING - 1, _PADDING, _HEIGHT - 2 * _PADDING),
    ]
    for at, term in enumerate(terms):
        x = start + at * (_TERM + _SIGN)
        sign = fit("+" if at < len(terms) - 1 else "=", BODY, _SIGN)
        marks += [Group(x, _PADDING, _term(*term, _TERM)), *text_marks(sign, x + _TERM, 22, _SIGN, "centre")]
    return [*marks, Group(width - _PADDING - _TOTAL, _PADDING, _term(*total, _TOTAL, is_total=True))]


def _term(caption: str, value: str, width: float, is_total: bool = False) -> list[Mark]:
    """A present value stands at the left, which leaves room for the next."""
    height = _HEIGHT - 2 * _PADDING
    style = LABEL._replace(font=SEMIBOLD, grey=BLACK) if is_total else LABEL
    typed = value if isinstance(value, Total) else ""
    printed = shrink("" if typed else value, _PENCILLED, width / 2)
    taken = 3 + printed.style.width(printed.lines[0])
    return [
        Box(0, 0, width, height, 3, *((0.9, BLACK) if is_total else (0.5, 0.5))),
        *text_marks(fit(caption, style, width), 3, 8),
        *text_marks(printed, 3, 22),
        FormField(taken + 1, 11, width - taken - 4, height - 13, caption, typed, size=11),
    ]

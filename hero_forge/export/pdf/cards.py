"""Spell cards: nine to a page, of a poker card's size on either paper."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import cell_text
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import Circles, Phrase
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import IN_BRIEF, daggered
from hero_forge.export.page_size import PAGE_SIZES, PageSize
from hero_forge.export.pdf.cells import MOST_CIRCLES
from hero_forge.export.pdf.fonts import DISPLAY, ITALIC, SEMIBOLD
from hero_forge.export.pdf.marks import (
    ROW,
    Box,
    FormField,
    Group,
    Mark,
    PathStep,
    RuledLine,
    Sketch,
    Strip,
    TextMark,
    Upright,
    stacked,
    text_marks,
)
from hero_forge.export.pdf.text import (
    BLACK,
    BODY,
    GREY,
    LABEL,
    SMALLEST,
    Style,
    fit,
    one_line,
    shrink,
    voiced,
)
from hero_forge.export.pdf.totals import as_total
from hero_forge.export.print_options import Printing

_MM = 72 / 25.4
_WIDTH, _HEIGHT = 63 * _MM, 88 * _MM
_ACROSS = _DOWN = 3
_CUT_BEYOND = 8.0  # cut lines run this far into the margins
_FRAME = 7.0  # from the cut, which need not be straight
_EDGE = 14.0  # from the cut to the words
_INNER = _WIDTH - 2 * _EDGE
_FOOT = _HEIGHT - _FRAME - 16
_ROUNDEL = 33.0
_CIRCLE, _CIRCLE_STEP, _CIRCLES_ACROSS = 9.0, 12.0, 10
_MOST_HEAD_LINES = 3  # of a name or a kind. The rest runs on below.
_BETWEEN_TERMS = 6.0
_MOST_TERM_LINES = 2  # A longer term is a paragraph.

_NAME = Style(DISPLAY, 15)
_KIND = Style(ITALIC, 9.5, GREY)
_CHANCE = Style(SEMIBOLD, 13)
_TERM = Style(SEMIBOLD, 9)
_OWNER = Style(ITALIC, 8.5, GREY)
_EFFECT_SIZES = (10.5, 9.5, 9, 8.5, 8, 7.5, SMALLEST)
_DIAMOND: list[PathStep] = [("M", (-3.5, 0)), ("L", (0, -2.5)), ("L", (3.5, 0)), ("L", (0, 2.5)), ("Z", ())]


class _Head(NamedTuple):
    strip: Strip
    left_over: list[str]  # what was too long for it


def card_pages(evaluation: Evaluation, printing: Printing) -> list[list[Mark]]:
    """None, unless the character has spells."""
    spells = evaluation.sheet.spells()
    cards = [card for entry in spells for card in _cards(entry, evaluation.name, printing.fillable)]
    each, size = _ACROSS * _DOWN, PAGE_SIZES[printing.page_size]
    return [_page(cards[start : start + each], size) for start in range(0, len(cards), each)]


def with_bare_backs(pages: Sequence[list[Mark]], more_follows: bool) -> list[list[Mark]]:
    """For printing on both sides, so that cutting them out spoils nothing."""
    sides = [side for page in pages for side in (page, [])]
    return sides if more_follows else sides[:-1]


def _page(cards: Sequence[list[Mark]], size: PageSize) -> list[Mark]:
    across, down = min(len(cards), _ACROSS), ceil(len(cards) / _ACROSS)
    wide, tall = across * _WIDTH + 2 * _CUT_BEYOND, down * _HEIGHT + 2 * _CUT_BEYOND
    marks: list[Mark] = [RuledLine(-_CUT_BEYOND, row * _HEIGHT, wide, 0.3) for row in range(down + 1)]
    marks += [Upright(column * _WIDTH, -_CUT_BEYOND, tall, 0.3) for column in range(across + 1)]
    marks += [Group(at % _ACROSS * _WIDTH, at // _ACROSS * _HEIGHT, card) for at, card in enumerate(cards)]
    return [Group((size.width - _ACROSS * _WIDTH) / 2, (size.height - _DOWN * _HEIGHT) / 2, marks)]


def _cards(entry: SpellEntry, owner: str, fillable: bool) -> list[list[Mark]]:
    """As few as will hold it, in the largest type that needs no more."""
    provenance = provenance_of(entry.spell, None if isinstance(entry.chance, str) else entry.chance)
    name = daggered(one_line(entry.name), provenance)
    chance = one_line(cell_text(entry.chance))
    in_roundel = bool(chance) and _CHANCE.width(chance) <= _ROUNDEL
    head = _head(name, entry.kind, _roundel(entry, fillable) if in_roundel else [])
    terms, long_terms = _terms(entry, "" if in_roundel else chance)
    paragraphs = [*head.left_over, *long_terms, entry.spell.worked_effect, entry.remark]
    later_head = _head(name, "continued", []).strip
    top = [*terms, *_uses(entry.uses, entry.name), Strip(4)]
    ways = (_shared_out([*top, *_text(paragraphs, size)], head.strip, later_head) for size in _EFFECT_SIZES)
    faces = min(ways, key=len)
    foot = _foot(one_line(owner), IN_BRIEF if provenance.borrowed else "")
    return [[*face.marks, *_spare_lines(face.height, entry.name), *foot] for face in faces]


def _shared_out(strips: Sequence[Strip], head: Strip, later_head: Strip) -> list[Strip]:
    faces = [[head]]
    used = head.height
    for strip in strips:
        if strip.marks and used + strip.height > _FOOT - 2:
            faces.append([later_head, Strip(4)])
            used = later_head.height + 4
        faces[-1].append(strip)
        used += strip.height
    return [stacked(face) for face in faces]


def _head(name: str, kind: str, roundel: Sequence[Mark]) -> _Head:
    """A shaded band, with the chance in a roundel at its right."""
    room = _INNER - (_ROUNDEL + 2 if roundel else 0)
    whole = shrink(name, _NAME, room, least=11), shrink(one_line(kind), _KIND, room, least=8)
    title, under = (each._replace(lines=each.lines[:_MOST_HEAD_LINES]) for each in whole)
    words = title.height + (under.height if kind else 0)
    height = max(_ROUNDEL, words) + 8
    top = _FRAME + 2 + (height - words) / 2
    marks = [
        Box(_FRAME + 2, _FRAME + 2, _WIDTH - 2 * _FRAME - 4, height, 4, 0.4, 0.9, shaded=True),
        *text_marks(title, _EDGE, top + title.style.size * 0.92, room),
        *text_marks(under, _EDGE, top + title.height + under.style.size * 0.85, room),
        Group(_WIDTH - _EDGE - _ROUNDEL + 1, _FRAME + 2 + (height - _ROUNDEL) / 2, roundel),
    ]
    left_over = ["".join(each.lines[_MOST_HEAD_LINES:]) for each in whole]
    return _Head(Strip(_FRAME + 2 + height, marks), left_over)


def _roundel(entry: SpellEntry, fillable: bool) -> list[Mark]:
    chance, radius = entry.chance, _ROUNDEL / 2
    marks: list[Mark] = [
        Sketch(radius, radius, _circle(radius), fill=1, weight=0.9),
        *text_marks(fit("Cast", LABEL, _ROUNDEL), 0, 11, _ROUNDEL, "centre"),
    ]
    if fillable and isinstance(chance, Score) and (total := as_total(chance)) is not None:
        return [*marks, total.field(_CHANCE, 6, 23, _ROUNDEL - 12, "centre")]
    words = shrink(cell_text(chance), _CHANCE, _ROUNDEL - 7)
    return [*marks, *text_marks(words, 0, 23.5, _ROUNDEL, "centre")]


def _circle(r: float) -> list[PathStep]:
    k = r * 0.5523  # where a cubic's controls make the best quarter of a circle
    quarters = (r, k, k, r, 0, r), (-k, r, -r, k, -r, 0), (-r, -k, -k, -r, 0, -r), (k, -r, r, -k, r, 0)
    return [("M", (r, 0)), *(("C", quarter) for quarter in quarters), ("Z", ())]


def _terms(entry: SpellEntry, chance: str) -> tuple[list[Strip], list[str]]:
    """Rows of captioned values, and as paragraphs any that are too long for one."""
    spell = entry.spell
    rows = (
        {"Cost": entry.cost, "Range": spell.range, "Lasts": spell.duration},
        {"Cast": chance, "To cast": spell.casting_time, "Resisted": spell.resisted},
    )
    strips: list[Strip] = []
    paragraphs: list[str] = []
    for row in rows:
        given = {caption: one_line(value) for caption, value in row.items() if one_line(value)}
        short = {
            caption: value
            for caption, value in given.items()
            if len(shrink(value, _TERM, _INNER / len(given) - _BETWEEN_TERMS).lines) <= _MOST_TERM_LINES
        }
        paragraphs += [Phrase("*{}:* {}", each, given[each]) for each in given if each not in short]
        strips += [_term_row(short)] if short else []
    return strips, paragraphs


def _term_row(terms: dict[str, str]) -> Strip:
    each = _INNER / len(terms)
    values = [shrink(value, _TERM, each - _BETWEEN_TERMS) for value in terms.values()]
    height = 25 + max(value.overhang for value in values)
    marks: list[Mark] = [RuledLine(_EDGE, height, _INNER)]
    for place, (caption, value) in enumerate(zip(terms, values, strict=True)):
        x = _EDGE + place * each
        marks += text_marks(fit(caption, LABEL, each), x, 10, each, "centre")
        marks += text_marks(value, x, 20, each, "centre")
        marks += [Upright(x, 4, height - 8)] if place else []
    return Strip(height, marks)


def _uses(uses: Circles | None, name: str) -> list[Strip]:
    if uses is None or not uses.total:
        return []
    marks: list[Mark] = [TextMark(_EDGE, 12, "Uses", LABEL)]
    if uses.total > MOST_CIRCLES:
        rows = 1
        marks.append(TextMark(_EDGE + 22, 12, f"{uses.total - uses.spent} of {uses.total}", _TERM))
    else:
        rows = ceil(uses.total / _CIRCLES_ACROSS)
        for at in range(uses.total):
            row, column = divmod(at, _CIRCLES_ACROSS)
            x, y = _EDGE + 22 + column * _CIRCLE_STEP, 5 + row * _CIRCLE_STEP
            circle = Box(x, y, _CIRCLE, _CIRCLE, _CIRCLE / 2, tickable=True, crossed=at < uses.spent)
            marks.append(circle._replace(label=f"{name}: use {at + 1}"))
    height = 7 + rows * _CIRCLE_STEP
    return [Strip(height, [*marks, RuledLine(_EDGE, height, _INNER)])]


def _text(paragraphs: Sequence[str], size: float) -> Iterator[Strip]:
    """A strip for each line, so that a card may end after any."""
    style = BODY._replace(size=size)
    for paragraph in filter(one_line, paragraphs):
        fitted = fit(voiced(paragraph), style, _INNER)
        for line in fitted.lines:
            yield Strip(style.leading, text_marks(fitted._replace(lines=(line,)), _EDGE, size, _INNER))
        yield Strip(3)


def _spare_lines(top: float, name: str) -> Iterator[Mark]:
    """What is left is ruled for notes, if that is worth it."""
    count = int((_FOOT - top - 4) // ROW)
    for left in range(count if count > 1 else 0, 0, -1):
        y = _FOOT - left * ROW
        yield FormField(_EDGE, y + 2, _INNER, ROW - 6, f"{name}: notes", size=8, prose=True)
        if left > 1:
            yield RuledLine(_EDGE, y + ROW, _INNER, 0.3, 0.82)


def _foot(owner: str, footnote: str) -> list[Mark]:
    """The frame, and the owner's name under a rule. A name too long for that ends in an ellipsis."""
    room = _INNER - (LABEL.width(footnote) + 4 if footnote else 0)
    name = shrink(owner, _OWNER, room)
    if len(name.lines) > 1:
        name = fit(fit(owner, name.style, room - 8).lines[0].rstrip() + "…", name.style, room)
    arm = _INNER / 2 - 6
    return [
        Box(_FRAME, _FRAME, _WIDTH - 2 * _FRAME, _HEIGHT - 2 * _FRAME, 6, 1.1),
        *(RuledLine(x, _FOOT, arm, 0.5, BLACK) for x in (_EDGE, _WIDTH - _EDGE - arm)),
        Sketch(_WIDTH / 2, _FOOT, _DIAMOND, fill=BLACK, weight=0),
        *text_marks(name, _EDGE, _FOOT + 11, room, "left" if footnote else "centre"),
        *text_marks(fit(footnote, LABEL, _INNER), _EDGE, _FOOT + 11, _INNER, "right"),
    ]

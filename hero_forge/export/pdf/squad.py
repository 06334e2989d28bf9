"""The squad sheet: several characters to a page, each with attacks, spells, armour and wound boxes."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.sheet.blocks import Diagram, Tiles, cell_text
from hero_forge.engine.tables.provenance import FROM_THE_GAME, provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import daggered, footnote
from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.pdf.flow import margin_dagger
from hero_forge.export.pdf.fonts import DISPLAY, ITALIC, REGULAR, SEMIBOLD
from hero_forge.export.pdf.frame import FOOT_MARGIN, MARGIN, footer_strip
from hero_forge.export.pdf.marks import (
    GUTTER,
    NOTHING,
    Box,
    FormField,
    Group,
    Mark,
    RuledLine,
    Strip,
    TextMark,
    stacked,
    text_marks,
)
from hero_forge.export.pdf.text import BLACK, GREY, LABEL, Style, fit, one_line, shrink
from hero_forge.export.print_options import Printing
from hero_forge.export.squad import Fighter, Run, fighter
from hero_forge.export.text.outline import Row, plain, table

SQUAD = "Squad sheet"
_NAME = Style(DISPLAY, 12.5)
_ROLE = Style(ITALIC, 10, GREY)
_PLAIN = Style(REGULAR, 8)
_STRONG = Style(SEMIBOLD, 8)
_LINE = 10.0
_CELL = 11.5
_CAPTION = 34.0
_TITLE = 20.0
_FOOTER_LEAD = 4.0  # of the space above a footer, what the entries may take
_LEAST_GAP = 4.0
_MOST_GAP = 16.0
_TABLED_ATTACKS = 4  # the rest run on, under the table
_MOST_CELLS = 60  # a longer track is a box to write in
_ATTACKS_SHARE = 0.46


def squad_pages(
    squad: Sequence[Evaluation], printing: Printing, progress: Callable[[int], None] | None = None
) -> list[list[Mark]]:
    page_size = PAGE_SIZES[printing.page_size]
    width = page_size.width - 2 * MARGIN
    fighters = [_fighter(evaluation) for evaluation in squad]
    note = footnote(provenance_of(fighters))
    owner = f"Hero Forge · {printing.today.isoformat()}"
    footer = partial(footer_strip, note, width=width, longest_folio=f"{owner} · page 000 of 000")
    bottom = page_size.height - FOOT_MARGIN - footer(owner).height
    room = bottom + _FOOTER_LEAD - MARGIN - _TITLE
    shares: list[list[Strip]] = [[]]
    for number, (evaluation, it) in enumerate(zip(squad, fighters, strict=True), 1):
        for part in _unbroken(_entry(evaluation, it, number, width), room):
            if shares[-1] and sum(each.height + _LEAST_GAP for each in shares[-1]) + part.height > room:
                shares.append([])
            shares[-1].append(part)
        if progress:
            progress(number)
    games = shrink(listed(dict.fromkeys(each.game.about.title for each in squad)), _ROLE, width * 0.8)
    pages: list[list[Mark]] = []
    for number, entries in enumerate(shares, 1):
        gap = min(_MOST_GAP, (room - sum(each.height for each in entries)) / max(len(entries) - 1, 1))
        body = stacked(Strip(each.height + gap, each.marks) for each in entries)
        folio = f"{owner} · page {number} of {len(shares)}"
        title = [TextMark(0, 12, SQUAD, _NAME._replace(size=16)), *text_marks(games, 0, 12, width, "right")]
        parts = (MARGIN, title), (MARGIN + _TITLE, body.marks), (bottom, footer(folio).marks)
        pages.append([Group(MARGIN, y, marks) for y, marks in parts])
    return pages


def _unbroken(strips: Sequence[Strip], room: float) -> list[Strip]:
    """An entry stays in one piece, unless it is taller than a page."""
    parts: list[list[Strip]] = [[]]
    for strip in strips:
        if parts[-1] and sum(each.height for each in parts[-1]) + strip.height > room:
            parts.append([])
        parts[-1].append(strip)
    return [stacked(part) for part in parts]


def _fighter(evaluation: Evaluation) -> Fighter | None:
    try:
        return fighter(evaluation)
    except Waiting:
        return None


def _entry(evaluation: Evaluation, it: Fighter | None, number: int, width: float) -> list[Strip]:
    if it is None:
        note = _paragraph("Draft", Run(["Too little is filled in to fight with."], FROM_THE_GAME), width)
        return [_heading(evaluation, number, "", width), *note]
    left = width * _ATTACKS_SHARE
    right = width - left - GUTTER
    headings, rows = table(it.arms)
    headings = daggered(plain(it.arms.title), it.arms.provenance), *headings[1:]
    tabled = _attacks([headings, *rows[:_TABLED_ATTACKS]], left)
    others = [f"{name} ({', '.join(filter(None, rest))})" for name, *rest in rows[_TABLED_ATTACKS:]]
    attacks = stacked([tabled, *_paragraph("Armour", it.armour, left)])
    wounds = stacked([_gauges(it.gauges, right), _locations(it.body, right) if it.body else NOTHING])
    sides = [Group(0, 0, attacks.marks), Group(left + GUTTER, 1, wounds.marks)]
    return [
        _heading(evaluation, number, it.turn, width),
        _characteristics(it.characteristics, width),
        Strip(max(attacks.height, wounds.height + 1), sides),
        *_paragraph(
            "Also",
            Run(others, provenance_of(it.arms.lines[_TABLED_ATTACKS:])),
            width,
        ),
        *_paragraph("Spells", it.magic, width),
        *_paragraph("Skills", it.skills, width),
    ]


def _heading(evaluation: Evaluation, number: int, turn: str, width: float) -> Strip:
    name = shrink(f"{number}. {one_line(evaluation.name)}", _NAME, width * 0.48, least=9)
    after = max(name.style.width(line.rstrip()) for line in name.lines) + 7
    words = one_line(evaluation.hero.role) + ("" if evaluation.finished else " (draft)")
    role = shrink(words, _ROLE, width * 0.84 - after)
    marks = [
        RuledLine(0, 0, width, 0.8, BLACK),
        *text_marks(name, 0, 12),
        *text_marks(role, after, 12),
        *text_marks(shrink(turn, _STRONG._replace(size=9), width * 0.15), 0, 12, width, "right"),
    ]
    return Strip(15 + max(name.overhang, role.overhang), marks)


def _characteristics(tiles: Tiles, width: float) -> Strip:
    step = min(width / len(tiles.figures), 44)
    captions = tiles.captions or [figure.label for figure in tiles.figures]
    marks: list[Mark] = [margin_dagger(8)] if tiles.provenance.borrowed else []
    for place, (caption, figure) in enumerate(zip(captions, tiles.figures, strict=True)):
        x = place * step
        marks += [
            TextMark(x, 8, caption, LABEL),
            TextMark(x + LABEL.width(caption) + 2.5, 8, figure.shown, _STRONG),
        ]
    return Strip(_LINE + 1, marks)


def _attacks(rows: Sequence[Row], width: float) -> Strip:
    _, *widths = (max(map(_STRONG.width, cells)) + 9 for cells in zip(*rows, strict=True))
    widths = [each * min(1, 0.7 * width / sum(widths)) for each in widths]
    widths.insert(0, width - sum(widths))
    lines = []
    for number, row in enumerate(rows):
        marks: list[Mark] = []
        x = overhang = 0.0
        for place, (cell, wide) in enumerate(zip(row, widths, strict=True)):
            text = shrink(cell, LABEL if not number else _STRONG if place else _PLAIN, wide)
            marks += text_marks(text, x, 7.5, wide, "right" if place else "left")
            x += wide
            overhang = max(overhang, text.overhang)
        lines.append(Strip(_LINE + overhang, [*marks, RuledLine(0, _LINE + overhang, width)]))
    return stacked(lines)


def _paragraph(caption: str, run: Run, width: float) -> list[Strip]:
    if not run.items:
        return []
    text = fit(one_line(", ".join(run.items)), _PLAIN, width - _CAPTION, least=7.3)
    first, *rest = (text_marks(text._replace(lines=(line,)), _CAPTION, 8) for line in text.lines)
    return [
        Strip(_LINE, marks)
        for marks in ([TextMark(0, 8, daggered(caption, run.provenance), LABEL), *first], *rest)
    ]


def _gauges(gauges: Sequence[Gauge], width: float) -> Strip:
    """The first is a track to cross off, if it runs down from a maximum. The others are boxes to write in."""
    first, *rest = gauges
    if first.maximum and 0 < first.maximum <= _MOST_CELLS:
        return stacked([_track(first, first.maximum, width), _counters(rest, width)])
    return _counters(gauges, width)


def _track(gauge: Gauge, maximum: int, width: float) -> Strip:
    label = shrink(gauge.label, LABEL, width / 3)
    start = label.style.width(label.lines[0].rstrip()) + 4
    across = int((width - start) // _CELL)
    marks = text_marks(label, 0, 8)
    for place, value in enumerate(range(maximum, 0, -1)):
        x, y = start + place % across * _CELL, place // across * _CELL
        marks.append(Box(x, y, _CELL - 1, _CELL - 1, 1.5, shaded=value > gauge.current, tickable=True))
        marks += text_marks(fit(str(value), LABEL, _CELL), x, y + 7.7, _CELL - 1, "centre")
    height = ceil(maximum / across) * _CELL + 1
    if gauge.note:
        note = shrink(gauge.note, LABEL, width - start)
        used = start + maximum * _CELL + 3
        beside = used + LABEL.width(gauge.note) <= width
        marks += text_marks(note, used, 8) if beside else text_marks(note, start, height + 5.5)
        height += 0 if beside else note.height
    return Strip(height, marks)


def _counters(gauges: Sequence[Gauge], width: float) -> Strip:
    marks: list[Mark] = []
    x = y = 0.0
    for gauge in gauges:
        label = one_line(gauge.label)
        value = str(gauge.current) if gauge.current or gauge.maximum else ""
        box = LABEL.width(label) + _STRONG.width(value) + 5
        if x and x + box + 17 > width:
            x, y = 0, y + _CELL + 1
        marks += [
            TextMark(x, y + 8, label, LABEL),
            TextMark(x + LABEL.width(label) + 2.5, y + 8, value, _STRONG),
            Box(x + box, y, 17, _CELL - 1, 1.5),
            FormField(x + box, y, 17, _CELL - 1, label, size=7),
        ]
        x += box + 22
    return Strip(y + _CELL + 1 if gauges else 0, marks)


def _locations(body: Diagram, width: float) -> Strip:
    """Each shows the roll that hits it in melee, its armour and its hit points, over room for wounds."""
    step = width / len(body.locations)
    height = 35.0
    marks: list[Mark] = []
    for place, location in enumerate(body.locations):
        x = place * step
        wide = step - 1.5
        armour = cell_text(location.armour)
        figures = armour if location.left is None else f"{armour}/{location.left}"
        rolls = location.rolls.partition(" ")[0]
        marks += [
            Box(x, 0, wide, height, 2),
            FormField(x, 17, wide, height - 17, location.name, size=7),
            *text_marks(shrink(location.name, LABEL, wide), x, 7.5, wide, "centre"),
            *text_marks(fit(figures, _STRONG, wide, least=7), x, 16, wide, "centre"),
            *text_marks(fit(rolls, LABEL, wide), x, height - 2, wide, "centre"),
        ]
    key = "Armour/hit points left, and the roll to hit" if body.locations[0].left is not None else body.note
    return Strip(
        height + 8,
        [*marks, *text_marks(shrink(daggered(cell_text(key), body.provenance), LABEL, width), 0, height + 7)],
    )

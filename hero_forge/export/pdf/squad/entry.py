"""One character's part of the squad sheet."""

from collections.abc import Sequence

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fight.wielded import SHOTS, WEAR
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import daggered
from hero_forge.export.fighter import RANGE, Fighter, Figure, Run, arm_table, in_a_row, turn_words
from hero_forge.export.pdf.direction import rightwards
from hero_forge.export.pdf.flow import margin_dagger
from hero_forge.export.pdf.marks import (
    GUTTER,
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
from hero_forge.export.pdf.squad.health import health
from hero_forge.export.pdf.squad.styles import NAME, PLAIN, ROLE, STRONG
from hero_forge.export.pdf.text import BLACK, LABEL, Style, fit, one_line, shrink, voiced
from hero_forge.export.stamp import stamped

_LINE = 9.6
_CAPTION = 37.0
_BADGE = 20.0  # the room for one
_HEALTH = 252.0  # its width
_MOST_STRETCH = 1.35  # of a column beyond its words
_TALLY = 14.0  # the box beside a count of shots


def entry(
    evaluation: Evaluation, it: Fighter | None, name: str, width: float, badge: Sequence[Mark] = ()
) -> list[Strip]:
    if it is None:
        note = _paragraph("Draft", Run("Too little is filled in to fight with."), width)
        return [_heading(evaluation, name, badge, "", width), *note]
    left = width - _HEALTH - GUTTER
    arms = _weapons(it, left) + _paragraph("No skill", Run(rightwards(", ".join(it.unskilled))), left)
    armour = [] if it.targets else _paragraph("Armour", Run(it.armour.words, it.armour.basis), _HEALTH)
    gauges = [each for each in it.gauges if not each.id.startswith((SHOTS, WEAR))]  # the weapons have those
    right = stacked([health(gauges, it.targets, _HEALTH), *armour])
    wounds = it.wounds if it.gauges[0].maximum is None else []  # or else the track has them
    above = [each.score for each in it.characteristics]
    secrets = [each for each in it.secrets if each.score not in above]
    return [
        _heading(evaluation, name, badge, turn_words(it.turn), width),
        *_figures(it.characteristics, it.figures, width),
        *_side_by_side(arms, right, left + GUTTER),
        *_paragraph("State", Run(it.stands.trouble), width),
        *_paragraph("Wounds", Run(", ".join(wounds)), width),
        *_paragraph("Magic", it.magic, width),
        *(line for name, group in it.others.items() for line in _paragraph(name, in_a_row(group), width)),
        *_paragraph("Skills", in_a_row(secrets + it.skills), width),
        *_paragraph("Note", Run(rightwards(it.note)), width),
    ]


def _side_by_side(rows: Sequence[Strip], right: Strip, x: float) -> list[Strip]:
    """The rows that reach below the right half are free to go on to another page."""
    count = 0
    while count < len(rows) and sum(row.height for row in rows[:count]) <= right.height:
        count += 1
    beside = stacked(rows[:count])
    top = Strip(max(beside.height, right.height + 1), [*beside.marks, Group(x, 1, right.marks)])
    return [top, *rows[count:]]


def _heading(evaluation: Evaluation, who: str, badge: Sequence[Mark], turn: str, width: float) -> Strip:
    start = _BADGE if badge else 0
    name = shrink(rightwards(one_line(who)), NAME, width * 0.48, least=9)
    after = start + max(name.style.width(line.rstrip()) for line in name.lines) + 7
    acts = fit(voiced(turn), STRONG._replace(size=9), width * 0.26)
    room = width - after - max(map(acts.style.width, acts.lines)) - 7
    what = "" if evaluation.hero.role == evaluation.name else one_line(evaluation.hero.role)
    role = shrink(stamped(what, evaluation).strip(), ROLE, room)
    marks = [
        RuledLine(0, 0, width, 0.8, BLACK),
        *badge,
        *text_marks(name, start, 12),
        *text_marks(role, after, 12),
        *text_marks(acts, 0, 12, width, "right"),
    ]
    return Strip((17 if badge else 15) + max(name.overhang, role.overhang, acts.overhang), marks)


def _figures(characteristics: Sequence[Figure], others: Sequence[Figure], width: float) -> list[Strip]:
    """The characteristics start at the left, and the others end at the right."""
    figures = [
        *characteristics,
        *(each._replace(label=daggered(each.label, each.provenance)) for each in others),
    ]
    needs = [LABEL.width(each.label) + 2 + STRONG.width(each.shown) for each in figures]
    spare = width - sum(needs)
    gap = max(4, min(spare / len(figures), 11))
    marks: list[Mark] = [margin_dagger(8)] if provenance_of(characteristics).borrowed else []
    strips = []
    x = 0.0
    for place, (figure, need) in enumerate(zip(figures, needs, strict=True)):
        if place == len(characteristics):
            x += max(0, spare - gap * (len(figures) - 1))
        if x + need > width + 0.1:
            strips.append(Strip(_LINE, marks))
            marks, x = [], 0
        marks += [
            TextMark(x, 8, figure.label, LABEL),
            TextMark(x + LABEL.width(figure.label) + 2, 8, figure.shown, STRONG),
        ]
        x += need + gap
    return [*strips, Strip(_LINE + 1.5, marks)]


def _weapons(it: Fighter, width: float) -> list[Strip]:
    """The count of shots comes last, and has a box beside it."""
    table = arm_table(it.headings, it.arms)
    if not table:
        return []
    tally = _TALLY + 2 if any(arm.shots for arm in it.arms) else 0
    styles = [PLAIN._replace(size=LABEL.size) if heading == RANGE else STRONG for heading in table]
    needs = [
        max(LABEL.width(heading), *map(style.width, cells)) + 5
        for (heading, cells), style in zip(table.items(), styles, strict=True)
    ]
    names = min(max(PLAIN.width(one_line(arm.name)) for arm in it.arms), width * 0.4)
    room = width - tally
    share = min(_MOST_STRETCH, max((room - names) / sum(needs), min(1, room * 0.8 / sum(needs))))
    widths = [room - share * sum(needs), *(share * need for need in needs)]
    headings = [daggered("Weapons", provenance_of(it.arms)), *table]
    strips = [_row(headings, [LABEL] * len(headings), [*widths[:-1], widths[-1] + tally], width)]
    for arm, *cells in zip(it.arms, *table.values(), strict=True):
        row = _row([arm.name, *cells], [PLAIN, *styles], widths, width)
        place = width - _TALLY, 1, _TALLY, _LINE - 2
        box: list[Mark] = [Box(*place, 1.5), FormField(*place, f"{one_line(arm.name)} shots", size=7)]
        strips.append(Strip(row.height, [*row.marks, *(box if arm.shots else [])]))
    return strips


def _row(cells: Sequence[str], styles: Sequence[Style], widths: Sequence[float], width: float) -> Strip:
    marks: list[Mark] = []
    x = overhang = 0.0
    for place, (cell, style, wide) in enumerate(zip(cells, styles, widths, strict=True)):
        text = shrink(cell, style, wide - (1.5 if place else 0))
        marks += text_marks(text, x, 7.2, wide, "right" if place else "left")
        x += wide
        overhang = max(overhang, text.overhang)
    return Strip(_LINE + overhang, [*marks, RuledLine(0, _LINE + overhang, width)])


def _paragraph(caption: str, run: Run, width: float) -> list[Strip]:
    if not run.words:
        return []
    text = fit(one_line(voiced(run.words)), PLAIN, width - _CAPTION, least=7.3)
    first, *rest = (text_marks(text._replace(lines=(line,)), _CAPTION, 8) for line in text.lines)
    label = TextMark(0, 8, daggered(caption, provenance_of(run.basis)), LABEL)
    return [Strip(_LINE, marks) for marks in ([label, *first], *rest)]

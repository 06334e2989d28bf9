"""The right half of an entry: what is crossed off, and where a blow lands."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from hero_forge.engine.play.fighting import Target
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import written
from hero_forge.export.daggers import DAGGER
from hero_forge.export.fighter import has_few_parts
from hero_forge.export.pdf.marks import NOTHING, Box, FormField, Mark, Strip, TextMark, stacked, text_marks
from hero_forge.export.pdf.squad.styles import STRONG
from hero_forge.export.pdf.text import BLACK, LABEL, fit, one_line, shrink

_CELL = 11.5
_MOST_CELLS = 60  # a longer track is a box to write in
_COUNTER = 17.0
_BOX_HEIGHT = 37.0
_BOX_GAP = 1.5
_INSET = 1.5  # between a box and its words
_LANES = 3
_MOST_LANE_GAP = 24.0
_SMALL_LINE = 8.0
_SMALL = LABEL._replace(grey=BLACK)
_SMALL_STRONG = STRONG._replace(size=LABEL.size)


def health(gauges: Sequence[Gauge], targets: Sequence[Target], width: float) -> Strip:
    return stacked([_gauges(gauges, width), _targets(targets, width) if targets else NOTHING])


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
    if gauge.current < 0 or gauge.current > maximum:  # off the track
        gauge = replace(gauge, note=" · ".join(filter(None, [f"now {written(gauge.current)}", gauge.note])))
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
        label = shrink(one_line(gauge.label), LABEL, width / 2)
        after = max(LABEL.width(line.rstrip()) for line in label.lines) + 2.5
        value = written(gauge.current) if gauge.current or gauge.maximum else ""
        box = after + STRONG.width(value) + 2.5
        end = box + _COUNTER + (LABEL.width(gauge.note) + 2.5 if gauge.note else 0)
        if x and x + end > width:
            x, y = 0, y + _CELL + 1
        marks += text_marks(label, x, y + 8)
        y += label.overhang
        marks += [
            TextMark(x + after, y + 8, value, STRONG),
            Box(x + box, y, _COUNTER, _CELL - 1, 1.5),
            FormField(x + box, y, _COUNTER, _CELL - 1, one_line(gauge.label), size=7),
            TextMark(x + box + _COUNTER + 2.5, y + 8, gauge.note, LABEL),
        ]
        x += end + 5
    return Strip(y + _CELL + 1 if gauges else 0, marks)


def _targets(targets: Sequence[Target], width: float) -> Strip:
    drawn = _boxes(targets, width) if has_few_parts(targets) else _lanes(targets, width)
    borrowed = provenance_of([each.basis for each in targets]).borrowed
    return Strip(drawn.height, [*drawn.marks, *([TextMark(-4, 7, DAGGER, LABEL)] if borrowed else [])])


def _least_width(target: Target) -> float:
    words = max(map(LABEL.width, target.name.split()), default=0) + _INSET
    return max(words, _SMALL_STRONG.width(target.figures) + 2 * _INSET)


def _box_widths(targets: Sequence[Target], width: float) -> list[float]:
    """Equal, unless that would break a word such as Hindquarters, or cramp a location's figures."""
    equal = width / len(targets) - _BOX_GAP
    needs = [max(equal, _least_width(target)) for target in targets]
    others = needs.count(equal)
    rest = equal - (sum(needs) - equal * len(targets)) / max(others, 1)
    if not others or rest < equal * 0.75:
        return [equal] * len(targets)
    return [rest if need == equal else need + 0.01 for need in needs]


def _boxes(targets: Sequence[Target], width: float) -> Strip:
    """Side by side, each with room for wounds."""
    widths = _box_widths(targets, width)
    names = [shrink(target.name, LABEL, wide) for target, wide in zip(targets, widths, strict=True)]
    figures = [
        shrink(target.figures, STRONG, wide - 2 * _INSET)
        for target, wide in zip(targets, widths, strict=True)
    ]
    missiles = any(target.missile not in ("", target.melee) for target in targets)
    under_name = max(each.overhang for each in names)
    drop = under_name + max(each.overhang for each in figures)
    height = _BOX_HEIGHT + drop
    marks: list[Mark] = []
    for place, (target, wide) in enumerate(zip(targets, widths, strict=True)):
        x = sum(widths[:place]) + place * _BOX_GAP
        marks += [
            *text_marks(names[place], x, 6.5, wide, "centre"),
            Box(x, 8.5 + under_name, wide, 20 + drop - under_name, 2),
            *text_marks(figures[place], x, 16 + under_name, wide, "centre"),
            FormField(x, 17.5 + drop, wide, 11, target.name, size=7),
            *text_marks(fit(target.melee, _SMALL, wide), x, height - 2, wide, "centre"),
        ]
        if missiles and target.missile:
            marks += text_marks(fit(f"({target.missile})", LABEL, wide), x, height + 5.3, wide, "centre")
    return Strip(height + (7 if missiles else 1), marks)


def _lanes(targets: Sequence[Target], width: float) -> Strip:
    """In as many lanes as fit, each as wide as its words."""
    for count in range(_LANES, 0, -1):
        depth = ceil(len(targets) / count)
        lanes = [targets[start : start + depth] for start in range(0, len(targets), depth)]
        widths = [_lane_widths(lane) for lane in lanes]
        spare = width - sum(map(sum, widths))
        if spare >= 4 * (count - 1):
            break
    gap = min(spare / max(len(lanes) - 1, 1), _MOST_LANE_GAP)
    marks: list[Mark] = []
    x = 0.0
    for lane, (rolls, rest) in zip(lanes, widths, strict=True):
        for row, target in enumerate(lane):
            y = 7 + row * _SMALL_LINE
            figures = target.figures
            marks += [
                TextMark(x + rolls - 2 - LABEL.width(target.melee), y, target.melee, LABEL),
                TextMark(x + rolls, y, one_line(target.name), _SMALL),
                TextMark(x + rolls + rest - _SMALL_STRONG.width(figures), y, figures, _SMALL_STRONG),
            ]
        x += rolls + rest + gap
    return Strip(depth * _SMALL_LINE + 1, marks)


def _lane_widths(lane: Sequence[Target]) -> tuple[float, float]:
    """Of the rolls, and of the rest."""
    return (
        max(LABEL.width(each.melee) for each in lane) + 2,
        max(_SMALL.width(one_line(each.name)) + _SMALL_STRONG.width(each.figures) for each in lane) + 3,
    )

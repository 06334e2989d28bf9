"""The order of action, with a box for each fighter in each of the coming rounds."""

from collections.abc import Sequence

from hero_forge.engine.sheet.badge_shapes import BADGE_SHAPES
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import daggered
from hero_forge.export.fight_sheet import Entrant
from hero_forge.export.fighter import Fighter
from hero_forge.export.pdf.fonts import SEMIBOLD
from hero_forge.export.pdf.marks import TICK, Mark, RuledLine, Sketch, Strip, TextMark, text_marks, tick_box
from hero_forge.export.pdf.squad.styles import PLAIN, STRONG
from hero_forge.export.pdf.text import BLACK, BODY, GREY, HEADING, LABEL, Style, fit, one_line, shrink
from hero_forge.gamemaster.standing import level

_ROUNDS = 10
_ROUND = 14.0  # the width of one
_ROW = 16.5
_BASELINE = 11.2
_BADGE = Style(SEMIBOLD, 7.5)
_RADIUS = 7.0
_FIRST_SIDES_GREY = 0.85
_NAME, _ACTS, _HEALTH, _CONDITION = 20.0, 142.0, 196.0, 256.0  # where each column starts
_GAP = 5.0


def badge(entrant: Entrant, middle: float) -> list[Mark]:
    """At the left edge. `middle` is the height of its centre."""
    corners = [(x * _RADIUS, y * _RADIUS) for x, y in BADGE_SHAPES[entrant.side % len(BADGE_SHAPES)]]
    steps = [("L" if at else "M", corner) for at, corner in enumerate(corners)]
    outline = Sketch(_RADIUS, middle, [*steps, ("Z", ())], None if entrant.side else _FIRST_SIDES_GREY)
    return [outline, TextMark(_RADIUS - _BADGE.width(entrant.badge) / 2, middle + 2.4, entrant.badge, _BADGE)]


def order_heading(fighters: Sequence[Fighter], round: int, width: float) -> Strip:
    title = daggered("Order of action", provenance_of([it.turn.basis for it in fighters]))
    gauges = {it.gauges[0].label for it in fighters}
    health = gauges.pop() if len(gauges) == 1 else ""
    boxes = width - _ROUNDS * _ROUND
    marks: list[Mark] = [
        TextMark(0, 11, title, HEADING),
        TextMark(_ACTS, 11, "Acts", LABEL),
        TextMark(
            _HEALTH, 11, health if 0 < LABEL.width(health) < _CONDITION - _HEALTH - _GAP else "Health", LABEL
        ),
        TextMark(_CONDITION, 11, "Conditions", LABEL),
        TextMark(boxes - LABEL.width("Round") - 2, 11, "Round", LABEL),
        RuledLine(0, 15, width, 0.9, BLACK),
    ]
    for at in range(_ROUNDS):
        number = fit(str(round + at), _BADGE, width)
        marks += text_marks(number, boxes + at * _ROUND, 11, _ROUND, "centre")
    return Strip(15, marks)


def order_row(entrant: Entrant, it: Fighter | None, round: int, width: float) -> Strip:
    boxes = width - _ROUNDS * _ROUND
    name = BODY._replace(grey=GREY) if entrant.fallen else BODY._replace(font=SEMIBOLD)
    cells = (
        (_NAME, _ACTS, entrant.name, name),
        (_ACTS, _HEALTH, "Fallen" if entrant.fallen else entrant.acts or "Draft", PLAIN),
        (_HEALTH, _CONDITION, level(it and it.gauges[0]).replace("-", "−"), STRONG),
        (_CONDITION, boxes, entrant.conditions, PLAIN),
    )
    marks, height = badge(entrant, _ROW / 2), _ROW
    for left, right, words, style in cells:
        text = shrink(one_line(words), style, right - left - _GAP)
        marks += text_marks(text, left, _BASELINE)
        height = max(height, _ROW + text.overhang)
    for at in range(_ROUNDS):
        x, label = boxes + at * _ROUND + (_ROUND - TICK) / 2, f"{one_line(entrant.name)}, round {round + at}"
        marks.append(tick_box(x, (_ROW - TICK) / 2, entrant.has_acted and not at, label))
    return Strip(height, [*marks, RuledLine(0, height, width)])

"""One character's pages: the sheet's bands between a title and a footer."""

from collections.abc import Collection

from hero_forge.engine.evaluation import Evaluation
from hero_forge.export.paper import PaperSize
from hero_forge.export.pdf.fonts import DISPLAY, ITALIC, SEMIBOLD
from hero_forge.export.pdf.marks import GUTTER, Box, Group, Mark, Strip, Text, written
from hero_forge.export.pdf.pages import paginate
from hero_forge.export.pdf.rulings import rulings
from hero_forge.export.pdf.text import GREY, LABEL, QUIET, Style, fit, one_line, shrink

MARGIN = 34.0
_FOOT_MARGIN = 27.0

_NAME = Style(DISPLAY, 27)
_LATER_NAME = Style(DISPLAY, 16)
_SUBTITLE = Style(ITALIC, 11.5, GREY)
_GAME = Style(DISPLAY, 13)
_DRAFT = Style(SEMIBOLD, 9)


def character_pages(evaluation: Evaluation, paper: PaperSize, extras: Collection[str]) -> list[list[Mark]]:
    width = paper.width - 2 * MARGIN
    title, later_title = _title(evaluation, width), _later_title(evaluation, width)
    bottom = paper.height - _FOOT_MARGIN - _footer(evaluation, width, 1, 1).height
    *sides, last = evaluation.sheet.pages or [()]
    sides.append([*last, *rulings(evaluation)])
    sides += [bands() for id, bands in evaluation.sheet.extras.items() if id in extras]
    room = bottom - MARGIN
    bodies = list(paginate(sides, width, room - title.height, room - later_title.height)) or [[]]
    pages: list[list[Mark]] = []
    for number, body in enumerate(bodies, 1):
        head = title if number == 1 else later_title
        footer = _footer(evaluation, width, number, len(bodies))
        parts = ((MARGIN, head.marks), (MARGIN + head.height, body), (bottom, footer.marks))
        pages.append([Group(MARGIN, y, marks) for y, marks in parts])
    return pages


def _title(evaluation: Evaluation, width: float) -> Strip:
    game = shrink(evaluation.game.about.title, _GAME, width / 3)
    kind = fit("Character sheet", QUIET, width)
    under = 36 + game.overhang
    beside = width - QUIET.width(kind.lines[0]) - 6
    draft, draft_width = _draft(evaluation, beside, under)
    left = width - GUTTER - max(game.style.width(game.lines[0].rstrip()), width - beside + draft_width)
    name = shrink(one_line(evaluation.name), _NAME, left, least=15)
    subtitle = shrink(one_line(evaluation.sheet.subtitle), _SUBTITLE, left, least=9.5)
    marks = [
        *written(name, 0, 21),
        *written(subtitle, 0, 37.5 + name.overhang),
        *written(game, 0, 20, width, "right"),
        *written(kind, 0, under, width, "right"),
        *draft,
    ]
    return Strip(46 + max(name.overhang + subtitle.overhang, game.overhang), marks)


def _later_title(evaluation: Evaluation, width: float) -> Strip:
    game = shrink(evaluation.game.about.title, _GAME._replace(size=11.5), width / 3)
    beside = width - game.style.width(game.lines[0].rstrip()) - 8
    draft, draft_width = _draft(evaluation, beside, 12.5)
    name = shrink(one_line(evaluation.name), _LATER_NAME, beside - draft_width - GUTTER, least=11)
    marks = [*written(name, 0, 13), *written(game, 0, 13, width, "right"), *draft]
    return Strip(26 + max(name.overhang, game.overhang), marks)


def _draft(evaluation: Evaluation, right: float, baseline: float) -> tuple[list[Mark], float]:
    """The stamp of an unfinished character, and its width."""
    if evaluation.finished:
        return [], 0
    width = _DRAFT.width("Draft") + 12
    x = right - width
    return [Box(x, baseline - 9.5, width, 13, 3, weight=1.1), Text(x + 6, baseline, "Draft", _DRAFT)], width


def _footer(evaluation: Evaluation, width: float, number: int, total: int) -> Strip:
    """Its height is the same on every page."""
    name = one_line(evaluation.name)
    # A long name is at the top of every page already.
    owner = f"{name} · Hero Forge" if LABEL.width(name) < width / 5 else "Hero Forge"
    note = fit(evaluation.sheet.footnote, LABEL, width - GUTTER - LABEL.width(f"{owner} · page 000 of 000"))
    folio = fit(f"{owner} · page {number} of {total}", LABEL, width)
    marks = [*written(note, 0, 19), *written(folio, 0, 19 + note.overhang, width, "right")]
    return Strip(21 + note.overhang, marks)

"""The head of each page: the name, the game and its ornament."""

from hero_forge.engine.about import About
from hero_forge.engine.evaluation import Evaluation
from hero_forge.export.pdf.fonts import DISPLAY, ITALIC, SEMIBOLD
from hero_forge.export.pdf.marks import GUTTER, Box, FormField, Mark, RuledLine, Strip, TextMark, text_marks
from hero_forge.export.pdf.ornament import Ornament
from hero_forge.export.pdf.text import GREY, LABEL, QUIET, Style, fit, one_line, shrink
from hero_forge.export.print_options import Printing
from hero_forge.export.stamp import stamp

NAME = Style(DISPLAY, 27)
_LATER_NAME = Style(DISPLAY, 16)
_SUBTITLE = Style(ITALIC, 11.5, GREY)
_GAME = Style(DISPLAY, 13)
_STAMP = Style(SEMIBOLD, 9)

_HEIGHT = 55.0
_UNDER_BAND = 4.0
_GAP = 8.0
_NAME_LINE = 320.0
_LEAST_SUBTITLE = 9.5


def printed_name(evaluation: Evaluation, printing: Printing) -> str:
    return "" if printing.blank else one_line(evaluation.name)


def front_title(evaluation: Evaluation, printing: Printing, width: float) -> Strip:
    """The frame for arms gives way to a portrait, and to words that would have to wrap."""
    character = evaluation.character
    if (arms := Ornament(evaluation.game.about.id).arms) and not (character.portrait or character.creature):
        x = width - arms.width
        title = _title(evaluation, printing, x - _GAP)
        if title.height == _HEIGHT:
            caption = text_marks(fit("Arms", LABEL, arms.width), x, arms.height * 0.77, arms.width, "centre")
            return Strip(_HEIGHT, [*title.marks, *arms.at(x, 0), *caption])
    return _title(evaluation, printing, width)


def later_title(evaluation: Evaluation, printing: Printing, width: float) -> Strip:
    game = shrink(evaluation.game.about.title, _GAME._replace(size=11.5), width / 3)
    beside = width - game.style.width(game.lines[0].rstrip()) - _GAP
    stamped, stamp_width = _stamp(_stamp_words(evaluation, printing), beside, 12.5)
    name = shrink(printed_name(evaluation, printing), _LATER_NAME, beside - stamp_width - GUTTER, least=11)
    marks = [*text_marks(name, 0, 13), *text_marks(game, 0, 13, width, "right"), *stamped]
    marks += _name_line(printing.blank, 13, beside - GUTTER, 11)
    used = _NAME_LINE if printing.blank else max(map(name.style.width, name.lines))
    right = beside - stamp_width - _GAP if stamped else beside
    marks += Ornament(evaluation.game.about.id).echo(used + _GAP, right, 13)
    return Strip(26 + max(name.overhang, game.overhang), marks)


def _title(evaluation: Evaluation, printing: Printing, width: float) -> Strip:
    who = printed_name(evaluation, printing)
    what = "" if printing.blank else one_line(evaluation.sheet.subtitle)
    stamped = _stamp_words(evaluation, printing)
    paper = "Creature sheet" if evaluation.character.creature else "Character sheet"
    return ornate_title(evaluation.game.about, who, what, paper, width, stamped, printing.blank)


def ornate_title(
    about: About, who: str, what: str, paper: str, width: float, stamp_words: str = "", blank: bool = False
) -> Strip:
    """`paper` says what kind of sheet it heads."""
    ornament = Ornament(about.id)
    game = shrink(about.title, _GAME, width / 3)
    kind = fit(paper, QUIET, width)
    under = 35 + game.overhang
    beside = width - QUIET.width(kind.lines[0]) - 6
    stamped, stamp_width = _stamp(stamp_words, beside, under)
    right = width - max(game.style.width(game.lines[0].rstrip()), width - beside + stamp_width)
    # A name takes the motif's place before it shrinks, and a subtitle before it wraps.
    needed = max(NAME.width(who), _SUBTITLE._replace(size=_LEAST_SUBTITLE).width(what))
    motif = ornament.motif_left(width, right - _GAP)
    has_motif = ornament.motif_width > 0 and needed <= motif - _GAP
    room = motif - _GAP if has_motif else right - GUTTER
    name = shrink(who, NAME, room, least=15)
    subtitle = shrink(what, _SUBTITLE, room, least=_LEAST_SUBTITLE)
    height = _HEIGHT + max(name.overhang + subtitle.overhang, game.overhang)
    marks = [
        *text_marks(name, 0, 21),
        *text_marks(subtitle, 0, 37.5 + name.overhang),
        *text_marks(game, 0, 20, width, "right"),
        *text_marks(kind, 0, under, width, "right"),
        *stamped,
        *_name_line(blank, 28, room, 18),
        *ornament.marks(width, height - _UNDER_BAND, motif if has_motif else None),
    ]
    return Strip(height, marks)


def _name_line(blank: bool, baseline: float, width: float, size: int) -> list[Mark]:
    """On a blank sheet, where the name goes."""
    if not blank:
        return []
    width = min(width, _NAME_LINE)
    return [
        FormField(0, baseline - size - 4, width, size + 3, "Name", size=size),
        RuledLine(0, baseline, width),
        TextMark(0, baseline + 8.5, "Name", LABEL),
    ]


def _stamp_words(evaluation: Evaluation, printing: Printing) -> str:
    return "" if printing.blank else one_line(stamp(evaluation))


def _stamp(words: str, right: float, baseline: float) -> tuple[list[Mark], float]:
    """The stamp of an unfinished, dead or retired character, and its width."""
    if not words:
        return [], 0
    width = _STAMP.width(words) + 12
    x = right - width
    return [
        Box(x, baseline - 9.5, width, 13, 3, weight=1.1),
        TextMark(x + 6, baseline, words, _STAMP),
    ], width

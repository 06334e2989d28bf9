"""Sharing a fight out among pages."""

from collections.abc import Callable, Iterator

from reportlab.pdfgen.canvas import Canvas

from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.sheet.blocks import Band, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.export.fight_sheet import FightSheet
from hero_forge.export.fighter import Fighter, fighter
from hero_forge.export.pdf.fight.order import badge, order_heading, order_row
from hero_forge.export.pdf.frame import MARGIN, PartyFrame
from hero_forge.export.pdf.marks import Group, Mark, Strip, stacked, text_marks
from hero_forge.export.pdf.pages import paginate
from hero_forge.export.pdf.reference import reference_pages
from hero_forge.export.pdf.rendering import Printed, inked
from hero_forge.export.pdf.squad.entry import entry
from hero_forge.export.pdf.squad.pages import shared_out, squad_note
from hero_forge.export.pdf.squad.styles import NAME
from hero_forge.export.pdf.summary import summary_pages
from hero_forge.export.pdf.text import one_line, shrink
from hero_forge.export.pdf.titles import ornate_title
from hero_forge.export.print_options import Printing

_SIDE = NAME._replace(size=16)
_LEAST_LOG = 150.0  # of room under the last fighter, for the log to start there


def render_fight(
    sheet: FightSheet,
    game: AnyGame,
    campaign: Campaign | None,
    printing: Printing,
    progress: Callable[[int], None] | None = None,
) -> Printed:
    """`progress` is told how many fighters are done, and may raise to cancel."""

    def pages(canvas: Canvas) -> Iterator[list[Mark]]:
        canvas.setTitle(one_line(sheet.fight.name).encode(errors="replace").decode())
        yield from _fight_pages(sheet, game, printing, progress)
        if printing.summary:
            yield from summary_pages([each.evaluation for each in sheet.order], printing)
        if printing.reference:
            yield from reference_pages(game, campaign, printing)

    return inked(printing, pages)


def _fight_pages(
    sheet: FightSheet, game: AnyGame, printing: Printing, progress: Callable[[int], None] | None
) -> list[list[Mark]]:
    fighters: dict[str, Fighter | None] = {}
    for done, each in enumerate(sheet.order, 1):
        fighters[each.badge] = fighter(each.evaluation)
        if progress:
            progress(done)
    frame = PartyFrame(printing, squad_note([*fighters.values()]), digits=3)
    title = ornate_title(
        game.about, one_line(sheet.fight.name), one_line(sheet.subtitle), "Fight sheet", frame.width
    )
    top = MARGIN + title.height
    room = frame.bottom - top
    shares = shared_out(
        [*_order(sheet, fighters, frame.width, room), *_sides(sheet, fighters, frame.width)], room
    )
    bodies = [share.marks for share in shares]
    if printing.log and sheet.fight.log:
        used = shares[-1].height
        follows_on = room - used >= _LEAST_LOG
        log = paginate([_log(sheet)], frame.width, room - used if follows_on else room, room)
        if follows_on:
            bodies[-1] = [*bodies[-1], Group(0, used, log.pop(0))]
        bodies += log
    return frame.pages(title.marks, top, bodies)


def _order(
    sheet: FightSheet, fighters: dict[str, Fighter | None], width: float, room: float
) -> list[list[Strip]]:
    """Each page of it has the heading. `fighters` are by their badges."""
    heading = order_heading([it for it in fighters.values() if it], sheet.round, width)
    parts = [[heading]]
    for each in sheet.order:
        row = order_row(each, fighters[each.badge], sheet.round, width)
        if sum(strip.height for strip in parts[-1]) + row.height > room:
            parts.append([heading])
        parts[-1].append(row)
    return parts


def _sides(sheet: FightSheet, fighters: dict[str, Fighter | None], width: float) -> Iterator[list[Strip]]:
    """A side's name stays with its first fighter."""
    for name, side in sheet.sides():
        words = shrink(one_line(name), _SIDE, width, least=11)
        heading = Strip(21 + words.overhang, text_marks(words, 0, 16))
        for each in side:
            first, *rest = entry(each.evaluation, fighters[each.badge], each.name, width, badge(each, 8.6))
            yield [stacked([heading, first]) if each is side[0] else first, *rest]


def _log(sheet: FightSheet) -> list[Band]:
    bands = []
    for number, entries in sheet.rounds().items():
        told = [
            Phrase(
                "*{}* {} ~{}~",
                f"{each.title}.",
                each.outcome and f"{each.outcome}.",
                " · ".join(each.workings),
            )
            for each in entries
        ]
        bands.append(Band([[Prose(f"Round {number}", told, style="running")]]))
    return bands

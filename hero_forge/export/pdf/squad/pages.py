"""Sharing the squad's entries out among pages."""

from collections.abc import Callable, Sequence
from functools import partial

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import footnote
from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.pdf.frame import FOOT_MARGIN, MARGIN, footer_strip
from hero_forge.export.pdf.marks import Group, Mark, Strip, TextMark, stacked, text_marks
from hero_forge.export.pdf.squad.entry import entry
from hero_forge.export.pdf.squad.styles import NAME, ROLE
from hero_forge.export.pdf.text import shrink
from hero_forge.export.print_options import Printing
from hero_forge.export.squad import AS_ROLLED, fighter

SQUAD = "Squad sheet"
_TITLE = 20.0
_FOOTER_LEAD = 4.0  # of the space above a footer, what the entries may take
_LEAST_GAP = 4.0
_MOST_GAP = 16.0


def squad_pages(
    squad: Sequence[Evaluation], printing: Printing, progress: Callable[[int], None] | None = None
) -> list[list[Mark]]:
    page_size = PAGE_SIZES[printing.page_size]
    width = page_size.width - 2 * MARGIN
    fighters = [fighter(evaluation) for evaluation in squad]
    legends = dict.fromkeys(it.legend for it in fighters if it)
    note = " ".join(filter(None, [AS_ROLLED, *legends, footnote(provenance_of(fighters))]))
    owner = f"Hero Forge · {printing.today.isoformat()}"
    footer = partial(footer_strip, note, width=width, longest_folio=f"{owner} · page 000 of 000")
    bottom = page_size.height - FOOT_MARGIN - footer(owner).height
    room = bottom + _FOOTER_LEAD - MARGIN - _TITLE
    shares: list[list[Strip]] = [[]]
    for number, (evaluation, it) in enumerate(zip(squad, fighters, strict=True), 1):
        for part in _unbroken(entry(evaluation, it, number, width), room):
            if shares[-1] and sum(each.height + _LEAST_GAP for each in shares[-1]) + part.height > room:
                shares.append([])
            shares[-1].append(part)
        if progress:
            progress(number)
    games = shrink(listed(dict.fromkeys(each.game.about.title for each in squad)), ROLE, width * 0.8)
    pages: list[list[Mark]] = []
    for number, entries in enumerate(shares, 1):
        gap = min(_MOST_GAP, (room - sum(each.height for each in entries)) / max(len(entries) - 1, 1))
        body = stacked(Strip(each.height + gap, each.marks) for each in entries)
        folio = f"{owner} · page {number} of {len(shares)}"
        title = [TextMark(0, 12, SQUAD, NAME._replace(size=16)), *text_marks(games, 0, 12, width, "right")]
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

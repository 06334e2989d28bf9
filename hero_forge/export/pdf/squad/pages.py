"""Sharing the squad's entries out among pages."""

from collections.abc import Callable, Sequence

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import footnote
from hero_forge.export.fighter import AS_ROLLED, Fighter, fighter
from hero_forge.export.pdf.frame import MARGIN, PartyFrame
from hero_forge.export.pdf.marks import Mark, Strip, TextMark, stacked, text_marks
from hero_forge.export.pdf.squad.entry import entry
from hero_forge.export.pdf.squad.styles import NAME, ROLE
from hero_forge.export.pdf.text import shrink
from hero_forge.export.print_options import Printing

SQUAD = "Squad sheet"
_TITLE = 20.0
_FOOTER_LEAD = 4.0  # of the space above a footer, what the entries may take
_LEAST_GAP = 4.0
_MOST_GAP = 16.0


def squad_pages(
    squad: Sequence[Evaluation], printing: Printing, progress: Callable[[int], None] | None = None
) -> list[list[Mark]]:
    fighters = [fighter(evaluation) for evaluation in squad]
    frame = PartyFrame(printing, squad_note(fighters), digits=3)
    width, room = frame.width, frame.bottom + _FOOTER_LEAD - MARGIN - _TITLE
    entries = []
    for number, (evaluation, it) in enumerate(zip(squad, fighters, strict=True), 1):
        entries.append(entry(evaluation, it, f"{number}. {evaluation.name}", width))
        if progress:
            progress(number)
    games = shrink(listed(dict.fromkeys(each.game.about.title for each in squad)), ROLE, width * 0.8)
    title = [TextMark(0, 12, SQUAD, NAME._replace(size=16)), *text_marks(games, 0, 12, width, "right")]
    return frame.pages(title, MARGIN + _TITLE, [page.marks for page in shared_out(entries, room)])


def squad_note(fighters: Sequence[Fighter | None]) -> str:
    """For the foot of each page."""
    legends = dict.fromkeys(it.legend for it in fighters if it)
    return " ".join(filter(None, [AS_ROLLED, *legends, footnote(provenance_of(fighters))]))


def shared_out(entries: Sequence[Sequence[Strip]], room: float) -> list[Strip]:
    """What each page holds."""
    shares: list[list[Strip]] = [[]]
    for part in (part for strips in entries for part in _unbroken(strips, room)):
        if shares[-1] and sum(each.height + _LEAST_GAP for each in shares[-1]) + part.height > room:
            shares.append([])
        shares[-1].append(part)
    return [_spread(share, room) for share in shares]


def _spread(entries: Sequence[Strip], room: float) -> Strip:
    gap = min(_MOST_GAP, (room - sum(each.height for each in entries)) / max(len(entries) - 1, 1))
    return stacked(Strip(each.height + gap, each.marks) for each in entries)


def _unbroken(strips: Sequence[Strip], room: float) -> list[Strip]:
    """An entry stays in one piece, unless it is taller than a page."""
    parts: list[list[Strip]] = [[]]
    for strip in strips:
        if parts[-1] and sum(each.height for each in parts[-1]) + strip.height > room:
            parts.append([])
        parts[-1].append(strip)
    return [stacked(part) for part in parts]

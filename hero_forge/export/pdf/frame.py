"""Whole pages: a sheet's bands, between a title and a footer."""

from collections.abc import Sequence
from functools import partial

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Band, Prose
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import IN_BRIEF, footnote
from hero_forge.export.overrides import overrides
from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.pdf.marks import GUTTER, Group, Mark, Strip, text_marks
from hero_forge.export.pdf.pages import paginate
from hero_forge.export.pdf.portrait import portrait_heads
from hero_forge.export.pdf.text import LABEL, fit
from hero_forge.export.pdf.titles import front_title, later_title, printed_name
from hero_forge.export.pdf.variants import adapted
from hero_forge.export.print_options import Printing

MARGIN = 34.0
_FOOT_MARGIN = 27.0


class PartyFrame:
    """For pages that several characters share. The footer keeps room for page numbers of so many `digits`."""

    def __init__(self, printing: Printing, note: str, digits: int) -> None:
        page_size = PAGE_SIZES[printing.page_size]
        self.width = page_size.width - 2 * MARGIN
        self._note = note
        self._owner = f"Hero Forge · {printing.today.isoformat()}"
        self._longest = self._folio("0" * digits, "0" * digits)
        self.bottom = page_size.height - _FOOT_MARGIN - self._footer(self._owner).height

    def pages(self, title: Sequence[Mark], top: float, bodies: Sequence[Sequence[Mark]]) -> list[list[Mark]]:
        pages: list[list[Mark]] = []
        for number, body in enumerate(bodies, 1):
            footer = self._footer(self._folio(number, len(bodies)))
            parts = (MARGIN, title), (top, body), (self.bottom, footer.marks)
            pages.append([Group(MARGIN, y, marks) for y, marks in parts])
        return pages

    def _folio(self, number: int | str, total: int | str) -> str:
        return f"{self._owner} · page {number} of {total}"

    def _footer(self, folio: str) -> Strip:
        return _footer_strip(self._note, folio, self.width, self._longest)


def character_pages(evaluation: Evaluation, printing: Printing, whole_leaves: bool) -> list[list[Mark]]:
    """With `whole_leaves`, an odd number of pages is made up with one that is ruled for notes."""
    page_size = PAGE_SIZES[printing.page_size]
    width = page_size.width - 2 * MARGIN
    later_head = later_title(evaluation, printing, width)
    front, *later = sides = _sides(evaluation, printing)
    front_note, later_note = _notes(evaluation.sheet.legend, sides, width)

    def bottom(note: str) -> float:
        return page_size.height - _FOOT_MARGIN - _footer(evaluation, printing, note, width, 1, 1).height

    def under(head: Strip, note: str, *sides: Sequence[Band]) -> list[list[Mark]]:
        later_room = bottom(later_note) - MARGIN - later_head.height
        return paginate(sides, width, bottom(note) - MARGIN - head.height, later_room) or [[]]

    def length(way: tuple[Strip, Sequence[Band]]) -> tuple[int, int]:
        title, front = way
        return len(under(title, front_note, front, *later)), len(under(title, front_note, front))

    title_at = partial(front_title, evaluation, printing)
    if portrait := evaluation.character.portrait:
        heads = portrait_heads(portrait, title_at, front, width)
        # The largest portrait that pushes nothing on to another page.
        title, front = min(heads, key=length)
    else:
        title = title_at(width)
    bodies = under(title, front_note, front, *later)
    if whole_leaves and len(bodies) % 2:
        bodies += under(later_head, later_note, [Band([[Prose("Notes", [], fill=True)]])])
    pages: list[list[Mark]] = []
    for number, body in enumerate(bodies, 1):
        head, note = (title, front_note) if number == 1 else (later_head, later_note)
        footer = _footer(evaluation, printing, note, width, number, len(bodies))
        parts = ((MARGIN, head.marks), (MARGIN + head.height, body), (bottom(note), footer.marks))
        pages.append([Group(MARGIN, y, marks) for y, marks in parts])
    return pages


def _notes(legend: str, sides: Sequence[Sequence[Band]], width: float) -> tuple[str, str]:
    """For the foot of the front, and of later pages. A long list of what is borrowed stays off the front."""
    borrowed = footnote_of(*sides)
    if len(sides) > 1 and LABEL.width(borrowed) > width / 2:
        return f"{legend} {IN_BRIEF}: see page 2.".strip(), borrowed
    note = f"{legend} {borrowed}".strip()
    return note, note


def footnote_of(*sides: Sequence[Band]) -> str:
    return footnote(provenance_of([band.stacks for side in sides for band in side]))


def _sides(evaluation: Evaluation, printing: Printing) -> list[Sequence[Band]]:
    *sides, last = evaluation.sheet.pages
    sides.append([*last, *overrides(evaluation)])
    sides += [bands() for id, bands in evaluation.sheet.extras.items() if id in printing.extras]
    if printing.workings and not printing.blank:
        from hero_forge.export.pdf.workings import workings

        sides.append(workings(evaluation))
    return [adapted(side, evaluation, printing) for side in sides]


def _footer(
    evaluation: Evaluation, printing: Printing, note: str, width: float, number: int, total: int
) -> Strip:
    """Its height does not depend on the page's number."""
    name = printed_name(evaluation, printing)
    # A long name is at the top of every page already.
    owner = f"{name} · Hero Forge" if 0 < LABEL.width(name) < width / 5 else "Hero Forge"
    owner += f" · {printing.today.isoformat()}"
    return _footer_strip(note, f"{owner} · page {number} of {total}", width, f"{owner} · page 000 of 000")


def _footer_strip(note: str, folio: str, width: float, longest_folio: str) -> Strip:
    """The folio ends the note's last line if there is room. A long note takes some of the space above it."""
    words = fit(note, LABEL, width)
    beside = LABEL.width(words.lines[-1].rstrip()) + GUTTER + LABEL.width(longest_folio) <= width
    drop = words.overhang if beside else words.height
    first = 14 if drop else 19
    right = text_marks(fit(folio, LABEL, width), 0, first + drop, width, "right")
    return Strip(first + drop + 2, [*text_marks(words, 0, first), *right])

"""The gamemaster's summary of a party, between a title and a footer."""

from collections.abc import Sequence
from functools import partial

from hero_forge.engine.evaluation import Evaluation
from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.party_summary import summaries
from hero_forge.export.pdf.frame import FOOT_MARGIN, MARGIN, footer_strip, footnote_of
from hero_forge.export.pdf.marks import Group, Mark, TextMark, text_marks
from hero_forge.export.pdf.pages import paginate
from hero_forge.export.pdf.text import QUIET, fit
from hero_forge.export.pdf.titles import NAME
from hero_forge.export.print_options import Printing
from hero_forge.export.squad import AS_ROLLED

SUMMARY = "Gamemaster’s summary"
_MOST_PAGES = 2


def summary_pages(party: Sequence[Evaluation], printing: Printing) -> list[list[Mark]]:
    """The fullest summary that fits on the two sides of a leaf."""
    page_size = PAGE_SIZES[printing.page_size]
    width = page_size.width - 2 * MARGIN
    top = MARGIN + 36
    owner = f"Hero Forge · {printing.today.isoformat()}"
    for bands in summaries(party):
        note = f"{AS_ROLLED} {footnote_of(bands)}"
        footer = partial(footer_strip, note, width=width, longest_folio=f"{owner} · page 0 of 0")
        bottom = page_size.height - FOOT_MARGIN - footer(owner).height
        bodies = paginate([bands], width, bottom - top, bottom - top)
        if len(bodies) <= _MOST_PAGES:
            break
    title = [
        TextMark(0, 21, "The party", NAME),
        *text_marks(fit(SUMMARY, QUIET, width), 0, 21, width, "right"),
    ]
    pages: list[list[Mark]] = []
    for number, body in enumerate(bodies, 1):
        folio = f"{owner} · page {number} of {len(bodies)}"
        parts = (MARGIN, title), (top, body), (bottom, footer(folio).marks)
        pages.append([Group(MARGIN, y, marks) for y, marks in parts])
    return pages

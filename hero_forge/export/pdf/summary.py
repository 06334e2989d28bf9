"""The gamemaster's summary of a party, between a title and a footer."""

from collections.abc import Sequence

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


def summary_pages(party: Sequence[Evaluation], printing: Printing) -> list[list[Mark]]:
    """The fullest summary that fits on one page."""
    page_size = PAGE_SIZES[printing.page_size]
    width = page_size.width - 2 * MARGIN
    top = MARGIN + 36
    for bands in summaries(party):
        note = f"{AS_ROLLED} {footnote_of(bands)}"
        footer = footer_strip(note, f"Hero Forge · {printing.today.isoformat()}", width)
        bottom = page_size.height - FOOT_MARGIN - footer.height
        bodies = paginate([bands], width, bottom - top, bottom - top)
        if len(bodies) == 1:
            break
    title = [
        TextMark(0, 21, "The party", NAME),
        *text_marks(fit(SUMMARY, QUIET, width), 0, 21, width, "right"),
    ]
    return [
        [Group(MARGIN, y, marks) for y, marks in ((MARGIN, title), (top, body), (bottom, footer.marks))]
        for body in bodies
    ]

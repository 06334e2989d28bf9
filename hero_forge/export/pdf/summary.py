"""The gamemaster's summary of a party, between a title and a footer."""

from collections.abc import Sequence

from hero_forge.engine.evaluation import Evaluation
from hero_forge.export.fighter import AS_ROLLED
from hero_forge.export.party_summary import summaries
from hero_forge.export.pdf.frame import MARGIN, PartyFrame, footnote_of
from hero_forge.export.pdf.marks import Mark, TextMark, text_marks
from hero_forge.export.pdf.pages import paginate
from hero_forge.export.pdf.text import QUIET, fit
from hero_forge.export.pdf.titles import NAME
from hero_forge.export.print_options import Printing

SUMMARY = "Gamemaster’s summary"
_MOST_PAGES = 2
_TOP = MARGIN + 36


def summary_pages(party: Sequence[Evaluation], printing: Printing) -> list[list[Mark]]:
    """The fullest summary that fits on the two sides of a leaf."""
    for bands in summaries(party):
        frame = PartyFrame(printing, f"{AS_ROLLED} {footnote_of(bands)}", digits=1)
        room = frame.bottom - _TOP
        bodies = paginate([bands], frame.width, room, room)
        if len(bodies) <= _MOST_PAGES:
            break
    kind = text_marks(fit(SUMMARY, QUIET, frame.width), 0, 21, frame.width, "right")
    return frame.pages([TextMark(0, 21, "The party", NAME), *kind], _TOP, bodies)

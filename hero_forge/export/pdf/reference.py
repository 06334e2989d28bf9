"""A game's fight reference, between a title and a footer."""

from reportlab.pdfgen.canvas import Canvas

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.export.pdf.frame import MARGIN, PartyFrame, footnote_of
from hero_forge.export.pdf.marks import Mark
from hero_forge.export.pdf.pages import paginate
from hero_forge.export.pdf.rendering import Printed, inked
from hero_forge.export.pdf.text import one_line
from hero_forge.export.pdf.titles import ornate_title
from hero_forge.export.print_options import Printing

REFERENCE = "Fight reference"


def render_reference(game: AnyGame, campaign: Campaign | None, printing: Printing) -> Printed:
    def pages(canvas: Canvas) -> list[list[Mark]]:
        canvas.setTitle(f"{game.about.title} {REFERENCE.lower()}")
        return reference_pages(game, campaign, printing)

    return inked(printing, pages)


def reference_pages(game: AnyGame, campaign: Campaign | None, printing: Printing) -> list[list[Mark]]:
    """One, unless the campaign has added many rows."""
    if not game.fight_reference:
        raise Refused(f"{game.about.title} has no fight reference.")
    bands = game.fight_reference(game.tables_for(campaign))
    frame = PartyFrame(printing, footnote_of(bands), digits=1)
    subtitle = (
        f"With the tables of {one_line(campaign.name)}" if campaign else "From the first roll to first aid"
    )
    title = ornate_title(game.about, REFERENCE, subtitle, "For the gamemaster", frame.width)
    top = MARGIN + title.height
    room = frame.bottom - top
    return frame.pages(title.marks, top, paginate([bands], frame.width, room, room))

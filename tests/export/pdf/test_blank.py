"""Blank sheets."""

import re

from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.export.blank import blank_character
from hero_forge.rules import load_game
from tests.export.pdf.paper import LEAVES, alone, for_every_game, on_both_page_sizes, printed


@on_both_page_sizes
@for_every_game
def test_a_blank_sheet_has_nothing_where_a_pencil_goes(game_id, page_size):
    nobody = blank_character(load_game(game_id))
    pages = printed(nobody, page_size, blank=True)
    assert 2 <= len(pages) <= 2 * LEAVES.get(game_id, 1)
    assert "STR" in pages[0].texts
    for page in pages:
        assert "Name" in page.texts
        assert not re.search(r"Unnamed|Draft|(^| )–( |$)", page.text)


def test_a_blank_sheet_keeps_ranges_and_leaves_gaps_in_sentences():
    gear = Listing("Gear", [Column(), Column()], [Line(("1–4", "–"))], note="Load – of –")
    [page] = printed(alone(gear, Prose("Past", ["Parent: –"])), blank=True)
    assert "Load ____ of ____ 1–4 Past Parent: Legend." in page.text

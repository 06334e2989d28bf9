"""The gamemaster's summary stays on one page, however large the party."""

import pypdfium2
import pytest

from hero_forge.export.page_size import PAGE_SIZES
from hero_forge.export.pdf import render
from hero_forge.export.pdf.frame import summary_pages
from hero_forge.export.print_options import Printing
from hero_forge.rules import GAMES
from tests.support import make


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("page_size", PAGE_SIZES)
def test_a_party_of_any_usual_size_fits_one_page(game, page_size):
    hero = make(game, fill=True)
    assert [len(summary_pages([hero] * size, Printing(page_size))) for size in (1, 6, 30, 90)] == [1] * 4


def test_the_summary_has_each_player_and_follows_the_order_of_action():
    slow = make("elric", {"name": "Slow", "player": "Jo"}, scores={"DEX": 5}, fill=True)
    quick = make("elric", {"name": "Quick"}, scores={"DEX": 18}, fill=True)
    pdf = pypdfium2.PdfDocument(render([slow, quick], Printing(next(iter(PAGE_SIZES)), summary=True)).data)
    summary = pdf[len(pdf) - 1].get_textpage().get_text_bounded()
    pdf.close()
    assert summary.index("Quick") < summary.index("Slow")
    assert "Jo" in summary and "DEX 18" in summary

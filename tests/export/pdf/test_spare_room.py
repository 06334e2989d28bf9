"""What gives way when a page is full."""

import pytest

from hero_forge.engine.sheet.blocks import Band, Prose
from hero_forge.engine.tables.provenance import borrowed_rule
from tests.export.pdf.paper import printed, sheet_of, words


@pytest.mark.parametrize(
    ("own_lines", "kept", "pages"),
    [(10, ["Wounds", "Fumbles"], 1), (35, ["Wounds"], 1), (50, [], 1), (70, ["Wounds", "Fumbles"], 2)],
)
def test_spare_rules_are_left_out_only_where_that_saves_a_page(own_lines, kept, pages):
    rules = [
        Band([[Prose(title, words(12))]], spare=rank) for rank, title in enumerate(["Wounds", "Fumbles"], 1)
    ]
    sheet = printed(sheet_of([Band([[Prose("Gear", words(own_lines))]]), *rules]))
    assert [text for page in sheet for text in page.texts if text in ("Wounds", "Fumbles")] == kept
    assert len(sheet) == pages


def test_a_long_footnote_is_on_the_back():
    borrowed = [borrowed_rule(name) for name in words(30, "rule")]
    side = [Band([[Prose("Gear", ["Rope"], basis=borrowed)]])]
    front, back = printed(sheet_of(side, side))
    assert "Legend. † Not the game’s own: see page 2." in front.texts
    assert "rule29x" in back.text

"""A band that may turn the page."""

import pytest

from hero_forge.engine.sheet.blocks import Band, Prose
from tests.export.pdf.paper import printed, sheet_of, skills


@pytest.mark.parametrize(("count", "page"), [(10, 0), (47, 1)])
def test_it_heads_the_next_side_rather_than_cost_its_own_the_empty_lines(count, page):
    rules = Band([[Prose("Rules", ["One", "Two", "Three", "Four"])]], may_turn=True)
    pages = printed(sheet_of([Band([[skills(count, blank=4)]]), rules], [Band([[Prose("Gear", ["Rope"])]])]))
    assert [number for number, each in enumerate(pages) if "Rules" in each.texts] == [page]
    assert f"Skill{count - 1}x" in pages[0].texts and "Rope" in pages[1].texts

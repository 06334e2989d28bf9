"""Every export says who has died or retired."""

import pytest

from hero_forge.engine.saved.events import ARCHIVED, Effect
from hero_forge.export.text.markdown import markdown_block
from hero_forge.export.text.stat_block import stat_block
from tests.export.pdf.paper import printed
from tests.export.test_fighter import after
from tests.support import make


@pytest.mark.parametrize("fate", ["Died", "Retired"])
def test_each_page_and_each_stat_block_gives_the_fate(fate):
    gone = after(make("elric", {"name": "Orleus"}, fill=True), Effect("mark", ARCHIVED, text=fate))
    assert all(fate in page.texts for page in printed(gone))
    assert fate not in printed(gone, blank=True)[0].texts
    assert stat_block(gone).startswith(f"Orleus ({fate.lower()})\n")
    assert markdown_block(gone).startswith(f"## Orleus ({fate.lower()})\n")

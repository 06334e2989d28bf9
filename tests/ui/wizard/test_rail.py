"""The rail gives a figure for what is unspent only if that is all of it."""

import pytest

from hero_forge.ui.wizard.rail import Rail
from tests.rules.rq3.support import adventurer
from tests.ui.player import settle

SPIRIT = {"spirit_roll": 2, "spirit_spells": "bladesharp"}
SORCERY = {"sorcery_spells": "palsy"}


def remark(evaluation):
    rail = Rail("", lambda: None)
    rail.refresh(evaluation, ["magic"], "magic")
    return rail.entries["magic"].remark


def test_a_lone_budget_gives_its_figure(qapp):
    assert remark(adventurer("civilized", "scribe", 17, **SPIRIT)) == "1 point unspent"


@pytest.mark.parametrize("study", [{}, {"study": "intensity:2"}], ids=["untouched", "begun"])
def test_a_budget_beside_a_pool_gives_no_figure(qapp, study):
    career = {"occupation": "apprentice_sorcerer", "earlier_occupations": "scribe:1"}
    made = adventurer("civilized", "scribe", 17, **career, **SPIRIT, **SORCERY, **study)
    assert remark(made) == "More to spend"


def test_the_current_step_stays_in_view_as_the_window_shrinks(player):
    player.window.resize(1366, 768)
    player.open("harn", fill=True, at="purchases")
    player.window.resize(1000, 560)
    settle()
    steps = player.wizard.rail.steps
    assert steps.viewport().rect().contains(steps.visualItemRect(steps.currentItem()).center())

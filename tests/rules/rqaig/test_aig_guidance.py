"""What the pages say before a choice is made, and how they are divided."""

import pytest

from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.steps.panes import panes
from tests.rules.rqaig.aig import HEALER, SHAMAN, SORCERER, build, offer
from tests.support import make


def stops(evaluation, step):
    """The panes that Next visits."""
    page = next(page for page in evaluation.pages if page.id == step)
    return [pane.title for pane in panes(page) if not pane.rare]


def test_a_level_shows_its_points():
    trained = build().asked["level"].question.options[1]
    assert trained.detail == "Skills at 45% · 6–8 points of spells · Magic 2–3 · Wealth 1–3 · Renown 0–2"


def test_nothing_on_the_campaign_page_is_said_twice():
    helps = [asked.question.help for asked in build().pages[0].asked()]
    assert len(set(helps)) == len(helps)


@pytest.mark.parametrize(
    ("form", "gives"),
    [
        ("divine", "8 points of cult magic and 2 of divine spells"),
        ("spirit", "8 points of spells and 3 of Power"),
        ("sorcery", "3 spell slots at 60% and 2 POW to enchant with"),
    ],
)
def test_a_form_of_magic_says_what_it_gives(form, gives):
    healer = build(HEALER)
    outcome = ChoiceOutlook(healer, healer.asked["magic_form"].question).of(form)
    assert f"Your Magic 3 gives {gives}." in [each.title for each in outcome.offers]


def test_a_trade_says_what_it_would_leave():
    warrior = build()
    assert offer(warrior, "less_magic").help.endswith("3 points of cult magic. You become a lay member.")
    assert offer(warrior, "more_wealth").help == "1,200 Lunars for arms and goods, in place of 600."


def test_next_passes_by_what_few_players_change():
    assert stops(build(), "magical_background") == ["Form of magic", "Deity"]
    assert stops(build(), "spells") == ["Cult magic"]
    assert stops(build(level="skilled"), "spells") == ["Cult magic", "Divine magic"]


@pytest.mark.parametrize("base", [HEALER, SHAMAN, SORCERER])
@pytest.mark.parametrize("method", ["average", "random", "deliberate", "combined"])
def test_every_pane_of_a_divided_page_has_a_name(base, method):
    hero = make("rqaig", {**base, "method": method, "split_magic": "yes"}, fill=True)
    for page in hero.pages:
        titles = [pane.title for pane in panes(page)]
        assert len(titles) == 1 or "Details" not in titles

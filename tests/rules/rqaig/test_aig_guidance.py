"""What the pages say before a choice is made, and how they are divided."""

import pytest

from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.steps.panes import panes
from hero_forge.engine.text.search import Fact, search
from hero_forge.rules.rqaig.outfit import outfit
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
    assert f"Your profession’s Magic 3 gives {gives}." in [each.title for each in outcome.offers]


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


def test_a_god_leads_with_cult_magic_and_gives_no_figure_that_later_choices_change():
    warrior = build(choices="more_magic")
    humakt = ChoiceOutlook(warrior, warrior.asked["cult"].question).of("humakt")
    titles = [each.title for each in humakt.lists if each.explained]
    assert titles == ["Cult magic", "Divine spells, from Magic 3"]  # AIG-73


def test_a_mount_is_found_by_the_name_of_a_beast():
    wares = build().asked["possessions"].question.offered(None)
    found = search("horse", wares, lambda each: each.label, lambda each: [Fact(each.help)])
    assert {each.thing.id for each in found} == {"riding_animal_with_tack", "riding_animal_trained_for_war"}


def test_the_wealth_meter_explains_the_sizes_that_it_adds_up():  # AIG-90, AIG-91
    choices, coin = outfit(build().hero, lambda: (16, "3B and 4A")).meters()
    assert "B (worth 4A)" in choices.note and choices.note.endswith("3B and 4A, worth 16A in all.")
    assert "1A is 75 Lunars (L)" in coin.note


def test_a_sorcerer_is_told_of_modifiers_and_offered_only_a_sorcerers_uses_of_power():  # AIG-82, AIG-83
    made = build(SORCERER, {"magic": 4})
    assert "75% plus your Reasoning modifier" in made.asked["sorcery"].question.help
    assert "75% plus your Magic modifier" in made.asked["sorcery"].question.help
    assert made.asked["enchantment_pow"].question.alone
    sections = made.page(made.asked["sorcery"].step).sections
    assert [each.help for each in sections if each.title == "Give up POW"] == ["For a magic item."]

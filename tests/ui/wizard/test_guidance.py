"""Concepts and hints, through the real widgets."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.concepts import concepts
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.ui.pages.wizard_page import START
from hero_forge.ui.widgets.banner import Banner
from tests.rules.elric.support import SEVEN
from tests.ui.hands.starting import pick


def test_a_concept_advises_steers_and_is_saved(player):
    player.open("elric")
    scout = concepts("elric")["scout"]
    player.wizard.go(START)
    pick(player, "scout")
    player.wizard.go("occupation")
    assert scout.advice["occupation"] in player.wizard.page.head.advice.label.text()
    player.press(player.wizard.rail.finish)
    assert player.evaluation.character.answers["occupation"] in scout.settings["occupation"].split("|")
    player.wizard.document.save()
    assert open_character(player.wizard.document.path).evaluation.character.concept == "scout"


def test_advice_is_on_the_pane_that_it_is_about_until_the_step_is_done(player):
    player.open("torang")
    player.wizard.go(START)
    pick(player, "shaman")
    player.wizard.go("origin")
    advice = player.wizard.page.head.advice
    player.press(player.wizard.footer.fill)
    assert "homeland" in player.wizard.page.views and advice.isHidden()
    player.view("culture")
    assert "Lodrilli" in advice.label.text() and advice.isVisible()
    player.press(player.wizard.footer.next)
    player.press(player.wizard.footer.back)
    assert "culture" in player.wizard.page.views and advice.isHidden()


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_about_questions_that_its_step_asks(game):
    for concept in concepts(game).values():
        heroes = [finish(load_game(game), Character(game, seed, concept=concept.id)) for seed in (1, 2)]
        for step, id in concept.advice_about.items():
            assert step in concept.advice
            assert id in [asked.question.common_id for hero in heroes for asked in hero.page(step).asked()]


def test_a_hint_shows_on_its_step_and_on_review_and_makes_no_draft(player):
    player.open("elric", {"occupation": "scribe", "armour": "none"}, fill=True, at="armour")
    words = player.wizard.hint.banner.label.text()
    assert "unspent" in words and player.wizard.hint.isVisible()
    player.wizard.go("")
    assert player.evaluation.finished
    assert words in [
        each.label.text() for each in player.wizard.page.findChildren(Banner) if each.isVisible()
    ]


def test_a_knight_finds_the_occupation_by_that_name_and_is_advised_where_skills_are_asked(player):
    player.open("elric", {f"{id.lower()}_roll": 13 for id in SEVEN})
    player.wizard.go(START)
    pick(player, "knight")
    listing = player.view("occupation").browser.listing
    advice = player.wizard.page.head.advice
    assert "Minor Noble" in advice.label.text() and advice.isVisible()
    player.type(listing.search, "knight")
    assert [row.id for row in listing.options.rows] == ["minor_noble"]
    player.choose("occupation", "minor_noble")
    player.view("occupation_skill_1")
    assert "personal skill" in advice.label.text() and advice.isVisible()


def test_stars_lead_a_long_list_of_cards(player):
    knight = finish(load_game("elric"), Character("elric", 1, concept="knight"))
    undecided = knight.character.with_answers({"law_skills": None})
    player.window.commands.characters.show_unsaved(Editor(knight.game, undecided))
    cards = player.view("law_skills").grid.cards
    assert cards[0].face.starred and not cards[-1].face.starred

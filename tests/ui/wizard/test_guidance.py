"""Concepts and hints, through the real widgets."""

from hero_forge.engine.concepts import concepts
from hero_forge.storage.character_file import open_character
from hero_forge.ui.pages.wizard_page import START
from hero_forge.ui.widgets.banner import Banner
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


def test_a_hint_shows_on_its_step_and_on_review_and_makes_no_draft(player):
    player.open("elric", {"occupation": "scribe", "armour": "none"}, fill=True, at="armour")
    words = player.wizard.hint.banner.label.text()
    assert "unspent" in words and player.wizard.hint.isVisible()
    player.wizard.go("")
    assert player.evaluation.finished
    assert words in [
        each.label.text() for each in player.wizard.page.findChildren(Banner) if each.isVisible()
    ]

"""The first page: concepts, and a rolled hero to keep or roll again."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from hero_forge.engine.concepts import concepts
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.ui.pages.wizard_page import START
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font
from hero_forge.ui.wizard.rail import CUE_WIDTH
from hero_forge.ui.wizard.start.concept_cards import name_font
from tests.ui.hands.starting import keep, pick, rolled
from tests.ui.player import CTRL, Key, settle

every_game = pytest.mark.parametrize("game", GAMES)


def begin(player, game="elric"):
    player.press(player.window.home.games[game].new)
    return player.wizard.page


def saved(home):
    return [open_character(path).evaluation.character for path in home.glob("*.hero")]


@every_game
def test_it_shows_the_primer_and_every_concept_with_a_picture_of_its_own(player, game):
    player.window.resize(1320, 728)  # as it opens on a screen of 1366x768
    page = begin(player, game)
    assert set(GAMES[game].primer) <= {label.text() for label in page.findChildren(QLabel)}
    assert page.scroll_area.verticalScrollBar().maximum() == 0
    cards, pictures = page.cards, []
    for number, concept in enumerate(concepts(game).values()):
        card = cards.visualRect(cards.model().index(number, 0))
        assert cards.viewport().rect().contains(card) and concept.strengths
        room = card.width() - 26
        assert text_width(concept.name, name_font(concept.name, room)) <= room
        picture = cards.grab(card.adjusted(14, 14, -14, cards.art_height - card.height())).toImage()
        assert picture not in pictures
        pictures.append(picture)


@every_game
def test_every_cue_is_on_a_step_and_fits_the_rail(window, game):
    steps = {step.id for step in load_game(game).steps}
    for concept in concepts(game).values():
        assert concept.advice.keys() <= concept.cues.keys() <= steps, concept.id
        assert [cue for cue in concept.cues.values() if text_width(cue, font(12)) > CUE_WIDTH] == []


def test_arrows_only_move_and_space_picks_for_the_rail_and_the_rolled_hero(player):
    begin(player)
    player.key(Key.Key_Right)
    assert player.evaluation.character.concept == ""
    player.key(Key.Key_Space)
    assert player.wizard.rail.entries["power"].remark == "Trade up to POW 16"
    hero = rolled(player).hero
    assert hero.spells and hero.characteristics["POW"].value >= 16
    player.key(Key.Key_Space)
    assert player.evaluation.character.concept == ""


def test_go_without_one_drops_the_concept_and_goes_on(player):
    page = begin(player)
    pick(player, "knight")
    player.press(page.without)
    assert (player.evaluation.character.concept, player.wizard.page.step) == ("", "characteristics")


def test_nothing_is_saved_until_a_hero_is_kept(player, window, home):
    begin(player)
    pick(player, "scout")
    rolled(player)
    player.key(Key.Key_R, CTRL)
    rolled(player)
    player.wizard.advance(1)
    assert window.bar.saved.text() == "Not saved yet"
    player.press(window.bar.logo)
    assert window.screens.at_home and saved(home) == []


@every_game
def test_roll_one_for_me_and_enter_saves_the_hero_and_opens_review(player, window, home, game):
    player.press(window.home.games[game].roll)
    hero = rolled(player)
    assert saved(home) == []
    player.key(Key.Key_Return)
    assert player.wizard.on_review and player.evaluation.finished
    assert saved(home) == [hero.character] and window.bar.saved.text() == "Saved"


def test_the_arrows_go_back_to_an_earlier_roll_which_is_kept_with_its_own_concept(player):
    side = begin(player).rolled
    pick(player, "scout")
    scout = rolled(player)
    pick(player, "healer")
    rolled(player)
    player.press(side.another)
    assert rolled(player).hero.role == "Physician" and not side.later.isEnabled()
    player.press(side.earlier)
    player.press(side.earlier)
    assert side.banner.name.text() == scout.name
    keep(player)
    assert player.evaluation.character == scout.character


def test_undoing_keep_leaves_no_draft_behind_and_redo_saves_it_again(player, home):
    begin(player)
    kept = keep(player)
    player.key(Key.Key_Z, CTRL)
    assert player.wizard.document.save() and saved(home) == []
    player.key(Key.Key_Y, CTRL)
    assert player.wizard.document.save() and saved(home) == [kept.character]


def test_keeping_can_be_undone_and_another_kept(player, home):
    begin(player, "harn")
    first = keep(player)
    player.key(Key.Key_Z, CTRL)
    assert player.wizard.on_start and not player.evaluation.character.answers
    assert rolled(player) is first
    player.key(Key.Key_R, CTRL)
    second = keep(player)
    assert saved(home) == [second.character] != [first.character]


def test_a_hero_who_is_kept_is_not_offered_twice(player):
    side = begin(player).rolled
    keep(player)
    player.wizard.go(START)
    assert side.keep.text() == "Kept" and not side.keep.isEnabled()


def test_keeping_once_a_character_is_begun_leaves_it_whole_and_makes_another(player, home):
    player.open("elric")
    player.type(player.view("name").box, "Sarath", enter=True)
    player.wizard.go(START)
    pick(player, "thief")
    draft = player.evaluation.character
    assert "Sarath is not changed" in player.wizard.page.rolled.promise.text()
    hero = keep(player)
    assert player.wizard.on_review and player.evaluation.character == hero.character
    files = saved(home)
    assert len(files) == 2 and draft in files and hero.character in files


def test_a_rolled_hero_follows_the_campaign_and_a_barred_concept_gives_way(player, window):
    campaign = Campaign("elric", "ours", "Ours", banned={"occupation": ("shaman",)})
    window.commands.characters.new_in(campaign)
    settle()
    side = player.wizard.page.rolled
    first = rolled(player)
    assert first.character.campaign == campaign
    pick(player, "sorcerer")
    assert rolled(player).character.answers["occupation"] != "shaman" and side.keep.isEnabled()
    player.press(side.earlier)
    assert rolled(player) is first and side.keep.isEnabled()


def test_the_window_answers_while_a_rare_hero_is_rolled(player):
    page = begin(player)
    rare = replace(concepts("elric")["scout"], ranges=dict.fromkeys(("STR", "CON", "DEX", "APP"), (17, 18)))
    page.roller.roll(rare)
    QTest.qWait(50)
    assert page.rolled.count.text() == "Rolling…"
    pick(player, "healer")
    assert rolled(player).hero.role == "Physician"


def test_a_double_click_leaves_the_concept_picked(player):
    cards = begin(player).cards
    at = cards.viewport().mapTo(player.window, cards.visualRect(cards.model().index(0, 0)).center())
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert player.evaluation.character.concept == "scout"


@pytest.mark.parametrize("size", [(960, 500), (683, 350)])
def test_in_a_small_window_keep_stays_in_view_and_the_keys_reach_the_last_card(player, size):
    player.window.resize(*size)
    page = begin(player, "harn")
    rolled(player)
    player.key(Key.Key_End)
    assert page.cards.currentIndex().row() == 9
    assert page.cards.visibleRegion().contains(page.cards.visualRect(page.cards.currentIndex()).center())
    assert page.rolled.keep.visibleRegion().boundingRect() == page.rolled.keep.rect()

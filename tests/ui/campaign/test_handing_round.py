"""What a player is given of a campaign, and sees of it."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from hero_forge.cli import main
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.rules import GAMES
from hero_forge.storage.campaign_file import open_campaign, save_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.ui.campaign.tables.tab import TablesTab
from tests.ui.desk import saved
from tests.ui.gamemaster import part, press_in_dialog, table, write
from tests.ui.player import Key, settle

RULES = Campaign(
    "elric",
    "ours",
    "Black <b>Sails",
    options={"any_spell": True},
    tables={"occupations": TableChanges({"beggar": {"bronzes": "90"}})},
)
OURS = replace(RULES, recipes=(Recipe("traitor", "The traitor", settings={"occupation": "thief"}),))


def open_from(player, path, campaign):
    save_campaign(campaign, path)
    player.window.open_file(path)
    settle()
    return player.window.screens.campaign


def words_on(page):
    return "\n".join(label.text() for label in page.findChildren(QLabel) if label.isVisible())


def test_a_player_sees_the_rules_and_starts_a_character_by_keyboard(player, tmp_path):
    view = open_from(player, tmp_path / "Sent.campaign", OURS)
    words = words_on(view.tab)
    assert "Black <b>Sails" in words and "Allow any spell: on" in words and "Beggar" in words
    assert "traitor" not in words and not view.findChild(TablesTab)
    player.key(Key.Key_Tab)
    player.by_keyboard = True
    player.press(view.tab.new)
    assert player.evaluation.character.campaign == RULES


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_without_house_rules_says_so(player, tmp_path, game):
    view = open_from(player, tmp_path / "Sent.campaign", Campaign(game, "ours", "Ours"))
    assert "No house rules" in words_on(view.tab)


def test_the_summary_follows_edits_but_not_rows_that_wait(player, home):
    open_from(player, home / "Ours.campaign", RULES)
    write(player, table(player, "weapons", "cutlass").pane, price="5")
    write(player, table(player, "weapons", "falchion").pane, price="dear")
    words = words_on(part(player, "summary"))
    assert "Cutlass" in words and "Falchion" not in words


def test_the_copy_for_players_has_no_recipes(player, home, tmp_path):
    view = open_from(player, home / "Ours.campaign", OURS)
    player.press(view.share)
    player.name_file(tmp_path / "Players.campaign")
    assert open_campaign(tmp_path / "Players.campaign") == RULES
    assert open_campaign(home / "Ours.campaign") == OURS


def test_no_characters_file_has_the_recipes_however_it_came_by_the_campaign(player, home):
    saved(home)
    open_from(player, home / "Ours.campaign", OURS)
    characters = part(player, "characters")
    player.reach(characters.list)
    player.key(Key.Key_Space)
    player.press(characters.update_them)
    press_in_dialog(player)
    player.refocus()
    player.press(player.window.screens.campaign.new)
    player.press(player.wizard.rail.finish)
    player.window.workspace.save_all()
    main(
        [
            "roll",
            "elric",
            "--campaign",
            str(home / "Ours.campaign"),
            "--recipe",
            "traitor",
            "--out",
            str(home),
        ]
    )
    copies = [open_character(path).evaluation.character.campaign for path in home.glob("*.hero")]
    assert copies == [RULES] * 3

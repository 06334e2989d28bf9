"""What an open character says of its campaign and of its game's corrections."""

from dataclasses import replace

import pytest

from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import latest_revision
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import campaigns_in, save_campaign
from hero_forge.storage.folders import campaign_folder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.widgets.report_box import ReportBox
from tests.ui.desk import another_copy, write_notes
from tests.ui.gamemaster import choose, on_disk, press_in_banner, press_in_dialog, said, table, write
from tests.ui.player import CTRL, Key, settle

OURS = Campaign("elric", "ours", "Ours", options={"any_spell": True})
RICH = replace(OURS, tables={"occupations": TableChanges({"beggar": {"bronzes": "90"}})})
SPY = Recipe("spy", "Spy")


@pytest.fixture
def beggar(home):
    order = Order({"occupation": "beggar", "armour": "soft_leather"})
    return Folder(home).save(generate(load_game("elric"), 1, order, OURS), None)


def offer(player, path=None):
    if path:
        player.window.open_file(path)
    settle()
    return player.window.screens.character.offer


def own(player):
    return player.window.screens.character.document.editor.character.campaign


@pytest.mark.parametrize(
    "campaign",
    [OURS, replace(OURS, recipes=(SPY,)), replace(OURS, name="Renamed"), replace(OURS, draft=RICH.tables)],
)
def test_nothing_is_said_while_the_rules_are_the_same(player, home, beggar, campaign):
    save_campaign(campaign, home / "Ours.campaign")
    assert not said(offer(player, beggar))


@pytest.mark.parametrize("mode", [Mode.CREATE, Mode.PLAY])
def test_an_edited_campaign_is_told_of_and_taken_after_its_differences(player, home, beggar, mode):
    save_campaign(RICH, home / "Ours.campaign")
    banner = offer(player, beggar)
    player.window.screens.show_mode(mode)
    assert "“Ours” has been edited" in said(banner)
    press_in_banner(player, banner, "See what changes…")
    assert "Beggar, Extra bronzes: was 0, is now 90." in player.dialog().findChild(ReportBox).toPlainText()
    assert own(player) == OURS
    press_in_dialog(player)
    assert (own(player), said(banner)) == (RICH, "")
    player.refocus()
    player.key(Key.Key_Z, CTRL)
    assert own(player) == OURS and said(banner)


def test_it_is_told_while_the_character_is_open_and_again_after_a_further_edit(player, home, beggar):
    save_campaign(OURS, home / "Ours.campaign")
    banner = offer(player, beggar)
    save_campaign(RICH, home / "Ours.campaign")
    player.window.check_for_external_changes()
    press_in_banner(player, banner, "Not now")
    player.window.check_for_external_changes()
    assert not said(banner)
    save_campaign(replace(RICH, options={}), home / "Ours.campaign")
    player.window.check_for_external_changes()
    assert "has been edited" in said(banner)
    (home / "Ours.campaign").unlink()
    player.window.check_for_external_changes()
    assert "is not in your folder" in said(banner)


def test_a_member_of_the_party_hears_of_an_edit_made_in_this_window(player, home, beggar):
    save_campaign(OURS, home / "Ours.campaign")
    player.window.workspace.party.add([beggar])
    player.window.commands.characters.show_party()
    choose(player, "Edit its campaign")
    write(player, table(player, "occupations", "beggar").pane, bronzes="90")
    player.window.commands.characters.show_party()
    assert "has been edited" in said(offer(player))


@pytest.mark.parametrize(
    ("way", "recipes"), [("Take it out of the bin", (SPY,)), ("Bring it back from this copy", ())]
)
def test_a_deleted_campaign_is_told_of_and_brought_back(player, home, beggar, way, recipes):
    save_campaign(replace(OURS, recipes=(SPY,)), home / "Ours.campaign")
    player.window.open_file(home / "Ours.campaign")
    choose(player, "Delete this campaign")
    banner = offer(player, beggar)
    assert "“Ours” was deleted" in said(banner)
    press_in_banner(player, banner, way)
    assert (on_disk(home), said(banner)) == (replace(OURS, recipes=recipes), "")


def test_a_player_who_never_had_the_file_is_told_calmly_and_only_once(player, qtbot, home, beggar):
    banner = offer(player, beggar)
    assert "nothing is missing" in said(banner) and "deleted" not in said(banner)
    assert banner.property("tone") == "accent"
    press_in_banner(player, banner, "Don’t tell me again")
    assert not said(banner) and not said(offer(another_copy(qtbot, home), beggar))
    assert campaigns_in(home) == []


def test_a_player_may_add_the_campaign_from_the_characters_copy(player, home, beggar):
    press_in_banner(player, offer(player, beggar), "Add it from this copy")
    assert (on_disk(home), said(offer(player))) == (OURS, "")


def test_a_damaged_file_is_not_called_deleted(player, home, beggar):
    (home / "Ours.campaign").write_text("half a download")
    assert "“Ours.campaign” is cut off" in said(offer(player, beggar))


def test_two_files_of_its_campaign_are_told_of(player, home, beggar):
    save_campaign(OURS, home / "Ours.campaign")
    save_campaign(RICH, home / "Ours (conflicted copy).campaign")
    press_in_banner(player, offer(player, beggar), "Choose one…")
    player.dialog().choices[1].click()
    press_in_dialog(player)
    player.refocus()
    assert "has been edited" in said(offer(player))


def test_the_campaign_and_the_corrections_take_turns_in_one_banner(corrector, player, home, beggar):
    save_campaign(RICH, home / "Ours.campaign")
    corrector.change_soft_leather()
    banner = offer(player, beggar)
    assert "has been edited" in said(banner)
    press_in_banner(player, banner, "Not now")
    assert "have been corrected" in said(banner)
    press_in_banner(player, banner, "See what changes…")
    assert "Soft Leather stops 1D4." in player.dialog().findChild(ReportBox).toPlainText()
    press_in_dialog(player)
    assert (own(player).revision, own(player).tables, said(banner)) == (latest_revision("elric"), {}, "")


def test_only_the_characters_own_campaign_is_opened_and_only_once(player, home, beggar, monkeypatch):
    save_campaign(RICH, home / "Ours.campaign")
    save_campaign(Campaign("elric", "theirs", "Theirs"), home / "Theirs.campaign")
    opened, open_campaign = [], campaign_folder.open_campaign
    monkeypatch.setattr(
        campaign_folder, "open_campaign", lambda path: opened.append(path) or open_campaign(path)
    )
    offer(player, beggar)
    write_notes(player, "Still here")
    player.window.check_for_external_changes()
    assert opened == [home / "Ours.campaign"]

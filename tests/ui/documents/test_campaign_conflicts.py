"""Two files with one campaign's id: both are shown, and the user chooses."""

import os
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel

from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import campaigns_in, open_campaign, save_campaign
from hero_forge.ui.documents.campaign_conflicts import ConflictDialog
from tests.ui.desk import told
from tests.ui.gamemaster import choose, on_disk, part, press_in_banner, press_in_dialog, said, table, write
from tests.ui.player import CTRL, Key, settle

SPY = Recipe("spy", "Spy", settings={"occupation": "thief"})
DEAR = {"weapons": TableChanges({"dagger": {"price": "dear"}})}
OURS = Campaign("elric", "ours", "Ours")
OTHER = replace(OURS, tables={"weapons": TableChanges({"cutlass": {"price": "5"}})})
COPY = "Ours (conflicted copy).campaign"
FILES = {"Ours.campaign": OURS, COPY: OTHER}


def save(home, files):
    for name, campaign in files.items():
        save_campaign(campaign, home / name)


def held(folder):
    return {path.name: open_campaign(path) for path in campaigns_in(folder)}


def tick(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(8, button.height() // 2))


def pick(player, name):
    (button,) = [each for each in player.dialog().choices if each.text() == name]
    tick(button)


def use(player, name):
    pick(player, name)
    press_in_dialog(player)


def differences(dialog):
    grid = dialog.differences
    return [[grid.item(at, place).text() for place in range(3)] for at in range(grid.rowCount())]


def asking(player):
    return [each for each in player.window.findChildren(QDialog) if each.isVisible()]


@pytest.mark.parametrize("opened", FILES)
def test_both_files_are_shown_with_their_times_and_differences(player, home, opened):
    save(home, FILES)
    os.utime(home / COPY, (0, time.mktime((2020, 3, 9, 14, 5, 0, 0, 0, -1))))
    player.window.open_file(home / opened)
    dialog = player.dialog()
    assert [each.text() for each in dialog.choices] == ["Ours.campaign", COPY]
    assert "Saved 9 March 2020 at 14:05" in [label.text() for label in dialog.findChildren(QLabel)]
    assert differences(dialog) == [["Weapons, Cutlass, Price in bronzes", "175", "5"]]
    assert not dialog.go.isEnabled()
    dialog.reject()
    assert (player.window.screens.campaign, held(home)) == (None, FILES)


@pytest.mark.parametrize(("kept", "other"), [("Ours.campaign", COPY), (COPY, "Ours.campaign")])
def test_the_chosen_file_is_the_campaign_and_the_other_goes_to_the_bin(player, home, kept, other):
    save(home, FILES)
    player.window.open_file(home / COPY)
    use(player, kept)
    assert held(home) == {"Ours.campaign": FILES[kept]}
    assert held(home / "Bin") == {other: FILES[other]}
    assert player.window.screens.campaign.document.campaign == FILES[kept]


def test_the_other_file_may_stay_as_a_campaign_of_its_own(player, home):
    save(home, FILES)
    player.window.open_file(home / COPY)
    tick(player.dialog().keep_it)
    use(player, "Ours.campaign")
    own = held(home)[COPY]
    assert held(home)["Ours.campaign"] == OURS and own.id != OURS.id
    assert own == replace(OTHER, id=own.id, name="Ours (conflicted copy)")


def test_three_files_are_settled_two_at_a_time(player, home):
    third = replace(OURS, options={"any_spell": True})
    save(home, FILES | {"Ours 2.campaign": third})
    player.window.open_file(home / COPY)
    use(player, COPY)
    use(player, "Ours 2.campaign")
    assert held(home) == {"Ours.campaign": third} and len(held(home / "Bin")) == 2


def test_files_that_are_alike_need_no_choice_and_are_deleted_together(player, home):
    save(home, {"Ours.campaign": OURS, COPY: OURS})
    player.window.open_file(home / COPY)
    assert not asking(player) and player.window.screens.campaign.document.path.name == "Ours.campaign"
    choose(player, "Delete this campaign")
    assert held(home) == {}
    player.press(player.window.home.notice.buttons[0])
    assert held(home) == {"Ours.campaign": OURS, COPY: OURS}


def test_a_file_that_changes_while_the_question_is_open_is_not_binned(player, home):
    save(home, FILES)
    player.window.open_file(home / COPY)
    save(home, {COPY: replace(OTHER, name="Newest")})
    use(player, "Ours.campaign")
    assert "changed again" in said(player.dialog().refusal) and len(held(home)) == 2


def open_a_beggar(player, campaign):
    beggar = generate(load_game("elric"), 1, Order({"occupation": "beggar"}), campaign)
    player.window.open_file(player.window.folder.save(beggar, None))
    player.view("occupation")


@pytest.mark.parametrize(
    "action",
    [
        "New character in this campaign",
        "Save a copy for players…",
        "Check this character…",
        "Update it to its campaign…",
        "Take it into a campaign…",
        "Edit its campaign",
        "Check a † on this page…",
    ],
)
def test_nothing_that_is_done_from_a_character_picks_a_file_in_silence(player, home, action):
    save(home, FILES)
    open_a_beggar(player, OURS)
    character = player.window.screens.character
    choose(player, action)
    assert isinstance(player.dialog(), ConflictDialog) and player.window.screens.character is character
    use(player, COPY)
    assert asking(player) or player.window.screens.character is not character
    assert on_disk(home) == OTHER


def test_a_new_character_follows_the_file_that_was_chosen(player, home):
    save(home, FILES)
    open_a_beggar(player, OURS)
    choose(player, "New character in this campaign")
    use(player, COPY)
    assert player.evaluation.character.campaign == OTHER


def test_a_dagger_of_a_character_without_a_campaign_lists_the_campaign_once(player, home):
    save(home, FILES)
    open_a_beggar(player, None)
    player.key(Key.Key_D, CTRL)
    use(player, COPY)
    homes = player.dialog().campaign_menu
    assert [homes.itemText(at) for at in range(homes.count())] == [
        "Ours",
        "A new campaign: My Elric! campaign",
    ]


def test_recipes_outside_a_campaign_come_from_the_file_that_was_chosen(player, home):
    plain = replace(OURS, name="Elric! recipes")
    save(home, {"A.campaign": plain, "B.campaign": replace(plain, recipes=(SPY,))})
    player.window.commands.npcs.show("elric")
    assert differences(player.dialog()) == [["Recipe, Spy", "absent", "Spy; occupation: thief"]]
    use(player, "B.campaign")
    assert "spy" in player.window.screens.npcs.lines


def test_a_copy_that_arrives_while_the_campaign_is_open_is_told_of(player, home):
    save(home, {"Ours.campaign": OURS})
    player.window.open_file(home / "Ours.campaign")
    view = player.window.screens.campaign
    save(home, {COPY: OTHER})
    player.window.check_for_external_changes()
    press_in_banner(player, view.notice, "Choose one…")
    use(player, COPY)
    player.refocus()
    assert (view.document.campaign, said(view.notice), told(player)) == (OTHER, "", "")
    write(player, table(player, "weapons", "cutlass").pane, price="6")
    assert on_disk(home).tables["weapons"].rows == {"cutlass": {"price": "6"}}


@pytest.mark.parametrize("button", ["new character", "update", "roll"])
def test_the_campaigns_page_asks_before_it_hands_out_its_rules(player, home, button):
    save(home, {"Ours.campaign": OURS})
    open_a_beggar(player, OURS)
    choose(player, "Edit its campaign")
    save(home, {COPY: OTHER})
    if button == "roll":
        npcs = part(player, "npcs")
        player.type(npcs.lines["guard"].count, "1")
        player.press(npcs.go)
        use(player, COPY)
        assert [npc.evaluation.character.campaign for npc in npcs.batch.members] == [OTHER]
    else:
        player.press(
            part(player, "characters").update_them
            if button == "update"
            else player.window.screens.campaign.tab.new
        )
        assert isinstance(player.dialog(), ConflictDialog)


def test_a_copy_does_not_stand_in_for_a_damaged_file_in_silence(player, home):
    save(home, FILES)
    (home / "Ours.campaign").write_text("half a download")
    player.window.open_file(home / COPY)
    settle()
    notice = player.window.screens.campaign.notice
    assert "“Ours.campaign” is cut off" in said(notice)
    press_in_banner(player, notice, "Move it to the bin")
    assert not said(notice) and (home / "Bin" / "Ours.campaign").read_text() == "half a download"


def receive(player, tmp_path, campaign):
    save_campaign(campaign, tmp_path / "mail" / "Sent.campaign")
    player.window.open_file(tmp_path / "mail" / "Sent.campaign")
    settle()


@pytest.mark.parametrize("already_open", [False, True])
def test_replace_it_takes_the_new_file(player, home, tmp_path, already_open):
    save(home, {"Ours.campaign": OURS})
    if already_open:
        player.window.open_file(home / "Ours.campaign")
    new = replace(OTHER, name="Renamed")
    receive(player, tmp_path, new)
    assert differences(player.dialog()) == [
        ["Name", "Ours", "Renamed"],
        ["Weapons, Cutlass, Price in bronzes", "175", "5"],
    ]
    press_in_dialog(player)
    assert (held(home), held(home / "Bin")) == ({"Renamed.campaign": new}, {"Ours.campaign": OURS})
    assert (player.window.screens.campaign.document.campaign, told(player)) == (new, "")
    assert held(tmp_path / "mail") == {"Sent.campaign": new}


def test_replace_it_takes_the_new_file_beside_a_conflicted_copy(player, home, tmp_path):
    save(home, FILES)
    new = replace(OURS, options={"any_spell": True})
    receive(player, tmp_path, new)
    use(player, "Ours.campaign")
    press_in_dialog(player)
    assert on_disk(home) == player.window.screens.campaign.document.campaign == new


@pytest.mark.parametrize("keep", [True, False])
def test_a_players_copy_costs_no_recipe_unless_the_gamemaster_says_so(player, home, tmp_path, keep):
    save(home, {"Ours.campaign": replace(OURS, recipes=(SPY,), draft=DEAR)})
    new = replace(OURS, options={"any_spell": True})
    receive(player, tmp_path, new)
    if not keep:
        tick(player.dialog().recipes)
    press_in_dialog(player)
    assert on_disk(home) == replace(new, recipes=(SPY,) if keep else (), draft=DEAR)


def test_choosing_a_players_copy_in_the_folder_keeps_the_recipes(player, home):
    save(home, {"Ours.campaign": replace(OURS, recipes=(SPY,)), COPY: OTHER})
    player.window.open_file(home / COPY)
    use(player, COPY)
    assert on_disk(home) == replace(OTHER, recipes=(SPY,))


def test_the_gamemasters_own_copy_for_players_opens_the_campaign_unasked(player, home, tmp_path):
    ours = replace(OURS, recipes=(SPY,))
    save(home, {"Ours.campaign": ours})
    receive(player, tmp_path, OURS)
    assert not asking(player) and on_disk(home) == player.window.screens.campaign.document.campaign == ours


def test_a_copy_for_players_is_not_saved_beside_the_campaign(player, home):
    save(home, {"Ours.campaign": replace(OURS, recipes=(SPY,))})
    player.window.open_file(home / "Ours.campaign")
    choose(player, "Save a copy for players…")
    player.name_file(home / "For players.campaign")
    assert "would hold the campaign twice" in told(player) and len(held(home)) == 1

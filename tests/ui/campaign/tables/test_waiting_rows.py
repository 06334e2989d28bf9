"""Rows with a fault, in the table editor and at a dagger."""

from dataclasses import replace

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import latest_revision
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import open_campaign, save_campaign
from tests.ui.desk import another_copy
from tests.ui.gamemaster import (
    correct_at_a_dagger,
    on_disk,
    part,
    press_in_banner,
    said,
    start,
    table,
    write,
)
from tests.ui.player import CTRL, Key, settle

OURS = Campaign("elric", "ours", "Ours")
DEAR = {"weapons": TableChanges({"dagger": {"price": "dear"}})}
CHEAP = {"weapons": TableChanges({"cutlass": {"price": "5"}})}


def a_fault_and_a_sound_edit(player):
    view = start(player)
    write(player, table(player, "weapons", "dagger hand").pane, price="dear")
    write(player, table(player, "weapons", "cutlass").pane, price="5")
    return view


def test_a_sound_edit_reaches_new_characters_and_players_and_a_faulty_one_does_not(player, tmp_path):
    view = a_fault_and_a_sound_edit(player)
    assert "1 row waits" in said(view.notice) and "not a whole number" in said(view.notice)
    player.press(view.share)
    player.name_file(tmp_path / "Players.campaign")
    player.press(view.new)
    for copy in open_campaign(tmp_path / "Players.campaign"), player.evaluation.character.campaign:
        assert (copy.tables, copy.draft) == (CHEAP, {})


def test_a_faulty_edit_is_there_to_mend_after_a_restart(player, qtbot, home):
    a_fault_and_a_sound_edit(player)
    again = another_copy(qtbot, home)  # the first was never closed, as after a kill
    again.window.open_file(home / "Black Sails.campaign")
    settle()
    press_in_banner(again, again.window.screens.campaign.notice, "Show")
    pane = again.window.screens.campaign.tab.pane
    assert (pane.id, pane.form.inputs["price"].box.text()) == ("dagger", "dear")
    write(again, pane, price="9")
    assert on_disk(home).tables["weapons"].rows == {"dagger": {"price": "9"}, "cutlass": {"price": "5"}}
    assert not said(again.window.screens.campaign.notice)


def test_discard_drops_only_what_waits_and_undo_goes_back_edit_by_edit(player, home):
    view = a_fault_and_a_sound_edit(player)
    press_in_banner(player, view.notice, "Discard it")
    assert (on_disk(home).tables, on_disk(home).draft, said(view.notice)) == (CHEAP, {}, "")
    player.key(Key.Key_Z, CTRL)
    assert on_disk(home).tables == CHEAP and "1 row waits" in said(view.notice)
    player.key(Key.Key_Z, CTRL)
    assert (on_disk(home).tables, on_disk(home).draft) == ({}, DEAR)
    player.key(Key.Key_Z, CTRL)
    assert (on_disk(home).draft, said(view.notice)) == ({}, "")


def test_a_row_whose_fault_another_hides_is_marked_as_waiting(player):
    view = a_fault_and_a_sound_edit(player)
    editor = table(player, "occupations", "beggar")
    write(player, editor.pane, high="4")
    assert editor.grid.model().index(0, 1).data() == "Waits"
    assert "not in use yet" in editor.pane.source.text() and "2 rows wait" in said(view.notice)


def at_the_beggars_dagger(player, home, campaign):
    save_campaign(campaign, home / "Ours.campaign")
    beggar = generate(load_game("elric"), 1, Order({"occupation": "beggar"}), campaign)
    player.window.open_file(player.window.folder.save(beggar, None))
    player.view("occupation")
    player.key(Key.Key_D, CTRL)
    assert player.dialog().pane.id == "beggar"


def test_a_correction_at_a_dagger_is_used_while_another_row_waits(player, home):
    at_the_beggars_dagger(player, home, replace(OURS, draft=DEAR))
    correct_at_a_dagger(player, bronzes="9")
    own = player.evaluation.character.campaign
    assert (own.tables, own.draft) == ({"occupations": TableChanges({"beggar": {"bronzes": "9"}})}, {})
    assert on_disk(home).draft == DEAR | own.tables


def test_a_fault_at_a_dagger_is_refused_though_another_hides_it(player, home):
    at_the_beggars_dagger(player, home, replace(OURS, draft=DEAR))
    correct_at_a_dagger(player, high="4")
    assert "no row takes 5" in said(player.dialog().refusal)
    assert on_disk(home).draft == DEAR


def test_a_figure_is_put_back_as_shipped_at_a_dagger(player, home):
    rich = {"occupations": TableChanges({"beggar": {"bronzes": "9"}})}
    at_the_beggars_dagger(player, home, replace(OURS, tables=rich))
    correct_at_a_dagger(player, bronzes="0")
    assert on_disk(home).tables == player.evaluation.character.campaign.tables == {}


def test_a_clash_with_a_correction_is_shown_until_it_is_mended(corrector, player, home):
    rows = {"hunter": {"high": "16"}, "lost": {"low": "17"}}
    save_campaign(replace(OURS, tables={"occupations": TableChanges(rows)}), home / "Ours.campaign")
    corrector.set("elric", "occupations", "lost", high="16")
    corrector.set("elric", "occupations", "mercenary", low="17")
    corrector.ship("elric", "Few are lost.")
    player.window.open_file(home / "Ours.campaign")
    settle()
    notice = player.window.screens.campaign.notice
    assert "have been corrected" in said(notice) and "“Lost" in said(notice)
    assert [button.text() for button in notice.buttons] == ["Show"]

    write(player, table(player, "weapons", "cutlass").pane, price="5")
    assert (on_disk(home).revision, on_disk(home).tables["weapons"]) == (OURS.revision, CHEAP["weapons"])
    press_in_banner(player, notice, "Show")
    write(player, player.window.screens.campaign.tab.pane, low="16")
    assert "have been corrected" in said(notice) and "overlaps" in said(notice)
    write(player, table(player, "occupations", "hunter").pane, high="15")
    assert (on_disk(home).revision, on_disk(home).tables) == (latest_revision("elric"), CHEAP)
    assert not said(notice)


def test_a_waiting_table_that_the_game_lacks_can_be_discarded(player, home):
    save_campaign(replace(OURS, draft={"ships": TableChanges({"cog": {}})}), home / "Ours.campaign")
    player.window.open_file(home / "Ours.campaign")
    settle()
    (discard,) = player.window.screens.campaign.notice.buttons
    player.press(discard)
    player.press(player.dialog().go)
    assert on_disk(home) == OURS


def test_hiding_the_row_that_an_option_is_set_to_holds_up_nothing_else(player, home):
    save_campaign(replace(OURS, options={"occupation": "thief"}), home / "Ours.campaign")
    player.window.open_file(home / "Ours.campaign")
    editor = table(player, "occupations", "thief")
    editor.go("occupations", "thief")
    player.press(editor.hide_row)
    write(player, table(player, "weapons", "cutlass").pane, price="5")
    assert on_disk(home).tables == CHEAP
    assert "Options" in said(player.window.screens.campaign.notice)
    player.select(part(player, "options").settings["occupation"].box, "hunter")
    assert (on_disk(home).tables["occupations"].hidden, on_disk(home).draft) == (("thief",), {})


def test_the_message_about_a_fault_does_not_push_its_row_out_of_view(player):
    start(player)
    tab = table(player, "weapons", "")
    player.reach(tab.grid)
    player.key(Key.Key_End, CTRL)
    write(player, tab.pane, price="dear")
    assert tab.grid.visualRect(tab.grid.currentIndex()).bottom() < tab.grid.viewport().height()

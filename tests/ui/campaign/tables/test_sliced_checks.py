"""Opening a campaign and checking an edit, on a machine so slow that each step takes a slice."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.storage.errors import StorageError
from tests.ui.gamemaster import on_disk, said, start, table
from tests.ui.player import Key


@pytest.fixture
def slow_down(monkeypatch):
    return lambda: monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)


@pytest.fixture
def checking(player, home, slow_down):
    """The editor, with an edit to the broadsword under way."""
    start(player)
    editor = table(player, "weapons")
    editor.go("weapons", "broadsword")
    slow_down()
    enter(editor.pane.form.inputs["price"].box, "777")
    assert editor.rows.job.isVisible() and not on_disk(home).tables
    return editor


def enter(box, words):
    """Unlike the player's, these hands give a check no time to go on."""
    box.selectAll()
    QTest.keyClicks(box, words)
    QTest.keyClick(box, Key.Key_Return)


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def click_row(grid, id):
    index = grid.model().index(grid.ids.index(id), 0)
    grid.scrollTo(index)
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(index).center())


def wait_for(job):
    while job.running:
        QApplication.processEvents()


def is_saved(home):
    return on_disk(home).tables["weapons"].rows["broadsword"] == {"price": "777"}


def test_an_edit_is_saved_when_its_check_ends(checking, home):
    wait_for(checking.rows.job)
    assert is_saved(home)


def test_the_top_bar_says_saved_only_when_the_check_ends(checking, player):
    assert player.window.bar.saved.text() == "Not saved yet"
    wait_for(checking.rows.job)
    assert player.window.bar.saved.text() == "Saved"


def test_a_new_character_has_an_unchecked_edit_that_no_file_can_take(checking, player, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full.")

    monkeypatch.setattr("hero_forge.ui.documents.campaign_document.save_campaign", refuse)
    checking.rows.document.path.unlink()
    click(player.window.screens.campaign.new)
    wait_for(player.window.screens.opening)
    campaign = player.window.screens.character.document.editor.character.campaign
    assert campaign.tables["weapons"].rows["broadsword"] == {"price": "777"}


@pytest.mark.parametrize("leave", [lambda window: window.close(), lambda window: window.screens.go_home()])
def test_leaving_during_a_check_loses_nothing(checking, player, home, leave):
    leave(player.window)
    assert is_saved(home)


def test_undo_during_a_check_takes_back_that_edit(checking, player, home):
    player.window.screens.campaign.undo()
    wait_for(checking.rows.job)
    assert not on_disk(home).tables and checking.rows.document.redoable


def test_each_of_two_quick_edits_is_a_step_of_undo(checking, player, home):
    click(checking.hide_row)
    player.window.menus.edit.undo.trigger()
    assert is_saved(home) and not on_disk(home).tables["weapons"].hidden
    player.window.menus.edit.redo.trigger()
    assert is_saved(home) and on_disk(home).tables["weapons"].hidden == ("broadsword",)


def test_watching_the_folder_does_not_hurry_a_check(checking, player, home):
    player.window.check_for_external_changes()
    assert not on_disk(home).tables and checking.pane.form.inputs["price"].box.text() == "777"


def test_a_change_from_outside_during_a_check_leaves_the_edit_to_undo(checking, player, home):
    save_campaign(replace(on_disk(home), name="Red Sails"), checking.rows.document.path)
    wait_for(checking.rows.job)
    assert on_disk(home).name == "Red Sails"
    player.window.screens.campaign.undo()
    assert is_saved(home)


def test_renaming_during_a_check_keeps_both(checking, player, home):
    enter(player.window.screens.campaign.name, "Red Sails")
    assert is_saved(home) and on_disk(home).name == "Red Sails"


def test_another_page_has_the_edit(checking, player, home):
    player.window.screens.campaign.tabs.choose("summary")
    assert is_saved(home)


def test_a_click_on_another_row_during_a_check_goes_there(checking, home):
    other = checking.grid.ids[checking.grid.ids.index("broadsword") - 1]
    click_row(checking.grid, other)
    assert checking.rows.job.running
    wait_for(checking.rows.job)
    assert is_saved(home) and checking.pane.id == checking.grid.current == other


def test_a_mistake_shows_at_once_and_only_its_row_waits(checking, home):
    click_row(checking.grid, other := checking.grid.ids[checking.grid.ids.index("broadsword") - 1])
    price = checking.pane.form.inputs["price"]
    enter(price.box, "many")
    assert price.fault.text() and checking.rows.job.running
    wait_for(checking.rows.job)
    assert is_saved(home) and other not in on_disk(home).tables["weapons"].rows
    assert on_disk(home).draft["weapons"].rows[other] == {"price": "many"}


def test_an_edit_that_fails_its_trial_never_applies(checking, player, home, monkeypatch):
    monkeypatch.setattr("hero_forge.gamemaster.tables.trial._read", lambda _: 1 / 0)
    enter(checking.pane.form.inputs["price"].box, "778")
    player.window.close()
    assert not on_disk(home).tables
    assert on_disk(home).draft["weapons"].rows["broadsword"] == {"price": "778"}


def copy_the_row(player, editor):
    click(editor.copy)
    player.dialog().findChild(QLineEdit).setText("Sabre of ours")
    click(player.dialog().go)


def test_a_copy_is_shown_at_once(checking, player, home):
    copy_the_row(player, checking)
    assert checking.pane.id == "sabre_of_ours" and checking.rows.job.running
    wait_for(checking.rows.job)
    assert is_saved(home) and on_disk(home).tables["weapons"].rows["sabre_of_ours"]["price"] == "777"


def test_the_row_clicked_while_a_copy_is_checked_is_the_one_hidden(checking, player, home):
    copy_the_row(player, checking)
    click_row(checking.grid, other := checking.grid.ids[-2])
    wait_for(checking.rows.job)
    assert checking.pane.id == checking.grid.current == other
    click(checking.hide_row)
    wait_for(checking.rows.job)
    assert on_disk(home).tables["weapons"].hidden == (other,)


@pytest.fixture
def pasting(player, slow_down):
    """The editor, with a new price for the broadsword pasted and not yet checked."""
    start(player)
    editor = table(player, "weapons")
    QApplication.clipboard().setText("id,price\nbroadsword,777")
    player.press(editor.paste)
    slow_down()
    click(player.dialog().go)
    assert editor.rows.job.running
    return editor


def test_a_paste_is_shown_at_once_and_reported_when_it_is_checked(pasting):
    assert pasting.pane.id == "broadsword" and not said(pasting.notice)
    wait_for(pasting.rows.job)
    assert said(pasting.notice) == "Pasted: 1 row changed."


def test_the_end_of_a_pastes_check_leaves_the_row_and_the_typing_alone(pasting, home):
    click_row(pasting.grid, other := pasting.grid.ids[pasting.grid.ids.index("broadsword") - 1])
    box = pasting.pane.form.inputs["price"].box
    box.selectAll()
    QTest.keyClicks(box, "12")
    wait_for(pasting.rows.job)
    assert list(on_disk(home).tables["weapons"].rows) == ["broadsword"]
    assert (pasting.pane.id, box.text()) == (other, "12")
    QTest.keyClick(box, Key.Key_Escape)


def test_a_paste_that_is_undone_during_its_check_is_not_reported(pasting, player, home):
    player.window.screens.campaign.undo()
    wait_for(pasting.rows.job)
    assert not on_disk(home).tables and not said(pasting.notice)


@pytest.fixture
def skills(player, slow_down):
    """The list of a cult that teaches three."""
    start(player, "torang")
    editor = table(player, "cults")
    editor.rows.change(editor.grid.current, {"skills": "art:Song;craft:Wood;lore:Stars"})
    slow_down()
    return editor.pane.form.inputs["skills"]


def named(widgets, ending):
    return next(each for each in widgets if each.isVisible() and each.accessibleName().endswith(ending))


def taught(skills, home):
    wait_for(skills.rows.job)
    (cult,) = on_disk(home).tables["cults"].rows.values()
    return cult["skills"]


def test_two_quick_removals_take_out_those_two(skills, home):
    click(named(skills.removers, "Art"))
    click(named(skills.removers, "Craft"))
    assert taught(skills, home) == "lore:Stars"


def test_what_is_typed_just_after_a_removal_goes_to_its_own_entry(skills, home):
    click(named(skills.removers, "Art"))
    enter(named(skills.amounts, "Craft"), "Iron")
    assert taught(skills, home) == "craft:Iron;lore:Stars"


def test_a_change_to_the_party_does_not_stop_a_campaign_opening(window, home, slow_down):
    save_campaign(Campaign("elric", "ours", "Ours"), home / "Ours.campaign")
    window.commands.characters.new("elric")
    slow_down()
    window.open_file(home / "Ours.campaign")
    window.screens.party_screen.party.changed.emit()
    wait_for(window.screens.opening)
    assert window.screens.campaign


@pytest.mark.parametrize("goes_elsewhere", [False, True])
def test_a_campaign_opens_in_steps_unless_the_user_goes_elsewhere(window, home, slow_down, goes_elsewhere):
    save_campaign(Campaign("elric", "ours", "Ours"), home / "Ours.campaign")
    slow_down()
    window.open_file(home / "Ours.campaign")
    job = window.screens.opening
    assert job.isVisible() and not window.screens.campaign
    if goes_elsewhere:
        window.commands.characters.new("elric")
    wait_for(job)
    assert bool(window.screens.campaign) != goes_elsewhere

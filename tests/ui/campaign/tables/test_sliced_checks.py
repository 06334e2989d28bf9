"""Opening a campaign and checking an edit, on a machine so slow that each step takes a slice."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.storage.campaign_file import save_campaign
from tests.ui.gamemaster import on_disk, start, table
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
    box = editor.pane.form.inputs["price"].box
    box.selectAll()
    box.insert("777")
    QTest.keyClick(box, Key.Key_Return)
    assert editor.rows.job.isVisible() and not on_disk(home).tables
    return editor


def wait_for(job):
    while job.running:
        QApplication.processEvents()


def is_saved(home):
    return on_disk(home).tables["weapons"].rows["broadsword"] == {"price": "777"}


def test_an_edit_is_saved_when_its_check_ends(checking, home):
    wait_for(checking.rows.job)
    assert is_saved(home)


@pytest.mark.parametrize("leave", [lambda window: window.close(), lambda window: window.screens.go_home()])
def test_leaving_during_a_check_loses_nothing(checking, player, home, leave):
    leave(player.window)
    assert is_saved(home)


def test_undo_during_a_check_takes_back_that_edit(checking, player, home):
    player.window.screens.campaign.undo()
    wait_for(checking.rows.job)
    assert not on_disk(home).tables and checking.rows.document.redoable


def test_a_click_on_another_row_during_a_check_goes_there(checking, home):
    grid = checking.grid
    at = grid.ids.index("broadsword") - 1
    spot = grid.visualRect(grid.model().index(at, 0)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert is_saved(home) and checking.pane.id == grid.current == grid.ids[at]
    assert [each.row() for each in grid.selectionModel().selectedRows()] == [at]


def test_a_copy_is_shown_once_it_has_been_checked(checking, player, home):
    player.press(checking.copy)
    player.dialog().findChild(QLineEdit).setText("Sabre of ours")
    player.press(player.dialog().go)
    wait_for(checking.rows.job)
    assert is_saved(home) and checking.pane.id == "sabre_of_ours"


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

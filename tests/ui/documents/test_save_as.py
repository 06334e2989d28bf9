"""Whatever the window writes under a chosen name, the earlier file is not lost."""

import pytest
from PySide6.QtWidgets import QDialog, QFileDialog

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.storage.campaign_file import open_campaign, save_campaign
from hero_forge.ui.documents.saving_a_copy import save_elsewhere
from tests.ui.desk import choose, notes, saved, told
from tests.ui.player import CTRL, Key, settle

OURS = Campaign("elric", "sails", "Black Sails")


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def name_file_unasked(player, path):
    """As when a desktop's dialog adds the suffix only after it has looked for a file of that name."""
    player.dialog().setOption(QFileDialog.Option.DontConfirmOverwrite)
    player.name_file(path.with_suffix(""))


def the_kept_file(folder):
    (kept,) = (folder / "Earlier versions").rglob("*.*")
    return kept


def test_a_copy_over_another_character_keeps_that_one(player, home, stick):
    anna = saved(stick, "Anna", "hers", seed=2)
    player.window.open_file(saved(home))
    choose(player, "Save a copy…")
    name_file_unasked(player, anna)
    assert (notes(anna), notes(the_kept_file(stick))) == ("first", "hers")
    assert str(the_kept_file(stick)) in told(player)


def test_saving_elsewhere_keeps_what_was_there_and_goes_on_in_that_file(player, home, stick):
    anna = saved(stick, "Anna", "hers", seed=2)
    player.window.open_file(saved(home))
    save_elsewhere(player.window.notice, player.wizard.document)
    name_file_unasked(player, anna)
    assert (notes(anna), notes(the_kept_file(stick))) == ("first", "hers")
    assert player.wizard.document.path == anna
    assert str(the_kept_file(stick)) in told(player)


def test_a_copy_of_a_character_never_replaces_a_campaign(player, home, stick):
    save_campaign(OURS, stick / "Ours.campaign")
    path = (stick / "Ours.campaign").rename(stick / "Ours.hero")
    player.window.open_file(saved(home))
    choose(player, "Save a copy…")
    name_file_unasked(player, path)
    assert "names a campaign file" in told(player)
    assert open_campaign(path) == OURS


def test_a_copy_for_players_keeps_another_campaign_and_spares_its_own_file(player, home, stick):
    theirs = Campaign("elric", "theirs", "Theirs")
    save_campaign(theirs, stick / "Theirs.campaign")
    player.window.commands.campaigns.show(OURS)
    player.window.menus.campaign.share.trigger()
    name_file_unasked(player, stick / "Theirs.campaign")
    assert open_campaign(stick / "Theirs.campaign").id == "sails"
    assert open_campaign(the_kept_file(stick)) == theirs
    assert str(the_kept_file(stick)) in told(player)
    player.window.menus.campaign.share.trigger()
    name_file_unasked(player, home / "Black Sails.campaign")
    assert "the campaign’s own file" in told(player)


def test_an_exported_workbook_keeps_the_earlier_one(player, stick):
    (stick / "ours.xlsx").write_bytes(b"my edits")
    player.window.commands.campaigns.show(OURS)
    player.window.screens.campaign.tabs.choose("tables")
    settle()
    editor = player.window.screens.campaign.tab
    player.press(editor.export)
    name_file_unasked(player, stick / "ours.xlsx")
    assert the_kept_file(stick).read_bytes() == b"my edits"
    assert str(the_kept_file(stick)) in editor.notice.label.text()


def save_as_pdf(player, path):
    player.press(player.print_view.save)
    name_file_unasked(player, path)


def print_to_file(player, path):
    player.print_view.choose_printer()
    player.dialog().printer().setOutputFileName(str(path))
    player.dialog().done(QDialog.DialogCode.Accepted)
    settle()


@pytest.mark.parametrize("write", [save_as_pdf, print_to_file])
def test_a_sheet_replaces_only_a_pdf_and_keeps_one_that_is_not_its_own(player, stick, write):
    player.open("elric", fill=True)
    player.key(Key.Key_P, CTRL)
    path, notice = stick / "sheet.pdf", player.print_view.notice.label
    path.write_bytes(b"Dear diary")
    write(player, path)
    assert "is not a PDF" in notice.text()
    assert path.read_bytes() == b"Dear diary"
    path.write_bytes(b"%PDF-1.7 a rulebook")
    write(player, path)
    assert str(the_kept_file(stick)) in notice.text()
    write(player, path)
    assert the_kept_file(stick).read_bytes() == b"%PDF-1.7 a rulebook" != path.read_bytes()

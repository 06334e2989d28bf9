"""Two running copies, files changed by other programs, and earlier versions."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.storage.campaign_file import campaigns_in, open_campaign, save_campaign
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.party_file import read_parties
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.documents.external_changes import write_lock
from tests.ui.desk import another_copy, choose, notes, saved, told, write_notes
from tests.ui.player import CTRL, Key, settle


def kept(home, read=notes):
    return [read(path) for path in home.glob("Earlier versions/*/Kept *")]


@pytest.fixture
def path(player, home):
    path = saved(home)
    player.window.open_file(path)
    player.view("notes")
    player.wizard.document.save()
    return path


def change_outside(path, old="first", new="theirs"):
    path.write_text(path.read_text("utf-8").replace(f'"{old}"', f'"{new}"'), "utf-8")


def test_coming_back_to_a_copy_shows_what_the_other_did(player, qtbot, home, path):
    other = another_copy(qtbot, home)
    other.window.open_file(path)
    write_notes(other, "theirs")
    player.refocus()
    assert player.view("notes").box.toPlainText() == "theirs"
    assert "“Sarath.hero” was changed outside" in told(player)
    assert (notes(path), kept(home)) == ("theirs", ["first"])


def test_an_edit_never_overwrites_a_change_and_either_side_can_be_had(player, home, path):
    change_outside(path)
    theirs = path.read_bytes()
    write_notes(player, "mine")
    assert (path.read_bytes(), kept(home)) == (theirs, ["mine"])
    player.press(player.window.notice.buttons[0])
    assert notes(path) == player.view("notes").box.toPlainText() == "mine"
    assert "theirs" in kept(home)


def test_a_change_is_noticed_while_the_window_sits_idle(player, qtbot, path):
    change_outside(path)
    qtbot.waitUntil(lambda: bool(told(player)), timeout=10_000)
    assert player.evaluation.hero.notes == "theirs"
    player.window.screens.go_home()
    assert [button.text() for button in player.window.notice.buttons] == ["Close"]


def test_saved_work_that_a_sync_replaces_is_kept_on_closing(player, home, path):
    write_notes(player, "mine")
    change_outside(path, "mine")
    assert player.window.close()
    assert (notes(path), kept(home)) == ("theirs", ["mine"])


def test_a_file_that_is_only_written_again_is_no_news(player, home, path):
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_notes(player, "mine")
    assert (notes(path), told(player)) == ("mine", "")


def test_a_file_that_turns_unreadable_is_left_and_the_work_gets_a_new_one(player, home, path):
    path.write_text("half a download")
    player.key(Key.Key_S, CTRL)
    assert (path.read_text(), notes(home / "Sarath (2).hero")) == ("half a download", "first")
    assert "saved as “Sarath (2).hero”" in told(player)


def test_a_deleted_file_is_told_of_and_comes_back_only_with_an_edit(player, path):
    path.unlink()
    player.key(Key.Key_S, CTRL)
    assert "deleted outside" in told(player) and not path.exists()
    write_notes(player, "mine")
    assert notes(path) == "mine"


def test_another_process_waits_its_turn_to_write(path):
    code = (
        "import sys, pathlib; from hero_forge.ui.documents import external_changes\n"
        "external_changes._WAIT_MS = 50\n"
        "with external_changes.write_lock(pathlib.Path(sys.argv[1])): print('wrote')"
    )
    with write_lock(path):
        held = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True)
    assert not held.stdout and "another Hero Forge is busy" in held.stderr
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True) == "wrote\n"


def test_an_earlier_version_is_restored_and_the_present_one_kept(player, home, path):
    write_notes(player, "second")
    player.type(player.view("name").box, "Vey")
    choose(player, "Earlier versions…")
    dialog = player.dialog()
    dialog.lines.setCurrentRow(dialog.lines.count() - 1)
    assert "Sarath" in dialog.about.text() and "Vey" in dialog.about.text()
    player.press(dialog.go)
    assert player.view("name").box.text() == "Sarath"
    assert [(each.name, notes(each)) for each in home.glob("*.hero")] == [("Sarath.hero", "first")]
    assert kept(home) == ["second"]
    player.window.menus.edit.undo.trigger()
    assert player.evaluation.hero.notes == "second"


def test_a_damaged_earlier_version_is_refused(player, home, path):
    write_notes(player, "second")
    for version in home.glob("Earlier versions/*/*"):
        version.write_text("")
    choose(player, "Earlier versions…")
    player.press(player.dialog().go)
    assert "is empty" in player.dialog().refusal.label.text()
    assert notes(path) == "second"


OURS = Campaign("elric", "sails", "Black Sails")


@pytest.fixture
def campaign(player, home):
    save_campaign(OURS, home / "Black Sails.campaign")
    player.window.open_file(home / "Black Sails.campaign")
    settle()
    return home / "Black Sails.campaign"


def test_a_campaign_changed_outside_is_not_overwritten(player, home, campaign):
    theirs, mine = replace(OURS, options={"any_spell": True}), replace(OURS, name="Red Sails")
    save_campaign(theirs, campaign)
    player.type(player.window.screens.campaign.name, "Red Sails", enter=True)
    assert open_campaign(campaign) == player.window.screens.campaign.document.campaign == theirs
    assert kept(home, open_campaign) == [mine]
    player.press(player.window.notice.buttons[0])
    assert [open_campaign(each) for each in campaigns_in(home)] == [mine]
    assert theirs in kept(home, open_campaign)


def test_a_campaign_file_that_turns_unreadable_is_left_alone(player, home, campaign):
    campaign.write_text("half a download")
    player.key(Key.Key_S, CTRL)
    assert campaign.read_text() == "half a download"
    assert open_campaign(home / "Black Sails (2).campaign") == OURS


def test_an_earlier_version_of_a_campaign_is_restored(player, home, campaign):
    player.type(player.window.screens.campaign.name, "Red Sails", enter=True)
    choose(player, "Earlier versions…")
    player.press(player.dialog().go)
    assert [open_campaign(each) for each in campaigns_in(home)] == [OURS]
    assert kept(home, open_campaign) == [replace(OURS, name="Red Sails")]


def seated(home):
    return [file.removesuffix(".hero") for file in read_parties(Folder(home)).members]


def in_view(player):
    return [member.document.name for member in player.window.workspace.party.members]


def test_two_copies_changes_to_the_party_both_stand(player, qtbot, home):
    al, bo, cy, di = (saved(home, name, seed=seed) for seed, name in enumerate(["Al", "Bo", "Cy", "Di"]))
    player.window.workspace.party.add([al, bo])
    player.window.commands.characters.show_party()
    other = another_copy(qtbot, home)
    other.window.workspace.party.add([cy])
    other.window.commands.characters.show_party()
    other.press(other.window.screens.party_screen.rail.take_out)
    player.window.workspace.party.add([di])
    settle()
    assert seated(home) == in_view(player) == ["Bo", "Cy", "Di"]
    assert "changed outside" in player.window.screens.party_screen.notice.label.text()
    assert player.window.screens.mode is Mode.CREATE  # Al is still open, but no longer at the table
    player.refocus()
    other.refocus()
    settle()
    assert in_view(other) == ["Bo", "Cy", "Di"]


def test_a_damaged_party_file_is_put_aside_and_the_open_party_stays(player, home):
    player.window.workspace.party.add([saved(home, "Al")])
    (home / "Parties.json").write_text("{")
    player.window.workspace.party.add([saved(home, "Bo", seed=2)])
    assert seated(home) == ["Al", "Bo"]
    assert (home / "Parties (unreadable).json").read_text() == "{"


def test_copying_the_folder_elsewhere_restores_everything(player, qtbot, home, path, tmp_path, monkeypatch):
    write_notes(player, "second")
    save_campaign(OURS, home / "Black Sails.campaign")
    player.window.workspace.party.add([path])
    player.window.workspace.fights.new(player.window.workspace.party.group)
    player.window.folder.delete(saved(home, "Binned", seed=2))
    choose(player, "Dark")
    assert player.window.close()
    moved = shutil.copytree(home, tmp_path / "Clé USB" / "Héros")
    shutil.rmtree(home)
    monkeypatch.setenv("HERO_FORGE_HOME", str(moved))

    there = another_copy(qtbot, moved)
    assert there.window.appearance.dark and there.window.workspace.campaigns.files.of_game("elric") == [OURS]
    there.press(there.window.home.party)
    assert in_view(there) == ["Sarath"]
    fight = there.window.workspace.fights.open(moved / "Fights" / "Fight 1.fight")
    assert [each.path for each in fight.documents.values()] == [moved / "Sarath.hero"]
    assert there.evaluation.hero.notes == "second"
    choose(there, "Earlier versions…")
    there.dialog().lines.setCurrentRow(there.dialog().lines.count() - 1)
    there.press(there.dialog().go)
    assert notes(moved / "Sarath.hero") == "first"
    assert (moved / "Bin" / "Binned.hero").exists() and not home.exists()

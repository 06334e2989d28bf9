"""A player's file from elsewhere is taken into the campaign in one step."""

import os
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.storage.character_file import character_bytes, open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.party_file import read_parties
from hero_forge.ui.character.mode import Mode
from tests.fixtures import VERSION_1
from tests.support import make
from tests.ui.desk import drag_enter, told, write_notes
from tests.ui.gamemaster import choose, part, press_in_banner, press_in_dialog, said
from tests.ui.player import PLAIN, settle

RULES = Campaign("elric", "ours", "Ours", tables={"occupations": TableChanges({"beggar": {"bronzes": "90"}})})
OURS = replace(RULES, recipes=(Recipe("spy", "Spy"),))
PLAYED = VERSION_1 / "played" / "elric.hero"


@pytest.fixture
def mail(tmp_path, home):
    save_campaign(OURS, home / "Ours.campaign")
    (tmp_path / "mail").mkdir()
    return tmp_path / "mail"


def send(path, name="Sarath", seed=1, notes="first", **changes):
    made = make("elric", {"name": name, "occupation": "beggar", "notes": notes}, fill=True, seed=seed)
    path.write_bytes(character_bytes(evaluate(made.game, replace(made.character, **changes))))
    return path


def characters_page(player, home):
    player.window.open_file(home / "Ours.campaign")
    return part(player, "characters")


def drop(player, onto, *paths):
    """Through the window, as the desktop sends it."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    spot = onto.mapTo(player.window, onto.rect().center())
    actions, button = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, Qt.MouseButton.LeftButton
    QApplication.sendEvent(player.window.windowHandle(), drag_enter(spot, actions, data, button, PLAIN))
    event = QDropEvent(QPointF(spot), actions, data, button, PLAIN)
    QApplication.sendEvent(player.window.windowHandle(), event)
    assert event.dropAction() == Qt.DropAction.CopyAction
    settle()


def saved(home):
    return {path.name: open_character(path).evaluation for path in home.glob("*.hero")}


def report(player):
    return player.dialog().report.toPlainText()


def test_a_file_is_copied_and_updated_after_its_differences_and_its_check(player, home, mail):
    sent = send(mail / "mine.hero", overrides={"STR": Override(17, "Gym")})
    original = sent.read_bytes()
    page = characters_page(player, home)
    player.press(page.take_in)
    player.name_file(sent)
    assert "Beggar, Extra bronzes: was 0, is now 90." in report(player) and "set to 17" in report(player)
    assert saved(home) == {}
    press_in_dialog(player)
    assert saved(home)["Sarath.hero"].character.campaign == RULES
    assert page.list.currentItem().text() == "Sarath  ·  up to date" and "Took Sarath" in said(page.notice)
    assert list(mail.iterdir()) == [sent] and sent.read_bytes() == original


def test_several_files_are_chosen_at_once(player, home, mail):
    send(mail / "a.hero", "Al", 1), send(mail / "b.hero", "Bo", 2)
    player.press(characters_page(player, home).take_in)
    player.dialog().setDirectory(str(mail))
    player.dialog().findChild(QLineEdit, "fileNameEdit").setText('"a.hero" "b.hero"')
    player.dialog().accept()
    settle()
    press_in_dialog(player)
    assert saved(home).keys() == {"Al.hero", "Bo.hero"}


@pytest.mark.parametrize("onto", ["list", "report"])
def test_dropped_files_are_taken_in_and_those_that_cannot_be_are_named(player, home, mail, onto):
    (mail / "cut.hero").write_text("{")
    (mail / "rq.hero").write_bytes(character_bytes(make("rq3")))
    files = (
        send(mail / "a.hero", "Al", 1),
        send(mail / "b.hero", "Bo", 2),
        mail / "cut.hero",
        mail / "rq.hero",
    )
    drop(player, getattr(characters_page(player, home), onto), *files)
    assert "“cut.hero” is cut off" in report(player)
    assert "“rq.hero” is a character for another game" in report(player)
    press_in_dialog(player)
    assert saved(home).keys() == {"Al.hero", "Bo.hero"}


def test_with_nothing_to_take_in_the_button_is_off(player, home, mail):
    (mail / "cut.hero").write_text("{")
    drop(player, characters_page(player, home), mail / "cut.hero")
    assert not player.dialog().go.isEnabled()


@pytest.mark.parametrize("seated", [False, True])
def test_a_newer_file_takes_the_characters_place_and_the_earlier_is_kept(player, home, mail, seated):
    page = characters_page(player, home)
    drop(player, page, send(mail / "a.hero"))
    press_in_dialog(player)
    if seated:
        player.window.workspace.party.add([home / "Sarath.hero"])
    earlier = saved(home)["Sarath.hero"].character
    drop(player, page, send(mail / "b.hero", "Sarath the Bold", notes="second"))
    assert "takes the place of your “Sarath.hero”" in report(player) and not said(player.dialog().warning)
    assert "The name was Sarath and is now Sarath the Bold." in report(player)
    press_in_dialog(player)
    assert {name: each.hero.notes for name, each in saved(home).items()} == {"Sarath the Bold.hero": "second"}
    kept = Folder(home).earlier_versions(earlier, home / "Sarath the Bold.hero")
    assert [open_character(each.path).evaluation.character for each in kept if each.for_good] == [earlier]
    assert list(read_parties(Folder(home)).members) == ["Sarath the Bold.hero"] * seated


def test_another_character_of_the_same_name_and_seed_replaces_no_one(player, home, mail):
    send(home / "Sarath.hero")
    drop(player, characters_page(player, home), send(mail / "Sarath.hero", notes="second", id="other"))
    press_in_dialog(player)
    notes = {name: each.hero.notes for name, each in saved(home).items()}
    assert notes == {"Sarath.hero": "first", "Sarath (2).hero": "second"}


def test_of_two_files_of_one_character_the_newer_is_taken(player, home, mail):
    new, old = send(mail / "new.hero", notes="second"), send(mail / "old.hero")
    os.utime(old, (0, 1e9))
    drop(player, characters_page(player, home), new, old)
    assert "“old.hero” is an older file of Sarath." in report(player)
    press_in_dialog(player)
    assert [each.hero.notes for each in saved(home).values()] == ["second"]


def test_a_file_that_is_older_than_the_folders_is_warned_of(player, home, mail):
    send(home / "Sarath.hero", notes="second")
    os.utime(send(mail / "old.hero"), (0, 1e9))
    drop(player, characters_page(player, home), mail / "old.hero")
    assert said(player.dialog().warning) == "Your Sarath was saved later than “old.hero”."


def test_a_file_that_lacks_some_of_the_log_is_warned_of_whatever_its_date(player, home, mail):
    played = open_character(PLAYED).evaluation
    Folder(home).save(played, None)
    before = Editor(played.game, replace(played.character, log=played.character.log[:-2])).evaluation
    (mail / "old.hero").write_bytes(character_bytes(before))
    drop(player, characters_page(player, home), mail / "old.hero")
    assert "has 2 entries in the log that “old.hero” lacks" in said(player.dialog().warning)


def test_a_file_of_the_first_release_is_known_when_it_is_sent_again(player, home, mail):
    page = characters_page(player, home)
    for _ in range(2):
        drop(player, page, shutil.copy(PLAYED, mail))
        words = report(player)
        press_in_dialog(player)
    assert "The same as your" in words and len(saved(home)) == 1


def test_an_open_character_is_taken_in_and_the_window_goes_on_with_the_copy(player, home, mail):
    sent = send(mail / "mine.hero", campaign=Campaign("elric", "ours", "Ours"))
    original = sent.read_bytes()
    player.window.open_file(sent)
    settle()
    assert "another version of your campaign “Ours”" in said(player.window.screens.character.offer)
    press_in_banner(player, player.window.screens.character.offer, "Take it in…")
    press_in_dialog(player)
    player.refocus()
    assert "Took Sarath into “Ours”" in told(player) and not said(player.window.screens.character.offer)
    write_notes(player, "second")
    copy = saved(home)["Sarath.hero"]
    assert (copy.hero.notes, copy.character.campaign) == ("second", RULES)
    assert player.window.close() and sent.read_bytes() == original


def test_the_copy_takes_the_originals_seat_in_the_campaign_that_was_chosen(player, home, mail):
    save_campaign(Campaign("elric", "theirs", "Theirs"), home / "Theirs.campaign")
    sent = mail / "played.hero"
    shutil.copy(PLAYED, sent)
    player.window.open_file(sent)
    choose(player, "Take it into a campaign…")
    player.dialog().activateWindow()
    player.dialog().campaign.setCurrentIndex(1)
    player.dialog().campaign.activated.emit(1)
    assert "bronzes: was" not in report(player)
    press_in_dialog(player)
    ((name, copy),) = saved(home).items()
    assert copy.character.campaign.name == "Theirs" and player.window.screens.mode is Mode.PLAY
    assert copy.character.log == open_character(PLAYED).evaluation.character.log
    assert list(read_parties(Folder(home)).members) == [name]
    assert player.window.close() and sent.read_bytes() == PLAYED.read_bytes()


@pytest.mark.parametrize("whole", [False, True])
def test_splitting_the_party_is_told_and_the_rest_can_come_too(player, home, mail, whole):
    party = player.window.workspace.party
    party.add(
        [send(home / f"{name}.hero", name, seed, id=name) for seed, name in enumerate(("Ash", "Birch"))]
    )
    player.window.commands.characters.show_party()
    choose(player, "Take it into a campaign…")
    dialog = player.dialog()
    assert "splits the party" in said(dialog.warning) and dialog.whole_party.text().endswith("Birch")
    dialog.whole_party.setChecked(whole)
    assert bool(said(dialog.warning)) != whole
    press_in_dialog(player)
    assert list(read_parties(Folder(home)).members.values()) == [
        "elric/ours",
        "elric/ours" if whole else "elric",
    ]
    assert len(player.window.screens.party_screen.rail.standings) == 1 + whole


def test_with_no_campaign_for_the_game_the_way_to_one_is_told(player, home):
    home.mkdir()
    player.window.open_file(send(home / "Sarath.hero"))
    choose(player, "Take it into a campaign…")
    assert player.dialog().windowTitle() == "No campaign"

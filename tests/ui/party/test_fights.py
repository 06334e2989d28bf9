"""Each party's fights, and the ways to them and back."""

import os
import shutil

import pytest
from PySide6.QtGui import QGuiApplication

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.group import Group
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.fight import view
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.exchanges import exchange
from tests.fixtures import VERSION_1
from tests.support import make
from tests.ui.player import CTRL, Key, Player, settle
from tests.ui.printing.test_print_view import texts

OURS = Campaign("elric", "ours", "Black Sails")


def editor(name, game="elric"):
    made = make(game, {"name": name}, fill=True)
    return Editor(made.game, made.character)


@pytest.fixture
def actions(monkeypatch):
    """What each fight's screen was given, the latest last."""
    given, make_view = [], view.FightView
    monkeypatch.setattr(view, "FightView", lambda *both: given.append(both[1]) or make_view(*both))
    return given


@pytest.fixture
def fight(player, window, actions):
    window.workspace.party.add([editor("Odo", "rq3"), editor("Ash"), editor("Birch")])
    window.commands.characters.show_party()
    player.press(window.screens.party_screen.rail.fight)
    window.screens.document.join([editor("Bandit")], 1)
    return window.screens.document


def started(qtbot, home):
    window = Window(Folder(home), app.open_windows)
    qtbot.addWidget(window)
    window.show()
    Player(window).press(window.home.party)
    return window


def sides(window):
    assert window.screens.fight.isVisible()
    editor = window.screens.document.editor
    return [
        [each.name for id, each in editor.fighters.items() if editor.sides[id] == side] for side in (0, 1)
    ]


def in_rail(window):
    return [each.name for each in window.screens.party_screen.rail.standings]


def card(window, name):
    settle()
    return next(card for card in window.home.cards if card.listed.name == name)


def test_the_rail_leads_to_one_fight_of_its_own_party(player, window, fight, actions):
    fight.edit(lambda editor: exchange(editor, "one", ends_round=True))
    player.press(window.menus.party_link)
    rail = window.screens.party_screen.rail
    assert in_rail(window) == ["Ash", "Birch"] and rail.fight.text() == "Fight: round 2"
    player.press(rail.fight)
    assert sides(window) == [["Ash", "Birch"], ["Bandit"]] and len(actions[-1].fights()) == 1
    window.open_file(window.folder.path / "Odo.hero")
    window.screens.show_mode(Mode.PLAY)
    assert in_rail(window) == ["Odo"] and rail.fight.text() == "Fight"
    player.press(rail.fight)
    assert sides(window) == [["Odo"], []] and [each.name for each in actions[-1].others()] == ["Odo"]


def test_a_fight_that_is_over_is_kept_and_the_next_is_new(window, fight, actions):
    fight.edit(lambda editor: exchange(editor, "end", ends_fight=True))
    actions[-1].back()
    window.commands.fights.show()
    assert {each.name: each.ended for each in actions[-1].fights()} == {"Fight 1": True, "Fight 2": False}


def test_a_foe_can_be_played_without_joining_the_party(player, window, fight, actions):
    actions[-1].show_character(list(fight.documents.values())[-1])
    assert window.screens.document.name == "Bandit" and in_rail(window) == ["Ash", "Birch"]
    player.press(window.screens.party_screen.notice.buttons[0])
    assert window.screens.document is fight


@pytest.mark.parametrize("begun", [False, True])
def test_back_to_the_table_goes_to_the_fight_only_if_it_is_under_way(qtbot, window, home, fight, begun):
    if begun:
        fight.edit(lambda editor: exchange(editor, "one", actor=next(iter(editor.members))))
    assert window.close()
    assert started(qtbot, home).screens.document.name == ("Fight 1" if begun else "Ash")


def test_a_paused_fight_of_version_1_goes_on(qtbot, tmp_path):
    window = started(qtbot, shutil.copytree(VERSION_1 / "mid-fight", tmp_path / "Old"))
    assert sides(window) == [["Anna", "Bob"], ["Auror Castor", "Marcor Castor"]]
    assert window.screens.document.editor.progress.round == 3
    window.commands.characters.show_party()
    assert in_rail(window) == ["Anna", "Bob", "Cerdic"]


def test_a_deleted_character_comes_back_to_its_party_and_its_fight(player, window, fight):
    player.press(window.bar.logo)
    player.reach(card(window, "Ash"))
    player.key(Key.Key_Delete)
    assert len(fight.absent) == 1
    player.key(Key.Key_Z, CTRL)
    player.press(window.home.party)
    assert in_rail(window) == ["Ash", "Birch"]
    window.commands.fights.show()
    assert sides(window) == [["Ash", "Birch"], ["Bandit"]]


def test_a_deleted_fight_comes_back_from_the_bin(player, window, home, fight, actions):
    actions[-1].delete()
    assert (home / "Bin/Fight 1.fight").exists() and window.screens.mode is Mode.PLAY
    player.press(window.notice.buttons[0])
    assert sides(window) == [["Ash", "Birch"], ["Bandit"]]


def test_a_duplicate_opens_with_unhurt_foes(window, fight, actions):
    fight.edit(lambda editor: exchange(editor, "one"))
    actions[-1].duplicate()
    assert [len(each.editor.character.log) for each in window.screens.document.documents.values()] == [
        1,
        1,
        0,
    ]


def test_a_fight_that_cannot_be_opened_says_why_and_the_open_one_stays(window, home, fight, actions):
    (home / "Fights/Bad.fight").write_text("")
    actions[-1].open(home / "Fights/Bad.fight")
    assert window.screens.document is fight and "is empty" in window.notice.label.text()


def test_an_unsaved_fight_gives_way_only_if_the_user_says_so(player, window, fight, actions, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: path != fight.path)
    fight.edit(lambda editor: exchange(editor, "one"))
    actions[-1].new()
    assert window.screens.document is fight and fight.editor.fight.log
    player.press(window.notice.buttons[0])
    assert window.screens.document.name == "Fight 2" and not window.save_status.isVisible()
    assert not any(each.editor.character.log for each in window.workspace.character_documents)


def test_the_fighters_are_printed_and_there_is_a_way_back(player, window, fight):
    player.key(Key.Key_P, CTRL)
    assert window.screens.print_view.whom.ticks.count() == 3
    player.press(window.screens.print_view.back)
    assert window.screens.document is fight


def on_paper(window):
    settle()
    return " ".join(texts(window.screens.print_view.preview.pages.data))


def test_a_fight_is_printed_and_copied_with_its_foes_only_its_log_and_its_rules(player, window, fight):
    fight.edit(lambda editor: exchange(editor, "A cold wind"))
    player.key(Key.Key_P, CTRL)
    printing, wanted = window.screens.print_view, ("Birch", "Bandit", "A cold wind", "Major wounds")
    assert fight.name in on_paper(window)
    assert [words in on_paper(window) for words in wanted] == [True, True, False, False]
    for option in printing.options.of_a_fight.values():
        player.press(option.toggle)
    assert [words in on_paper(window) for words in wanted] == [False, True, True, True]
    player.press(printing.copy_text)
    assert [words in QGuiApplication.clipboard().text() for words in wanted] == [False, True, True, False]


def test_the_reference_is_printed_from_a_fight_and_there_is_a_way_back(player, window, fight, actions):
    actions[-1].print_reference()
    assert "Major wounds" in on_paper(window) and "Bandit" not in on_paper(window)
    player.press(window.screens.print_view.back)
    assert window.screens.document is fight


def test_a_gamemaster_with_no_heroes_prepares_a_fight_for_a_campaign(player, window, home, actions):
    home.mkdir(exist_ok=True)
    save_campaign(OURS, home / "Black Sails.campaign")
    window.menus.file.fights.popup(window.pos())
    player.choose_in_menu("Black Sails")
    fight = window.screens.document
    assert fight.group == Group("elric", "ours") and actions[-1].campaign() == OURS
    window.commands.campaigns.show(OURS)
    player.press(window.screens.campaign.fights)
    assert window.screens.document is fight


def test_the_party_of_version_1_shows_in_a_read_only_folder(qtbot, home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    shutil.copytree(VERSION_1 / "mid-fight", home, dirs_exist_ok=True)
    for name in "rename", "replace":
        monkeypatch.setattr(type(home), name, refuse)
    monkeypatch.setattr(os, "link", refuse)
    assert in_rail(started(qtbot, home)) == ["Anna", "Bob", "Cerdic"]
    assert not (home / "Parties.json").exists()

"""The party and its printing, through the real widgets."""

import os
from dataclasses import replace

import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.support import make
from tests.ui.player import CTRL, Key, Player, settle


def editor(name, game="rq3", seed=1):
    return Editor(load_game(game), make(game, {"name": name}, fill=True, seed=seed).character)


@pytest.fixture
def party(window):
    names = "Slow", "Quick", "Middling"
    documents = window.workspace.party.add(editor(name, seed=seed) for seed, name in enumerate(names))
    window.commands.characters.show_party()
    settle()
    return documents


@pytest.fixture
def restart(qtbot, window, home):
    def again():
        assert window.close()
        second = Window(Folder(home), app.open_windows)
        qtbot.addWidget(second)
        second.resize(1366, 700)
        second.show()
        settle()
        return Player(second)

    return again


def in_rail(window):
    return [stands.name for stands in window.screens.party_screen.rail.standings]


def rail_words(window):
    return [label.text() for label in window.screens.party_screen.rail.findChildren(QLabel)]


def choose(window, at):
    members = window.screens.party_screen.rail.list
    spot = members.visualItemRect(members.item(at)).center()
    QTest.mouseClick(members.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    settle()


def note(document, words):
    document.edit(lambda editor: editor.record(actions.journal(words)))
    settle()


def card(window, name):
    settle()
    return next(card for card in window.home.cards if card.listed.name == name)


def test_to_play_a_character_is_to_have_it_in_the_party(player, window):
    player.open("rq3", {"name": "Brenna"}, fill=True)
    player.press(window.bar.modes.buttons[Mode.PLAY])
    assert in_rail(window) == ["Brenna"]
    assert window.screens.character.play_view.isVisible()


def test_an_event_is_saved_at_the_next_turn_of_the_event_loop(party):
    note(party[0], "Crossed the river")
    assert open_character(party[0].path).evaluation.character.log[0].detail == "Crossed the river"


def test_each_member_has_its_own_undo_even_after_a_visit_home(player, window, party):
    note(party[0], "one")
    choose(window, 1)
    note(party[1], "two")
    player.press(window.bar.logo)
    player.press(card(window, "Slow"))
    assert window.screens.character.document is party[0]
    player.key(Key.Key_Z, CTRL)
    assert [len(each.editor.character.log) for each in party] == [0, 1, 0]


def test_undo_and_redo_go_to_the_mode_where_the_change_was_made(player, window, party):
    window.screens.show_mode(Mode.CREATE)
    player.type(player.view("notes").box, "x")
    window.screens.show_mode(Mode.PLAY)
    note(party[0], "one")
    modes = []
    for key in Key.Key_Z, Key.Key_Z, Key.Key_Y, Key.Key_Y:
        player.key(key, CTRL)
        modes.append(window.screens.mode)
    assert modes == [Mode.PLAY, Mode.CREATE, Mode.CREATE, Mode.PLAY]


def test_characters_join_and_leave_by_the_rail(player, window, party):
    window.folder.save(make("rq3", {"name": "A draft"}), None)
    window.folder.save(make("elric", {"name": "Of another game"}), None)
    player.press(window.screens.party_screen.rail.add)
    player.press(player.dialog().all)
    player.complete_dialog()
    assert in_rail(window) == ["Slow", "Quick", "Middling", "A draft"]
    path = party[0].path
    player.press(window.screens.party_screen.rail.take_out)
    assert in_rail(window) == ["Quick", "Middling", "A draft"]
    assert path.exists() and window.screens.character.document is party[1]


def test_each_game_and_campaign_has_a_party_of_its_own(player, window, party):
    player.open("elric", {"name": "Sarath"}, fill=True)
    player.press(window.bar.modes.buttons[Mode.PLAY])
    assert in_rail(window) == ["Sarath"] and "Elric!" in rail_words(window)
    window.open_file(party[0].path)
    window.screens.show_mode(Mode.PLAY)
    assert in_rail(window) == ["Slow", "Quick", "Middling"]
    taken_in = replace(party[0].editor.character, campaign=Campaign("rq3", "border", "The Border"))
    party[0].edit(lambda editor: editor.take_update(evaluate(editor.game, taken_in), "Update"))
    assert in_rail(window) == ["Slow"] and "The Border" in rail_words(window)


def test_the_party_outlasts_a_restart(party, restart):
    party[0].edit(lambda editor: editor.answer("name", "Steady"))  # not yet saved, nor its file renamed
    player = restart()
    player.press(player.window.home.party)
    assert in_rail(player.window) == ["Steady", "Quick", "Middling"]


def test_a_rename_is_followed_before_the_party_is_opened(party, restart, home):
    player = restart()
    player.press(card(player.window, "Quick"))
    player.wizard.document.edit(lambda editor: editor.answer("name", "Swift"))
    assert len(player.window.workspace.characters.all) == 1
    player.window.close()
    assert "Swift.hero" in (home / "Parties.json").read_text()


def test_a_missing_member_is_named_and_keeps_its_place(party, restart, home):
    player = restart()
    (home / "Quick.hero").rename(home / "Quick.away")
    player.press(player.window.home.party)
    assert in_rail(player.window) == ["Slow", "Middling"]
    assert "Quick.hero" in player.window.screens.party_screen.notice.label.text()
    (home / "Quick.away").rename(home / "Quick.hero")
    player.window.commands.characters.show_party()
    assert in_rail(player.window) == ["Slow", "Quick", "Middling"]


@pytest.mark.parametrize("key", [Key.Key_Delete, Key.Key_Backspace])
def test_a_key_takes_a_member_out(player, window, party, key):
    player.reach(window.screens.party_screen.rail.list)
    player.key(key)
    assert in_rail(window) == ["Quick", "Middling"]


def test_deleting_a_member_takes_it_out_of_the_party(player, window, party, home):
    player.press(window.bar.logo)
    player.reach(card(window, "Quick"))
    player.key(Key.Key_Delete)
    player.press(window.home.party)
    assert in_rail(window) == ["Slow", "Middling"]
    assert not (home / "Quick.hero").exists()


def test_any_member_that_cannot_be_saved_holds_the_window_open(player, window, party, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        note(party[2], "one")
        assert window.save_status.isVisible() and not window.close()
        player.dialog().reject()
    assert window.close()
    assert len(open_character(party[2].path).evaluation.character.log) == 1


@pytest.mark.parametrize("game", GAMES)
def test_one_action_prints_every_sheet_and_one_page_for_the_gamemaster(player, window, qtbot, game):
    draft = Editor(load_game(game), Character(game, 9))
    window.workspace.party.add([editor("Ash", game), editor("Birch", game, 2), draft])
    window.commands.characters.show_party()
    player.press(window.screens.party_screen.rail.print)
    qtbot.waitUntil(window.screens.print_view.save.isEnabled)
    pdf = pypdfium2.PdfDocument(window.screens.print_view.preview.pages.data)
    *sheets, summary = [page.get_textpage().get_text_bounded() for page in pdf]
    pdf.close()
    assert all(name in summary for name in ("Gamemaster’s summary", "Ash", "Birch", "Unnamed"))
    assert all(any(name in page for page in sheets) for name in ("Ash", "Birch"))
    assert not any("Gamemaster’s summary" in page for page in sheets)
    player.press(window.screens.print_view.back)
    assert window.screens.mode is Mode.PLAY


@pytest.mark.parametrize("game", GAMES)
def test_a_character_from_paper_needs_only_a_name(player, window, game):
    player.press(window.home.games[game].from_paper)
    player.type(player.view("name").box, "Old Wenna")
    player.press(player.wizard.footer.next)
    assert player.wizard.on_review
    player.press(window.bar.logo)
    assert card(window, "Old Wenna").listed.finished


def test_the_dead_come_last_and_a_successor_keeps_player_and_settings(player, window):
    answers = {"name": "Sarath", "player": "Jo", "any_spell": "yes"}
    dead = Editor(load_game("elric"), make("elric", answers, fill=True).character)
    dead.record(actions.archive("Died"))
    window.folder.save(editor("Living").evaluation, None)
    window.folder.save(dead.evaluation, None)
    window.screens.go_home()
    assert card(window, "Sarath").y() > card(window, "Living").y()
    player.press(card(window, "Sarath").more)
    menu = next(menu for menu in window.findChildren(QMenu) if menu.isVisible())
    next(action for action in menu.actions() if "successor" in action.text()).trigger()
    menu.close()
    successor = player.evaluation.character
    assert (successor.answers, successor.log) == ({"player": "Jo", "any_spell": True}, ())
    assert window.screens.mode is Mode.CREATE and window.screens.character.document.path.exists()


def test_the_table_and_the_fight_fit_a_small_window(window, party):
    window.resize(683, 350)
    for show in window.commands.characters.show_party, window.commands.fights.show:
        show()
        settle()
        assert window.size().toTuple() == (683, 350)


def test_a_change_of_theme_keeps_the_modifier_typed_for_another_member(player, window, party):
    screen = window.screens.party_screen
    player.type(screen.show_document(party[0], Mode.PLAY).play_view.dice.modifier, "-20", enter=True)
    screen.show_document(party[1], Mode.PLAY)
    window.appearance.set_dark(True)
    assert screen.show_document(party[0], Mode.PLAY).play_view.dice.modifier.value() == -20

"""The first screen, and the files behind the window."""

import os

import pytest
from PySide6.QtWidgets import QLabel, QMenu, QTextBrowser

from hero_forge.rules import GAMES
from hero_forge.storage.character_file import open_character
from hero_forge.ui.help.manual import show_about
from hero_forge.ui.home.view import PAGEFUL
from tests.support import make
from tests.ui.player import Key, settle


@pytest.fixture
def two_characters(window):
    for game, name in ("elric", "Sarath Vey"), ("torang", "Ilvara Senn"):
        window.folder.save(make(game, {"name": name}, fill=True), None)
    window.home.refresh()
    settle()


def names(window):
    return sorted(card.listed.name for card in window.home.cards)


def test_each_game_says_which_edition_it_is(window):
    for id, card in window.home.games.items():
        assert GAMES[id].edition in [label.text() for label in card.findChildren(QLabel)]


def test_search_finds_by_name_and_by_game(player, window, two_characters):
    player.type(window.home.search, "vey")
    assert names(window) == ["Sarath Vey"]
    player.type(window.home.search, "TORANG")
    assert names(window) == ["Ilvara Senn"]


def test_a_duplicate_is_a_second_file(player, window, two_characters, home):
    player.press(window.home.cards[0].more)
    next(menu for menu in window.findChildren(QMenu) if menu.isVisible()).actions()[0].trigger()
    assert len(window.home.cards) == len(list(home.glob("*.hero"))) == 3


@pytest.mark.parametrize("key", [Key.Key_Delete, Key.Key_Backspace])
def test_a_delete_can_be_undone(player, window, two_characters, key):
    path = window.home.cards[0].listed.path
    before = path.read_bytes()
    player.reach(window.home.cards[0])
    player.key(key)
    assert not path.exists()
    player.key(Key.Key_Space)  # on the notice's Undo
    assert path.read_bytes() == before
    assert names(window) == ["Ilvara Senn", "Sarath Vey"]


def test_a_broken_file_gets_a_message_and_is_left_alone(player, window, home):
    home.mkdir(exist_ok=True)
    (home / "cut.hero").write_text('{"format": ')
    window.home.refresh()
    settle()
    player.press(window.home.cards[0])
    assert window.screens.wizard is None
    assert "cut.hero" in window.home.notice.label.text()
    assert (home / "cut.hero").read_text() == '{"format": '


def test_work_saves_itself_and_an_untouched_character_leaves_no_file(player, window, qtbot, home):
    player.press(window.home.games["elric"].new)
    player.press(window.bar.logo)
    assert window.home.cards == []
    player.press(window.home.games["elric"].new)
    player.press(player.view("str_roll").button)
    qtbot.waitUntil(lambda: window.bar.saved.text() == "Saved")
    (file,) = home.glob("*.hero")
    assert open_character(file).evaluation.character == player.evaluation.character


def test_a_failed_save_says_so_and_holds_the_window_open(player, window, qtbot, monkeypatch, two_characters):
    player.press(window.home.cards[0])
    path = player.wizard.document.path
    before = path.read_bytes()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        player.type(player.view("notes").box, "Owes a ferryman")
        qtbot.waitUntil(window.save_status.isVisible)
        assert path.read_bytes() == before
        assert not window.close()
        player.dialog().reject()
    player.press(window.save_status.buttons[0])
    assert window.save_status.isHidden()
    assert open_character(path).evaluation.hero.notes == "Owes a ferryman"


def test_the_about_box_says_unofficial_and_credits_every_game(player, window):
    show_about(window)
    dialog = player.dialog()
    credits = dialog.findChild(QTextBrowser).toPlainText()
    assert "unofficial, non-commercial" in credits
    assert all(game.title in credits for game in GAMES.values())
    assert "CC BY 4.0" in credits and "Powered by BRP" in credits


@pytest.fixture
def crowd(window, home):
    """Oldest first, and more than the first screen shows."""
    data = window.folder.save(make("elric", {"name": "Everyman"}), None).read_text()
    (home / "Everyman.hero").unlink()
    for number in range(3 * PAGEFUL):
        path = home / f"{number}.hero"
        path.write_text(data.replace("Everyman", f"Number{number:02}"))
        os.utime(path, (number, number))


def test_the_first_screen_shows_a_pageful_of_the_newest(window, crowd):
    window.home.refresh()
    shown = [card.listed.name for card in window.home.cards]
    assert shown == [f"Number{3 * PAGEFUL - back:02}" for back in range(1, PAGEFUL + 1)]


def test_a_search_reaches_characters_beyond_the_first_pageful(window, crowd):
    window.home.refresh()
    window.home.search.setText("number00")
    assert names(window) == ["Number00"]
    window.home.search.setText("number")
    assert len(set(names(window))) == PAGEFUL


def test_the_games_cards_keep_their_height_in_a_tall_window(window):
    card = window.home.games["elric"]
    settle()
    height = card.height()
    window.resize(1366, 1400)
    settle()
    assert card.height() == height

"""Menus, drops, what is remembered, and the program as a process."""

import os
import signal
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMenu

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.location import home_folder
from hero_forge.storage.settings_file import Settings, read_settings, write_settings
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell import app
from hero_forge.ui.shell.crash_handler import CrashHandler
from hero_forge.ui.widgets.theme import DARK, colours
from tests.ui.desk import choose, drag_enter, menu_actions, notes, saved, told
from tests.ui.player import CTRL, PLAIN, Key, Player, settle


@pytest.fixture(autouse=True)
def windows(qtbot, monkeypatch):
    """Those that the program opens itself."""
    monkeypatch.setattr(app, "windows", opened := [])
    yield opened
    for window in opened:
        window.close()
        window.deleteLater()
    settle()


def start():
    player = Player(*app.open_windows([]))
    player.refocus()
    return player


def test_no_two_actions_share_a_shortcut_or_a_letter(window):
    keys = Counter(key.toString() for action in menu_actions(window) for key in action.shortcuts())
    assert max(keys.values()) == 1
    for menu in window.findChildren(QMenu):
        letters = [text.partition("&")[2][0].lower() for a in menu.actions() if "&" in (text := a.text())]
        assert len(letters) == len(set(letters)), menu.title()


def test_ctrl_n_offers_the_games(player):
    player.key(Key.Key_N, CTRL)
    menu = QApplication.activePopupWidget()
    menu.actions()[0].trigger()
    menu.close()
    assert player.wizard


def test_the_edit_menu_works_on_the_box_in_use_and_ctrl_s_saves_at_once(player, home):
    player.window.open_file(path := saved(home))
    player.reach(player.view("name").box)
    choose(player, "Select all")
    choose(player, "Copy")
    player.reach(player.view("notes").box)
    player.key(Key.Key_A, CTRL)
    choose(player, "Paste")
    player.key(Key.Key_S, CTRL)
    assert notes(path) == "Sarath"
    player.key(Key.Key_F, CTRL)
    assert player.window.home.search.hasFocus()


def test_a_copy_is_saved_elsewhere_and_the_original_stays_open(player, home, tmp_path):
    player.window.open_file(path := saved(home))
    choose(player, "Save a copy…")
    player.name_file(tmp_path / "Copy.hero")
    assert notes(tmp_path / "Copy.hero") == "first"
    assert player.wizard.document.path == path


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    rest = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, PLAIN
    enter = drag_enter(QPoint(300, 20), *rest)
    QApplication.sendEvent(window.windowHandle(), enter)
    if enter.isAccepted():
        QApplication.sendEvent(window.windowHandle(), QDropEvent(QPointF(300, 20), *rest))
    settle()
    return enter.isAccepted()


def test_dropped_characters_and_campaigns_open(window, windows, tmp_path):
    assert not drop(window, tmp_path / "holiday.png")
    save_campaign(Campaign("elric", "sails", "Black Sails"), tmp_path / "Ours.campaign")
    assert drop(window, saved(tmp_path), tmp_path / "Ours.campaign")
    assert [each.windowTitle() for each in (window, *windows)] == [
        "Sarath – Hero Forge",
        "Black Sails – Hero Forge",
    ]


def test_the_size_the_theme_and_the_paper_are_remembered():
    player = start()
    player.window.resize(700, 500)
    choose(player, "Dark")
    player.window.commands.printing.print_blank("elric")
    paper = player.print_view.options.paper_size
    player.press(paper.buttons[other := 1 - paper.index])
    assert player.window.close()
    again = start()
    again.window.commands.printing.print_blank("elric")
    assert again.window.size().toTuple() == (700, 500)
    assert colours().page == DARK.page
    assert again.print_view.options.paper_size.index == other


@pytest.mark.parametrize("text", ["", "[]", "[" * 9999, '{"width": "wide", "text_size": 9, "dark": 1}'])
def test_unsound_settings_take_their_defaults(home, text):
    home.mkdir()
    (home / "Settings.json").write_text(text)
    assert read_settings(home) == Settings()


def test_larger_text_offers_a_restart_with_the_same_character(player, home, monkeypatch):
    started = []
    monkeypatch.setattr("PySide6.QtCore.QProcess.startDetached", lambda *call: started.append(call))
    monkeypatch.setattr("hero_forge.ui.shell.commands.preferences.QApplication.exit", lambda: None)
    player.window.open_file(path := saved(home))
    player.key(Key.Key_Equal, CTRL)
    assert read_settings(home).text_size == 125
    player.press(player.window.notice.buttons[0])
    assert started == [(sys.executable, ["-m", "hero_forge", str(path)])]
    assert not player.window.isVisible()


def test_another_folder_is_used_from_then_on_and_its_absence_is_told(player, windows, home, tmp_path):
    first, synced = saved(home), tmp_path / "Synced"
    theirs = saved(synced, "Ilvara")
    choose(player, "Dark")
    choose(player, "Use another folder…")
    player.name_file(synced)
    player.complete_dialog()
    assert [card.listed.path for card in windows[0].home.cards] == [theirs]
    assert home_folder() == synced and windows[0].appearance.dark and first.exists()
    assert not player.window.isVisible()
    windows[0].close()
    synced.rename(tmp_path / "Unplugged")
    assert "is not there" in told(start())


def test_an_unexpected_error_saves_the_work_and_is_logged_and_told(player, home, monkeypatch):
    player.window.open_file(path := saved(home))
    monkeypatch.setattr("hero_forge.ui.documents.character_document.SAVE_AFTER_MS", 60_000)
    player.wizard.go(player.evaluation.asked["notes"].step)
    player.type(player.view("notes").box, "unsaved")
    assert notes(path) == "first"
    crash_handler = CrashHandler([player.window])
    monkeypatch.setattr(sys, "excepthook", crash_handler.on_error)
    player.window.bar.logo.clicked.disconnect()
    player.window.bar.logo.clicked.connect(lambda: 1 / 0)
    player.press(player.window.bar.logo)
    settle()
    assert notes(path) == "unsaved"
    assert "Your work is saved" in told(player) and "Errors.log" in told(player)
    assert "ZeroDivisionError" in (home / "Errors.log").read_text("utf-8")


def test_work_that_cannot_be_saved_after_an_error_is_not_called_saved(player, home, monkeypatch):
    player.window.open_file(saved(home))
    monkeypatch.setattr("hero_forge.ui.documents.character_document.SAVE_AFTER_MS", 60_000)
    player.type(player.view("notes").box, "unsaved")
    crash_handler = CrashHandler([player.window])
    with monkeypatch.context() as patch:
        patch.setattr("hero_forge.storage.character_file.sheet_record", lambda _: 1 / 0)
        crash_handler.on_error(ValueError, ValueError(), None)
        settle()
    assert "changes to Sarath could not be saved" in told(player)


# The real program, with a few lines run once its window is up.
PROGRAM = """
import sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtCore import QTimer
from hero_forge.cli import main
from hero_forge.ui.shell import app
from hero_forge.ui.documents import character_document

def wait():
    while any(each.screens.opening.running for each in app.windows):
        app.QApplication.processEvents()

def script():
    wait()
    window = app.windows[0]
    {}
    sys.stdout.flush()

character_document.SAVE_AFTER_MS = 60_000
opening = app.open_windows
app.open_windows = lambda files: (opening(files), QTimer.singleShot(0, script))
sys.exit(main(sys.argv[1:]))
"""


def program(script, *files):
    command = [sys.executable, "-X", "utf8", "-c", PROGRAM.format(script), *files]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def printed(script, *files):
    with program(f"{script}; app.QApplication.exit()", *files) as process:
        try:
            return process.communicate(timeout=60)[0].strip()
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="Windows sends no signals")
@pytest.mark.parametrize("sent", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_saves_all_that_is_typed_and_quits(home, sent):
    edit = (
        "window.screens.character.document.edit(lambda editor: editor.answer('notes', 'unsaved')); "
        "window.screens.show_mode(type(window.screens.mode).PLAY); "
        "play = window.screens.character.play_view; play.turn_to(2); "
        "from PySide6.QtTest import QTest; QTest.keyClicks(play.belongings.journal.note, 'Half a'); "
        "print('ready')"
    )
    with program(edit, path := saved(home)) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            assert notes(path) == "first"
            process.send_signal(signal.Signals[sent])
            assert process.wait(timeout=60) == 0
        finally:
            process.kill()
    assert notes(path) == "unsaved"
    assert [event.detail for event in open_character(path).evaluation.character.log] == ["Half a"]


def test_two_programs_editing_one_character_at_once_lose_no_word(home):
    path = saved(home)
    script = (
        "it = window.screens.character.document; print('ready', flush=True); me = input(); "
        "add = lambda n: lambda editor: editor.answer('notes', f'{it.evaluation.hero.notes} {me}{n}'); "
        "[(it.edit(add(n)), it.save()) for n in range(20)]; app.QApplication.exit()"
    )
    with program(script, path) as one, program(script, path) as other:
        try:
            assert one.stdout.readline() == other.stdout.readline() == "ready\n"
            for name, process in ("a", one), ("b", other):
                print(name, file=process.stdin, flush=True)
            assert one.wait(timeout=60) == other.wait(timeout=60) == 0
        finally:
            one.kill()
            other.kill()
    files = [path, *home.glob("Earlier versions/*/Kept *")]
    words = {word for file in files for word in notes(file).split()}
    assert words == {"first", *(f"{name}{n}" for name in "ab" for n in range(20))}


def test_a_campaign_given_as_an_argument_opens(tmp_path):
    save_campaign(Campaign("elric", "sails", "Black Sails"), tmp_path / "Ours.campaign")
    assert printed("print(window.windowTitle())", tmp_path / "Ours.campaign") == "Black Sails – Hero Forge"


def test_the_file_open_event_of_macos_opens_a_character(tmp_path):
    send = (
        f"app.QApplication.sendEvent(app.QApplication.instance(), QFileOpenEvent({str(saved(tmp_path))!r}))"
    )
    assert printed(f"{send}; wait(); print(window.windowTitle())") == "Sarath – Hero Forge"


def test_a_file_that_is_open_already_is_shown_where_it_is(windows, home):
    sarath, ilvara = saved(home), saved(home, "Ilvara", seed=2)
    idle = start().window
    [busy] = app.open_windows([sarath])
    busy.screens.show_mode(Mode.PLAY)
    busy.showMinimized()
    idle.activateWindow()
    app.show_file(home / ".." / home.name / sarath.name)
    settle()
    assert windows == [idle, busy] and idle.screens.at_home
    assert busy.isActiveWindow() and not busy.isMinimized() and busy.screens.mode is Mode.PLAY
    app.show_file(ilvara)
    assert idle.windowTitle() == "Ilvara – Hero Forge"
    app.show_file(saved(home, "Third", seed=3))
    assert [each.windowTitle().split()[0] for each in windows] == ["Ilvara", "Sarath", "Third"]


def test_a_member_of_a_party_is_shown_in_the_window_that_has_the_party(windows, home):
    paths = saved(home), saved(home, "Ilvara", seed=2)
    [table] = app.open_windows(paths[:1])
    table.workspace.party.add(paths)
    app.show_file(paths[1])
    assert windows == [table] and table.windowTitle() == "Ilvara – Hero Forge"


def test_the_text_size_scales_the_window_at_the_next_start(home):
    write_settings(home, text_size=150)
    assert printed("print(window.devicePixelRatio(), 'QT_SCALE_FACTOR' in app.os.environ)") == "1.5 False"

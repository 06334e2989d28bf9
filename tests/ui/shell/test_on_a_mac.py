"""What differs on a Mac, as far as another system can show it."""

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel, QWidget

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.group import Group
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.ui.help.contents import DOCS
from hero_forge.ui.help.reader import MarkdownView
from hero_forge.ui.widgets import keys
from tests.ui.desk import menu_actions
from tests.ui.player import settle

Role = QAction.MenuRole


@pytest.fixture(autouse=True)
def mac(monkeypatch):
    monkeypatch.setattr(keys, "ON_MAC", True)


@pytest.mark.parametrize(
    ("words", "on_a_mac"),
    [
        ("Ctrl+Shift+D", "⇧⌘D"),
        ("Next round, or Ctrl+Enter.", "Next round, or ⌘↩."),
        ("Ctrl++, Ctrl+- (Alt+O)", "⌘+, ⌘- (⌥O)"),
        ("Ctrl with Left", "⌘ with Left"),
        ("| F1, F11 | This manual; full screen |", "| F1, ⌃⌘F | This manual; full screen |"),
        ("| HM-F11 | Shift the aim by 1D6+2 |", "| HM-F11 | Shift the aim by 1D6+2 |"),
    ],
)
def test_keys_are_written_as_a_mac_writes_them_and_only_there(words, on_a_mac, monkeypatch):
    assert keys.native_keys(words) == on_a_mac
    monkeypatch.setattr(keys, "ON_MAC", False)
    assert keys.native_keys(words) == words


def test_the_manual_names_no_key_that_a_mac_lacks(window):
    reader, text = MarkdownView("Page", window), ""
    for page in (file.name for file in DOCS.iterdir() if file.name.endswith(".md")):
        reader.read(page)
        text += reader.toPlainText()
    assert "⌘Z" in text and "⌃⌘F" in text and "Ctrl" not in text
    assert "⌘C" not in text  # a terminal is stopped with Control there too


def test_the_fight_screen_names_no_key_that_a_mac_lacks(window):
    window.commands.fights.show_of(Group("elric"))
    settle()
    said = [label.text() for label in window.findChildren(QLabel)]
    said += [each.toolTip() + each.accessibleDescription() for each in window.findChildren(QWidget)]
    assert {"⌘↩", "⌘R", "⇧⌘D"} <= set(said)
    assert [words for words in said if "Ctrl" in words] == []


def test_full_screen_has_the_standard_key(window):
    [action] = [each for each in menu_actions(window) if each.text() == "F&ull screen"]
    assert action.shortcut() == QKeySequence(QKeySequence.StandardKey.FullScreen)


def test_no_campaign_takes_a_role_in_the_menus(window, home):
    home.mkdir(exist_ok=True)
    for name in "Setting Sail", "Exit the Dragon":
        save_campaign(Campaign("elric", name[:4].lower(), name), home / f"{name}.campaign")
    for menu in window.menus.campaign, window.menus.file.fights:
        menu.aboutToShow.emit()
        assert "Setting Sail" in [action.text() for action in menu.actions()]
    roles = {each.text().replace("&", ""): each.menuRole() for each in menu_actions(window) if each.text()}
    assert {words: role for words, role in roles.items() if role is not Role.NoRole} == {
        "Quit": Role.QuitRole,
        "About Hero Forge": Role.AboutRole,
        **dict.fromkeys(["Cut", "Copy", "Paste", "Select all"], Role.TextHeuristicRole),
    }

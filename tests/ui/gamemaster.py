"""What the tests of the gamemaster's screens share."""

from PySide6.QtTest import QTest

from hero_forge.rules import GAMES
from hero_forge.storage.campaign_file import campaigns_in, open_campaign
from tests.ui.player import settle


def start(player, game="elric", name="Black Sails"):
    player.window.menus.campaign.new.actions()[list(GAMES).index(game)].trigger()
    player.complete_dialog(name)
    player.refocus()
    return player.window.screens.campaign


def part(player, id):
    player.window.screens.campaign.tabs.choose(id)
    settle()
    return player.window.screens.campaign.tab


def table(player, name, search=""):
    editor = part(player, "tables")
    player.select(editor.tables, name)
    player.type(editor.search, search)
    return editor


def write(player, pane, **cells):
    for column, cell in cells.items():
        player.type(pane.form.inputs[column].box, cell, enter=True)


def on_disk(home):
    (path,) = campaigns_in(home)
    return open_campaign(path)


def choose(player, words):
    """From the Campaign menu."""
    menu = player.window.menus.campaign
    (action,) = [each for each in menu.actions() if each.text().replace("&", "") == words]
    assert action.isEnabled()
    action.trigger()
    settle()


def press_in_dialog(player):
    player.press(player.dialog().go)


def press_in_banner(player, banner, words):
    (button,) = [each for each in banner.buttons if each.text() == words]
    player.press(button)


def said(banner):
    return banner.label.text() if banner.isVisible() else ""


def correct_at_a_dagger(player, **cells):
    """In the dialog that is open, and then its button."""
    dialog = player.dialog()
    dialog.activateWindow()
    assert QTest.qWaitForWindowActive(dialog)
    for column, cell in cells.items():
        player.type(dialog.pane.form.inputs[column].box, cell)
    press_in_dialog(player)

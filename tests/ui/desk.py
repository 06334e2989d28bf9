"""What the tests of desktop habits share: menus by their words, and a second running copy."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QDragEnterEvent
from PySide6.QtWidgets import QMenu

from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.support import make
from tests.ui.player import Player, settle


def menu_actions(window):
    return [action for menu in window.bar.menus.findChildren(QMenu) for action in menu.actions()]


def choose(player, words):
    (action,) = [each for each in menu_actions(player.window) if each.text().replace("&", "") == words]
    assert action.isEnabled()
    action.trigger()
    settle()


def drag_enter(spot, *rest):
    """Newer Qt deprecates the QPoint here, and older Qt takes nothing else."""
    try:
        return QDragEnterEvent(QPointF(spot), *rest)
    except TypeError:
        return QDragEnterEvent(spot, *rest)


def another_copy(qtbot, folder):
    window = Window(Folder(folder), app.open_windows)
    qtbot.addWidget(window)
    window.resize(1366, 700)
    window.show()
    player = Player(window)
    player.refocus()
    return player


def saved(home, name="Sarath", notes="first", seed=1):
    return Folder(home).save(make("elric", {"name": name, "notes": notes}, fill=True, seed=seed), None)


def write_notes(player, notes):
    player.type(player.view("notes").box, notes)
    player.wizard.document.save()


def notes(path):
    return open_character(path).evaluation.hero.notes


def told(player):
    return player.window.notice.label.text() if player.window.notice.isVisible() else ""

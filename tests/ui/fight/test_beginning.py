"""The first things that a new fight shows."""

from PySide6.QtTest import QTest

from hero_forge.engine.saved.group import Group
from tests.ui.fight.table import fighter
from tests.ui.party.test_mounts_and_peril import riders_seed
from tests.ui.player import Key


def test_the_fight_after_one_that_ended_says_so_and_leads_back(player, window):
    window.workspace.party.add([fighter("rq3", "Arlan")])
    window.commands.fights.show_of(Group("rq3"))
    assert not window.screens.fight.stage.notice.isVisible()
    window.screens.fight.end_fight()
    window.screens.fight.apply()
    window.commands.fights.show_of(Group("rq3"))
    notice = window.screens.fight.stage.notice
    assert notice.isVisible() and notice.label.text() == "This is a new fight. “Fight 1” has ended."
    player.press(notice.buttons[0])
    assert window.screens.fight.stage.title.words == "The fight is over"


def _tick_a_founder(player, window):
    characters = window.workspace.characters
    saved = characters.start(fighter("rq3", "Arlan", riders_seed("rq3")))
    saved.save_new()
    characters.close(saved)
    window.commands.fights.show_of(Group("rq3"))
    window.screens.fight.add_fighters()
    dialog = player.dialog()
    QTest.keyClick(dialog.list, Key.Key_Return)
    return dialog


def test_the_mount_of_one_who_starts_the_party_comes_in_with_them(player, window):
    dialog = _tick_a_founder(player, window)
    assert [each.group for each in dialog.list.shown[:2]] == ["To start the party", "Mounts"]
    QTest.keyClick(dialog.list, Key.Key_Down)
    QTest.keyClick(dialog.list, Key.Key_Return)
    player.press(dialog.go)
    editor = window.screens.document.editor
    assert list(editor.sides.values()) == [0, 0] and next(iter(editor.fighters.values())).has("mounted")


def test_cancel_leaves_no_founder_open(player, window):
    _tick_a_founder(player, window).reject()
    assert not window.workspace.characters.all

"""The first things that a new fight shows."""

from PySide6.QtTest import QTest

from hero_forge.engine.saved.group import Group
from tests.ui.fight.table import fighter
from tests.ui.party.test_mounts_and_peril import riders_seed
from tests.ui.player import Key, settle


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


def _list_a_founder(player, window):
    characters = window.workspace.characters
    saved = characters.start(fighter("rq3", "Arlan", riders_seed("rq3")))
    saved.save_new()
    characters.close(saved)
    window.commands.fights.show_of(Group("rq3"))
    window.screens.fight.add_fighters()
    return player.dialog()


def test_the_mount_of_one_who_starts_the_party_comes_in_with_them(player, window):
    dialog = _list_a_founder(player, window)
    rows, place = list(dialog.list.shown), dialog.list.geometry()
    assert rows[1].about == "Arlan’s mount."
    QTest.keyClick(dialog.list, Key.Key_Return)
    QTest.keyClick(dialog.list, Key.Key_Down)
    QTest.keyClick(dialog.list, Key.Key_Return)
    settle()
    assert (dialog.list.shown, dialog.list.geometry()) == (rows, place)
    player.press(dialog.go)
    editor = window.screens.document.editor
    assert list(editor.sides.values()) == [0, 0] and next(iter(editor.fighters.values())).has("mounted")
    chips = [chip.words for line in window.screens.fight.order.list.lines for chip in line.glance.chips]
    assert "Arlan’s mount" in chips


def test_the_partys_mounts_are_listed_under_their_owners_and_not_ticked(table):
    table.begin(heroes=0)
    characters = table.window.workspace.characters
    table.party += [characters.start(fighter("rq3", name, riders_seed("rq3"))) for name in ("Ann", "Bob")]
    table.view.add_fighters()
    rows = [each for each in table.dialog().list.shown if each.heading == "The party"]
    assert [each.about for each in rows if each.rider] == ["Ann’s mount.", "Bob’s mount."]
    assert [each.wanted for each in rows] == [1, 0, 1, 0]


def test_cancel_leaves_no_founder_open(player, window):
    _list_a_founder(player, window).reject()
    assert not window.workspace.characters.all

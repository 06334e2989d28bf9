"""Loot, rest and experience, when the fight has been left, restarted or not saved."""

import pytest

from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.saved.events import Effect
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.fight_folder import FightFolder
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.exchanges import exchange
from tests.ui.fight.table import Table, fighter
from tests.ui.fight.test_aftermath import offer, on_disk, sheet
from tests.ui.party.test_mounts_and_peril import befall
from tests.ui.party.test_rest_and_experience import gather
from tests.ui.player import CTRL, Key, settle


class WindowsTable(Table):
    """At whichever fight the window has in view."""

    view = property(lambda self: self.window.screens.fight)
    document = property(lambda self: self.window.workspace.fights.document)

    def undo(self):
        self.refocus()
        self.key(Key.Key_Z, CTRL)

    def visit(self, name, *effects):
        self.refocus()
        self.click_row(self.id_of(name), dots=True)
        self.choose_in_menu("Sheet")
        if effects:
            befall(sheet(self, name), *effects)
        self.refocus()
        self.press(self.window.screens.party_screen.notice.buttons[0])


@pytest.fixture
def table(window):
    """The fight has ended, and its loot is on offer."""
    table = WindowsTable(window)
    window.resize(1366, 768)
    table.press(gather(window, "rq3")[1].fight)
    table.document.join([fighter("rq3", "Bandit", 2)], 1)
    befall(sheet(table, "Bandit"), DEAD.begins())
    table.press(table.view.order.end)
    table.press(table.view.footer.apply)
    return table


def take_loot(table):
    dialog = table.dialog()
    dialog.activateWindow()
    settle()
    table.select(dialog.list.lines[0].taker, table.id_of("Brenna"))
    table.press(dialog.go)


def restarted(table, qtbot, home):
    path = table.document.path
    assert table.window.close()
    window = Window(Folder(home), app.open_windows)
    qtbot.addWidget(window)
    window.show()
    window.commands.fights.open(path)
    settle()
    return WindowsTable(window)


def test_undo_and_redo_reach_the_loot_after_a_visit_to_a_sheet(table):
    before = on_disk(table)
    take_loot(table)
    after = on_disk(table)
    table.visit("Brenna")
    table.undo()
    assert on_disk(table) == before != after and table.plan.progress.ended
    assert "taken back" in table.view.stage.notice.label.text()
    table.visit("Arlan")
    table.refocus()
    table.key(Key.Key_Y, CTRL)
    assert on_disk(table) == after
    table.undo()
    table.undo()
    assert on_disk(table) == before and not table.plan.progress.ended


@pytest.mark.parametrize("restart", [True, False], ids=["a restart", "a changed sheet"])
def test_undo_asks_before_it_passes_loot_that_it_cannot_take_back(table, qtbot, home, restart):
    take_loot(table)
    looted = on_disk(table)
    if restart:
        table = restarted(table, qtbot, home)
    else:
        table.visit("Brenna", Effect("tick", "boat"))
    table.undo()
    assert table.plan.progress.ended
    assert "Arlan, Brenna and Bandit" in table.dialog().lead.text()
    table.press(table.dialog().back_out)
    assert table.plan.progress.ended
    table.undo()
    table.press(table.dialog().go)
    assert on_disk(table) == looted and not table.plan.progress.ended


def test_undo_asks_before_it_passes_a_rest_from_the_rail(table):
    table.press(table.dialog().back_out)
    table.refocus()
    path = table.document.path
    table.press(table.window.menus.party_link)
    table.press(table.window.screens.party_screen.rail.rest)
    for _ in "rest", "close":
        table.press(table.dialog().go)
    table.window.commands.fights.open(path)
    table.undo()
    assert table.plan.progress.ended and "Arlan and Brenna" in table.dialog().lead.text()


def test_a_fight_that_nothing_has_followed_opens_again_at_once_after_a_restart(table, qtbot, home):
    table.press(table.dialog().back_out)
    table = restarted(table, qtbot, home)
    table.undo()
    assert not table.plan.progress.ended


def test_rest_and_experience_wait_for_a_fight_that_is_not_saved(table, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.")

    table.press(table.dialog().back_out)
    table.refocus()
    with monkeypatch.context() as patch:
        patch.setattr(FightFolder, "write", full)
        table.document.edit(lambda editor: exchange(editor, "last", ends_fight=True))
        for button in [each for each in table.view.stage.prompt.buttons if each.isVisible()]:
            table.view.stage.notice.hide()
            table.press(button)
            notice = table.view.stage.notice
            assert notice.isVisible() and "is not saved" in notice.label.text()
        table.press(table.window.menus.party_link)
        screen = table.window.screens.party_screen
        for button in screen.rail.rest, screen.rail.experience:
            screen.notice.hide()
            table.press(button)
            assert screen.notice.isVisible() and "is not saved" in screen.notice.label.text()
    table.window.commands.fights.open(table.document.path)
    rest = offer(table, "Rest the party…")
    table.type(rest.form.fields.inputs["hours"], "24")
    table.press(rest.go)
    assert "Magic points" in rest.lines[0].words.text()

"""First aid once a fight has ended, among its loot."""

import pytest

from hero_forge.engine.belongings.conditions import BLEEDING, DEAD, Condition
from hero_forge.engine.saved.events import Effect
from hero_forge.ui.widgets.dialogs import Dialog
from tests.ui.fight.test_aftermath import befall, offer, on_disk


@pytest.fixture
def table(table):
    """The fight has ended with loot to share, and with Brenna bleeding."""
    table.begin(heroes=3)
    befall(table, "Bandit 1", DEAD.begins())
    befall(
        table, "Brenna", Effect("wound", "head", 1, "Cut"), Condition(BLEEDING, "Cut", lasting=True).begins()
    )
    table.press(table.view.order.end)
    table.press(table.view.footer.apply)
    return table


def open_dialogs(table):
    return [each for each in table.window.findChildren(Dialog) if each.isVisible()]


def loot_for(table, name):
    dialog = (open_dialogs(table) or [offer(table, "Share out the loot…")])[0]
    for box in dialog.list.sharers.values():
        box.setChecked(box.text() == name)
    table.select(dialog.list.lines[0].taker, table.id_of(name))
    table.press(dialog.go)
    table.refocus()


def begin_first_aid(table):
    """Arlan is the healer, as the first of equals."""
    for dialog in open_dialogs(table):
        table.press(dialog.back_out)
    table.refocus()
    table.press(table.view.stage.prompt.buttons[0])
    assert (table.plan.actor, table.plan.target) == (table.id_of("Arlan"), table.id_of("Brenna"))


def give_first_aid(table):
    begin_first_aid(table)
    table.press(table.view.footer.apply)
    assert len(table.log) == 2


def undo(table):
    table.refocus()
    table.press(table.view.log.undo)


def test_the_loot_does_not_open_by_itself_while_someone_is_in_peril(table):
    assert table.plan.progress.ended and not open_dialogs(table)


@pytest.mark.parametrize("taker", ["Arlan", "Brenna", "Tolmar"])
def test_first_aid_warns_if_it_would_make_loot_final(table, taker):
    loot_for(table, taker)
    begin_first_aid(table)
    notice, final = table.view.stage.notice, taker != "Tolmar"
    assert (notice.isVisible() and "Undo cannot take back" in notice.label.text()) == final
    assert ("Undo" in [each.text() for each in notice.buttons]) != final
    table.press(table.view.footer.cancel)
    assert notice.isHidden() == final and table.view.undo_label == "Loot"


def test_undo_takes_back_first_aid_before_the_loot_that_came_earlier(table):
    table.document.save()
    before = on_disk(table)
    loot_for(table, "Tolmar")
    looted = on_disk(table)
    give_first_aid(table)
    undo(table)
    assert (len(table.log), on_disk(table)) == (1, looted)
    undo(table)
    assert (len(table.log), on_disk(table)) == (1, before)
    table.view.redo()
    assert (len(table.log), on_disk(table)) == (1, looted)
    table.view.redo()
    assert len(table.log) == 2


def test_taking_back_first_aid_is_not_called_opening_the_fight(table):
    give_first_aid(table)
    befall(table, "Brenna", Effect("tick", "boat"))
    undo(table)
    dialog = table.dialog()
    assert (dialog.windowTitle(), dialog.go.text()) == ("Take back the last entry?", "Take it back")
    table.press(dialog.go)
    assert len(table.log) == 1 and table.plan.progress.ended
    undo(table)
    assert table.dialog().windowTitle() == "Open the fight again?"


def test_loot_that_was_taken_back_is_not_redone_after_another_ending(table):
    loot_for(table, "Tolmar")
    undo(table)
    undo(table)
    table.press(table.view.order.end)
    table.press(table.view.footer.apply)
    assert table.plan.progress.ended and not table.view.redo_label

"""Pasting, adding and copying rows in the table editor."""

import pytest
from PySide6.QtGui import QGuiApplication

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.rules import load_game
from hero_forge.rules.harn.steps.equipment import wares
from tests.ui.player import settle


@pytest.fixture
def editor(player):
    player.window.commands.campaigns.show(Campaign("harn", "ours", "Ours"))
    player.window.screens.campaign.show_row("equipment", "backpack")
    settle()
    return player.window.screens.campaign.tab


def paste(player, editor, text):
    QGuiApplication.clipboard().setText(text)
    player.press(editor.paste)
    return player.dialog()


def choose(menu, id):
    menu.setCurrentIndex(menu.findData(id))
    menu.activated.emit(menu.currentIndex())


def shown(table):
    places = range(table.columnCount())
    return [[table.item(line, place).text() for place in places] for line in range(table.rowCount())]


def test_the_changes_are_shown_first_and_are_one_step_of_undo(player, editor):
    text = "Name,Weight,Cost,hidden\nBackpack,2,36d,\nTorch,,,yes\nKite,1,3d,"
    dialog, document = paste(player, editor, text), editor.rows.document
    assert "“Cost”" in dialog.refusal.label.text() and not dialog.go.isEnabled()
    choose(dialog.targets[2], "price")
    assert dialog.summary.text() == "1 row added, 1 row changed and 1 row hidden."
    assert shown(dialog.changes)[:2] == [
        ["Backpack", "Changed", "Price in pence", "30", "36"],
        ["Torch", "Hidden", "", "", ""],
    ]
    assert ["Kite", "Added", "Price in pence", "", "3"] in shown(dialog.changes)
    assert not document.campaign.tables
    player.press(dialog.go)
    changes = document.campaign.tables["equipment"]
    assert {id: cells["price"] for id, cells in changes.rows.items()} == {"backpack": "36", "kite": "3"}
    assert changes.hidden == ("torch",)
    assert editor.notice.label.text() == "Pasted: 1 row added, 1 row changed and 1 row hidden."
    document.undo()
    assert not document.campaign.tables


def test_the_separator_and_the_header_can_be_corrected(player, editor):
    dialog = paste(player, editor, "Thing, ours\nKite, red")
    choose(dialog.separator, "\t")
    choose(dialog.header, "yes")
    choose(dialog.targets[0], "name")
    assert ["Kite, red", "Filled in", "Weight in pounds", "", "1"] in shown(dialog.changes)
    assert dialog.summary.text() == "1 row added."
    dialog.reject()
    assert not editor.rows.document.draft


def test_rows_that_change_nothing_are_not_said_to_be_pasted(player, editor):
    dialog = paste(player, editor, "Name\tPrice\nbackpack\t30d")
    assert (dialog.summary.text(), dialog.go.isEnabled()) == ("1 row the same as before.", False)


def test_equipment_named_dagger_leaves_the_weapon_alone(editor):
    assert editor.rows.copy("backpack", "Dagger") == "dagger_2"
    shop = wares(load_game("harn").tables_for(editor.rows.document.campaign))
    daggers = {option.id: option.group for option in shop if option.id.startswith("dagger")}
    assert daggers == {"dagger": "Weapons", "dagger_2": "Equipment"}
    assert editor.rows.add("Dagger") == "dagger_3"

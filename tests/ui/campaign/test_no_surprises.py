"""The campaign's pages say what they will do, and hold still under the mouse."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QStyle, QStyleOptionComboBox

from hero_forge.rules import GAMES, load_game
from hero_forge.ui.widgets.controls import reveal
from hero_forge.ui.widgets.report_box import ReportBox
from hero_forge.ui.widgets.unsent import unsent_in
from tests.ui.gamemaster import part, press_in_banner, press_in_dialog, said, start, table, write
from tests.ui.player import settle


def double_click(player, widget):
    reveal(widget, widget.rect())
    settle()
    middle = widget.mapTo(player.window, widget.rect().center())
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    settle()


def test_the_preview_of_a_paste_has_no_ids_and_tells_every_fault(player):
    start(player, "torang")
    editor = table(player, "weapons")
    text = "Name\tSkill\nKopis\tMelee Weapon (Sword)\nWhip\tMelee Weapon\nNet\tNet Casting (Wide)"
    QGuiApplication.clipboard().setText(text)
    player.press(editor.paste)
    grid = player.dialog().changes
    lines = [[grid.item(line, at).text() for at in (0, 1, 2, 4)] for line in range(grid.rowCount())]
    assert [line for line in lines if line[1] == "Fault" or line[2] == "Id"] == [
        ["Whip", "Fault", "Skill", "“Melee Weapon” needs a specialty, such as Axe, Spear or Sword."],
        ["Net", "Fault", "Skill", "“Net casting” is not in “Skills”."],
    ]
    assert ["Kopis", "Filled in", "Kind", "Melee"] in lines


def test_rows_are_named_before_they_are_discarded(player):
    view = start(player)
    editor = table(player, "weapons", "cutlass")
    write(player, editor.pane, price="dear")
    editor.rows.put("Add Kopis", [{"id": "kopis", "name": "Kopis", "price": "cheap"}])
    view.document.finish_check()
    settle()
    press_in_banner(player, view.notice, "Discard them…")
    told = player.dialog().findChild(ReportBox).toPlainText()
    assert "“Cutlass” goes back to how it was" in told and "“Kopis” is deleted" in told
    press_in_dialog(player)
    assert not view.document.campaign.draft


def test_a_double_click_takes_one_entry_out_of_a_list(player):
    start(player, "torang")
    editor = table(player, "cults", "etyries")
    _, *others = editor.rows.all["etyries"]["runes"].split(";")
    double_click(player, editor.pane.form.inputs["runes"].removers[0])
    assert editor.rows.all["etyries"]["runes"].split(";") == others


def test_a_double_click_removes_one_row(player):
    start(player)
    editor = table(player, "weapons")
    for name in "Kopis", "Xiphos":
        editor.go("weapons", editor.rows.copy("cutlass", name))
    settle()
    editor.rows.document.finish_check()
    editor.go("weapons", "xiphos")
    double_click(player, editor.reset)
    assert list(editor.rows.changes.rows) == ["kopis"]


def test_no_banner_moves_the_buttons(player):
    view = start(player)
    editor = table(player, "weapons", "cutlass")
    place = editor.add.mapTo(view, QPoint())
    write(player, editor.pane, price="dear")
    editor.notice.say("Pasted.")
    settle()
    assert said(view.notice) and editor.add.mapTo(view, QPoint()) == place


@pytest.mark.parametrize("game", GAMES)
def test_the_menu_has_room_for_any_table_that_is_changed(player, game):
    start(player, game)
    menu = part(player, "tables").tables
    option = QStyleOptionComboBox()
    menu.initStyleOption(option)
    field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, menu
    titles = (f"{menu.itemText(at)}  ·  changed" for at in range(menu.count()))
    assert (
        max(map(menu.fontMetrics().horizontalAdvance, titles)) < menu.style().subControlRect(*field).width()
    )


def test_an_option_that_was_refused_is_explained_on_other_pages(player):
    view = start(player, "torang")
    options = part(player, "options")
    assert "Change cash by (L)" in [each.text() for each in options.findChildren(QLabel)]
    player.type(options.settings["arura_price"].box, "500", enter=True)
    part(player, "tables")
    assert "not saved" in said(view.notice) and "Price of an arura" in said(view.notice)
    press_in_banner(player, view.notice, "Show")
    assert (view.tabs.current, said(view.notice)) == ("options", "")
    part(player, "tables")
    press_in_banner(player, view.notice, "Discard it")
    assert (unsent_in(player.window), said(view.notice)) == ([], "")


@pytest.mark.parametrize("game", GAMES)
def test_no_setting_points_to_a_place_in_the_wizard(game):
    helps = [each.help for each in load_game(game).settings_for(None).values()]
    assert [each for each in helps if re.search(r"\b(below|above|next)\.", each)] == []

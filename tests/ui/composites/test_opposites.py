from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from tests.support import value
from tests.ui.player import CTRL, Key, settle


def chaste(player, **answers):
    player.open("harn", {"trait_chaste": 10, **answers}, fill=True)
    return player.view("trait_chaste").rows["trait_chaste"]


def pair(player):
    return value(player.evaluation, "chaste"), value(player.evaluation, "lustful")


def at(slider, right):
    return QPoint(round(slider.x_of(right)), slider.height() // 2)


def test_ten_sliders_show_both_names_and_both_values(player):  # HM-42a, HM-42b
    row = chaste(player, trait_chaste=13)
    assert len(player.view("trait_chaste").findChildren(QSlider)) == 10
    shown = [label.text() for label in (row.left.name, row.left.value, row.right.value, row.right.name)]
    assert shown == ["Chaste", "13", "7", "Lustful"]


def test_a_drag_towards_a_trait_strengthens_it_and_is_one_undo(player):
    slider = chaste(player).slider
    player.drag(slider, at(slider, 10), at(slider, 8), at(slider, 6))
    assert pair(player) == (14, 6)
    player.key(Key.Key_Z, CTRL)
    assert pair(player) == (10, 10) and slider.value() == 10
    assert not player.wizard.document.editor.undoable


def test_the_arrows_stop_at_the_limit_of_the_rules(player):  # HM-42c
    row = chaste(player, trait_chaste=10)
    player.wizard.document.edit(lambda editor: editor.answer("trait_chaste", 1))
    second = player.view("trait_forgiving").rows["trait_forgiving"].slider
    player.reach(second)
    player.keys(*[Key.Key_Right] * 12)
    assert value(player.evaluation, "vengeful") == 15
    assert row.right.value.text() == "19"


def test_the_gamemaster_can_open_the_ends(player):  # HM-42c
    slider = chaste(player, excessive_traits="yes").slider
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=at(slider, 19))
    assert pair(player) == (1, 19)


def test_the_wheel_scrolls_the_page_and_changes_no_value(player):
    player.window.resize(1366, 500)
    slider = chaste(player).slider
    player.reach(slider)
    spot = QPointF(slider.mapTo(player.window, slider.rect().center()))
    QTest.wheelEvent(player.window.windowHandle(), spot, QPoint(0, -120))
    settle()
    assert pair(player) == (10, 10)
    assert player.view("trait_chaste").scroll_area.verticalScrollBar().value() > 0

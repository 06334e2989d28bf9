"""The live sheet stays where the player left it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from tests.ui.player import Key, settle


@pytest.fixture
def bar(player):
    player.open("rq3", {"culture": "barbarian", "occupation": "warrior"}, fill=True)
    player.window.resize(1366, 560)
    player.wizard.go("magic")
    player.refocus()
    bar = player.wizard.live_sheet.findChild(QScrollArea).verticalScrollBar()
    assert bar.maximum() > 40
    return bar


@pytest.mark.parametrize("place", [0, 40])
def test_it_does_not_scroll_when_the_focused_control_goes(player, bar, place):
    bar.setValue(place)
    player.wizard.footer.next.setFocus()
    player.wizard.footer.next.hide()
    assert player.wizard.live_sheet.blocks.hasFocus() and bar.value() == place


def test_tab_into_it_shows_its_first_numbers(player, bar):
    player.wizard.footer.next.setFocus()
    player.key(Key.Key_Tab)
    assert player.wizard.live_sheet.blocks.hasFocus() and bar.value() == 0


def test_it_does_not_scroll_after_a_roll_and_next(player):
    player.open("rq3", {"culture": "barbarian", "parent": "hunter", "occupation": "warrior"}, fill=True)
    roll = next(asked for asked in player.evaluation.page("magic").asked() if asked.is_roll)
    player.wizard.document.edit(lambda editor: editor.answer(roll.id, None))
    player.window.resize(1366, 600)
    player.wizard.go("magic", roll.id)
    player.answer(player.evaluation.asked[roll.id])
    button = player.wizard.footer.next  # through the window, which hands the focus on from the last click
    place = button.mapTo(player.window, button.rect().center())
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    settle()
    bar = player.wizard.live_sheet.findChild(QScrollArea).verticalScrollBar()
    assert bar.maximum() and bar.value() == 0

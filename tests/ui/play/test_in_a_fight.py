"""The Play view of a character who is in a fight."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.ui.character.mode import Mode
from tests.exchanges import exchange
from tests.support import make
from tests.ui.play_seat import Seat
from tests.ui.player import Key, settle


@pytest.fixture
def seat(window):
    return Seat(window).sit(make("rq3", {"name": "Ash"}, fill=True))


def fought(seat, **more):
    """One exchange, and back to the character."""
    window = seat.window
    seat.press(window.screens.party_screen.rail.fight)
    fight = window.screens.document
    fight.edit(lambda editor: exchange(editor, f"blow{len(editor.fight.log)}", **more))
    seat.press(window.menus.party_link)
    assert window.screens.mode is Mode.PLAY
    return fight


def cross(seat):
    log = seat.play.dice.log
    log.viewport().repaint()
    QTest.mouseClick(
        log.viewport(), Qt.MouseButton.LeftButton, pos=log.cross(next(log.entries())[1]).center()
    )
    settle()


def test_a_fight_under_way_takes_the_place_of_end_my_round(seat):
    moves = seat.health.moves
    assert moves.buttons["round"].text() == "End my round" and not moves.fight.isVisible()
    fight = fought(seat, ends_round=True)
    assert "round" not in moves.buttons and moves.fight.text() == "In the fight “Fight 1”, round 2"
    seat.press(moves.to_fight)
    assert seat.window.screens.document is fight
    seat.press(seat.window.menus.party_link)
    fought(seat, ends_fight=True)
    assert moves.buttons["round"].isVisible() and not moves.fight.isVisible()


def test_a_fight_that_is_not_open_counts_too_but_not_for_one_who_has_left_it(seat):
    fight = fought(seat, ends_round=True)
    fights, path = seat.window.workspace.fights, fight.path
    fights.close()
    assert fights.under_way_with(seat.play.document).name == "Fight 1"
    fight = fights.open(path)
    fight.edit(lambda editor: editor.change(fight.member_of(seat.play.document), left=True))
    assert fights.under_way_with(seat.play.document) is None


def test_the_cross_on_half_an_exchange_leads_to_its_fight(seat):
    fight = fought(seat)
    cross(seat)
    assert len(seat.log) == 1
    QTest.keyClick(seat.dialog(), Key.Key_Return)
    settle()
    assert seat.window.screens.document is fight


def test_once_its_fight_is_deleted_an_entry_can_be_removed(seat):
    seat.window.workspace.fights.delete(fought(seat))
    cross(seat)
    assert not seat.log


def test_the_log_scrolls_only_when_its_entries_do_not_fit(seat):
    seat.window.resize(1366, 768)
    for _ in range(2):
        fought(seat)
    log = seat.play.dice.log
    assert not log.verticalScrollBar().isEnabled()
    seat.press(seat.play.dice.mode.buttons[0])
    for _ in range(20):
        seat.press(seat.play.dice.go)
    seat.reach(log)
    for _ in range(3):
        seat.key(Key.Key_PageDown)
    place, oldest, _, _ = list(log.entries())[-1]
    assert log.verticalScrollBar().isEnabled() and place == 21
    assert 0 < log.viewport().height() - oldest.bottom() < 2 * oldest.height()

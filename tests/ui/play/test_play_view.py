"""The Play view's own widgets, whatever the game."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit, QScrollArea

from hero_forge.engine.saved.events import Event
from hero_forge.rules import GAMES
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.play.deed_dialog import DeedDialog
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import Button
from hero_forge.ui.widgets.focus import tab_stops
from tests.support import make
from tests.ui.play_seat import BELONGINGS, EXPERIENCE, TABLE, Seat
from tests.ui.player import CTRL, Key, settle


def brenna():
    return make("rq3", {"name": "Brenna"}, scores={"CON": 12, "SIZ": 12, "scan": 58}, paper=True)


@pytest.fixture
def seat(window):
    return Seat(window).sit(brenna())


def button(parent, words):
    return next(each for each in parent.findChildren(Button) if each.text() == words and each.isVisible())


def test_a_modifier_bends_one_roll_only(seat):
    seat.type(seat.play.dice.modifier, "-20")
    assert [seat.roll("scan", 50), seat.roll("scan", 50)] == ["Failure", "Success"]


def test_impossible_dice_are_refused_and_cancelling_records_nothing(seat):
    seat.click(seat.play.main_tab.skills.scores, "scan")
    QTest.keyClicks(seat.dialog().dice, "101")
    seat.press(seat.dialog().go)
    assert "101 is impossible" in seat.dialog().refusal.label.text()
    seat.press(button(seat.dialog(), "Cancel"))
    assert not seat.log


def test_the_free_dice_box_adds_up_and_explains_bad_dice(seat):
    dice = seat.play.dice
    seat.type(dice.dice, "2d6+1d4+1", enter=True)
    seat.throw("3 4", 2)
    assert seat.log[-1].badge == "10"
    seat.type(dice.dice, "lots", enter=True)
    assert "is not dice" in dice.refusal.label.text()
    assert len(seat.log) == 1


def test_removing_an_entry_keeps_the_later_ones(seat):
    for part, damage in ("head", 2), ("chest", 3):
        seat.move(seat.health.body.locations[part], damage=damage)
    log = seat.play.dice.log
    _, older, _, _ = list(log.entries())[1]
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cross(older).center())
    assert [seat.health.body.locations[part].face.points for part in ("head", "chest")] == ["4/4", "2/5"]
    seat.reach(log)
    seat.key(Key.Key_Delete)
    assert seat.gauge("hit_points") == 12
    seat.key(Key.Key_Z, CTRL)
    assert seat.gauge("hit_points") == 9


def test_a_wounded_location_offers_healing(seat):
    arm = seat.health.body.locations["left_arm"]
    seat.move(arm, damage=3)
    assert "useless" in arm.accessibleName()
    seat.press(arm)
    seat.press(button(seat.dialog(), "Heal"))
    assert (arm.face.points, seat.health.wounds.rows) == ("3/3", {})


def test_a_long_log_lays_out_only_what_is_in_view(window):
    evaluation = brenna()
    log = tuple(Event(f"Entry {id}", id=id, date="2026-01-01") for id in range(1, 5001))
    seat = Seat(window).sit(replace(evaluation, character=replace(evaluation.character, log=log)))
    assert len(list(seat.play.dice.log.entries())) < 15
    seat.reach(seat.play.dice.log)
    for _ in range(3):
        seat.key(Key.Key_PageDown)
    seat.key(Key.Key_Delete)
    assert {event.id for event in log} - {event.id for event in seat.log} == {5000 - 24}


def test_a_skill_is_found_ticked_explained_and_rolled_by_keyboard(seat):
    seat.by_keyboard, skills = True, seat.play.main_tab.skills
    seat.press(seat.play.dice.mode.buttons[0])
    seat.type(skills.search, "sca", enter=True)
    assert [spot.score.id for spot in skills.scores.spots] == ["scan"]
    seat.key(Key.Key_T)
    assert seat.evaluation.state.ticks == {"scan"}
    seat.key(Key.Key_P)
    assert seat.window.findChild(Popover).accessibleName() == "Scan 58%"
    seat.key(Key.Key_Escape)
    seat.key(Key.Key_Return)
    assert seat.log[-1].detail.startswith("Scan 58%")


def test_an_override_offers_the_score_without_its_gains(seat):
    seat.turn_to(EXPERIENCE)
    seat.train("scan", 5)
    seat.turn_to(TABLE)
    seat.click(seat.play.main_tab.skills.scores, "scan", button=Qt.MouseButton.RightButton)
    seat.press(button(seat.window.findChild(Popover), "Override…"))
    offered = seat.dialog().findChild(QLineEdit).text()
    seat.complete_dialog(offered, "No change")
    assert (offered, seat.score("scan")) == ("58", 63)


def test_stopping_the_experience_rolls_keeps_those_already_typed(seat):
    seat.turn_to(EXPERIENCE)
    for id in "scan", "swim":
        seat.click(seat.play.experience.ticks.scores, id)
    seat.press(seat.play.experience.rolls.go)
    for roll in "90", "3":
        QTest.keyClicks(seat.dialog().dice, roll)
        seat.press(seat.dialog().go)
    seat.press(button(seat.dialog(), "Cancel"))
    assert (seat.score("scan"), seat.evaluation.state.ticks) == (61, {"swim"})


def test_the_journal_keeps_a_note_as_written(seat):
    seat.turn_to(BELONGINGS)
    journal = seat.play.belongings.journal
    seat.press(journal.add)
    assert journal.refusal.isVisible()
    seat.type(journal.note, "Owes <b>Tolmar</b> 5")
    seat.press(journal.add)
    assert [note.split(": ")[1] for note in journal.notes] == ["Owes <b>Tolmar</b> 5"]


def test_death_can_be_reversed_or_lead_to_a_successor(seat):
    for way in "Bring back", "Make a successor":
        assert not seat.play.notice.isVisible()
        seat.press(seat.play.fate)
        seat.press(seat.dialog().go)
        assert seat.play.notice.label.text() == "Brenna has died."
        seat.press(button(seat.play.notice, way))
    assert seat.window.screens.mode is Mode.CREATE
    assert not seat.window.screens.character.document.evaluation.character.log


@pytest.mark.parametrize("game", GAMES)
def test_a_draft_says_that_its_rules_wait(window, game):
    seat = Seat(window).sit(make(game, {"name": "Brenna"}))
    assert seat.health.waits.isVisible()
    seat.click(seat.play.characteristics, seat.play.characteristics.spots[0].score.id)
    seat.key(Key.Key_Escape)
    for tab in EXPERIENCE, BELONGINGS:
        seat.turn_to(tab)
        assert seat.play.notice.isVisible()
    assert not seat.log


@pytest.mark.parametrize("game", GAMES)
def test_every_score_and_move_answers_a_click(window, game):
    seat = Seat(window).sit(make(game, fill=True), real_dice=False)
    play = seat.play
    for scores in play.characteristics, play.main_tab.weapons.scores, play.main_tab.skills.scores:
        for spot in scores.spots[::5]:
            before = len(seat.log)
            seat.click(scores, spot.score.id)
            told = window.findChildren(QDialog) + window.findChildren(Popover)
            assert len(seat.log) == before + 1 or told
            for each in told:
                each.close()
    for moves in seat.health.moves, play.dice.moves:
        for id in [id for id in (*moves.buttons, *getattr(moves, "more", ())) if id != "more"]:
            before = len(seat.log)
            seat.begin(id) if moves is seat.health.moves else seat.press(moves.buttons[id])
            if len(seat.log) == before:
                dialog = seat.dialog()
                told = dialog.note if isinstance(dialog, DeedDialog) else dialog.refusal
                if isinstance(dialog, DeedDialog) and dialog.roll.isVisible():
                    seat.press(dialog.roll)
                dialog.go.click()
                assert len(seat.log) == before + 1 or told.isVisible()
                dialog.close()
                settle()


@pytest.mark.parametrize("game", GAMES)
def test_each_screen_fits_a_small_window_and_names_its_controls(window, game):
    size = 683, 350
    window.resize(*size)
    seat = Seat(window).sit(make(game, fill=True))
    for tab in TABLE, EXPERIENCE, BELONGINGS:
        seat.turn_to(tab)
        settle()
        assert (window.width(), window.height()) == size
        for area in seat.play.findChildren(QScrollArea):
            assert not area.isVisible() or area.widget().width() <= area.viewport().width()
        for stop in tab_stops(seat.play):
            assert stop.accessibleName() or stop.text()

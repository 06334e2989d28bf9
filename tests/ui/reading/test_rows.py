"""A screen reader reaches what is painted, row by row, and hears what the dice say."""

import gc

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from hero_forge.engine.sheet.blocks import Facts, Listing, Prose, Tiles, cell_text, off_paper
from hero_forge.rules import GAMES
from hero_forge.ui.fight.order_list import OrderList
from hero_forge.ui.pages.wizard_page import START
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets import reading
from hero_forge.ui.widgets.reading import Said
from hero_forge.ui.wizard.start.rolled_hero import RolledHero
from tests.support import make
from tests.ui.fight.table import Table
from tests.ui.play_seat import Seat
from tests.ui.player import Key, settle
from tests.ui.reading.listener import focused_row, rows, tree


def has(said, *parts):
    return any(all(part in row for part in parts) for row in said)


def wanted(blocks):
    """The words that must stand together in one row."""
    for block in blocks:
        match block:
            case Tiles():
                yield from zip(block.labels, map(cell_text, block.figures), strict=True)
            case Facts():
                yield from ((name, cell_text(cell)) for name, cell in block.entries if cell_text(cell))
            case Listing():
                yield from (tuple(map(cell_text, line.cells)) for line in block.lines)
            case Prose():
                yield from ((each,) for each in block.paragraphs)


@pytest.fixture
def seat(listener, window):
    return Seat(window).sit(make("elric", fill=True))


@pytest.mark.parametrize("game", GAMES)
def test_the_sheet_and_play_give_every_figure_with_its_name(listener, player, window, game):
    player.open(game, fill=True, at="name")
    evaluation = player.evaluation
    said = rows(player.wizard.live_sheet.blocks)
    lines = list(wanted(off_paper(evaluation.sheet.glance)))
    assert len(lines) > 10 and [each for each in lines if not has(said, *each)] == []

    play = Seat(window).sit(evaluation).play
    said = rows(play)
    skills = play.main_tab.skills.scores
    lines = [line.cells for listing in skills._blocks for line in listing.lines]
    assert len(lines) > 15
    for name, *cells in lines:
        shown = (each if isinstance(each, str) else skills.altered.get(each.id, each).shown for each in cells)
        assert has(said, name, *shown), name
    assert has(said, f"STR {evaluation.hero.scores.get('STR').shown}")
    assert [spell.name for spell in evaluation.hero.spells.values() if not has(said, spell.name)] == []


def test_the_arrows_move_the_focus_through_words_and_scores_and_enter_opens_a_score(listener, player, window):
    player.open("elric", fill=True, at="name")
    sheet = player.wizard.live_sheet.blocks
    said = rows(sheet)
    player.reach(sheet)
    player.key(Key.Key_Home)
    for row in said[:12]:
        assert focused_row(window) == row
        player.key(Key.Key_Down)
    strength = player.evaluation.hero.scores.get("STR")
    player.key(Key.Key_Home)
    for _ in range(said.index(f"STR {strength.shown}")):
        player.key(Key.Key_Right)
    player.key(Key.Key_Return)
    assert window.findChild(Popover).accessibleName() == f"STR {strength.shown}"


def test_a_skill_is_rolled_and_ticked_from_its_row_and_the_result_is_announced(seat, listener, window):
    skills = seat.play.main_tab.skills.scores
    seat.by_keyboard = True
    seat.reach(skills)
    seat.key(Key.Key_T)
    assert not seat.log, "a heading is neither ticked nor rolled"
    while not focused_row(window).startswith("Climb"):
        seat.key(Key.Key_Down)
    assert focused_row(window) == f"Climb, {seat.score('climb')}%"
    seat.key(Key.Key_T)
    assert focused_row(window).endswith("ticked")
    seat.key(Key.Key_Return)
    seat.throw(100)
    assert has(listener.announced[-1:], "Climb", "Fumble")


def test_every_entry_of_the_log_is_reached_and_can_be_removed(seat, window):
    for roll in range(11, 25):
        seat.roll("climb", roll)
    log = seat.play.dice.log
    seat.reach(log)
    for roll in range(24, 11, -1):
        assert f". {roll}. " in focused_row(window)
        seat.key(Key.Key_Down)
    seat.key(Key.Key_Delete)
    assert [event.badge for event in seat.log if event.badge.isdecimal()] == [str(n) for n in range(12, 25)]
    assert len(rows(log)) == len(seat.log)


def test_a_roll_in_the_wizard_is_announced_and_turning_to_it_is_not(listener, player):
    player.open("elric", at="age_roll")
    card = player.view("age_roll")
    assert listener.announced == []
    player.press(card.button)
    assert has(listener.announced, str(player.evaluation.hero.age.value))


def test_an_exchange_is_announced_as_it_is_worked_out(listener, window):
    table = Table(window)
    table.begin()
    table.attack("Arlan", "1")
    table.land_a_blow()
    assert all(has(listener.announced, line) for line in table.plan.outcome.worked.workings)
    assert rows(table.working)


def test_a_late_listener_gets_rows_at_the_next_tab_and_nothing_looks_different(player, window, monkeypatch):
    seat = Seat(window).sit(make("elric", fill=True))
    seat.roll("climb", 30)
    window.focusWidget().clearFocus()
    settle()
    before = seat.play.grab().toImage()
    assert rows(seat.play.main_tab.skills.scores) == []

    monkeypatch.setattr(reading, "is_listening", lambda: True)
    seat.key(Key.Key_Tab)
    window.focusWidget().clearFocus()
    assert has(rows(seat.play.main_tab.skills.scores), "Climb")
    assert seat.play.grab().toImage() == before


def test_a_row_lies_where_it_is_painted_and_goes_with_its_widget(listener, window):
    canvas, place = QWidget(window), QRect(10, 30, 80, 20)
    canvas.setGeometry(0, 0, 100, 100)
    canvas.show()
    read = reading.Reading(canvas, lambda: [Said(QRect(10, 0, 80, 20), "Skills"), Said(place, "Climb, 40%")])
    read.refresh()
    row = QAccessible.queryAccessibleInterface(read.view).childAt(
        *canvas.mapToGlobal(place.center()).toTuple()
    )
    assert row.text(QAccessible.Text.Name) == "Climb, 40%"
    assert row.rect() == QRect(canvas.mapToGlobal(place.topLeft()), place.size())
    id = QAccessible.uniqueId(row)
    canvas.deleteLater()
    settle()
    del row, read, canvas
    gc.collect()
    assert QAccessible.accessibleInterface(id) is None


@pytest.fixture
def told(monkeypatch):
    """Each event that the program itself sends: its kind, and the role and name of what it is about."""
    events = []

    def note(event):
        face = event.accessibleInterface()
        events.append((event.type(), face.role(), face.text(QAccessible.Text.Name)))

    monkeypatch.setattr(QAccessible, "updateAccessibility", note)
    return events


def test_on_linux_what_one_key_brings_is_one_notification(listener, told, window, monkeypatch):
    monkeypatch.setattr(QApplication, "platformName", lambda: "xcb")
    for words in ["STR 12", "CON 9"], ["Fumble"], ["Fumble"]:
        for each in words:
            reading.announce(window, each)
        gc.collect()
        settle()
    shown = QAccessible.Event.ObjectShow, QAccessible.Role.Notification
    assert told == [(*shown, "STR 12. CON 9"), (*shown, "Fumble"), (*shown, "Fumble")]
    assert listener.announced == [], "a newer Orca would say it twice"


def test_coming_to_the_order_of_a_fight_names_the_fighter(listener, window, monkeypatch):
    Table(window).begin()
    order = window.findChild(OrderList)
    order.clearFocus()
    settle()
    sent = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: sent.append(event.child()))
    order.go_to(1)
    order.setFocus()
    settle()
    assert sent == [1]


def test_another_rolled_hero_is_announced(listener, player, window, qtbot):
    player.open("elric")
    player.wizard.go(START)
    settle()
    rolled = window.findChild(RolledHero)
    for _ in range(2):
        player.press(rolled.another)
        qtbot.waitUntil(lambda: not rolled._roller.rolling)
    assert has(listener.announced[-1:], rolled._roller.hero.name)


def test_a_tool_tip_is_read_without_its_markup(seat):
    said = tree(seat.play.dice.modifier).said
    assert "Added to the next score" in said and "<p>" not in said

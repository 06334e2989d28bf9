"""Going back, undo, dice, overrides and the wheel, through the real widgets."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTextBrowser

from hero_forge.engine.steps.page import Status
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import Button
from tests.support import value
from tests.ui.player import CTRL, Key, settle

TWELVES = {f"{id}_roll": 12 for id in ("str", "con", "siz", "int", "dex", "app", "pow")}
HUNTER = {**TWELVES, "occupation": "hunter"}


def button(parent, words):
    (found,) = [each for each in parent.findChildren(Button) if each.isVisible() and each.text() == words]
    return found


def test_an_impossible_roll_is_refused_with_the_range(player):
    player.open("elric")
    player.press(player.dice_bar.mode.buttons[1])
    card = player.view("str_roll")
    player.type(card.typed, "19", enter=True)
    assert "8 to 18" in player.window.refused_typing.label.text()
    assert value(player.evaluation, "STR") is None
    player.type(card.typed, "3 4", enter=True)
    assert value(player.evaluation, "STR") == 3 + 4 + 6
    assert player.window.refused_typing.isHidden()
    assert player.view("con_roll").typed.hasFocus()


def test_undoing_a_roll_and_rolling_again_gives_the_same_dice(player):
    player.open("elric")
    roll_page = player.dice_bar.button
    player.press(roll_page)
    first = player.evaluation.character.answers
    assert len(first) == 6
    player.key(Key.Key_Z, CTRL)
    assert player.evaluation.character.answers == {}
    player.press(roll_page)
    assert player.evaluation.character.answers == first


def test_undo_crosses_steps_while_a_text_box_has_focus(player):
    player.open("elric", TWELVES)
    player.choose("occupation", "thief")
    box = player.view("name").box
    player.type(box, "Sarath")
    player.key(Key.Key_Z, CTRL)
    assert box.text() == player.evaluation.hero.name == ""
    assert box.hasFocus()
    player.key(Key.Key_Z, CTRL)
    assert player.wizard.page.step == "occupation"
    assert player.evaluation.asked["occupation"].open
    player.key(Key.Key_Y, CTRL)
    player.key(Key.Key_Y, CTRL)
    assert (player.evaluation.hero.name, player.evaluation.hero.facts["occupation"]) == ("Sarath", "Thief")


def test_a_notice_names_what_is_set_aside_and_it_comes_back(player):
    player.open("elric", {**HUNTER, "package": "fighter", "occupation_points": "track:45,hide:30"}, fill=True)
    track = value(player.evaluation, "track")
    player.choose("occupation", "thief")
    assert "points in Track" in player.wizard.notice.banner.label.text()
    assert "Hide" not in player.wizard.notice.banner.label.text()  # a thief has it too
    assert value(player.evaluation, "track") < track
    player.choose("occupation", "hunter")
    assert value(player.evaluation, "track") == track


def test_points_past_the_budget_are_refused_until_the_gamemaster_allows_them(player):
    player.open("elric", HUNTER, fill=True)
    view = player.view("occupation_points")
    pool, first = view.question.pools[0], view.grid.cells.targets[0]
    before = view.allocation.on(first.id)
    player.click_cell(view.grid, 0, view.grid.cells.first_pool, across=45)
    assert view.allocation.spent(pool) == 250
    assert "over the 250" in player.refusal.label.text()
    player.press(button(player.refusal, "Overrule…"))
    player.complete_dialog("A veteran")
    assert view.allocation.on(first.id) == before + 1
    assert player.evaluation.finished
    assert list(player.evaluation.character.waivers.values()) == ["A veteran"]


def test_the_rail_shows_done_open_and_wrong(player):
    player.open("elric", {**TWELVES, "name": "Sarath", "shift": "str:4,app:-4"})
    status = {step: entry.status for step, entry in player.wizard.rail.entries.items()}
    assert (status["characteristics"], status["power"], status["age"]) == (
        Status.ERROR,
        Status.DONE,
        Status.OPEN,
    )


def test_a_waiting_page_links_to_what_it_waits_for(player):
    player.open("torang")
    player.wizard.go("skills")
    settle()
    awaited = player.evaluation.awaited(player.evaluation.page("skills"))
    player.press(button(player.wizard.page, "Go there"))
    assert player.wizard.page.step == awaited.id != "skills"


def open_parts(player, score):
    blocks = player.wizard.live_sheet.blocks
    spot = next(spot for spot in blocks.spots if spot.score.id == score)
    QTest.mouseClick(blocks, Qt.MouseButton.LeftButton, pos=spot.rect.center())
    settle()
    return player.window.findChild(Popover)


def test_a_number_opens_to_its_parts_and_their_rules(player):
    player.open("elric", {**TWELVES, "shift": "str:2,app:-2"})
    popover = open_parts(player, "STR")
    assert {"14", "12", "+2"} <= {label.text() for label in popover.findChildren(QLabel)}
    player.press(button(popover, "ELR-04"))
    assert player.dialog().findChild(QTextBrowser).textCursor().selectedText() == "ELR-04"


def test_a_number_opens_by_keyboard_and_escape_closes_it(player):
    player.by_keyboard = True
    player.open("elric", TWELVES)
    player.reach(player.wizard.live_sheet.blocks)
    player.key(Key.Key_Right)
    player.key(Key.Key_Return)
    assert player.window.findChild(Popover).accessibleName() == "CON 12"
    player.key(Key.Key_Escape)
    assert player.window.findChild(Popover) is None
    assert player.wizard.live_sheet.blocks.hasFocus()


def test_an_override_needs_a_note_and_carries_through(player):
    player.open("elric", TWELVES)
    player.press(button(open_parts(player, "CON"), "Override…"))
    player.complete_dialog("20", "")
    assert "note" in player.dialog().refusal.label.text()
    player.complete_dialog("20", "Troll blood")
    assert value(player.evaluation, "hit_points") == (20 + 12) / 2
    player.wizard.go("")
    settle()
    player.press(button(player.wizard.page, "Remove"))
    assert value(player.evaluation, "hit_points") == 12


def test_a_final_roll_stops_undo_and_locks_what_it_rests_on(player):
    player.open("elric", TWELVES)
    trade = next(id for id in player.evaluation.asked if id.startswith("trade") and "beyond" not in id)
    player.choose(trade, player.view(trade).question.options[1].id)
    player.press(player.dice_bar.button)
    assert not player.window.menus.edit.undo.isEnabled()
    card = player.view("str_roll")
    player.press(card.more)
    assert "gamemaster" in player.refusal.label.text()


def test_the_wheel_scrolls_the_page_and_changes_no_value(player):
    player.window.resize(1366, 400)
    player.open("elric", HUNTER, fill=True)
    before = player.evaluation.character.answers
    count = next(
        id for id, asked in player.evaluation.asked.items() if type(asked.question).__name__ == "Count"
    )
    for id, name in ("gender", "menu"), (count, "box"):
        widget, bar = getattr(player.view(id), name), player.wizard.page.pane.scroll_area.verticalScrollBar()
        bar.setValue(bar.value() + widget.mapTo(player.wizard.page.pane.scroll_area, QPoint()).y() - 100)
        settle()
        start, turn = bar.value(), 120 if bar.value() else -120
        spot = QPointF(widget.mapTo(player.window, widget.rect().center()))
        QTest.wheelEvent(player.window.windowHandle(), spot, QPoint(0, turn))
        settle()
        assert bar.value() != start
    assert player.evaluation.character.answers == before


def test_a_name_with_markup_stays_text(player):
    player.open("elric")
    player.type(player.view("name").box, "<b>R&D</b>")
    labels = [label for label in player.window.findChildren(QLabel) if "R&D" in label.text()]
    assert labels
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_the_shop_adds_counts_and_removes(player):
    player.open("elric", {**HUNTER, "age_roll": 6})
    shop = player.view("purchases")
    purse = value(player.evaluation, "purse")
    player.type(shop.counter.search, "small knife", enter=True)
    player.key(Key.Key_Return)
    assert value(player.evaluation, "purse") == purse - 2 * 10
    player.type(shop.counter.search, "greatsword", enter=True)
    assert "more than you have" in player.refusal.label.text()
    player.work_owned(shop, "Small Knife × 2", "sell")
    assert value(player.evaluation, "purse") == purse

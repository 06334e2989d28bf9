import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel

from hero_forge.editing.roll_log import roll_log
from hero_forge.ui.questions.dice.odds_tip import OddsTip
from tests.support import value
from tests.ui.player import Key, settle

# A medium frame and 139 lb change no attribute.
PLAIN_MAN = {"sex": "male", "culture": "feudal", "height_roll": 13, "frame_roll": 10}


def asks_first(player):
    return any(each.isVisible() for each in player.window.findChildren(QDialog))


def hover(player, button):
    QTest.mouseMove(player.window.windowHandle(), QPoint(1, 1))
    QTest.mouseMove(player.window.windowHandle(), button.mapTo(player.window, button.rect().center()))
    settle()
    tip = OddsTip.of(player.window)
    assert tip.isVisible()
    return tip.tip


def press_keys(player, digits):
    for digit in digits:
        player.key(Qt.Key(ord(digit)))


@pytest.fixture
def endurance(player):
    player.open("harn", PLAIN_MAN | {"end_roll": "6 2 4"}, at="a.end_roll")
    return player.view("a.end_roll")


def test_a_card_reads_its_result_then_its_sum_and_its_dice(player):
    player.open("harn", PLAIN_MAN | {"frame_roll": 3, "agl_roll": "6 3 4"}, at="a.agl_roll")
    assert player.view("a.agl_roll").accessibleName() == "Agility 15, 13 plus 2 for frame, dice 6, 3, 4"


def test_a_table_roll_shows_its_row_and_not_its_number(player):
    player.open("harn", PLAIN_MAN | {"birth_month": 3}, at="a.birth_month")
    look = player.view("a.birth_month").face.look
    assert (look.outcome.result, [die.shape for die in look.dice]) == ("Kelen", [12])


def test_hovering_on_a_die_shows_what_each_face_would_give(player, endurance):  # HM-20a
    odds = hover(player, endurance.face.buttons[1]).odds
    assert [each.outcome.result for each in odds.prospects] == ["11", "12", "13", "14", "15", "16"]
    assert str(odds) == "4 in 6 do better, 1 in 6 worse"


def test_a_low_die_is_rolled_at_a_click_and_then_all_stand(player, endurance):
    size = endurance.size()
    player.press(endurance.face.buttons[1])
    asked = player.evaluation.asked
    assert asked["a.end_die"].stored == "second"
    assert value(player.evaluation, "END") == 10 + asked["a.end_die_roll"].stored.total
    assert (endurance.size(), endurance.face.look.solid) == (size, False)
    assert "re-rolled already" in hover(player, endurance.button).words


def test_a_die_that_is_likelier_to_fall_asks_first(player, endurance):
    player.press(endurance.face.buttons[2])
    assert asks_first(player) and "a.end_die_roll" not in player.evaluation.asked
    player.complete_dialog()
    assert player.evaluation.asked["a.end_die"].stored == "third"


def test_tab_moves_among_dice_and_arrows_among_cards(player, endurance):
    endurance.button.setFocus()
    player.key(Key.Key_Tab)
    settle()
    assert OddsTip.of(player.window).tip.title == "Re-roll this 2?"
    player.key(Key.Key_Down)
    assert player.view("a.agl_roll").button.hasFocus()
    player.key(Key.Key_Left)
    player.key(Key.Key_Space)
    assert not player.evaluation.asked["a.dex_roll"].open


def test_a_double_click_rolls_once(player):
    player.open("rq3", at="age_roll")
    button = player.view("age_roll").button
    QTest.mouseDClick(
        player.window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=button.mapTo(player.window, button.rect().center()),
    )
    settle()
    [logged] = roll_log(player.evaluation)
    assert not logged.earlier and not asks_first(player)


def test_a_click_drops_another_die(player):  # AIG-09
    player.open("rqaig", {"method": "random", "str_roll": "5 1 6 3"}, at="str_roll")
    card = player.view("str_roll")
    player.press(next(button for button in card.face.buttons if button.does.place == 2))
    assert (player.evaluation.asked["str_drop"].stored, card.face.look.outcome.result) == ("4", "9")


def test_type_my_dice_leaves_the_name_and_digits_fill_the_faces(player):
    player.open("elric")
    player.type(player.view("name").box, "Rackhir")
    player.press(player.dice_bar.mode.buttons[1])
    press_keys(player, "3")
    assert [die.face for die in player.view("str_roll").face.dice] == ["3", ""]
    press_keys(player, "4")
    player.key(Key.Key_Return)
    press_keys(player, "15")
    player.key(Key.Key_Return)
    evaluation = player.evaluation
    assert (evaluation.name, value(evaluation, "STR"), value(evaluation, "CON")) == ("Rackhir", 13, 15)


def test_a_new_die_is_typed_on_its_card_and_can_be_corrected(player, endurance):
    player.press(player.dice_bar.mode.buttons[1])
    player.press(endurance.face.buttons[1])
    press_keys(player, "1")
    player.key(Key.Key_Return)
    assert value(player.evaluation, "END") == 11
    player.type(endurance.face.boxes["a.end_die_roll"], "4", enter=True)
    assert (value(player.evaluation, "END"), player.refusal) == (14, None)


def test_a_reroll_shows_the_present_value_and_its_odds(player):  # HM-36
    player.open("harn", PLAIN_MAN | {"medical": "no", "hrg_roll": 10}, fill=True, at="reroll_hrg")
    card = player.view("reroll_hrg")
    assert (card.face.look.outcome.result, card.help.text()) == ("10", "50% do better, 38% worse")
    player.press(card.button)
    new = player.view("new_hrg_roll")
    assert value(player.evaluation, "HRG") == new.asked.stored.total
    assert (new.help.text(), new.button.hasFocus(), card.isVisible()) == ("Was 10.", True, False)


def test_a_reroll_to_be_typed_takes_its_cards_place_and_can_be_called_off(player):  # HM-36
    player.open("harn", PLAIN_MAN | {"medical": "no", "hrg_roll": 10}, fill=True, at="reroll_hrg")
    player.press(player.dice_bar.mode.buttons[1])
    card, last = player.view("reroll_hrg"), player.view("reroll_parent")
    assert any("begin a re-roll" in label.text() for label in player.dice_bar.findChildren(QLabel))
    places = card.geometry(), last.geometry()
    player.press(card.button)
    new = player.view("new_hrg_roll")
    assert (new.geometry(), last.geometry()) == places and new.typed.hasFocus()
    player.press(new.keep)
    assert value(player.evaluation, "HRG") == 10 and card.button.hasFocus() and not new.isVisible()
    player.press(card.button)
    player.type(new.typed, "7", enter=True)
    assert value(player.evaluation, "HRG") == 7 and not new.keep.isVisible()


def test_the_list_of_steps_names_the_parent_who_was_rolled_last(player):
    first = {f"parent_roll_{number}": 1 for number in (1, 2, 3)}
    again = {f"new_{id}": 21 for id in first}
    player.open("harn", {"culture": "tribal", "reroll_parent": "yes", **first, **again}, fill=True)
    assert player.evaluation.hero.candidates[0].parent.value.name == "Farmhand"
    assert player.evaluation.page("family").summary == "Herdsman"


def test_a_new_die_is_summed_with_the_others_and_the_old_score_follows(player):
    player.open(
        "harn", PLAIN_MAN | {"end_roll": "6 2 4", "end_die": "second", "end_die_roll": 5}, at="a.end_roll"
    )
    assert player.view("a.end_roll").face.look.outcome.working == "6 + 5 + 4; was 12"


def test_no_height_is_better_than_another(player):
    player.open("harn", PLAIN_MAN, fill=True, at="reroll_height")
    assert player.view("reroll_height").help.text().startswith("Likeliest: ")


def test_after_the_last_typed_roll_the_keyboard_is_on_next(player):  # AIG-09
    player.open("rqaig", {"method": "random"}, at="str_roll")
    player.press(player.dice_bar.mode.buttons[1])
    assert "Type each die, then Enter." in [label.text() for label in player.dice_bar.findChildren(QLabel)]
    for _ in range(7):
        box = player.window.focusWidget()
        player.type(box, " ".join("4" * int(box.question.dice[0])), enter=True)
    assert player.wizard.footer.next.hasFocus()


def test_after_the_last_typed_roll_enter_leads_to_what_is_left(player):
    player.open("torang", {"method": "random", **{f"roll_{n}": 12 for n in range(1, 8)}}, at="extra_roll")
    player.press(player.dice_bar.mode.buttons[1])
    player.type(player.view("extra_roll").typed, "3", enter=True)
    player.key(Key.Key_Return)
    assert player.wizard.page.views["placed"].cards["STR"].menu.hasFocus()


def test_a_rolled_number_is_clicked_and_then_its_card(player):  # TOR-33
    rolls = {f"roll_{n}": 9 + n for n in range(1, 8)}
    player.open("torang", {"method": "random", "extra_roll": 1, **rolls}, at="placed")
    view = player.view("placed")
    for tile, slot in (0, "POW"), (1, "DEX"), (0, "DEX"):
        player.press(view.hand.tiles[tile])
        menu = view.cards[slot].menu
        spot = menu.mapTo(player.window, menu.rect().center())
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        settle()
    assert (player.evaluation.asked["placed"].stored, view.hand.held) == ({"POW": 15, "DEX": 16}, None)


def test_an_uneven_shift_leaves_the_steppers_where_they_are(player):  # ELR-04
    rolls = {f"{id}_roll": 12 for id in ("str", "con", "siz", "int", "dex", "app")}
    player.open("elric", rolls, at="str_roll")
    more = player.view("str_roll").more
    place = more.mapTo(player.window, QPoint())
    player.press(more)
    assert more.mapTo(player.window, QPoint()) == place
    assert player.view("shift").help.text().startswith("1 point added.")


def test_a_card_has_one_dagger(player):
    player.open("harn", PLAIN_MAN | {"sibling_roll": 42}, at="a.sibling_roll")
    card = player.view("a.sibling_roll")
    assert (card.caption.text(), card.dagger.text()) == ("Sibling rank", "†")


def test_a_lone_card_is_no_taller_before_it_is_rolled(player):
    player.open("torang", fill=True)
    height = player.view("status_roll").height()
    player.wizard.document.edit(lambda editor: editor.answer_all({"status_roll": None}, "Forget"))
    assert player.view("status_roll").height() == height


def test_a_roll_that_is_too_low_is_refused_as_it_is_placed_unless_overruled(player):  # TOR-34
    rolls = {f"roll_{n}": 6 + n for n in range(1, 8)}
    player.open("torang", {"method": "random", "extra_roll": 1, **rolls}, at="placed")
    player.select(player.view("placed").cards["SIZ"].menu, "7")
    assert "SIZ must be 8 or more" in player.refusal.label.text()
    assert player.evaluation.asked["placed"].stored is None
    player.press(player.refusal.buttons[0])
    player.complete_dialog("A dwarf")
    assert player.evaluation.asked["placed"].stored == {"SIZ": 7}


def test_a_reroll_warns_of_no_undo_after_the_dice_mode_changed_on_another_page(player):  # HM-36
    player.open("harn", PLAIN_MAN, fill=True, at="reroll_hrg")
    player.press(player.dice_bar.mode.buttons[1])
    player.wizard.go("attributes")
    player.press(player.dice_bar.mode.buttons[0])
    player.wizard.go("rerolls")
    assert "There is no undo." in str(player.view("reroll_hrg").button.does.tip())

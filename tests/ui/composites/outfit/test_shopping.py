from fractions import Fraction

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from tests.support import make, value
from tests.ui.player import CTRL, Key, settle

both_hands = pytest.mark.parametrize("by_keyboard", [False, True], ids=["mouse", "keyboard"])


def owned(outfit):
    return {each.name: each.carried for each in outfit.shop.owned}


def listed(outfit):
    return [row.name for row in outfit.counter.list.rows if not isinstance(row, str)]


def meters(outfit):
    return {name: (tile.now.shown, tile.then.shown) for name, tile in outfit.panel.meters.tiles.items()}


def said(outfit):
    return outfit.counter.detail.accessibleName()


def test_enter_on_dagger_takes_a_dagger_for_points_while_they_last_and_then_for_pence(player, trapper):
    outfit = trapper()
    player.type(outfit.counter.search, "Dagger", enter=True)
    assert "Scabbard, dagger" in listed(outfit)
    assert "Dagger" in owned(outfit)
    assert (meters(outfit)["Weapon points"][0], meters(outfit)["Purse"][0]) == ("0 of 3 left", "57½d")
    player.key(Key.Key_Return)
    assert meters(outfit)["Purse"][0] == "33½d"


def test_no_match_says_so_and_offers_to_write_the_thing_in(player, trapper):
    outfit = trapper()
    player.type(outfit.counter.search, "Zither")
    assert "Nothing in the shop matches “Zither”" in said(outfit)
    player.key(Key.Key_Return)
    player.confirm(price="10", quantity="2", weight="1.5")
    assert "Zither × 2" in owned(outfit)
    assert (meters(outfit)["Purse"][0], meters(outfit)["Load"][0]) == ("37½d", "36.0 lb")


@both_hands
def test_a_highlighted_suit_shows_its_cost_and_hindrance_and_changes_nothing(player, mercenary, by_keyboard):
    outfit = mercenary()
    player.by_keyboard = by_keyboard
    before = player.evaluation.character
    player.highlight_ware(outfit, "armour/half_plate")
    assert meters(outfit) == {
        "Purse": ("230 bronzes", "155 bronzes"),
        "Armour money": ("600 bronzes", "0 bronzes"),
        "Armour": ("none", "1D8+1"),
        "Hindrance": ("0%", "25%"),
    }
    assert player.evaluation.character is before


def test_no_armour_is_preselected_and_what_is_left_leads_to_it(player, mercenary):
    outfit = mercenary(free_weapon="broadsword")
    assert player.wizard.footer.left.text() == "1 choice left"
    player.press(player.wizard.footer.left)
    assert outfit.counter.list.hasFocus() and outfit.counter.list.current.name == "Soft Leather"
    player.key(Key.Key_Return)
    assert player.evaluation.page("equipment").complete


def test_a_suit_that_shopping_has_left_no_money_for_is_locked_and_refused(player, mercenary):
    outfit = mercenary(purchases="Rug:200")
    player.take_ware(outfit, "armour/half_plate")
    assert "You are 45 bronzes short" in said(outfit)
    assert "45 bronzes more than you have" in player.refusal.label.text()
    assert "Half Plate" not in owned(outfit)


def test_a_weapon_shows_this_heros_chance_and_what_it_lacks(player, warrior):
    outfit = warrior()
    player.type(outfit.counter.search, "Battleaxe (1H)")
    assert "Needs STR 13 (you have 10). You would use it at −15%." in said(outfit)
    row = outfit.counter.list.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    player.key(Key.Key_Return)
    attack, parry = (value(player.evaluation, f"battleaxe_1h_{use}") for use in ("attack", "parry"))
    assert f"Hit / parry {attack} / {parry}, Damage 1D8+2" in row


def test_a_click_on_the_figure_lists_what_covers_that_part(player, warrior):
    outfit = warrior()
    body = outfit.figure.body
    head = QPoint(body.width() // 2, body.labels["head"].geometry().bottom() - 8)
    QTest.mouseClick(body, Qt.MouseButton.LeftButton, pos=head)
    assert {"Plate, head", "Plate"} <= set(listed(outfit))
    assert not {"Plate, chest", "Dagger"} & set(listed(outfit))
    player.highlight_ware(outfit, "armour_head/plate")
    assert (body.labels["head"].words, body.labels["chest"].words) == ("3 → 8", "3")


def test_the_arrow_keys_go_down_the_figure(player, trapper):
    outfit = trapper()
    player.by_keyboard = True
    player.reach(outfit.figure.body.labels["sk"])
    player.key(Key.Key_Down)
    player.key(Key.Key_Return)
    assert outfit.counter.menu.currentText() == "Face armour"
    assert "Kurbul 3/4 helm" in listed(outfit) and "Leather cap" not in listed(outfit)


def test_the_figure_shows_each_kind_of_blow(player, trapper):
    figure = trapper(issued="quilt_mittens").figure
    against_an_edge = figure.body.labels["ha"].words
    player.press(figure.aspect.buttons[1])
    assert (against_an_edge, figure.body.labels["ha"].words) == ("3", "5")


def test_a_new_suit_replaces_every_piece_as_one_step_of_undo(player, warrior):
    outfit = warrior(armour_head="plate")
    player.take_ware(outfit, "suit/bezainted")
    assert {label.words for label in outfit.figure.body.labels.values()} == {"4"}
    player.key(Key.Key_Z, CTRL)
    assert [outfit.figure.body.labels[id].now.shown for id in ("head", "chest")] == ["8", "3"]


def test_a_second_helm_takes_the_place_of_the_first_and_says_so(player, trapper):
    outfit = trapper(issued="ring_halfhelm")
    player.type(outfit.counter.search, "Kurbul halfhelm")
    assert "Takes the place of your Ring halfhelm." in said(outfit)
    player.key(Key.Key_Return)
    assert (owned(outfit)["Ring halfhelm"], owned(outfit)["Kurbul halfhelm"]) == (False, True)


def test_a_suit_of_pieces_buys_only_those_that_are_missing(player, outfit_of):
    outfit = outfit_of(make("rqaig", {"possessions": "", "purchases": "leather_cap"}, fill=True))
    player.press(next(card for card in outfit.cards.cards if card.ware.key == "skirmishers_armour"))
    assert [each.name for each in outfit.shop.owned if each.heading == "Worn"] == [
        "Leather cap",
        "Leather jerkin",
    ]


def test_a_card_previews_while_it_has_the_focus_and_buys_its_pack(player, trapper):
    outfit = trapper()
    player.by_keyboard = True
    card = next(card for card in outfit.cards.cards if card.ware.key == "road_pack")
    player.reach(card)
    assert meters(outfit)["Purse"] == ("57½d", "44½d")
    player.key(Key.Key_Space)
    assert "Pack for the road" in owned(outfit) and meters(outfit)["Purse"] == ("44½d", "44½d")


def test_a_preview_makes_no_roll(player, trapper):
    outfit = trapper(roll_weights="yes")
    load = player.evaluation.hero.load.exact
    player.type(outfit.counter.search, "Dagger")
    assert outfit.panel.meters.tiles["Load"].then.score.exact == load + 1
    player.key(Key.Key_Return)
    assert [asked.id for asked in player.evaluation.page("gear").left] == ["weapon_1_dagger_weight"]


def test_the_menu_and_the_tick_narrow_the_shop(player, trapper):
    outfit = trapper()
    player.select(outfit.counter.menu, "armour")
    assert {"Leather cap", "Plate halfhelm"} <= set(listed(outfit)) and "Dagger" not in listed(outfit)
    player.by_keyboard = True
    player.press(outfit.counter.affordable)
    assert "Leather cap" in listed(outfit) and "Plate halfhelm" not in listed(outfit)


def test_the_tick_narrows_a_search_too(player, trapper):
    outfit = trapper()
    player.type(outfit.counter.search, "Plate halfhelm")
    assert "Plate halfhelm" in listed(outfit) and not outfit.counter.take.isEnabled()
    player.by_keyboard = True
    player.press(outfit.counter.affordable)
    assert "Plate halfhelm" not in listed(outfit)


def test_the_gamemasters_gifts_are_in_a_rows_menu(player, trapper):
    outfit = trapper()
    player.type(outfit.counter.search, "Plate halfhelm")
    player.press(outfit.counter.more)
    player.choose_in_menu("Have from the gamemaster")
    assert "Plate halfhelm" in owned(outfit) and value(player.evaluation, "money") == Fraction(115, 2)


def test_backspace_sells_back_as_delete_does(player, trapper):
    outfit = trapper(purchases="arrows_dozen")
    player.go_down_to(outfit.owned, next(each for each in outfit.shop.owned if each.name == "Arrows, dozen"))
    player.key(Key.Key_Backspace)
    assert meters(outfit)["Purse"][0] == "57½d"


@both_hands
def test_what_is_bought_is_counted_left_behind_and_sold_back(player, trapper, by_keyboard):
    outfit = trapper(purchases="arrows_dozen")
    player.by_keyboard = by_keyboard
    player.work_owned(outfit, "Arrows, dozen", "more")
    assert (meters(outfit)["Purse"][0], meters(outfit)["Load"][0]) == ("27½d", "37.0 lb")
    player.work_owned(outfit, "Arrows, dozen × 2", "carry")
    assert meters(outfit)["Load"][0] == "33.0 lb"
    player.work_owned(outfit, "Arrows, dozen × 2", "sell")
    assert meters(outfit)["Purse"][0] == "57½d"


@pytest.mark.parametrize(
    ("game", "answers", "thing", "load"),
    [
        ("torang", {"occupation": "soldier"}, "Medium shield", "load"),
        ("rq3", {"left_behind": ""}, "Clothes", "enc"),
        ("harn", {}, "Cloth tunic", "load"),
    ],
)
def test_kit_can_be_left_behind_and_taken_up_again(player, outfit_of, game, answers, thing, load):
    outfit = outfit_of(make(game, answers, fill=True))
    before = value(player.evaluation, load)
    player.work_owned(outfit, thing, "carry")
    assert owned(outfit)[thing] is False and value(player.evaluation, load) < before
    player.work_owned(outfit, thing, "carry")
    assert value(player.evaluation, load) == before


def test_enter_on_what_was_written_in_changes_its_price(player, mercenary):
    outfit = mercenary(purchases="Rug:200")
    player.go_down_to(outfit.owned, next(each for each in outfit.shop.owned if each.name == "Rug"))
    player.key(Key.Key_Return)
    player.confirm(price="30")
    assert value(player.evaluation, "purse") == 200


def test_a_narrow_window_keeps_the_meters_in_view_and_what_is_owned_a_tab_away(player, trapper):
    outfit = trapper()
    player.window.resize(960, 500)
    settle()
    assert outfit.panel.isHidden()
    assert [name for name, tile in outfit.strip.tiles.items() if tile.isVisible()] == list(meters(outfit))
    player.press(outfit.tabs.buttons[2])
    assert outfit.owned.isVisible()
    player.window.resize(1366, 700)
    settle()
    assert outfit.owned.isVisible() and outfit.counter.isVisible() and outfit.strip.isHidden()


def test_nothing_is_on_sale_for_pence_until_the_money_is_known(player):
    made = make("harn", fill=True)
    unrolled = made.character.with_answers({made.asked["money_kept"].question.key: None})
    player.window.commands.characters.show_unsaved(Editor(made.game, unrolled))
    assert {ware.kind for ware in player.view("weapons").shop.wares.values()} == {"weapon"}


def test_a_refusal_leaves_the_pages_tabs_free(player, mercenary):
    outfit = mercenary()
    player.type(outfit.counter.search, "young", enter=True)
    tabs = player.wizard.page.tabs
    assert "bronzes short" in player.refusal.label.text()
    assert player.refusal.parentWidget().y() >= tabs.mapTo(player.window, QPoint(0, tabs.height())).y()

"""Drop-downs, through real keys and clicks."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from tests.support import make
from tests.ui.player import Key, settle

WEAKLING = {f"{id}_roll": 12 for id in ("con", "siz", "int", "dex", "app", "pow")} | {
    "str_roll": 8,
    "occupation": "hunter",
}
WEAPON = "occupation_weapon_1"


def weapon_menu(player):
    player.open("elric", WEAKLING)
    view = player.view(WEAPON)
    player.reach(view.menu)
    return view


def press_keys(player, letters):
    for letter in letters:
        player.key(letter)


def test_typing_on_a_closed_menu_finds_and_enter_chooses(player):
    view = weapon_menu(player)
    press_keys(player, "broadsw")
    assert view.asked.stored is None
    player.key(Key.Key_Return)
    assert view.asked.stored == "broadsword"
    assert not view.menu.popup.isVisible()
    assert view.figures.text() == "Starts at 15% · 1D8+1 damage · parries · needs STR 9, DEX 7"
    assert view.caution.text() == "Needs STR 9 (you have 8)."


def test_arrows_and_escape_change_nothing(player):
    view = weapon_menu(player)
    before = player.evaluation.character
    for key in Key.Key_Down, Key.Key_Down, Key.Key_Down:
        player.key(key)
    assert view.menu.view().currentIndex().row() == 2
    player.key(Key.Key_Escape)
    assert not view.menu.popup.isVisible() and player.evaluation.character is before


def test_a_click_opens_a_menu_and_another_chooses(player):
    view = weapon_menu(player)
    QTest.mouseClick(view.menu, Qt.MouseButton.LeftButton)
    settle()
    options = view.menu.view()
    spot = options.visualRect(options.model().index(1)).center()
    wanted = options.options[1]
    QTest.mouseClick(options.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert (view.asked.stored, view.menu.currentText()) == (wanted.id, wanted.label)


def test_a_search_that_finds_nothing_says_so(player):
    view = weapon_menu(player)
    press_keys(player, "zzz")
    no_match = view.menu.popup.finder.no_match
    assert no_match.isVisible() and "zzz" in no_match.label.text()
    player.key(Key.Key_Return)
    assert view.asked.stored is None
    player.press(no_match.show_all)
    assert len(view.menu.view().options) == len(view.question.options)


def test_a_locked_option_is_refused_with_its_reason(player):
    player.open("elric", WEAKLING | {WEAPON: "broadsword"})
    view = player.view("occupation_skill_1")
    player.select(view.menu, "broadsword")
    assert view.asked.stored is None and "already on this list" in player.refusal.label.text()


def test_what_suits_the_concept_comes_first(player):
    made = make("elric", WEAKLING | {"str_roll": 12})
    scout = replace(made.character, concept="scout")
    player.window.commands.characters.show_unsaved(Editor(made.game, scout))
    menu = player.view(WEAPON).menu
    player.reach(menu)
    player.key(Key.Key_Down)
    model = menu.view().model()
    row = [option.id for option in menu.view().options].index("hunting_bow")
    assert row < 3 and "Suits your concept" in model.index(row).data()


def test_one_option_is_no_choice_but_may_be_replaced_by_ones_own(player):
    player.open("torang", {"occupation": "merchant"}, fill=True)
    view = player.view("merchant_insight")
    assert not view.menu.isVisible() and view.only.text() == "Human"
    player.press(view.other)
    assert view.own.hasFocus()
    player.type(view.own, "Troll")
    assert view.asked.stored == "custom:Troll" and view.menu.isVisible()


def test_typing_in_a_short_open_menu_finds_by_any_word(player):
    player.open("rqaig", {"culture": "lunar_empire", "occupation": "sorcerer"})
    view = player.view("basic_read_write")
    player.press(view.menu)
    assert not view.menu.popup.search.isVisible()
    press_keys(player, "new pel")
    assert view.menu.popup.search.isVisible() and view.menu.popup.search.text() == "new pel"
    player.key(Key.Key_Return)
    assert view.asked.stored == "new_pelorian"

import pytest
from PySide6.QtWidgets import QLabel

from hero_forge.engine.steps.page import Shortcut
from hero_forge.ui.pages.form_view import ShortcutView
from hero_forge.ui.widgets.controls import Button
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font
from tests.ui.player import Key, settle

THREE = {"candidates": 3, "a.wil_roll": "6 6 5", "b.wil_roll": "1 2 3", "c.wil_roll": "6 5 6"}
SAME = {f"{tab}.{id}": answer for tab in "abc" for id, answer in (("sex", "male"), ("hrg_roll", 9))}


@pytest.fixture
def worksheet(player):
    player.open("harn", THREE | SAME, at="a.sex")
    player.press(player.wizard.page.findChild(ShortcutView).button)
    return player.wizard.page.pane.view


def crowns(worksheet, label):
    return [worksheet.card(place, label).look.crowned for place in range(3)]


def test_one_click_rolls_all_three_and_leaves_their_dice_to_the_player(player, worksheet):
    assert player.wizard.page.step == "worksheet"
    assert [asked.id for page in player.evaluation.pages[:6] for asked in page.left] == ["candidate"]
    assert all(worksheet.card(place, "STR").look.solid for place in range(3))


def test_ties_all_get_a_crown_and_a_level_row_none(player, worksheet):
    player.press(worksheet.scope.buttons[1])
    assert crowns(worksheet, "WIL") == [True, False, True]
    assert crowns(worksheet, "HRG") == [False, False, False]


def test_no_card_lies_over_another(worksheet):
    assert worksheet.card(0, "STR").geometry().bottom() < worksheet.card(0, "END").y()


def test_arrows_cross_to_the_next_candidate_and_space_rolls_the_die(player, worksheet):
    worksheet.card(0, "WIL").buttons[0].setFocus()
    player.key(Key.Key_Right)
    player.key(Key.Key_Space)
    assert player.evaluation.asked["b.wil_die"].stored == "first"
    assert worksheet.card(1, "WIL").buttons[0].hasFocus()


def test_keep_names_the_unused_rerolls_and_is_final(player, worksheet):  # HM-35
    player.press(worksheet.card(1, "WIL").buttons[0])
    player.press(worksheet.headers[1].button)
    words = " ".join(label.text() for label in player.dialog().findChildren(QLabel))
    assert "Strength, Endurance, Dexterity, Agility, Intelligence and Aura." in words
    player.complete_dialog()
    assert player.evaluation.hero.chosen.value.tab == "b"
    assert not worksheet.card(1, "STR").look.solid
    player.press(worksheet.headers[0].button)
    assert "final" in player.refusal.label.text()


def test_a_narrow_window_shows_one_candidate_at_a_time(player, worksheet):
    player.window.resize(900, 600)
    settle()
    player.press(worksheet.tabs.buttons[2])
    assert [header.isVisible() for header in worksheet.headers] == [False, False, True]


def test_the_sheet_shows_the_candidate_in_view(player, worksheet):
    player.wizard.go("attributes")
    for place, will in enumerate([17, 6]):
        player.press(player.wizard.page.candidates.buttons[place])
        assert player.evaluation.hero.attributes["WIL"].value == will


def test_a_finished_candidate_does_not_wait_for_the_others(player):
    player.open("harn", {"candidates": 3, "a.sex": "male", "a.culture": "feudal"}, at="a.sex")
    player.press(player.dice_bar.button)
    player.wizard.go("family")
    assert player.evaluation.awaited(player.evaluation.page("family")) is None
    player.press(player.wizard.page.candidates.buttons[1])
    assert player.evaluation.awaited(player.evaluation.page("family")).id == "birth"


def test_real_dice_are_typed_down_a_column(player):
    player.open("harn", {"sex": "male", "culture": "tribal"}, at="a.sex")
    player.wizard.go("worksheet")
    worksheet = player.wizard.page.pane.view
    player.press(worksheet.mode.buttons[1])
    for dice in "1", "2", "3", "4", "1", "634":
        player.type(player.window.focusWidget(), dice, enter=True)
    assert worksheet.card(0, "Parent").look.outcome.result == "Farmhand"
    assert worksheet.card(0, "Sunsign").look.outcome.result.startswith("Ulandus")
    assert player.evaluation.asked["a.str_roll"].stored.faces == (6, 3, 4)


def test_the_footnote_names_the_borrowed_tables_of_the_rows_in_view(worksheet):
    assert "strength by weight" in worksheet.footnote.toolTip()


def test_each_card_names_its_row_where_the_labels_do_not_fit(player, worksheet):
    player.press(worksheet.scope.buttons[1])
    assert worksheet.card(1, "Weight").look.outcome.working == ""
    player.window.resize(1000, 640)
    settle()
    assert worksheet.card(1, "Weight").look.outcome.working == "Weight"
    assert worksheet.card(2, "Hair").look.outcome.working.startswith("Hair · rolled")


def test_what_is_left_names_and_leads_to_the_unfinished_candidate(player):
    player.open("harn", {"candidates": 3}, at="a.sex")
    player.wizard.document.edit(lambda editor: editor.take_shortcut(Shortcut("Roll", "", "a")))
    assert player.wizard.footer.left.text() == "Candidate 2: 5 choices left"
    player.wizard.go("worksheet")
    settle()
    [go] = [each for each in player.wizard.page.findChildren(Button) if each.text() == "Go there"]
    player.press(go)
    assert (player.wizard.page.step, player.wizard.page.candidates.index) == ("birth", 1)


def test_one_candidate_fills_the_page_beside_the_sheet_until_a_second_is_added(player):
    player.open("harn", {"sex": "male", "culture": "tribal"}, at="a.sex")
    player.wizard.go("worksheet")
    settle()
    worksheet = player.wizard.page.pane.view
    assert player.wizard.live_sheet.isVisible()
    assert worksheet.card(0, "STR").width() > worksheet.width() * 0.7
    player.press(worksheet.headers[1].button)
    assert not player.wizard.live_sheet.isVisible()
    assert worksheet.card(1, "STR").isVisible()


def test_each_disorder_has_a_card_with_its_meaning_and_severity(player):  # HM-33
    psyches = {
        "a.psyche_roll": 655, "a.psyche_roll_2": 171, "a.psyche_roll_3": 578, "b.psyche_roll": 593,
        "a.entomophobia_severity": 61, "a.sex_mania_severity": 100, "b.theophobia_severity": 61,
        "c.psyche_roll": 1, "c.acrophobia_severity": 1,
    }  # fmt: skip
    player.open("harn", THREE | SAME | psyches, at="a.sex")
    player.press(player.wizard.page.findChild(ShortcutView).button)
    worksheet = player.wizard.page.pane.view
    cards = [worksheet.card(*each) for each in ((0, "Psyche"), (0, "Psyche 2"), (1, "Psyche"))]
    assert [card.look.outcome[:2] for card in cards] == [
        ("Entomophobia", "fear of insects and spiders; moderate, Will × 3"),
        ("Sex mania", "ruled by desire; severe, Will × 1"),
        ("Theophobia", "fear of the gods; moderate, Will × 3"),
    ]
    assert all(text_width(card.look.outcome.working, font(12)) <= card._words.width() for card in cards)
    assert crowns(worksheet, "Psyche") == [False, False, True]

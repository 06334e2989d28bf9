"""Lists that rows are added to, in a form and in a pane, through real keys and clicks."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.rules import GAMES
from hero_forge.ui.widgets.headings import Fold
from tests.rules.rqaig.aig import build
from tests.support import make
from tests.ui.play_seat import BELONGINGS, Seat
from tests.ui.player import Key, settle
from tests.ui.scrolling import scrolling_inside_another

LEFT = Qt.MouseButton.LeftButton


def taken(view):
    return [row.option.id for row in view.taken]


@pytest.fixture
def choices(player):
    """Those of a warrior with 8 to spend, whose modifiers are all 0."""
    made = build()
    player.window.commands.characters.show_unsaved(Editor(made.game, made.character))
    return player.view("choices")


@pytest.fixture
def spells(player):
    player.open("torang", fill=True)
    view = player.view("more_spells")
    player.reach(view.search)
    return view


def row_of(catalogue, id):
    index = catalogue.model().index([option.id for option in catalogue.options].index(id))
    catalogue.scrollTo(index)
    return catalogue.visualRect(index)


def test_a_click_quotes_and_only_the_plus_takes(player, choices):
    catalogue = choices.catalogue
    rect = row_of(catalogue, "more_wealth")
    QTest.mouseClick(catalogue.viewport(), LEFT, pos=rect.center())
    assert not taken(choices)
    assert choices.gives.text().startswith("Raise Wealth: Wealth ")
    assert choices.costs.text() == "Costs 2, and leaves 6."
    QTest.mouseClick(catalogue.viewport(), LEFT, pos=QPoint(rect.right() - 18, rect.top() + 15))
    assert (taken(choices), choices.balance.text()) == (["more_wealth"], "6 left")


def test_typing_in_the_catalogue_searches_and_the_quote_is_what_enter_gives(player, choices):
    player.reach(choices.catalogue)
    for letter in "dodge":
        player.key(letter)
    quoted = choices.gives.text()
    player.key(Key.Key_Return)
    assert quoted == f"Dodge: {choices.taken[0].remark}" and "45%" in quoted


def test_a_purchase_leaves_the_catalogue_where_it_was(player, choices):
    player.buy(choices, "dodge")
    catalogue = choices.catalogue
    assert catalogue.current.id == "dodge"
    assert catalogue.viewport().rect().contains(catalogue.visualRect(catalogue.currentIndex()))


def test_a_search_leaves_the_shelf_and_says_when_nothing_matches(player, choices):
    player.select(choices.shelf, "Other professions")
    assert {option.group for option in choices.catalogue.options} == {"Other professions"}
    player.type(choices.search, "dodge")
    assert choices.catalogue.current.id == "dodge"
    player.type(choices.search, "zzz", enter=True)
    assert not taken(choices) and not choices.catalogue.isVisible() and not choices.button.isVisible()


def test_a_form_s_list_drops_down_as_one_types_and_closes_once_something_is_added(player, spells):
    for letter in "heal":
        player.key(letter)
    popup = spells.search.popup
    assert popup.isVisible() and [option.label for option in popup.list.options[:1]] == ["Heal"]
    player.key(Key.Key_Return)
    assert taken(spells)[-1] == "heal"
    assert not popup.isVisible() and not spells.search.text()


def test_a_spell_is_found_by_its_effect(player, spells):
    player.type(spells.search, "limb grows back")
    assert spells.search.popup.list.current.label == "Regrow Limb"
    player.key(Key.Key_Escape)
    assert not spells.search.popup.isVisible()


def test_what_nothing_matches_is_offered_as_ones_own(player, spells):
    player.add(spells, "Quack of Doom")
    assert taken(spells)[-1] == "custom:Quack of Doom"


@pytest.mark.parametrize("game", GAMES)
def test_no_scroll_bar_sits_inside_another_among_the_belongings(window, game):
    seat = Seat(window)
    seat.sit(make(game, fill=True), real_dice=False)
    seat.turn_to(BELONGINGS)
    screen = seat.play.belongings
    for fold in screen.page.findChildren(Fold):
        fold.isChecked() or fold.click()
    note = screen.journal.note
    short = note.height()
    note.setPlainText("A long evening.\n" * 12)
    settle()
    assert not scrolling_inside_another(screen)
    assert note.height() > short and note.verticalScrollBar().maximum() == 0
    seat.press(screen.journal.add)


def test_enter_on_dagger_adds_a_dagger_and_not_its_scabbard(window):
    seat = Seat(window)
    seat.sit(make("harn", fill=True), real_dice=False)
    seat.turn_to(BELONGINGS)
    seat.press(seat.play.belongings.page.views["life.belongings"].listed)
    search = seat.dialog().search
    QTest.keyClicks(search, "Dagger")
    QTest.keyClick(search, Key.Key_Return)
    settle()
    assert seat.dialog().windowTitle() == "Dagger"
    seat.dialog().reject()


def test_a_known_spell_cannot_be_taken_again_nor_any_once_none_are_left(player):
    player.open("rq3", {"culture": "civilized", "parent": "adept_sorcerer"}, fill=True)
    player.wizard.document.edit(lambda editor: editor.set_concept("sorcerer"))
    view = player.view("sorcery_spells")
    catalogue = view.catalogue
    assert catalogue.options[0].id in view.stock().starred
    known = next(each for each in catalogue.options if each.id in taken(view) and not each.value.subject)
    other = next(each for each in catalogue.options if each.id not in taken(view))
    for option, words in (known, "You know it."), (other, "Costs 1 spell, and you have none left."):
        QTest.mouseClick(catalogue.viewport(), LEFT, pos=row_of(catalogue, option.id).center())
        assert (view.costs.text(), view.button.isEnabled()) == (words, False)


@pytest.mark.parametrize(("power", "stops"), [(15, True), (16, False)])
def test_next_passes_by_points_of_power_that_can_buy_nothing(player, power, stops):
    answers = {"occupation": "warrior", "magic_form": "spirit", "shamanic_cult": "none", "choices": ""}
    made = make("rqaig", answers | {"spirit_power": ""}, scores={"POW": power}, fill=True)
    player.window.commands.characters.show_unsaved(Editor(made.game, made.character))
    player.view("spirit_magic")
    assert player.evaluation.asked["spirit_power"].question.budget.amount == 3
    assert (player.wizard.page.neighbour(1) == "Spirit Magic Power") is stops


def test_a_spell_and_its_switch_share_one_line(player):
    player.window.resize(1366, 768)
    player.open("rq3", {"culture": "civilized", "parent": "adept_sorcerer"}, fill=True)
    view = player.view("sorcery_spells")
    row = next(row for row in view.rows.values() if list(row.fields) == ["in_mind"])
    switch = row.fields["in_mind"]
    assert row.height() < 50 and switch.geometry().right() < row.remove.x()
    assert "1 spell" not in row.accessibleName()
    was = switch.isChecked()
    QTest.mouseClick(switch, LEFT)
    assert view.taken[list(view.rows.values()).index(row)].values["in_mind"] is not was

"""Turns, rounds, the end, and who is in the fight."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.ui.fight.lineup import FALLEN, TAKEN_OUT
from tests.support import make
from tests.ui.fight.table import fighter
from tests.ui.player import CTRL, Key, settle


def _pass(table):
    table.keys(".")
    table.enter()


def _finish_ending(table):
    if table.plan.ending:  # it had dice to show
        table.enter()


def _fell(table, name):
    while not table.plan.fighters[table.id_of(name)].down:
        table.from_menu(name, "Hurt…")
        table.keys("40")
        table.enter()


def test_enter_never_starts_a_round_and_the_shortcut_does(table):
    view = table.begin()
    for _ in range(4):
        _pass(table)
    table.enter()
    assert view.order.round.text() == "Round 1" and view.stage.title.words == "Everyone has acted"
    assert table.line("Arlan").turn == "has acted"
    table.key(Key.Key_Return, CTRL)
    _finish_ending(table)
    assert view.order.round.text() == "Round 2" and table.line("Arlan").turn != "has acted"


def test_next_round_asks_while_anyone_has_yet_to_act(table):
    view = table.begin()
    table.press(view.order.next_round)
    assert not table.log
    table.press(table.dialog().go)
    table.refocus()
    _finish_ending(table)
    assert view.order.round.text() == "Round 2"


def test_one_who_waits_goes_last(table):
    view = table.begin()
    waiter = table.plan.actor
    table.press(view.stage.tab["wait"])
    table.enter()
    assert view.order.list.lines[-1].id == waiter and view.order.list.lines[-1].turn == "to act"


def test_the_fallen_fold_away_and_the_fight_can_be_ended_and_opened_again(table):
    view = table.begin(foes=1)
    _fell(table, "Bandit 1")
    assert view.order.list.lines[-1].id == FALLEN and "Heroes" in view.stage.prompt.head.text()
    table.click_row(FALLEN)
    table.click_row(table.id_of("Bandit 1"))
    assert view.stage.target.name.words == "Bandit 1"
    table.key(Key.Key_Escape)
    table.press(view.stage.prompt.buttons[0])
    table.enter()
    assert table.log[-1].ends_fight
    ended = table.log
    table.keys("an.")
    table.enter()
    table.key(Key.Key_Return, CTRL)
    assert table.log == ended and not view.order.add.isEnabled()
    assert not any(button.isEnabled() for button in view.stage.target.rulings.values())
    table.press(view.log.undo)
    assert view.order.add.isEnabled()


def test_a_fighter_changes_side_and_is_taken_out_with_a_way_back(table):
    view = table.begin()
    table.from_menu("Bandit 2", "Move to a new side")
    assert "Side 3" in view.order.legend.accessibleName()
    table.from_menu("Bandit 2", "Take out of the fight")
    assert len(table.plan.fighters) == 3 and view.order.list.lines[-1].id == TAKEN_OUT
    table.press(view.stage.notice.buttons[0])
    assert len(table.plan.fighters) == 4


def test_a_draft_is_listed_with_the_reason(table):
    table.begin()
    draft = make("rq3", {"name": "Unready"}, seed=9)
    table.document.join([Editor(draft.game, draft.character)], 0)
    assert "draft" in table.line("Unready").note


def test_the_log_is_newest_first_and_opens_an_entry(table):
    view = table.begin()
    _pass(table)
    table.attack("Bandit 1", "a")
    table.land_a_blow()
    table.enter()
    log = view.log.list
    assert [log.items.item(row).text().split(". ")[1].split(":")[0] for row in (0, 1)] == [
        entry.title for entry in reversed(table.log)
    ]
    brief = log.items.item(0).sizeHint().height()
    table.reach(log)
    table.key(Key.Key_Space)
    assert log.items.item(0).sizeHint().height() > brief


def test_the_names_menu_renames_and_leads_back(table):
    view = table.begin()
    table.press(view.order.name)
    table.choose_in_menu("Rename…")
    table.complete_dialog("Rats & ruins", "Us", "Them")
    assert view.order.name.accessibleName() == "Rats & ruins" and "Them" in view.order.legend.accessibleName()
    table.press(view.order.name)
    table.choose_in_menu("Back to the party")
    assert table.asked == [("back",)]


def test_an_empty_fight_offers_fighters_and_numbers_the_foes(table):
    view = table.begin(heroes=0, foes=0)
    table.party = [table.window.workspace.characters.start(fighter("rq3", "Arlan"))]
    table.press(view.stage.prompt.buttons[0])
    dialog = table.dialog()
    recipe = next(each for each in dialog.recruits if each.most > 1)
    table.type(dialog.search, recipe.name)
    for _ in range(2):
        QTest.keyClick(dialog.search, Key.Key_Return)
    table.press(dialog.go)
    plan = table.plan
    assert {(each.name, plan.members[id].badge, plan.sides[id]) for id, each in plan.fighters.items()} == {
        ("Arlan", "A", 0), (f"{recipe.name} 1", "1", 1), (f"{recipe.name} 2", "2", 1),
    }  # fmt: skip


@pytest.mark.parametrize("size", [(1366, 700), (1200, 700), (1000, 640), (700, 420)])
def test_apply_and_undo_stay_in_view_in_a_small_window(table, size):
    view = table.begin(size=size)
    table.attack("Bandit 1", "a")
    settle()
    wide = size[0] >= 1340
    assert (table.window.width(), table.window.height()) == size and view.log.isVisible() == wide
    for button in view.footer.apply, view.order.next_round, (view.log if wide else view.last_line).undo:
        assert button.visibleRegion().boundingRect() == button.rect()
    dice, body = (each.mapTo(view, QPoint()) for each in (table.working, view.stage.target))
    assert (body.x() <= dice.x()) == (size[0] < 1080)

"""Stray keys among the dice, the chance on show, whose log has a roll, and first aid once it is over."""

import pytest

from hero_forge.engine.belongings.conditions import BLEEDING, DYING, Condition
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.gamemaster.party_moves import experience
from hero_forge.gamemaster.standing import standing
from hero_forge.rules import GAMES
from hero_forge.rules.harn.fight.conditions import PRONE, bleeding_from
from tests.fighting import Ring
from tests.rules.harn.fighters import aldo, bren
from tests.ui.player import settle


def befall(table, name, *effects):
    document = table.document.documents[table.id_of(name)]
    document.edit(lambda editor: editor.record(Event("It happens", effects=effects)))
    settle()


@pytest.mark.parametrize("real", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_a_digit_after_the_last_die_changes_nothing(table, game, real):
    view = table.begin(game)
    table.press(view.log.mode.buttons[real])
    table.attack("Arlan", "1")
    table.keys("33")
    table.enter()
    while box := table.plan.outcome.worked.waiting:
        table.keys(str(box.dice.number))
        table.enter()
    before = table.plan.outcome.worked.workings, table.plan.target
    table.keys("2")  # which is also a badge
    assert (table.plan.outcome.worked.workings, table.plan.target) == before
    assert view.footer.apply.hasFocus()


def test_the_chance_beside_a_weapon_is_that_against_the_chosen_target(table):  # HM-F05
    view = table.begin("harn")
    befall(table, "Bandit 1", PRONE.begins())
    table.from_menu("Arlan", "Act now")
    usual = table.plan.deed.chance.value
    assert view.stage.choices.deed.choice.chance == f"{usual}%"
    table.keys("1")
    assert view.stage.choices.deed.choice.chance == f"{min(usual + 20, 95)}%"


def test_whoever_rolls_in_an_exchange_has_it_in_their_own_log():
    ring = Ring([aldo()], [bren()])
    for _ in range(2):  # the second changes neither of them
        ring.do("Aldo", "Broadsword", "Bren", "Counterstrike", [91, 91, 3, 3])
        assert ring.editor.log_of(ring["Aldo"].id)[-1].exchange == ring.editor.fight.log[-1].id
        assert ring.editor.log_of(ring["Bren"].id)[-1].exchange == ring.editor.fight.log[-1].id


def test_experience_for_the_party_says_why_a_success_ticked_nothing():
    assert "A success ticks nothing." in experience([aldo()]).help


def test_bleeding_comes_before_lesser_troubles_in_the_party_list(table):
    table.begin("harn")
    befall(table, "Arlan", Effect("wound", "left_leg", 5, "Cut"), bleeding_from("", "Left thigh").begins())
    document = table.document.documents[table.id_of("Arlan")]
    assert standing(document.evaluation).trouble.startswith("Left thigh bleeding, 1 injury")


@pytest.mark.parametrize("game", GAMES)
def test_first_aid_is_offered_after_the_fight_and_leaves_it_ended(table, game):
    view = table.begin(game)
    bleeds = game in ("harn", "rq3", "rqaig")
    peril = Condition(BLEEDING + "/" * (game == "harn") if bleeds else DYING, "In peril", lasting=True)
    table.press(view.order.end)
    table.press(view.footer.apply)
    assert view.stage.prompt.buttons[0].text() == "Share out the loot…"
    part = next(iter(table.plan.fighters[table.id_of("Brenna")].hero.body().parts), "")
    befall(table, "Brenna", Effect("wound", part, 2, "Cut"), peril.begins())
    assert view.stage.prompt.buttons[0].text() == "Give First Aid"
    table.press(view.stage.prompt.buttons[0])
    assert (table.plan.kind, table.plan.target) == ("aid", table.id_of("Brenna"))
    if game == "torang":  # whose Healing needs a kit
        view.choosing.go_on(table.plan.fill_in, {"kit": True}, 0, 0)
    assert view.stage.choices.isVisible() and table.working.isVisible()
    table.press(view.footer.apply)
    assert len(table.log) == 2 and table.plan.progress.ended and view.stage.prompt.isVisible()
    view.undo()
    assert len(table.log) == 1 and table.plan.progress.ended

"""The engine's promises, on a game small enough to check by eye."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.roll_log import roll_log
from hero_forge.engine.game import Step
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Limit, Option, Pool, Roll, Spend, Target
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.character import Character
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order, read_order
from tests.toy_game import toy_game

TRADES = {"smith": ("forge", "haggle"), "pedlar": ("haggle", "walk"), "king": ("rule",)}


def body(ask, hero):
    roll = ask(Roll("might_roll", "Might", "", "T-1", dice="1D6"))
    hero.might = hero.scores.number("might", "Might", "").add(lambda: roll.value.total, "1D6", "T-1")
    hero.scores.number("load", "Load", "").add(lambda: 2 * hero.might.value, "Might × 2", "T-2")


def work(ask, hero):
    options = [Option(id, id, "", id, barred="Not by birth." * (id == "king")) for id in TRADES]
    trade = ask(Choice("trade", "Trade", "", "T-3", options=options)).value
    targets = [Target(id, id, "", base=hero.might.value, cap=Limit(12, "T-5")) for id in TRADES[trade]]
    spent = ask(
        Spend("points", "Points", "", "T-4", pools=[Pool("p", "P", 10, "T-4")], targets=targets)
    ).value
    for target in targets:
        hero.scores.skill(target.id, target.id, "").add(spent.total(target), "Training", "T-4")


def fate(ask, hero):
    roll = ask(Roll("fate_roll", "Fate", "", "T-6", dice="1D4", final=True, locks=["might_roll"]))
    hero.might.add(roll.value.total, "Fate", "T-6").limit("At most 8", "T-7", high=8)


GAME = toy_game("toy", "", [Step(run.__name__, "", "", run) for run in (body, work, fate)])


@pytest.fixture
def editor():
    editor = Editor(GAME, Character("toy", 1))
    editor.type_roll("might_roll", "5")
    editor.answer("trade", "smith")
    editor.answer("points", {"p/forge": 7, "p/haggle": 3})
    return editor


def score(editor, id):
    return editor.evaluation.hero.scores.get(id)


def test_an_open_answer_leaves_a_dash_and_holds_up_only_what_reads_it():
    editor = Editor(GAME, Character("toy", 1))
    editor.answer("trade", "smith")
    evaluation = editor.evaluation
    assert score(editor, "load").shown == "–"
    assert evaluation.awaited(evaluation.page("work")).id == "body"
    assert "fate_roll" in evaluation.asked


def test_a_formula_follows_later_steps_and_a_cap_is_a_part(editor):
    editor.type_roll("fate_roll", "4")
    assert [part.amount for part in score(editor, "might").parts] == [5, 4, -1]
    assert score(editor, "load").value == 16


def test_what_is_no_longer_offered_is_set_aside_row_by_row_and_returns(editor):
    editor.answer("trade", "pedlar")
    assert [piece.words for piece in editor.set_aside] == ["7 points in forge"]
    assert score(editor, "haggle").value == 5 + 3
    editor.answer("trade", "smith")
    assert score(editor, "forge").value == 5 + 7


def test_an_answer_that_a_change_puts_over_a_limit_stays_with_an_error(editor):
    editor.type_roll("might_roll", "6")
    assert score(editor, "forge").value == 13
    assert [error.rule for error in editor.evaluation.errors] == ["T-5"]
    editor.finish()
    assert editor.evaluation.finished


def test_an_edit_past_a_limit_is_refused_and_changes_nothing(editor):
    before = editor.character
    with pytest.raises(Refused, match="over the 10"):
        editor.answer("points", {"p/forge": 7, "p/haggle": 4})
    assert editor.character is before


def test_a_barred_option_needs_the_gamemasters_waiver(editor):
    with pytest.raises(Refused, match="Not by birth") as refusal:
        editor.answer("trade", "king")
    editor.waive(refusal.value.waiver, "Usurper")
    editor.answer("trade", "king")
    assert score(editor, "rule").value == 5


def test_an_override_pins_every_read_and_its_part_is_the_difference(editor):
    editor.type_roll("fate_roll", "1")
    editor.override("might", Override(2, "Cursed"))
    assert [part.amount for part in score(editor, "might").parts] == [5, 1, -4]
    assert (score(editor, "load").value, score(editor, "forge").value) == (4, 2 + 7)


def test_a_final_roll_locks_until_the_gamemaster_reopens_it(editor):
    editor.roll("fate_roll")
    assert editor.undoable == []
    for id in "fate_roll", "might_roll":
        with pytest.raises(Refused, match="gamemaster") as refusal:
            editor.roll(id)
    editor.waive(refusal.value.waiver, "Typing slip")
    editor.type_roll("might_roll", "2")
    assert roll_log(editor.evaluation)[0].remark == "typed in; corrected from 5"
    editor.waive(refusal.value.waiver, None)
    assert "might_roll" in editor.evaluation.locks
    assert list(editor.character.waivers.values()) == ["Typing slip"]


def test_an_order_is_met_by_retrying_or_names_the_rule_that_it_breaks():
    order = read_order(GAME, {"Trade": "SMITH", "points": "forge:10"})
    for seed in range(5):
        assert generate(GAME, seed, order).asked["might_roll"].answer.value.total <= 2
    with pytest.raises(Refused, match="T-5"):
        generate(GAME, 1, Order({"trade": "smith", "points": "forge:10", "might_roll": "6"}))

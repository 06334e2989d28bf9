"""Fill makes nothing final unasked, and its choices suit the concept and each other."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import fill_step
from hero_forge.generation.hints import hints
from hero_forge.rules import load_game
from hero_forge.ui.widgets.controls import Label
from tests.rules.elric.support import build
from tests.support import make, value
from tests.ui.player import settle

MAN = {"sex": "male", "culture": "feudal", "medical": "no"}


def filled_to(game, concept, seed, last, **answers):
    rules, character = load_game(game), Character(game, seed, concept=concept).with_answers(answers)
    for step in rules.steps:
        evaluation = fill_step(rules, character, step.id)
        character = evaluation.character
        if step.id == last:
            break
    return evaluation


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("game", "concept", "step"), [("harn", "knight", "attributes"), ("elric", "sorcerer", "power")]
)
def test_fill_takes_no_gamble(game, concept, step, seed):  # HM-20a, ELR-12
    filled = filled_to(game, concept, seed, step)
    assert filled.page(step).complete and not filled.locks


def test_fill_asks_before_it_rolls_for_a_trade_that_the_player_chose(player):
    begun = build(trade_1="CON")
    player.window.commands.characters.show_unsaved(Editor(begun.game, begun.character))
    player.wizard.go("power")
    settle()
    player.press(player.wizard.footer.fill)
    assert player.evaluation.asked["trade_1_roll"].open
    player.press(player.dialog().go)
    assert "trade_1_roll" in player.evaluation.locks


def test_a_failed_trade_no_longer_shows_its_price():  # ELR-13
    asked = build(CON=16, trade_1="CON", trade_1_roll=77).asked["trade_1"]
    assert asked.question.chosen(asked.stored).detail == "CON stays 16"


def test_the_worksheet_offers_a_die_only_while_there_is_one_to_re_roll(player):
    def offered():
        player.wizard.go("worksheet")
        settle()
        labels = player.wizard.page.findChildren(Label)
        return any(each.isVisible() and "may re-roll one die" in each.text() for each in labels)

    for answers, expected in ({}, True), ({"candidate": "a"}, False):
        begun = make("harn", MAN)
        for step in "start", "birth", "family", "body", "attributes":
            begun = fill_step(begun.game, begun.character, step)
        character = begun.character.with_answers(answers)
        player.window.commands.characters.show_unsaved(Editor(begun.game, character))
        assert offered() == expected


@pytest.mark.parametrize("seed", range(5))
def test_a_hoplite_is_bought_high_strength_and_constitution(seed):
    hoplite = filled_to("torang", "hoplite", seed, "characteristics", method="point_buy")
    assert min(value(hoplite, "STR"), value(hoplite, "CON")) >= 14


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("game", "concept"), [("torang", "hoplite"), ("torang", ""), ("elric", "sorcerer"), ("elric", "")]
)
def test_the_people_that_fill_chooses_suit_the_name_that_it_chose(game, concept, seed):
    filled = filled_to(game, concept, seed, "")
    assert filled.finished and "name" not in [hint.id for hint in hints(filled)]

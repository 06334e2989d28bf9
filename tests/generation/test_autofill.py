import pytest

from hero_forge.generation.autofill import fill_step, finish
from tests.support import make

MAN = {"sex": "male", "culture": "feudal", "medical": "no"}


@pytest.mark.parametrize("fill", [finish, lambda game, character: fill_step(game, character, "attributes")])
def test_dice_that_the_player_has_seen_are_not_rolled_again(fill):  # HM-20a
    begun = make("harn", MAN | {"end_roll": "1 5 6", "wil_roll": "1 5 6", "wil_die": "first"})
    filled = fill(begun.game, begun.character)
    assert "a.end_die_roll" not in filled.asked
    assert not filled.asked["a.wil_die_roll"].open


def test_a_low_die_that_is_rolled_for_the_player_is_tried_again():
    assert "a.end_die_roll" in make("harn", MAN | {"end_roll": "1 5 6"}, fill=True).asked

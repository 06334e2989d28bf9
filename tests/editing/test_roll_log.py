"""The log of rolls, as the workings and Review list it."""

from dataclasses import replace

import pytest

from hero_forge.editing.roll_log import roll_listing
from hero_forge.engine.dice import Rolled
from tests.support import make


def logged(evaluation, label):
    return next(line.cells for line in roll_listing(evaluation, "").lines if line.cells[0].endswith(label))


@pytest.mark.parametrize(
    ("drop", "faces", "total"), [("1", "3, (2), 4, 6", "13"), ("4", "3, 2, 4, (6)", "9")]
)
def test_a_dropped_die_is_in_brackets_and_not_in_the_total(drop, faces, total):  # AIG-09
    hero = make("rqaig", {"method": "random", "str_roll": "3 2 4 6", "str_drop": drop}, fill=True)
    assert logged(hero, "STR")[1:4] == ("4D6", faces, total)
    assert roll_listing(hero, "").note == "A die in brackets was dropped"


def test_an_earlier_attempt_with_a_die_to_drop_is_told_by_its_faces():
    hero = make("rqaig", {"method": "random"}, fill=True)
    earlier = {hero.asked["str_roll"].question.key: (Rolled("4D6", 8, (1, 2, 2, 3)),)}
    hero = replace(hero, character=replace(hero.character, replaced=earlier))
    assert logged(hero, "STR")[4] == "after 1 2 2 3"


def test_a_die_that_was_rolled_again_gives_way_to_the_new_one():  # HM-20a
    hero = make("harn", {"str_roll": "4 1 5", "str_die": "second", "str_die_roll": "6"}, fill=True)
    assert logged(hero, "STR")[1:4] == ("3D6", "4, (1), 5, 6", "15")


def test_where_every_die_counts_nothing_is_marked():
    hero = make("elric", {"str_roll": "3 2"}, fill=True)
    assert logged(hero, "STR")[1:4] == ("2D6+6", "3, 2", "11")
    assert not roll_listing(hero, "").note

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.odds import Odds, Outcome, ways_dropping, ways_for_best, ways_to_roll
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import DiceQuestion, Roll
from hero_forge.engine.real_dice import REAL_SIDES, how_to_roll, real_dice, spaced
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game


def every_throw(dice):
    return product(*(range(1, sides + 1) for sides in dice.sides))


@pytest.mark.parametrize("notation", ["3D6", "2D6+6", "1D8-1D4", "(2D4+1)×5", "1D6-½(1D4)"])
def test_ways_are_those_of_counting_every_throw(notation):
    dice = parse_dice(notation)
    assert ways_to_roll(dice) == Counter(map(dice.total, every_throw(dice)))


@pytest.mark.parametrize("place", range(3))
def test_ways_without_one_die(place):
    dice = parse_dice("3D6+6")
    kept = (dice.total(faces) - sorted(faces)[place] for faces in every_throw(dice))
    assert ways_dropping(dice, place) == Counter(kept)


def test_ways_for_the_best_of_three():
    assert ways_for_best(ways_to_roll(parse_dice("1D4")), 3) == Counter(
        map(max, every_throw(parse_dice("3D4")))
    )


def test_dice_that_are_too_many_to_count_have_no_odds():
    assert Roll("r", "R", "", "", dice="100D1000").odds(Rolled("100D1000", 500)) is None


@pytest.mark.parametrize(("total", "better", "unwise"), [(10, 108, False), (11, 81, True), (3, 215, False)])
def test_the_odds_of_rolling_3d6_again(total, better, unwise):
    odds = Roll("r", "R", "", "", dice="3D6").odds(Rolled("3D6", total))
    assert (odds.chance_of(1), odds.unwise) == (Fraction(better, 216), unwise)


def test_odds_with_no_throws_counted_say_so():
    odds = Odds.of(Outcome("Tall"), ways_to_roll(parse_dice("100D1000")), Outcome.number)
    assert (str(odds), odds.unwise) == ("Too many throws to count the odds", False)


def test_only_what_is_sure_reads_as_sure():
    assert str(Roll("r", "R", "", "", dice="3D6").odds(Rolled("3D6", 3))) == "over 99% do better, 0% worse"


@pytest.mark.parametrize(
    ("sides", "face", "shown"), [(1000, 651, "651"), (1000, 1000, "000"), (100, 7, "07")]
)
def test_large_dice_are_ten_sided_ones(sides, face, shown):
    assert [(die.shape, die.face) for die in real_dice(sides, face)] == [(10, digit) for digit in shown]


def test_a_die_that_nobody_owns_names_a_real_one():
    assert how_to_roll(parse_dice("1D13")) == "Use a D20, and roll again above 13"


@pytest.mark.parametrize(
    ("dice", "typed", "read"),
    [("3D6", "634", "6 3 4"), ("3D6", "13", "13"), ("3D6", "19", "19"), ("1D100", "45", "45")],
)
def test_digits_run_together_are_faces_unless_they_can_be_the_total(dice, typed, read):
    assert spaced(parse_dice(dice), typed) == read


@pytest.mark.parametrize("game", GAMES)
def test_every_roll_is_of_real_dice_and_comes_to_something(game):
    for seed in range(20):
        for asked in generate(load_game(game), seed).asked.values():
            if asked.is_roll and isinstance(asked.question, DiceQuestion):
                assert set(parse_dice(asked.question.dice).sides) <= {2, 3, *REAL_SIDES}, asked.id
                outcome = asked.question.result(asked.stored)
                assert outcome.result and outcome.working, asked.id


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [("1D100", "2 3", 23), ("1D100", "0, 7", 7), ("1D100", "0 0", 100), ("1D1000", "6 5 1", 651),
     ("1D100+10", "2 3", 33), ("2D100", "2 3", 5)],
)  # fmt: skip
def test_percentile_dice_may_be_typed_one_by_one(dice, typed, total):
    assert parse_dice(dice).typed(typed).total == total


@pytest.mark.parametrize(("dice", "typed"), [("1D100", "2 3 4"), ("1D100", "12 3"), ("1D1000", "2 3")])
def test_percentile_dice_need_one_digit_each(dice, typed):
    with pytest.raises(Refused):
        parse_dice(dice).typed(typed)

from fractions import Fraction
from functools import partial
from random import Random

import pytest

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.scores import DiceScore
from hero_forge.engine.text.numbers import round_half_up, written


@pytest.mark.parametrize(
    ("notation", "lowest", "highest"), [("2D6+6", 8, 18), ("d20", 1, 20), ("1D20 − 1", 0, 19)]
)
def test_dice_reach_every_total_in_their_range_and_no_other(notation, lowest, highest):
    chance = Random(1)
    assert {parse_dice(notation).roll(chance).total for _ in range(2000)} == set(range(lowest, highest + 1))


@pytest.mark.parametrize(
    "notation",
    [
        "",
        "0D6",
        "2D1",
        "101D6",
        "2D6+",
        "9" * 5000 + "D6",
        "1D6/0",
        "1D6*1D6",
        "(1D6",
        "(" * 90 + "1" + ")" * 90,
        "1D6*99999*99999",
    ],
)
def test_bad_notation_is_refused(notation):
    with pytest.raises(Refused):
        parse_dice(notation)


@pytest.mark.parametrize(
    ("notation", "written_as", "faces", "total", "lowest", "highest"),
    [
        ("d%", "1D100", [37], 37, 1, 100),
        ("1D6–1", "1D6-1", [4], 3, 0, 5),
        ("3d6x5", "3D6×5", [1, 2, 4], 35, 15, 90),
        ("5 × 3d6", "3D6×5", [1, 2, 4], 35, 15, 90),
        ("(2d6+6)*5", "(2D6+6)×5", [3, 4], 65, 40, 90),
        ("1d4/2", "½(1D4)", [3], 2, 1, 2),
        ("2d6/3", "2D6/3", [6, 1], 3, 1, 4),
        ("1D8+1−½(1D4)", "1D8+1-½(1D4)", [8, 3], 7, 0, 8),
        ("10-(1d4+1)", "10-1D4-1", [4], 5, 5, 8),
        ("3", "3", [], 3, 3, 3),
    ],
)
def test_dice_are_read_as_people_write_them(notation, written_as, faces, total, lowest, highest):
    dice = parse_dice(notation)
    assert (str(dice), dice.total(faces), dice.lowest, dice.highest) == (written_as, total, lowest, highest)
    assert parse_dice(written_as) == dice
    assert parse_dice(DiceScore("bonus", "Bonus", "", None).parse(notation)) == dice


def test_real_dice_are_asked_for_one_handful_at_a_time():
    assert Roller(Random(1), ["7", "3"]).add_up("2d6x5 + 1d4/2", "Loot") == (37, "35 + 2")


@pytest.mark.parametrize("typed", ["13", " 13 ", "3 4", "3,4", "3 + 4", "3; 4"])
def test_real_dice_are_a_total_or_each_face(typed):
    assert parse_dice("2D6+6").typed(typed).total == 13


@pytest.mark.parametrize("typed", ["7", "19", "0 4", "7 1", "1 2 3", "", "ten", "9.5", "²"])
def test_an_impossible_roll_is_refused_with_the_range(typed):
    with pytest.raises(Refused, match="8 to 18"):
        parse_dice("2D6+6").typed(typed)


def test_double_nought_is_a_hundred():
    assert parse_dice("1D100").typed("00").total == 100


def test_a_total_is_not_enough_where_the_faces_matter():
    with pytest.raises(Refused, match="one for each die"):
        parse_dice("3D6").typed("10", needs_faces=True)


def test_halves_round_upwards():
    assert [round_half_up(Fraction(n, 2)) for n in (5, 21, -5)] == [3, 11, -2]


def test_fractions_are_written_as_players_write_them():
    assert [written(n) for n in (3, -3, Fraction(5, 2), Fraction(-1, 4), Fraction(11, 8))] == [
        "3",
        "−3",
        "2½",
        "−¼",
        "1 3/8",
    ]


@pytest.mark.parametrize("text", ["1D6 2", "2 1D6", "1D6+1 2"])
def test_two_numbers_with_a_space_between_are_not_read_as_one(text):
    for read in (
        parse_dice,
        DiceScore("bonus", "Bonus", "", None).parse,
        partial(Roller(Random(1)).add_up, label=""),
    ):
        with pytest.raises(Refused, match="dice"):
            read(text)


def test_spaces_around_letters_and_signs_do_not_matter():
    assert str(parse_dice(" 2 d 6\xa0 − 1 ")) == "2D6-1"


@pytest.mark.parametrize("text", ["1D% 0", "d%0"])
def test_a_number_after_percentile_dice_does_not_join_their_sides(text):
    with pytest.raises(Refused, match="is not dice"):
        parse_dice(text)


@pytest.mark.parametrize(
    ("dice", "added_up"),
    [("2D6+2+1", "2D6+3"), ("1D8+1+2+1D4", "1D8+3+1D4"), ("1D6+1-1", "1D6"), ("1D8+1D4", "1D8+1D4")],
)
def test_plain_numbers_add_up_where_the_first_stood(dice, added_up):
    assert str(parse_dice(dice).added_up()) == added_up

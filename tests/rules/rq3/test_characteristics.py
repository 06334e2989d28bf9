import pytest

from hero_forge.engine.problems import Refused
from hero_forge.rules.rq3.derived import negative, primary, secondary
from hero_forge.rules.rq3.formulas import success_levels
from tests.rules.rq3.examples import ATTRIBUTES
from tests.rules.rq3.support import AVERAGE, adventurer, values
from tests.support import make, rules, value


def rolls(*totals):
    return {f"{id.lower()}_roll": total for id, total in zip(AVERAGE, totals, strict=True)}


def dice(evaluation):
    return [evaluation.asked[f"{id.lower()}_roll"].question.dice for id in AVERAGE]


def test_age_is_rolled_or_chosen():  # RQ3-01, RQ3-03
    assert value(make("rq3", {"age_roll": 7}), "age") == 22
    assert value(adventurer(age=33), "age") == 33


def test_age_starts_at_15_and_warns_past_40():  # RQ3-02, C10
    with pytest.raises(Refused):
        adventurer(age=14)
    assert "RQ3-02" in rules(make("rq3", scores={"age": 14}))
    assert rules(adventurer(age=40), "warning", "identity") == []
    assert rules(adventurer(age=41), "warning", "identity") == ["RQ3-02"]


def test_sex_changes_no_number():  # RQ3-04
    female, male = (make("rq3", {"sex": sex}, fill=True).hero.scores for sex in ("Female", "Male"))
    assert [score.get() for score in female] == [score.get() for score in male]


def test_each_species_has_its_dice_and_move():  # RQ3-05, RQ3-06, RQ3-09, RQ3-19
    human, elf = make("rq3"), make("rq3", {"species": "elf"})
    assert dice(human) == ["3D6", "3D6", "2D6+6", "2D6+6", "3D6", "3D6", "3D6"]
    assert dice(elf) == ["2D6+2", "3D6", "2D4+4", "3D6+6", "2D6+6", "3D6+3", "3D6"]
    assert (value(human, "move"), value(elf, "move")) == (3, 4)


@pytest.mark.parametrize("method", ["deliberate", "combined"])
def test_only_humans_have_other_methods(method):  # RQ3-07, RQ3-08
    with pytest.raises(Refused, match="humans"):
        make("rq3", {"species": "dwarf", "method": method})


@pytest.mark.parametrize(
    ("shares", "legal"),
    [("STR:18,CON:18,DEX:16", True), ("STR:18,CON:18,DEX:17", False), ("STR:19", False), ("SIZ:7", False)],
)
def test_the_deliberate_method_shares_80_points(shares, legal):  # RQ3-07
    evaluation = make("rq3", {"method": "deliberate", "shared_points": shares})
    assert rules(evaluation) == ([] if legal else ["RQ3-07"])
    assert not legal or values(evaluation, *AVERAGE) == [18, 18, 8, 8, 6, 16, 6]


@pytest.mark.parametrize(
    ("strength", "others", "added", "legal"),
    [(10, 10, 6, True), (10, 10, 7, False), (13, 10, 6, False), (10, 13, 3, True), (10, 13, 4, False)],
)
def test_the_combined_method_adds_within_its_limits(strength, others, added, legal):  # RQ3-08
    evaluation = make(
        "rq3", {"method": "combined", **rolls(strength, *[others] * 6), "added_points": f"STR:{added}"}
    )
    assert value(evaluation, "STR") == strength + added
    assert rules(evaluation) == ([] if legal else ["RQ3-08"])


@pytest.mark.parametrize(("scores", "expected"), ATTRIBUTES)
def test_attributes_match_outside_examples(scores, expected):
    # RQ3-10, RQ3-11, RQ3-13, RQ3-14, RQ3-18, RQ3-20, RQ3-25, RQ3-26, C1, C6, C7
    evaluation = make("rq3", scores=scores)
    assert {id: value(evaluation, id) for id in expected} == expected


@pytest.mark.parametrize(
    ("total", "bonus"),
    [
        (12, "-1D4"),
        (13, "0"),
        (24, "0"),
        (25, "+1D4"),
        (33, "+1D6"),
        (41, "+2D6"),
        (57, "+3D6"),
        (105, "+6D6"),
    ],
)
def test_the_damage_modifier_goes_by_strength_and_size(total, bonus):  # RQ3-15
    assert value(make("rq3", scores={"STR": total - 8, "SIZ": 8}), "damage_bonus") == bonus


@pytest.mark.parametrize(
    ("score", "ranks"), [(9, [4, 3]), (10, [3, 2]), (15, [3, 2]), (16, [2, 1]), (20, [1, 0])]
)
def test_strike_ranks_fall_as_dexterity_and_size_rise(score, ranks):  # RQ3-16, RQ3-17
    assert values(make("rq3", scores={"DEX": score, "SIZ": score}), "dex_sr", "siz_sr") == ranks


def test_influences():  # RQ3-21, RQ3-22, RQ3-23, RQ3-24, C2
    assert (primary(17), negative(17), primary(8), negative(8)) == (7, -7, -2, 2)
    assert [secondary(score) for score in (17, 11, 9, 7, 5, 30, 40)] == [4, 1, -1, -2, -3, 10, 10]
    assert [secondary(score, ceiling=True) for score in (17, 9, 7, 5)] == [4, 0, -1, -2]


def test_the_rounding_option_applies_and_is_printed():  # C2
    usual, other = (
        adventurer(scores={"STR": 5}, secondary_rounding=way) for way in ("away_from_zero", "ceiling")
    )
    assert (value(usual, "agility_modifier"), value(other, "agility_modifier")) == (-3, -2)
    assert ["round upwards" in " ".join(each.sheet.rulings()) for each in (usual, other)] == [False, True]


def test_the_figure_has_both_rolls_for_each_location():  # RQ3-12
    (body,) = [block for block in make("rq3").sheet.blocks() if block.title == "Hit locations"]
    assert {location.part: location.rolls for location in body.locations} == {
        "right_leg": "1–4 (1–3)",
        "left_leg": "5–8 (4–6)",
        "abdomen": "9–11 (7–10)",
        "chest": "12 (11–15)",
        "right_arm": "13–15 (16–17)",
        "left_arm": "16–18 (18–19)",
        "head": "19–20 (20)",
    }


@pytest.mark.parametrize(
    ("skill", "levels"),
    [
        (7, (1, 1, 96)),
        (10, (1, 2, 96)),
        (29, (1, 6, 97)),
        (31, (2, 6, 98)),
        (50, (3, 10, 98)),
        (70, (4, 14, 99)),
        (98, (5, 20, 100)),
    ],
)
def test_success_levels(skill, levels):  # RQ3-57
    assert success_levels(skill) == levels

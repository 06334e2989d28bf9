import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.rules.torang.steps.characteristics import rolls_to_replace
from hero_forge.rules.torang.wounds import is_hindered, is_major, threshold
from tests.rules.torang.building import QUIET_PAST, adventurer, amounts, characteristics, question, seven
from tests.support import rules, value

ATTRIBUTES = (
    "hit_points",
    "major_wound",
    "determination_points",
    "major_doubt",
    "magic_points",
    "enc",
    "move",
    "combat_initiative",
    "spirit_initiative",
    "social_initiative",
    "damage_bonus",
    "spirit_damage",
    "social_damage",
    "reputation",
)
ROLLS = (17, 7, 12, 9, 14, 10, 8)


def rolled(rolls, **answers):
    return adventurer({f"roll_{n}": roll for n, roll in enumerate(rolls, 1)}, answers, method="random")


@pytest.mark.parametrize(
    ("scores", "attributes"),
    [
        ((3, 3, 8, 8, 3, 3, 3), (5, 1, 5, 1, 3, 3, 5, 5, 3, 5, "0", "1D3", "1D6", 3)),
        ((18,) * 7, (18, 6, 18, 6, 18, 18, 18, 18, 18, 18, "+1D6", "2D6", "2D6", 18)),
        ((12, 11, 12, 13, 12, 10, 12), (12, 4, 12, 4, 12, 11, 11, 11, 12, 12, "0", "1D6", "2D6", 12)),
        ((12, 9, 13, 11, 12, 16, 13), (12, 4, 12, 4, 12, 10, 14, 13, 12, 12, "+1D3", "2D6", "1D6", 13)),
        ((15, 6, 17, 8, 5, 9, 3), (16, 5, 5, 1, 5, 10, 13, 8, 4, 5, "+1D3", "1D3", "1D6", 3)),
        ((16, 15, 17, 9, 6, 12, 3), (16, 5, 6, 2, 6, 15, 14, 10, 4, 6, "+1D6", "1D6", "1D6", 3)),
        ((8, 13, 9, 17, 16, 6, 18), (8, 2, 17, 5, 16, 10, 7, 11, 17, 17, "0", "2D6", "2D6", 18)),
    ],
)
def test_attributes_follow_the_characteristics(scores, attributes):
    # TOR-32, TOR-40, TOR-41, TOR-42, TOR-43, TOR-44, TOR-45, TOR-46, TOR-47, TOR-48, TOR-49, TOR-50, TOR-54
    hero = adventurer(scores=seven(*scores))
    assert tuple(value(hero, id) for id in ATTRIBUTES) == attributes
    assert [value(hero, f"{id}_ability") for id in seven(*scores)] == [5 * score for score in scores]


@pytest.mark.parametrize(
    ("total", "dice"),
    [(24, "0"), (25, "+1D3"), (33, "+1D6"), (40, "+1D6"), (56, "+2D6"), (57, "+3D6"), (73, "+4D6")],
)
def test_damage_bonus_grows_with_strength_and_size(total, dice):  # TOR-51, A24
    assert value(adventurer(scores={"STR": total - 8, "SIZ": 8}), "damage_bonus") == dice


@pytest.mark.parametrize(
    ("total", "dice"),
    [(8, "1D3"), (9, "1D6"), (25, "2D6"), (40, "2D6"), (56, "3D6"), (57, "4D6"), (73, "5D6")],
)
def test_spirit_and_social_damage_share_a_table(total, dice):  # TOR-52, TOR-53, A24
    assert value(adventurer(scores={"CHA": 3, "POW": total - 3}), "spirit_damage") == dice
    assert value(adventurer(scores={"CHA": 3, "INT": total - 3}), "social_damage") == dice


@pytest.mark.parametrize(
    ("scores", "errors"),
    [
        ((12, 11, 12, 12, 11, 11, 11), []),
        ((12, 11, 12, 12, 11, 11, 12), ["TOR-37"]),
        ((12, 11, 12, 12, 11, 11, 10), ["TOR-37"]),
        ((13, 12, 12, 7, 12, 12, 12), ["TOR-34"]),
        ((19, 10, 10, 11, 10, 10, 10), ["TOR-38"]),
        ((2, 13, 13, 13, 13, 13, 13), ["TOR-37"]),
    ],
)
def test_point_buy_totals_80_within_limits(scores, errors):  # A21
    assert rules(adventurer(method="point_buy", bought=amounts(seven(*scores)))) == errors


@pytest.mark.parametrize(
    ("rolls", "count"), [((7, 7, 6, 5, 4, 3, 7), 2), ((8, 7, 7, 6, 5, 7, 4), 1), ((8, 8, 3, 4, 5, 6, 7), 0)]
)
def test_rolls_are_replaced_until_two_reach_8(rolls, count):  # TOR-35, A20
    assert rolls_to_replace(rolls) == count
    hero = rolled(rolls, **{f"reroll_{n + 1}": 12 for n in range(count)})
    assert sorted(question(hero, "placed").values) == sorted(rolls)[count:] + [12] * count


def test_a_poor_reroll_is_rolled_again():  # TOR-35
    hero = rolled((8, 7, 7, 6, 5, 7, 4), reroll_1=7, reroll_2=9)
    assert sorted(question(hero, "placed").values) == [6, 7, 7, 7, 7, 8, 9]


@pytest.mark.parametrize(("first", "second", "named"), [(7, 7, False), (8, 7, True), (8, 8, False)])
def test_only_a_reroll_that_the_text_does_not_give_is_a_ruling(first, second, named):  # A20
    again = {f"reroll_{n}": 9 for n in range(1, 1 + (first < 8) + (second < 8))}
    rulings = rolled((first, second, 7, 6, 5, 7, 4), **again).sheet.rulings()
    assert any("rolled again" in each for each in rulings) == named


def test_rolls_are_placed_and_then_raised():  # TOR-33, TOR-36
    hero = rolled(ROLLS, placed=amounts(seven(*ROLLS)), extra_roll=4, extra_points="STR:1, CON:3")
    assert not hero.problems
    assert characteristics(hero) == seven(18, 10, 12, 9, 14, 10, 8)


@pytest.mark.parametrize(
    ("placed", "d6", "extra", "errors"),
    [
        (ROLLS, 2, "STR:2", ["TOR-38"]),
        ((17, 17, 12, 9, 14, 10, 8), 1, "CHA:1", ["TOR-33"]),
        ((17, 12, 7, 9, 14, 10, 8), 1, "SIZ:1", ["TOR-34"]),
        (ROLLS, 1, "CON:2", ["TOR-36"]),
    ],
)
def test_rolled_characteristics_keep_to_their_limits(placed, d6, extra, errors):  # A20
    draft = rolled(ROLLS, extra_roll=d6)
    saved = draft.character.with_answers({"placed": seven(*placed)})  # as a file may have it, right or wrong
    points = evaluate(draft.game, saved).asked["extra_points"].question.parse(extra)
    assert rules(evaluate(draft.game, saved.with_answers({"extra_points": points}))) == errors


def test_extra_points_with_nowhere_to_go_are_lost():  # TOR-36, A22
    rolls = (18, 18, 18, 18, 18, 18, 16)
    hero = rolled(rolls, placed=amounts(seven(*rolls)), extra_roll=6, extra_points="CHA:2")
    assert hero.page("characteristics").complete
    assert not hero.problems


def test_background_bonuses_come_on_top_of_the_80():  # TOR-39
    bought = amounts(seven(12, 11, 12, 12, 11, 11, 11))
    hero = adventurer(QUIET_PAST, background_1_personal=2, background_2_personal=4, bought=bought)
    assert characteristics(hero) == seven(12, 11, 12, 13, 11, 11, 12)
    assert not hero.problems


def test_a_bonus_past_18_is_lost_with_a_warning():  # TOR-39, A22
    scores = seven(18, 10, 10, 12, 10, 10, 10)
    hero = adventurer(
        QUIET_PAST, background_1_personal=1, background_1_personal_bonus="STR", bought=amounts(scores)
    )
    assert characteristics(hero) == scores
    assert [part.amount for part in hero.hero.characteristics["STR"].parts] == [18, 1, -1]
    assert (rules(hero), rules(hero, "warning")) == ([], ["TOR-39"])


@pytest.mark.parametrize(("current", "injury", "state"), [(4, 4, (False, True)), (3, 3, (True, False))])
def test_wounds_bite_below_the_threshold_and_blows_at_it(current, injury, state):  # TOR-42
    assert (is_hindered(current, threshold(12)), is_major(injury, threshold(12))) == state

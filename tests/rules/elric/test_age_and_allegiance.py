"""Steps 7 to 9."""

import pytest

from hero_forge.engine.problems import Refused
from tests.rules.elric.support import MERCENARY, aged, block, build, editing, notes, offered, values
from tests.support import rules, value


def test_a_rolled_feature_is_printed_under_the_name():  # ELR-31, R10
    editor = editing(build())
    editor.type_roll("feature_kind", "1")
    editor.type_roll("feature", "5")
    assert editor.evaluation.sheet.subtitle == "An adventurer, with braided hair"


def test_a_feature_may_be_the_players_own():  # R10
    assert (
        build(feature_kind="own", feature_text="Never blinks").sheet.subtitle
        == "An adventurer · Never blinks"
    )


@pytest.mark.parametrize(("die", "age", "purse"), [(1, 18, 30), (6, 23, 180)])
def test_one_die_gives_age_and_pocket_money(die, age, purse):  # ELR-32, ELR-33
    assert values(build(occupation="beggar", age_roll=die), "age", "purse") == (age, purse)


def age_points(hero):
    return hero.asked["age_points"].question.pools[0].budget


def test_five_extra_rolls_bring_points_and_cost_nothing():  # ELR-34, ELR-35, ELR-36
    hero = build(occupation="beggar", age_roll=4, **aged(1, 2, 3, 4, 5))
    assert (*values(hero, "age", "purse", "STR"), age_points(hero)) == (36, 120, 13, 150)


def test_later_rolls_cost_one_characteristic_each():  # ELR-37, R5, R11
    hero = build(age_roll=1, **aged(6, 6, 6, 6, 6, 2, 3))
    assert values(hero, "age", "STR", "CON", "INT") == (53, 11, 11, 13)
    assert (*values(hero, "hit_points", "damage_bonus"), age_points(hero)) == (12, "0", 350)


def test_the_eleventh_roll_costs_strength_again():  # ELR-37, R5, R11
    hero = build(age_roll=1, **aged(*[1] * 11))
    assert values(hero, "STR", "CON", "INT", "POW", "DEX", "SIZ", "APP") == (9, 11, 11, 11, 11, 13, 13)
    assert values(hero, "dodge", "own_language", "magic_points") == (22, 55, 11)


def test_no_roll_may_take_a_characteristic_below_3():  # R11
    # CON 8 pays for rolls 7 and 12. Roll 17 would leave it at 2.
    editor = editing(build(CON=8))
    editor.answer("extra_age_rolls", 16)
    assert value(editor.evaluation, "CON") == 4
    with pytest.raises(Refused):
        editor.answer("extra_age_rolls", 17)


def test_age_points_may_go_on_a_restricted_skill_with_a_warning():  # ELR-34, R12
    hero = build(age_roll=1, **aged(2), age_points="million_spheres:20")
    assert (value(hero, "million_spheres"), rules(hero), rules(hero, "warning")) == (20, [], ["ELR-34"])


def test_a_sorcerer_whom_age_weakens_keeps_spells_that_cannot_be_cast():  # R13
    sorcerer = {"POW": 16, "occupation": "thief", "spells": "ward", "age_roll": 1}
    assert "One more roll" in notes(build(**sorcerer, **aged(*[1] * 8)), "age")
    hero = build(**sorcerer, **aged(*[1] * 9))
    assert (*values(hero, "POW", "chaos"), rules(hero, "warning")) == (14, 1, ["ELR-09"])
    assert "cannot be cast" in block(hero, "Spells").note
    assert "allegiance" not in hero.asked


def test_only_spells_close_law_and_the_balance():  # ELR-38, R14
    trader = {"POW": 15, "trade_1": "APP", "trade_1_roll": 1, "occupation": "thief"}
    assert build(**trader, spells="ward").page("allegiance").skipped
    assert build(**trader).asked["allegiance"].open
    assert values(build(**trader, allegiance="law", law_skills="climb"), "chaos", "law", "balance") == (
        1,
        1,
        0,
    )


def test_a_mercenary_of_law():  # ELR-24, ELR-39, ELR-40, ELR-43, ELR-49
    skills = "broadsword,dodge,art,bargain,climb,craft,hide,jump,listen,search,swim,track,trap"
    hero = build(
        **{id: answer for id, answer in MERCENARY.items() if id.startswith("occupation")},
        allow_custom_package="yes", package="custom", package_skills=skills,
        occupation_points="broadsword:100, dodge:50, brawl:50, ride:50",
        age_roll=3, allegiance="law", law_skills="broadsword, dodge", armour="half_plate", heirloom_roll=1,
    )  # fmt: skip
    assert values(hero, "broadsword", "dodge", "brawl", "ride") == (155, 116, 100, 85)
    assert values(hero, "law", "purse", "heirloom_value") == (2, 215, 0)
    assert rules(hero) == []


def test_law_raises_up_to_three_skills_that_one_already_has():  # ELR-39, R15
    hero = build(**MERCENARY, allegiance="law", law_skills="climb, hide, swim, jump")
    assert rules(hero) == ["ELR-39"]
    assert {"oratory", "broadsword"} <= set(offered(hero, "law_skills"))
    assert not {"potions", "dagger", "rapier"} & set(offered(hero, "law_skills"))


def test_the_player_breaks_a_tie_for_the_weakest_characteristic():  # ELR-41, ELR-42, R5, R16
    tied = {"STR": 12, "CON": 14, "SIZ": 12, "POW": 9, "DEX": 9, "APP": 15}
    tied |= {"occupation": "beggar", "allegiance": "balance"}
    assert build(**tied).asked["balance_characteristic"].open
    hero = build(**tied, balance_characteristic="DEX", balance_points=3)
    assert offered(hero, "balance_characteristic") == ["POW", "DEX"]
    assert values(hero, "DEX", "POW", "balance") == (12, 9, 3)
    assert values(hero, "dexterity_roll", "dodge", "repair_devise") == (60, 24, 48)


@pytest.mark.parametrize("points", [1, 2, 3])
def test_the_balance_looks_at_characteristics_after_ageing(points):  # ELR-41, ELR-42, R16
    hero = build(occupation="beggar", **aged(*[1] * 6), allegiance="balance", balance_points=points)
    assert values(hero, "STR", "balance") == (11 + points, points)


def test_power_from_the_balance_grants_no_spells():  # R16
    strong = dict.fromkeys(("STR", "CON", "SIZ", "INT", "DEX", "APP"), 15)
    hero = build(**strong, POW=13, occupation="thief", allegiance="balance")
    assert (value(hero, "POW"), offered(hero, "spells")) == (16, [])

"""What the wizard says before a choice, and how its pages are divided."""

from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.steps.panes import panes
from tests.rules.elric.support import GAME, MERCENARY, aged, build, notes, values
from tests.support import make


def option(hero, question, id):
    return next(each for each in hero.asked[question].question.options if each.id == id)


def titles(hero, step):
    return [pane.title for pane in panes(hero.page(step)) if not pane.rare]


def test_a_trade_says_what_it_would_cost_and_then_costs_that():
    before = build(STR=12)
    assert option(before, "trade_1", "SIZ").help == "Hit points 13 to 12, Damage bonus +1D4 to none."
    assert "Dodge −4%" in option(before, "trade_1", "DEX").help
    after = build(STR=12, trade_1="SIZ", trade_1_roll=10)
    assert values(after, "hit_points", "damage_bonus") == (12, "0")


def test_the_chance_of_reaching_16_is_that_of_every_trade_succeeding():
    assert "From 14 it takes 2 trades: the chance in all is 49%." in notes(build(POW=14), "power")


def test_a_weapon_shows_the_package_s_points_the_damage_bonus_and_whether_it_parries():
    hero = build(package="charmer")
    assert option(hero, "package_weapon_1", "quarterstaff").detail.startswith(
        "25% → 45% · 1D8+1D4 damage · parries"
    )
    assert "no parry" in option(hero, "package_weapon_1", "staff").detail
    assert "1D6+1+1D2 damage" in option(hero, "package_weapon_1", "hunting_bow").detail


def test_the_balance_names_what_it_would_raise():
    hero = build(**MERCENARY, APP=9, CON=9)
    assert option(hero, "allegiance", "balance").detail == "CON or APP 9 to 12"


def test_spells_have_a_pane_only_for_one_who_can_learn_them():
    sorcerer = build(POW=16, occupation="shaman")
    assert titles(sorcerer, "occupation") == ["Occupation", "Skills", "Spells"]
    assert "needs Flames of Kakatal" in option(sorcerer, "spells", "summon_elemental").detail
    assert titles(build(occupation="shaman"), "occupation") == ["Occupation", "Skills"]


def test_a_table_of_every_skill_has_a_pane_to_itself():
    assert titles(build(occupation="custom"), "occupation") == ["Occupation", "Way of life", "Skill points"]
    assert titles(build(age_roll=1, **aged(3)), "age") == ["Age", "Skill points"]
    assert titles(build(age_roll=1, age_points="craft:30", **aged(3)), "age")[-1] == "Specialties"


def test_nothing_offers_to_suggest_a_calling():
    assert build().asked["occupation_story"].question.suggest is None


def test_no_armour_is_chosen_for_you():
    assert build(**MERCENARY, age_roll=1).asked["armour"].open


@pytest.mark.parametrize("dice", ["no", "yes"])
@pytest.mark.parametrize("name", ["Rook", "", " ", None])
def test_a_horse_s_name_never_makes_a_draft(name, dice):
    character = make("elric", {"roll_horse": dice}, fill=True).character
    answers = {id: answer for id, answer in character.answers.items() if id != "horse_name"}
    if name is not None:
        answers["horse_name"] = name
    hero = evaluate(GAME, replace(character, answers=answers))
    assert hero.finished
    assert hero.hero.horse_name == ("Rook" if name == "Rook" else "Sorrel")

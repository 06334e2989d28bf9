"""The figures that menus give are those that the choice then comes to."""

from hero_forge.engine.text.numbers import written
from tests.rules.rq3.support import adventurer
from tests.rules.rqaig.aig import build, costs, offer, with_rows
from tests.support import make, value


def option(evaluation, question, id):
    return next(each for each in evaluation.asked[question].question.options if each.id == id)


def test_a_runequest_weapon_is_quoted_at_what_the_years_would_make_it():  # RQ3-35, RQ3-45
    scores = {"STR": 8, "DEX": 15}
    sword = option(adventurer(scores=scores), "weapon", "broadsword")
    attack = value(adventurer(scores=scores, weapon="broadsword"), "broadsword_attack")
    assert f" · attack {attack}% · 1D8+1 damage · needs STR 9, DEX 7" in sword.detail
    assert sword.caution == "Needs STR 9 (you have 8)."


def test_a_runequest_defence_is_quoted_likewise():  # RQ3-43
    for id, score in ("dodge", "dodge"), ("broadsword", "broadsword_parry"):
        made = adventurer(scores={"DEX": 15}, weapon="broadsword", defence=id)
        assert f" {value(made, score)}%" in option(made, "defence", id).detail.split(" · ")[1]


def test_a_background_skill_is_quoted_with_the_hero_s_modifier():  # AIG-38
    before = build(scores={"DEX": 16})
    after = with_rows(before, "choices", "dodge")
    assert value(after, "dodge") > 45
    assert offer(before, "dodge").detail == f"{value(before, 'dodge')}% → {value(after, 'dodge')}%"


def test_a_feature_can_still_be_set_and_says_nothing_that_its_name_does():
    made = make("elric", {"feature_kind": "hair", "feature": "hair_braided"})
    assert made.hero.feature == "Hair: braided"
    assert not any(each.help for each in made.asked["feature"].question.options)


def test_each_level_of_a_background_skill_gives_its_price():
    before = build(raise_skills="yes")
    for level, label in offer(before, "dodge").fields[0].choices[:3]:
        [cost] = costs(with_rows(before, "choices", ("dodge", {"level": level})))
        assert label.endswith(f", costs {written(cost)}")

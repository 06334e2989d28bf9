"""Steps 5 and 6."""

from collections import Counter

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.rules.elric.tables import OCCUPATIONS, PACKAGES, SKILLS
from tests.rules.elric.support import GAME, MERCENARY, build, editing, offered, values
from tests.support import rules, value

THIRTEEN = "art,bargain,brawl,climb,dodge,fast_talk,hide,jump,listen,ride,swim,track,rapier"


def test_gender_changes_no_number():  # ELR-19
    heroes = [build(gender=gender, **MERCENARY).hero for gender in ("female", "male", "Eunuch")]
    assert [hero.gender for hero in heroes] == ["Female", "Male", "Eunuch"]
    assert len({tuple(score.shown for score in hero.scores) for hero in heroes}) == 1


@pytest.mark.parametrize(("die", "package"), list(enumerate(["fighter", "expert", "schemer", "charmer"], 1)))
def test_each_rolled_package_gives_thirteen_skills_20_points(die, package):  # ELR-20
    editor = editing(build())
    editor.type_roll("package", str(die))
    editor.step = "package"
    editor.fill_step()
    hero = editor.evaluation.hero
    assert hero.package_id == package
    assert list(hero.trained.values()) == [20] * 13


def test_points_add_to_the_base_chance():  # ELR-22
    hero = build(package="schemer", package_weapon_1="broadsword")
    assert values(hero, "fast_talk", "broadsword", "brawl") == (35, 35, 50)
    assert [(part.amount, part.provenance.borrowed) for part in hero.hero.skill("fast_talk").parts] == [
        (15, False),
        (20, True),
    ]


def test_a_custom_package_needs_permission():  # ELR-21
    with pytest.raises(Refused) as refusal:
        build(package="custom")
    assert refusal.value.rule == "ELR-21"


def custom_package(skills):
    return build(allow_custom_package="yes", package="custom", package_skills=skills)


def test_a_custom_package_is_any_thirteen_skills():  # ELR-21
    hero = custom_package(THIRTEEN)
    assert values(hero, "fast_talk", "dodge", "rapier", "search") == (35, 46, 35, 20)
    assert rules(hero) == []
    assert rules(custom_package(THIRTEEN + ",search")) == rules(custom_package("art")) == ["ELR-21"]


@pytest.mark.parametrize("skill", ["million_spheres", "unknown_kingdoms"])
def test_two_skills_are_closed_to_packages_and_occupations(skill):  # ELR-21, ELR-28, R6
    with pytest.raises(Refused):
        custom_package(skill)
    with pytest.raises(Refused):
        build(occupation="custom", occupation_points=f"{skill}:10")
    with pytest.raises(Refused):
        build(occupation="thief", occupation_skill_1=skill)


def test_slots_of_one_list_name_different_skills():  # R6
    hero = build(**MERCENARY)
    assert "broadsword" not in offered(hero, "package_weapon_2")
    assert not {"brawl", "thrown_rock", "climb"} & set(offered(hero, "occupation_weapon_1"))
    assert {"wrestle", "broadsword", "small_shield"} <= set(offered(hero, "occupation_weapon_1"))
    assert not {"dodge", "dagger"} & set(offered(hero, "occupation_skill_1"))


def test_each_specialty_is_a_skill_of_its_own():  # R6
    hero = build(
        package="expert", craft_specialty="Smithing",
        occupation="sailor", occupation_specialties="craft:Ropework",
        occupation_which_craft="craft_occupation_1", occupation_points="craft_occupation_1:50",
    ).hero  # fmt: skip
    crafts = {skill.label: skill.value for skill in hero.scores.skills.values() if "Craft" in skill.label}
    assert crafts == {"Craft (Smithing)": 25, "Craft (Ropework)": 55}


def test_a_specialty_must_be_named_and_not_twice():  # R6
    assert build(package="expert").asked["craft_specialty"].open
    twice = build(package="expert", package_specialties="craft:smithing", craft_specialty="Smithing")
    assert rules(twice, "warning") == ["ELR-22"]


@pytest.mark.parametrize(("weighted", "peasants", "mercenaries"), [("no", 5, 5), ("yes", 60, 1)])
def test_an_occupation_is_rolled_evenly_or_by_population(weighted, peasants, mercenaries):  # ELR-23, R8
    question = build(weighted_occupations=weighted).asked["occupation"].question
    rolled = Counter(question.typed(str(total)).row for total in range(1, 101))
    assert (len(rolled), rolled["peasant"], rolled["mercenary"]) == (20, peasants, mercenaries)


@pytest.mark.parametrize(("points", "errors"), [(249, ["ELR-24"]), (250, []), (251, ["ELR-24"])])
def test_exactly_250_points_are_spent_with_no_cap(points, errors):  # ELR-24, R7
    hero = build(**MERCENARY, occupation_points=f"broadsword:{points}")
    assert (value(hero, "broadsword"), rules(hero)) == (15 + 20 + points, errors)


def test_the_points_go_on_the_occupations_eight_skills():  # ELR-24
    targets = build(**MERCENARY).asked["occupation_points"].question.by_id
    assert set(targets) == {
        "brawl",
        "dodge",
        "ride",
        "throw",
        "broadsword",
        "dagger",
        "hunting_bow",
        "listen",
    }


def test_spells_need_pow_16():  # ELR-09, ELR-25
    with pytest.raises(Refused) as refusal:
        build(POW=15, occupation="thief", spells="ward")
    assert refusal.value.rule == "ELR-25"


@pytest.mark.parametrize(
    ("spells", "chaos"), [("", 0), ("ward", 1), ("ward,rat_vision,tread_of_cran_liret", 3)]
)
def test_each_spell_adds_a_chaos_point(spells, chaos):  # ELR-25, ELR-26
    assert value(build(POW=16, occupation="thief", spells=spells), "chaos") == chaos


def test_spells_are_set_aside_with_their_occupation_and_return_with_it():
    editor = editing(build(POW=16, occupation="thief", spells="rat_vision"))
    editor.answer("occupation", "sailor")
    assert (value(editor.evaluation, "chaos"), [lost.words for lost in editor.set_aside]) == (
        0,
        ["Rat Vision"],
    )
    editor.answer("occupation", "thief")
    assert value(editor.evaluation, "chaos") == 1


def test_the_occupations_money_joins_the_purse():  # ELR-27
    assert value(build(occupation="mercenary", age_roll=1), "purse") == 230
    assert value(build(age_roll=1), "purse") is None


def test_a_custom_adventurer_spends_freely_and_rolls_savings():  # ELR-28, ELR-30, R9
    hero = build(
        occupation="custom", occupation_name="Rat-catcher", occupation_points="potions:100, sling:150",
        savings_roll="100 37", age_roll=1,
    )  # fmt: skip
    assert values(hero, "potions", "sling", "purse") == (100, 151, 167)
    assert (hero.hero.role, rules(hero)) == ("Rat-catcher", [])


def test_a_custom_adventurer_takes_three_of_the_occupations_spells():  # ELR-29, R9
    hero = build(POW=16, occupation="custom", spells="heal, ward, pox")
    assert (value(hero, "chaos"), len(offered(hero, "spells")), rules(hero)) == (3, 35, [])
    assert rules(build(POW=16, occupation="custom", spells="heal, ward, pox, muddle")) == ["ELR-29"]
    assert offered(build(POW=15, occupation="custom"), "spells") == []


def test_the_gamemaster_may_open_every_spell():  # R9
    hero = build(POW=16, any_spell="yes", occupation="thief", spells="fury, heal, ward, pox")
    assert (len(offered(hero, "spells")), rules(hero)) == (51, ["ELR-25"])


def test_the_lists_have_the_sizes_that_the_rules_give():
    tables = GAME.tables
    assert len(tables[SKILLS]) == 37
    assert [len(row.skills) for row in tables[PACKAGES]] == [13] * 4
    assert [len(row.skills) for row in tables[OCCUPATIONS]] == [8] * 20

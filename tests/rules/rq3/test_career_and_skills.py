import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.composites.career import Career
from hero_forge.generation.autofill import finish
from hero_forge.rules import load_game
from hero_forge.rules.rq3.tables import OCCUPATIONS, SPECIES
from tests.rules.rq3.examples import CAREERS
from tests.rules.rq3.support import adventurer, values
from tests.support import make, rules, value

TABLES = load_game("rq3").tables


def timeline(evaluation):
    items = [item for section in evaluation.page("career").sections for item in section.items]
    career = next(item for item in items if isinstance(item, Career))
    return [(span.label + (" and initiate" if span.flagged else ""), span.years) for span in career.spans]


def test_culture_and_parent_can_be_rolled():  # RQ3-28, RQ3-29, C8
    asked = adventurer().asked
    cultures = [asked["culture"].question.typed(str(face)).row for face in range(1, 9)]
    assert cultures == ["primitive"] + ["nomad"] * 2 + ["barbarian"] * 3 + ["civilized"] * 2
    assert [asked["parent"].question.typed(roll).row for roll in ("4", "93", "00")] == [
        "farmer",
        "priest",
        "warrior",
    ]


def test_the_present_occupation_takes_the_years_that_are_left():  # RQ3-30, RQ3-31
    assert timeline(adventurer(age=24)) == [("Warrior", 9)]
    moved = adventurer(age=24, occupation="hunter", earlier_occupations="warrior:2, farmer:3")
    assert timeline(moved) == [("Warrior", 2), ("Farmer", 3), ("Hunter", 4)]


def test_growing_younger_keeps_the_sum_and_reports_the_excess():  # RQ3-31
    start = adventurer(age=24, earlier_occupations="farmer:6")
    editor = Editor(start.game, start.character)
    editor.answer("chosen_age", 19)
    assert timeline(editor.evaluation) == [("Farmer", 3), ("Warrior", 1)]
    assert rules(editor.evaluation) == ["RQ3-31"]
    assert finish(start.game, editor.character).finished


def test_another_cultures_occupation_is_a_warning():  # RQ3-32
    evaluation = adventurer(foreign_occupations="yes", occupation="civilized_thief")
    assert (rules(evaluation), rules(evaluation, "warning", "career")) == ([], ["RQ3-32"])


@pytest.mark.parametrize(
    ("culture", "parent", "first"),
    [
        ("nomad", "shaman", "Assistant shaman"),
        ("civilized", "adept_sorcerer", "Apprentice sorcerer"),
        ("barbarian", "priest", "Farmer and initiate"),
        ("nomad", "assistant_shaman", "Assistant shaman"),
    ],
)
def test_high_callings_are_not_inherited(culture, parent, first):  # RQ3-33
    assert timeline(adventurer(culture, parent)) == [(first, 5)]


def test_a_high_calling_without_junior_years_is_a_warning():  # RQ3-33
    assert rules(adventurer(occupation="shaman"), "warning", "career") == ["RQ3-33"]
    assert (
        rules(adventurer(occupation="shaman", earlier_occupations="assistant_shaman:2"), "warning", "career")
        == []
    )


def test_an_initiate_learns_on_top_of_the_occupation():  # RQ3-34
    evaluation = adventurer(parent="farmer", initiate="yes", language="Northern")
    assert values(evaluation, "orate", "read_write_northern", "ceremony") == [10, 5, 15]
    assert "initiate" not in adventurer("nomad", "herder").asked
    assert "initiate" not in adventurer(parent="shaman").asked


def test_two_occupations_add_base_and_modifier_once():  # RQ3-35, RQ3-36, C3
    scores, expected = CAREERS[0]
    evaluation = adventurer(
        parent="farmer", age=22, scores=scores, occupation="warrior", earlier_occupations="farmer:4"
    )
    assert {id: value(evaluation, id) for id in expected} == expected
    assert [(part.label, part.amount) for part in evaluation.hero.scores.get("fist_attack").parts] == [
        ("Base chance", 25),
        ("Farmer: 4 years × 2", 8),
        ("Warrior: 3 years × 2", 6),
        ("Attack modifier", 9),
    ]


def test_the_combat_modifiers_can_be_swapped():  # RQ3-26, C1
    scores, expected = CAREERS[1]
    evaluation = adventurer("primitive", "hunter", 21, scores, combat_modifiers="seed")
    assert {id: value(evaluation, id) for id in expected} == expected
    assert "attacks take the Agility modifier and parries Manipulation" in evaluation.sheet.rulings()[0]


def test_modifiers_skip_untrained_skills_and_totals_have_bounds():  # RQ3-27, RQ3-37, RQ3-38, C9
    assert values(adventurer(scores={"INT": 18, "DEX": 13}), "martial_arts", "dodge") == [0, 8]
    assert value(adventurer(age=45, scores={"INT": 18}, weapon="broadsword"), "broadsword_attack") == 108
    assert value(adventurer(scores={"SIZ": 18}), "boat") == 0


def test_attack_and_parry_are_separate_and_start_from_the_cultural_base():  # RQ3-39, RQ3-40, RQ3-41, RQ3-18
    evaluation = adventurer(weapon="broadsword", missile="sling", dagger="sai")
    assert values(evaluation, "broadsword_attack", "broadsword_parry", "sling_attack", "sai_attack") == [
        45,
        25,
        15,
        10,
    ]
    assert values(evaluation, "broadsword_sr", "sling_sr") == [7, 3]


def test_one_or_two_hands_each_with_its_own_multiplier():  # RQ3-42, C4
    assert value(adventurer("civilized", "soldier", weapon="gladius"), "gladius_attack") == 25 + 5 * 4
    assert value(adventurer("civilized", "soldier", weapon="long_spear"), "long_spear_attack") == 20 + 5 * 2


@pytest.mark.parametrize(
    ("parent", "defence", "id", "total"),
    [
        ("warrior", "buckler", "buckler_parry", 45),
        ("warrior", "dodge", "dodge", 25),
        ("herder", "dodge", "dodge", 15),
        ("farmer", "hatchet", "hatchet_parry", 35),
    ],
)
def test_defence_goes_to_one_skill(parent, defence, id, total):  # RQ3-43
    evaluation = adventurer(parent=parent, defence=defence)
    assert value(evaluation, id) == total
    assert id == "dodge" or value(evaluation, "dodge") == 5


def test_languages_and_crafts_take_a_subject():  # RQ3-44
    assert value(adventurer(parent="crafter"), "speak_own") == 40
    evaluation = adventurer(parent="crafter", spoken="Trollish", subject_craft="Smith")
    assert values(evaluation, "speak_own", "speak_other_trollish", "craft_smith") == [30, 10, 35]


def test_a_weapon_too_heavy_is_a_warning_and_leaves_the_skill_alone():  # RQ3-45
    evaluation = adventurer(weapon="battleaxe_1h")
    assert ["−15%" in problem.message for problem in evaluation.problems if problem.rule == "RQ3-45"] == [
        True
    ]
    assert value(evaluation, "battleaxe_1h_attack") == 45


@pytest.mark.parametrize(
    "row", [row for row in TABLES[OCCUPATIONS] if row.kind != "overlay"], ids=lambda row: row.id
)
def test_every_occupation_can_be_finished(row):
    evaluation = make(
        "rq3", {"fan_occupations": "yes", "culture": row.culture, "occupation": row.trade}, fill=True
    )
    assert evaluation.finished
    assert sum(years for _, years in timeline(evaluation)) == value(evaluation, "age") - 15


@pytest.mark.parametrize("species", [row.id for row in TABLES[SPECIES]])
def test_every_species_can_be_finished(species):
    assert make("rq3", {"species": species}, fill=True).finished


def test_autofill_leans_towards_work_that_suits_the_characteristics():
    def soldiers(build):
        scores = dict.fromkeys(("STR", "CON", "SIZ"), build)
        heroes = (
            make("rq3", {"culture": "civilized"}, scores=scores, fill=True, seed=seed) for seed in range(60)
        )
        return sum(each.hero.facts["occupation"] == "Soldier" for each in heroes)

    assert soldiers(17) > 2 * soldiers(8)


def test_the_occupations_on_offer_follow_the_parent_and_the_age():  # RQ3-33
    for parent, age in ("farmer", 20), ("hunter", 20), ("hunter", 15), ("farmer", 20):
        options = adventurer(parent=parent, age=age).asked["occupation"].question.options
        assert [each.id for each in options if each.detail == "From your parent"] == [parent]
        assert next(bool(each.barred) for each in options if each.id == "warrior") == (age == 15)

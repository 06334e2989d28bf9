"""Steps 1 to 34: making one candidate."""

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.rules import load_game
from hero_forge.rules.harn.candidates.scoring import base_weight
from tests.support import make, rules, value

KEY = ("str", "end", "dex", "agl", "int", "aur", "wil")
FLAT = ("com", "spd", "eye", "hrg", "smt", "tch", "voi")
TENS = {f"{id}_roll": "3 3 4" for id in KEY} | {f"{id}_roll": 10 for id in FLAT}
# A man of 68 inches and 153 lb, whom nothing modifies.
PLAIN = {"sex": "male", "culture": "feudal", "height_roll": 18, "frame_roll": 10, **TENS}


def plain(scores=None, **answers):
    """An answer of None is left out."""
    return make("harn", {id: v for id, v in (PLAIN | answers).items() if v is not None}, scores=scores)


def first(evaluation):
    return evaluation.hero.candidates[0]


def ill(roll, **answers):
    return plain(medical="yes", medical_roll=roll, **answers)


@pytest.mark.parametrize(("generation", "most"), [(1, 3), (2, 2), (3, 1), (4, 1)])
def test_the_generation_limits_the_candidates(generation, most):  # HM-01b
    assert len(make("harn", {"generation": generation, "candidates": most}).hero.candidates) == most
    with pytest.raises(Refused):
        make("harn", {"generation": generation, "candidates": most + 1})


def test_off_worlders_use_the_human_tables_with_modifiers():  # HM-02a, HM-02b, HM-02c, HM-02d, HM-06c
    made = plain(origin="sherem", off_world_species="Muadra", aur_modifier=3, height_modifier=-10)
    assert first(made).species_name == "Muadra"
    assert (value(made, "AUR"), value(made, "height")) == (13, 58)
    items = [item for section in made.page("start").sections for item in section.items]
    assert "HM-02c" in [getattr(item, "rule", "") for item in items]
    abroad = plain(origin="kethira").asked
    assert "a.frame_modifier" in abroad and "a.aur_modifier" not in abroad


@pytest.mark.parametrize(
    ("rolls", "species"),
    [
        ((89,), "human"),
        ((90, 90), "sindarin"),
        ((91, 100), "khuzdul"),
        ((90, 91), "human"),
        ((92, 93), "gargu_arak"),
        ((92, 94), "human"),
        ((100, 90), "human"),
        ((100, 100), "other"),
    ],
)
def test_a_non_human_roll_must_be_confirmed(rolls, species):  # HM-03a, HM-03b, HM-03c
    made = make(
        "harn", {"species": "roll", **dict(zip(("species_roll", "species_check"), rolls, strict=False))}
    )
    assert first(made).species.value.id == species
    assert rules(made, "warning", "birth") == []


def test_choosing_a_non_human_is_flagged():  # HM-03a
    assert rules(make("harn", {"species": "khuzdul"}), "warning", "birth") == ["HM-03a"]


@pytest.mark.parametrize(
    ("species", "roll", "sex"), [("human", 48, "male"), ("human", 49, "female"), ("khuzdul", 75, "male")]
)
def test_sex_can_be_rolled(species, roll, sex):  # HM-04
    assert make("harn", {"species": species}).asked["a.sex"].question.typed(str(roll)).row == sex


@pytest.mark.parametrize(
    ("day", "month", "sunsign"),
    [
        (2, 5, "Ahnu"),
        (3, 5, "Ahnu-Angberelius"),
        (4, 5, "Ahnu-Angberelius"),
        (5, 5, "Angberelius-Ahnu"),
        (6, 5, "Angberelius-Ahnu"),
        (7, 5, "Angberelius"),
        (28, 5, "Angberelius"),
        (2, 9, "Tarael-Tai"),
        (5, 1, "Ulandus-Lado"),
        (1, 1, "Lado"),
        (2, 1, "Lado-Ulandus"),
        (30, 12, "Lado"),
    ],
)
def test_the_birthday_gives_the_sunsign(day, month, sunsign):  # HM-05a, HM-06a, HM-06b
    assert make("harn", {"birth_day": day, "birth_month": month}).hero.facts["sunsign"] == sunsign


@pytest.mark.parametrize(
    ("species", "roll", "age"), [("human", 21, 21), ("khuzdul", 81, 81), ("sindarin", 3, 300)]
)
def test_age_goes_by_species(species, roll, age):  # HM-05b, HM-49e
    made = make("harn", {"species": species, "age_roll": roll, "birth_day": 3, "birth_month": 5})
    assert (value(made, "age"), made.hero.born) == (age, f"3 Larane {720 - age}")


def test_cultures_suit_the_species():  # HM-07a
    assert first(make("harn", {"species": "khuzdul"})).culture.value.id == "khuzan"
    with pytest.raises(Refused):
        make("harn", {"culture": "khuzan"})


def tribal(*rolls, **answers):
    return plain(culture="tribal", **{f"parent_roll_{n}": roll for n, roll in enumerate(rolls, 1)}, **answers)


def test_the_best_parent_is_offered_but_any_may_be_kept():  # HM-08
    assert first(tribal(1, 1000, 500)).parent.value.occupation == "chieftain"
    assert first(tribal(1, 1000, 500, parent="first")).parent.value[::2] == ("farmhand", 1, "")


@pytest.mark.parametrize(("roll", "rank"), [(4, 2), (5, 3), (7, 3), (8, 4), (10, 5)])
def test_a_soldier_parent_rolls_for_rank(roll, rank):  # HM-46h
    rows = plain().asked["a.parent_roll_1"].question.rows
    soldier = next(row.low for row in rows if row.occupation == "man_at_arms")
    made = plain(parent_roll_1=soldier, parent_roll_2=1, parent_roll_3=1, soldier_roll_1=roll)
    assert first(made).parent.value.rank == rank


@pytest.mark.parametrize(("species", "rank"), [("human", 3), ("khuzdul", 2)])
def test_elder_peoples_have_smaller_families(species, rank):  # HM-09
    assert first(make("harn", {"species": species, "sibling_roll": 60})).sibling_rank.value == rank


@pytest.mark.parametrize(
    ("parent", "sibling", "roll", "result"),
    [(500, 30, 40, "unpopular"), (500, 1, 36, "average"), (1, 30, 76, "favourite"), (1, 1, 1, "outcast")],
)
def test_estrangement(parent, sibling, roll, result):  # HM-10
    made = tribal(parent, parent, parent, sibling_roll=sibling, estrangement_roll=roll)
    assert first(made).estrangement.id == result


def test_only_an_extended_family_has_a_clanhead():  # HM-11
    assert "a.clanhead_roll" not in tribal(1, 1, 1).asked
    made = tribal(500, 500, 500, clanhead_roll=50, clanhead_father_roll=80)
    assert first(made).clanhead.value == "Father’s cousin"


def test_the_medical_roll_is_optional():  # HM-12a
    assert first(plain()).medical_text == "None"
    assert first(ill(90)).medical_text == "Albinism"
    assert first(ill(500, species="sindarin", culture=None)).medical_text == "Sterile"


def test_the_gamemaster_may_moderate_or_disallow_a_trait():  # HM-12b
    assert value(ill(340), "AGL") == 5
    assert value(ill(340, medical_ruling="moderated"), "AGL") == 10
    assert first(ill(340, medical_ruling="disallowed", medical_roll_2=90)).medical_text == "Albinism"


def test_height():  # HM-13
    assert value(plain(), "height") == 68
    assert value(plain(sex="female", height_adjustments="ivinian, noble"), "height") == 69
    dwarf = ill(245, dwarfism_roll=7)
    assert (value(dwarf, "height"), first(dwarf).frame.id) == (48, "heavy")
    assert value(ill(305, gigantism_roll=7), "height") == 87


@pytest.mark.parametrize(
    ("species", "sex", "roll", "frame"),
    [
        ("human", "female", 12, "medium"),
        ("human", "female", 11, "light"),
        ("sindarin", "female", 12, "medium"),
        ("khuzdul", "male", 12, "massive"),
        ("gargu_arak", "male", 12, "heavy"),
    ],
)
def test_frame(species, sex, roll, frame):  # HM-14
    assert first(make("harn", {"species": species, "sex": sex, "frame_roll": roll})).frame.id == frame


@pytest.mark.parametrize(
    ("height", "frame_roll", "weight"),
    [(72, 10, 170), (72, 16, 204), (58, 3, 94), (67, 10, 149), (86, 10, 242)],
)
def test_weight_follows_height_and_frame(height, frame_roll, weight):  # HM-15a, HM-15b
    assert value(plain({"height": height}, frame_roll=frame_roll), "weight") == weight


def test_the_very_short_lose_two_pounds_an_inch():
    assert base_weight(load_game("harn").tables, 36).amount == 67


def test_obesity_costs_agility_and_gives_no_strength():  # HM-15c, HM-20d, HM-23c
    made = ill(450, obesity_roll=5)
    assert [value(made, id) for id in ("weight", "STR", "AGL")] == [230, 10, 5]


@pytest.mark.parametrize(
    ("answers", "looks"),
    [
        ({}, ("Medium", "Black", "Grey")),
        ({"culture": "viking"}, ("Fair", "Blond", "Blue")),
        ({"culture": "viking", "ivinian": "no"}, ("Medium", "Black", "Grey")),
        ({"origin": "kethira", "people": "southern"}, ("Dark", "Brown", "Brown")),
        ({"origin": "kethira", "people": "eastern"}, ("Medium", "Brown", "Brown")),
        ({"species": "sindarin", "culture": None}, ("Fair", "Red", "Grey")),
    ],
)
def test_colouring(answers, looks):  # HM-16, HM-17, HM-18
    made = first(plain(complexion_roll=10, hair_roll=50, eyes_roll=50, **answers))
    assert (made.complexion.value, made.hair.value, made.eyes.value) == looks


@pytest.mark.parametrize(
    ("species", "actual", "seen"),
    [("khuzdul", 6, 5), ("khuzdul", 11, 8), ("khuzdul", 1, 1), ("sindarin", 7, 13), ("sindarin", 18, 21)],
)
def test_humans_see_elder_peoples_differently(species, actual, seen):  # HM-19b, HM-19c
    assert value(make("harn", {"species": species}, scores={"COM": actual}), "comeliness_to_humans") == seen


ORDER = ("COM", "STR", "END", "DEX", "AGL", "SPD", "EYE", "HRG", "SMT", "TCH", "VOI", "INT", "AUR", "WIL")


# HM-19a, HM-20c, HM-21, HM-22a, HM-23a, HM-24a, HM-25a, HM-26, HM-27a, HM-28a, HM-29, HM-30a, HM-31a, HM-32
@pytest.mark.parametrize(
    ("species", "frame_roll", "modifiers"),
    [
        ("human", 12, (0, 0, 0, 0, 0, -2, 0, 0, 1, 0, 0, 0, 2, 0)),
        ("sindarin", 12, (0, 1, 0, 2, 2, 0, 4, 3, 3, 2, 3, 0, 4, 2)),
        ("khuzdul", 6, (0, 4, 2, 1, 0, -2, 0, 2, 0, 1, 0, 0, -2, 3)),
        ("gargu_arak", 10, (0, 3, -1, 0, 0, 2, 2, 2, 5, 0, 0, 0, -4, -1)),
        ("gargu_kyani", 6, (0, 3, 0, 0, 0, 0, 2, 2, 2, 0, 0, 0, -4, 0)),
        ("gargu_hyeka", 6, (0, 3, 0, 0, 0, 0, 2, 2, 2, 0, 0, 0, -4, 0)),
        ("gargu_viasal", 6, (0, 4, 1, 0, 0, 0, 2, 2, 2, 0, 0, 0, -4, 0)),
        ("gargu_khanu", 6, (0, 5, 2, 0, 0, 0, 2, 2, 2, 0, 0, 0, -4, 2)),
    ],
)
def test_species_modifiers(species, frame_roll, modifiers):
    culture = "feudal" if species == "human" else None
    made = plain(
        {"weight": 150},
        species=species,
        sex="female",
        culture=culture,
        frame_roll=frame_roll,
        height_roll=None,
    )
    assert tuple(value(made, id) - 10 for id in ORDER) == modifiers


def test_one_die_of_a_key_attribute_may_be_replaced_for_better_or_worse():  # HM-20a
    assert value(plain(end_die="third", end_die_roll=1), "END") == 7
    assert {id[2:5] for id in plain().asked if id.endswith("_die")} == set(KEY)


@pytest.mark.parametrize(("weight", "strength"), [(170, 19), (200, 21)])
def test_weight_can_take_strength_past_eighteen(weight, strength):  # HM-20b, HM-20d
    assert value(plain({"weight": weight}, str_roll="6 6 6"), "STR") == strength


@pytest.mark.parametrize(
    ("roll", "answers", "id", "score"),
    [
        (580, {"poxmarks_roll": 3}, "COM", 7),  # HM-19e
        (725, {"genetic_throwback_roll": 2}, "STR", 12),  # HM-20e
        (360, {}, "DEX", 11),  # HM-22b
        (660, {"medical_roll_2": 360, "medical_roll_3": 150}, "DEX", 12),
        (660, {"medical_roll_2": 705, "medical_roll_3": 150}, "DEX", 14),
        (660, {"medical_roll_2": 150, "medical_roll_3": 150}, "DEX", 12),
        (715, {}, "AGL", 12),  # HM-23c
        (660, {"medical_roll_2": 340, "medical_roll_3": 715, "agl_roll": "3 4 4"}, "AGL", 7),
        (260, {"falling_sickness_roll": 3}, "INT", 13),  # HM-30b
        (400, {"leprosy_roll": 12}, "COM", 1),  # HM-23d
    ],
)
def test_medical_traits_change_attributes(roll, answers, id, score):
    assert value(ill(roll, **answers), id) == score


@pytest.mark.parametrize(("frame_roll", "agility"), [(5, 12), (8, 11), (13, 9), (16, 8)])
def test_frame_changes_agility(frame_roll, agility):  # HM-23b
    assert value(plain(frame_roll=frame_roll), "AGL") == agility


@pytest.mark.parametrize(("roll", "speed"), [(3, 6), (14, 14), (18, 14)])
def test_speed_stays_near_agility(roll, speed):  # HM-24b
    assert value(plain(spd_roll=roll), "SPD") == speed


def test_tribal_humans_have_keener_noses():  # HM-27b
    assert value(plain(culture="tribal", sex="female"), "SMT") == 13


def test_psyche():  # HM-33
    assert first(plain(psyche_roll=701)).psyche.value == ()
    made = plain(psyche_roll=1, psyche_ruling="disallowed", psyche_roll_2=145, cynophobia_severity=61)
    assert first(made).psyche_text == "Cynophobia (fear of dogs; moderate, Will × 3)"

"""The campaign, characteristics, attributes and modifiers."""

from fractions import Fraction

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.sheet.blocks import Diagram, Listing, Prose, Track
from hero_forge.rules.rqaig.hero import success_levels
from hero_forge.rules.rqaig.steps.attributes import limits
from tests.rules.rqaig.aig import SCORES, build
from tests.support import make, rules, value


def block(evaluation, kind, title):
    return next(b for b in evaluation.sheet.blocks() if isinstance(b, kind) and b.title.startswith(title))


@pytest.mark.parametrize(
    ("level", "percent", "magic", "renown"),
    [
        ("novice", 30, 1, 0),
        ("trained", 45, 2, 1),
        ("skilled", 60, 3, 2),
        ("expert", 75, 4, 3),
        ("master", 90, 5, 4),
    ],
)
def test_the_level_sets_skills_and_standing(level, percent, magic, renown):  # AIG-01, AIG-02, AIG-42
    hero = build(level=level)
    assert [value(hero, id) for id in ("maneuver", "magic", "wealth", "renown")] == [
        percent,
        magic,
        magic,
        renown,
    ]


@pytest.mark.parametrize("narrowed", [{"allowed_cultures": "prax"}, {"allowed_magic": "spirit"}])
def test_the_gamemaster_can_narrow_the_game(narrowed):  # AIG-03, AIG-04
    with pytest.raises(Refused, match="left it out"):
        build(**narrowed)


@pytest.mark.parametrize(
    ("method", "species", "dice"),
    [
        ("average", "human", "3D6 3D6 2D6+6 2D6+6 3D6 3D6 3D6"),  # AIG-06, AIG-07
        ("average", "duck", "2D6+1 2D6+6 1D6+2 2D6+6 3D6 2D6+6 3D6"),  # AIG-08
        ("random", "human", "4D6 4D6 3D6+6 3D6+6 4D6 4D6 4D6"),  # AIG-09
        ("random", "duck", "3D6+1 3D6+6 2D6+2 3D6+6 4D6 3D6+6 4D6"),  # AIG-10
    ],
)
def test_each_method_has_its_dice(method, species, dice):
    asked = make("rqaig", {"method": method, "species": species}).asked
    assert [asked[f"{id.lower()}_roll"].question.dice for id in SCORES] == dice.split()


def test_the_lowest_die_is_dropped_unless_another_is_picked():  # AIG-09
    hero = make("rqaig", {"str_roll": "6 1 5 4", "siz_roll": "6 2 3", "siz_drop": "3"})
    assert (value(hero, "STR"), value(hero, "SIZ")) == (15, 11)


def bought(points, species="human"):
    return make("rqaig", {"method": "deliberate", "species": species, "points_bought": points})


def test_eighty_points_buy_a_human():  # AIG-11, AIG-12
    scores = "STR:10, CON:10, SIZ:15, INT:14, POW:11, DEX:11, APP:"
    assert bought(scores + "12").page("characteristics").problems == []
    assert rules(bought(scores + "13")) == ["AIG-11"]


@pytest.mark.parametrize("points", ["STR:5", "INT:7", "DEX:19"])
def test_bought_scores_have_limits(points):  # AIG-13
    assert rules(bought(points)) == ["AIG-13"]


def test_large_species_have_more_points():  # AIG-14, AIG-16
    spend = bought("STR:24", "centaur").asked["points_bought"].question
    assert (spend.pools[0].budget, spend.by_id["SIZ"].cap.value) == (Fraction(201, 2), 36)
    combined = make("rqaig", {"method": "combined", "species": "centaur"}, fill=True)
    assert combined.asked["points_added"].question.pools[0].budget == 10


def test_the_combined_method_adds_eight_points():  # AIG-15
    rolls = {"method": "combined"} | {f"{id.lower()}_roll": 12 for id in SCORES}
    hero = make("rqaig", rolls | {"points_added": "INT:3, APP:6"})
    assert (value(hero, "INT"), hero.page("characteristics").problems) == (15, [])
    assert rules(make("rqaig", rolls | {"points_added": "APP:7"})) == ["AIG-15"]


def test_a_change_of_pow_keeps_the_original_and_moves_the_rest():  # AIG-17, AIG-28, AIG-29, AIG-37
    hero = build(level="skilled", divine_magic="raise_pow")
    assert [value(hero, id) for id in ("pow_original", "POW", "magic_points", "magic_modifier")] == [
        10,
        11,
        11,
        1,
    ]
    assert block(hero, Track, "Magic points").note == "all 11 return in a day"


def test_appeal_mass_and_lift_are_noted():  # AIG-18, AIG-19
    hero = build(scores={"SIZ": 12, "STR": 14}, appeal="looks")
    assert hero.hero.details["appeal"] == "Looks"
    assert "71–76 kg, and lift 84–91 kg" in hero.page("attributes").sections[-1].items[-1].text


@pytest.mark.parametrize(
    ("id", "original", "most"),
    [("STR", 18, 21), ("STR", 14, 21), ("STR", 13, 20), ("SIZ", 18, 26), ("SIZ", 12, 18)],
)
def test_a_score_can_rise_by_half_to_the_species_maximum(id, original, most):  # AIG-20, AIG-21
    assert (
        value(build(**{f"{id.lower()}_roll": original}, scores={id: original}), f"{id.lower()}_maximum")
        == most
    )


def test_only_some_scores_can_be_trained():  # AIG-22
    lines = limits(build().hero).lines
    assert [line.cells[0] for line in lines if "Training" in line.cells[4]] == ["STR", "CON", "DEX", "APP"]
    printed = block(build(), Listing, "Characteristics").lines
    assert [line.cells[0] for line in printed if line.cells[2] == "any"] == ["INT", "POW"]


@pytest.mark.parametrize(
    ("strength", "bonuses"),
    [(15, [0, 0, 0]), (16, [1, 1, 0]), (26, [3, 2, 1]), (10, [-1, 0, 0]), (5, [-2, -1, 0])],
)
def test_damage_bonus_and_its_shares(strength, bonuses):  # AIG-05, AIG-23, AIG-24
    hero = build(scores={"STR": strength})
    assert [value(hero, id) for id in ("damage_bonus", "thrown_bonus", "prone_thrown_bonus")] == bonuses


def test_weapons_take_all_half_or_none_of_the_bonus():  # AIG-24
    hero = build(scores={"STR": 26}, possessions="javelin, self_bow")
    assert [value(hero, f"{id}_damage") for id in ("broadsword", "javelin", "self_bow")] == [
        "1D8+4",
        "1D10+2",
        "1D6+1",
    ]


def test_hit_points_and_locations():  # AIG-25, AIG-26, AIG-27
    hero = build(scores={"CON": 15})
    assert (value(hero, "hit_points"), value(hero, "death_at")) == (13, 26)
    points = {each.part: each.hit_points.value for each in block(hero, Diagram, "Hit").locations}
    assert points == {
        "head": 4,
        "chest": 5,
        "abdomen": 4,
        "right_arm": 3,
        "left_arm": 3,
        "right_leg": 4,
        "left_leg": 4,
    }


@pytest.mark.parametrize(("species", "move"), [("human", 4), ("centaur", 7)])
def test_quadrupeds_move_farther(species, move):  # AIG-30
    assert value(make("rqaig", {"species": species}, scores=SCORES), "move") == move


@pytest.mark.parametrize(("dex", "siz", "ranks"), [(10, 11, (3, 5)), (25, 30, (1, 1))])
def test_strike_ranks(dex, siz, ranks):  # AIG-31, AIG-32, AIG-33
    hero = build(scores={"DEX": dex, "SIZ": siz})
    assert (value(hero, "dex_sr"), value(hero, "melee_sr")) == ranks


def test_modifiers_reach_their_own_skills_but_not_those_at_nought():  # AIG-34, AIG-35, AIG-37, AIG-38
    hero = build(scores={"STR": 13, "INT": 14})
    assert [score.value for score in hero.hero.modifiers.values()] == [3, 4, 4, 4, 4, 6, 4]
    assert [value(hero, id) for id in ("attack_broadsword", "parry_medium_shield", "hide", "devise")] == [
        51,
        48,
        13,
        0,
    ]
    assert value(build(scores={"SIZ": 18}), "boat") == 0


def test_the_sheet_has_ticks_and_reminders():  # AIG-36, AIG-39, AIG-99
    hero = build()
    names = [score.label for score in hero.hero.modifiers.values()]
    assert [name for name in names if not block(hero, Listing, name).lines[0].tick] == [
        "Knowledge",
        "Magic",
    ]
    reminders = " ".join(block(hero, Prose, "More rules").paragraphs)
    assert "D100 + the modifier" in reminders and "POW × 5 (50%)" in reminders


def test_success_levels():
    assert success_levels(60) == (3, 12, 99)

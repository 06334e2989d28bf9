"""Arlan has 13 hit points (leg, abdomen and head 4) and armour 3; the troll 15 (leg 5) and armour 4."""

from functools import cache
from random import Random

import pytest

from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.saved.events import Effect
from tests.fighting import Ring
from tests.rules.runequest.fighters import average, names, person, said

SPEAR, SHIELD = "1H Spear", "Medium Shield"


@cache
def both():
    arlans = {"cuirbouilli": {}, "1h_spear": {"attack": 70}, "medium_shield": {"parry": 60}}
    trolls = {"bezainted": {}, "maul": {"attack": 40}, "javelin": {"attack": 45}}
    return (
        [person("rqaig", "Arlan", arlans, STR=15, SIZ=13, CON=12)],
        [person("rqaig", "Troll", trolls, STR=17, SIZ=19, CON=11, dodge=35, first_aid=50)],
    )


@pytest.fixture
def ring():
    return Ring(*both())


def test_a_shield_stops_its_points(ring):  # example 1
    ring.do("Troll", "Maul", "Arlan", SHIELD, [31, 44, 13, 12])
    assert (ring["Arlan"].left("chest"), ring["Arlan"].hit_points) == (4, 12)
    assert ring.defences("Troll", "Maul", "Arlan")[SHIELD].figures.startswith("11 HP")


def test_an_impale_adds_the_bonus_once(ring):  # example 2
    ring.do("Arlan", SPEAR, "Troll", "Dodge", [12, 20, 6, 4, 6, 1])
    assert (ring["Troll"].state.damage(), names(ring["Troll"])) == (9, ["left leg useless", "prone"])


def test_three_times_the_heads_points_kill(ring):  # example 3
    ring.do("Troll", "condition", condition="prone")
    deed = ring.deed("Troll", "Maul")
    assert (deed.chance.value, deed.figures) == (20, "2D8+2")
    ring.do("Troll", "Maul", "Arlan", SHIELD, [1, 91, 19])
    assert (ring["Arlan"].state.damage(), ring["Arlan"].dead) == (18, True)


def test_a_grave_wound_bleeds_at_half_the_chance(ring):  # example 4
    ring.do("Troll", "Javelin", "Arlan", SHIELD, [30, 75, 9, 8])
    assert names(ring["Arlan"]) == ["Unconscious", "abdomen disabled", "bleeding", "prone"]
    assert said(ring.end(dice=[55]))[0][1].startswith("Against 30%")
    assert ring["Arlan"].hit_points == 13 - 9
    ring.end(dice=[30])
    assert not ring["Arlan"].has("bleeding")


def test_one_who_comes_round_is_still_on_the_ground(ring):  # AIG-F12, RQ3-F13
    ring.do("Arlan", "hit", damage=8, location="abdomen", ignore_armour=True)
    ring.do("Arlan", "heal", points=3)
    assert not ring["Arlan"].down
    assert ring.deed("Arlan", ring["Arlan"].arms[0].id).chance.value == 70 // 2


def test_thrown_from_the_ground_the_bonus_is_quartered(ring):  # AIG-F08
    ring.do("Troll", "condition", condition="prone")
    assert ring.deed("Troll", "Javelin").figures.startswith("1D10+1,")


@pytest.mark.parametrize(
    ("blows", "conditions"),
    [
        ([4, 4], ["left leg useless", "prone"]),
        ([8], ["in shock", "left leg useless", "bleeding", "prone"]),
        ([12], ["in shock", "left leg maimed", "bleeding", "prone"]),
    ],
)
def test_only_one_great_blow_to_a_limb_ends_the_fight(ring, blows, conditions):  # AIG-F12, AIG-F13
    for damage in blows:
        ring.do("Arlan", "hit", damage=damage, location="left_leg", ignore_armour=True)
    assert (names(ring["Arlan"]), ring["Arlan"].state.damage()) == (conditions, 8)


@pytest.mark.parametrize(
    ("unticked", "conditions"),
    [
        ("in_shock", {"left leg useless", "prone", "bleeding"}),
        ("bleeding", {"in shock", "left leg useless", "prone"}),
        ("left_leg_useless", {"in shock", "bleeding"}),
    ],
)
def test_each_consequence_of_a_great_blow_does_only_what_its_line_says(ring, unticked, conditions):
    worked = ring.do("Arlan", "hit", damage=8, location="left_leg", ignore_armour=True, untick=[unticked])
    assert set(names(ring["Arlan"])) == conditions
    assert [each.key for each in worked.consequences if "bleed" in str(each.words).lower()] == ["bleeding"]


@pytest.mark.parametrize("damage", [8, 12])
def test_a_scratch_does_not_bring_back_a_great_blow_that_has_mended(ring, damage):  # AIG-F13
    ring.do("Arlan", "hit", damage=damage, location="left_leg", ignore_armour=True)
    ring.do("Arlan", "heal", points=4)
    assert ring["Arlan"].has("in_shock")
    ring.do("Arlan", "heal", points=1)
    ring.do("Arlan", "hit", damage=1, location="left_leg", ignore_armour=True)
    assert names(ring["Arlan"]) == ["left leg useless", "prone"]


def test_an_attack_after_rank_10_is_still_made(ring):  # AIG-F02
    for move in "drawing", "double_move":
        ring.do("Arlan", "condition", condition=move)
    assert (ring["Arlan"].turn().words, ring.deed("Arlan", SPEAR).barred) == ("SR 13", "")


def test_the_log_tells_of_a_limbs_limit(ring):
    worked = ring.do("Arlan", "hit", damage=14, location="left_leg")
    assert "14 damage − 3 armour: 8 wound. A limb takes at most 2 × 4" in worked.workings


def test_any_two_actions(ring):  # AIG-F04
    for _ in range(2):
        ring.do("Troll", "Maul", "Arlan", SHIELD, [70, 70])
    assert ring.deed("Arlan", SPEAR).barred
    assert ring.defences("Troll", "Maul", "Arlan")[SHIELD].barred
    ring.end()
    assert [each.why for each in ring.do("Arlan", SPEAR, "Troll", dice=[80], twice=True).replies] == [
        "Second attack"
    ]
    ring.do("Arlan", SPEAR, "Troll", dice=[80])
    assert ring.defences("Troll", "Maul", "Arlan")[SHIELD].barred
    assert not ring["Arlan"].state.counts  # AIG-F10: no fatigue


def test_a_double_move_is_late_and_leaves_one_action(ring):  # AIG-F02
    ring.do("Arlan", "condition", condition="double_move")
    assert ring["Arlan"].turn().words == "SR 10"
    ring.do("Arlan", SPEAR, "Troll", dice=[80])
    assert ring.defences("Troll", "Maul", "Arlan")[SHIELD].barred


def test_first_aid_works_below_zero(ring):  # AIG-F15
    ring.do("Arlan", "hit", damage=12, location="poison")
    ring.do("Arlan", "hit", damage=6, location="chest")
    ring.do("Troll", "first_aid", "Arlan", dice=[40, 3])
    assert ring["Arlan"].hit_points == 1


def test_a_grapple_is_halved_from_the_ground(ring):
    ring.do("Troll", "condition", condition="prone")
    play = ring.play("Troll")
    grapple = play.hero.scores.skills["grapple"]
    assert play.chance(grapple) == (grapple.value + 1) // 2


def test_one_whom_a_ghost_drains_is_unconscious_until_hours_pass():
    ring = Ring([average("rqaig", "ghost")], [person("rqaig", "Victim", {}, POW=4)])
    ring.do("Ghost", "spirit_attack", "Victim", dice=[1, 3])
    assert not ring["Victim"].down
    ring.do("Ghost", "spirit_attack", "Victim", dice=[1, 3])
    assert (names(ring["Victim"]), ring["Victim"].down) == (["Unconscious"], True)
    rested = ring["Victim"].copy()
    rested.pass_hours(Exchange(Random(1)), 8)
    assert not rested.down


def test_a_critical_with_no_dice_still_explains_its_damage(ring):
    worked = ring.do("Troll", "Maul", "Arlan", dice=[1, 19])
    assert any(line.startswith("Damage") and "the full 16" in line for line in worked.workings)


def test_one_whom_a_ghost_drained_wakes_with_a_magic_point_and_may_then_spend_it():
    ring = Ring([average("rqaig", "ghost")], [person("rqaig", "Victim", {}, POW=3)])
    ring.do("Ghost", "spirit_attack", "Victim", dice=[1, 3])
    victim = ring["Victim"].copy()
    assert victim.down
    victim.take(Effect("count", "magic_points", 1))
    assert not victim.down
    victim.hurt(Exchange(Random(1)), Effect("count", "magic_points", -1))
    assert not victim.down


@pytest.mark.parametrize(("roll", "head"), [(1, "Success"), (100, "Failure")])
def test_a_roll_for_bleeding_has_no_critical_and_no_fumble(ring, roll, head):  # AIG-F14
    ring.do("Troll", "Javelin", "Arlan", SHIELD, [30, 75, 9, 8])
    assert ring.end(dice=[roll]).throws[0].words.head == head


def test_a_weapons_adds_and_the_bonus_are_shown_as_one_number(ring):
    assert ring.deed("Arlan", SPEAR).figures == "1D6+2, impales"

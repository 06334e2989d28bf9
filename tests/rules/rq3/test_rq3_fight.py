"""Arlan has 13 hit points (leg 5, arm 4) and armour 4; the raider 12 (abdomen 4, arm 3) and armour 2."""

from functools import cache

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from tests.belongings import Belongings
from tests.fighting import Ring
from tests.rules.rq3.support import from_paper
from tests.rules.runequest.fighters import average, names, person, said

SPEAR, SWORD, SHIELD = "Short spear (1H)", "Broadsword", "Heater shield"


@cache
def arlan(dodge=60):
    things = {"bezainted": {}, "broadsword": {"attack": 65, "parry": 35}, "heater_shield": {"parry": 55}}
    return person("rq3", "Arlan", things, STR=13, CON=13, SIZ=13, DEX=12, dodge=dodge, first_aid=50, ride=60)


@cache
def raider(name="Raider"):
    things = {"stiff_leather": {}, "short_spear_1h": {"attack": 50, "parry": 45}}
    return person("rq3", name, things, STR=13, CON=12, SIZ=12, dodge=40)


@cache
def archer():
    things = {id: {"attack": 60} for id in ("self_bow", "light_crossbow", "javelin")}
    return person("rq3", "Archer", things | {"arrow": {"quantity": 5}, "bolt": {"quantity": 5}}, STR=12)


@pytest.fixture
def ring():
    return Ring([arlan()], [raider()])


def points(fighter, location):
    return fighter.left(location), fighter.hit_points


def weapon(fighter, name):
    return next(arm for arm in fighter.arms if arm.name == name)


def test_a_parry_stops_its_points_and_wears(ring):  # example 1
    worked = ring.do("Arlan", SWORD, "Raider", SPEAR, [40, 30, 8, 4, 14])
    assert points(ring["Raider"], "right_arm") == (2, 11)
    assert ring["Raider"].points_left(weapon(ring["Raider"], SPEAR)) == 9
    assert worked.conclusion[:2] == ("Arlan hits Raider", "1 to the right arm")
    assert ring["Arlan"].state.ticks == {"broadsword_attack"}
    assert [each.current for each in ring.play("Raider").gauges() if each.id.startswith("wear")] == [9]


def test_an_impale_beats_a_plain_dodge(ring):  # example 2
    ring.do("Raider", SPEAR, "Arlan", "Dodge", [8, 25, 5, 3, 2, 3, 25])
    assert points(ring["Arlan"], "right_leg") == (-3, 5)
    assert names(ring["Arlan"]) == ["right leg useless", "prone"]
    assert "Stand up" not in [each.label for each in ring.play("Arlan").deeds()]
    assert not names(ring["Raider"])


def test_a_critical_impale_maims_the_shield_arm(ring):  # example 3
    worked = ring.do("Raider", SPEAR, "Arlan", SHIELD, [2, 37, 3, 17, 44, 61])
    assert points(ring["Arlan"], "left_arm") == (-4, 5)
    assert ring["Arlan"].points_left(weapon(ring["Arlan"], SHIELD)) == 11
    assert names(ring["Arlan"]) == ["left arm maimed", "bleeding"]
    assert ring["Arlan"].why_unready(weapon(ring["Arlan"], SHIELD))
    assert {
        ("Critical", "Against 50%: critical to 03, special to 10"),
        ("18 + 3 = 21", "A critical impale is 2 × 9, plus the D4"),
        ("Left arm", "16–18 in melee"),
        ("Knockback 1 m", "(21 − SIZ 13) ÷ 5; 60% to stand: yes"),
        (f"{SPEAR} stuck", "25% to pull it free: no"),
    } <= set(said(worked))
    for roll, stuck in (51, True), (50, False):  # RQ3-F08
        ring.do("Raider", f"Get the {SPEAR} back", dice=[roll])
        assert bool(ring.deed("Raider", SPEAR).barred) == stuck


def test_a_special_knocks_back_and_first_aid_ends_the_bleeding(ring):  # examples 4 and 5
    worked = ring.do("Arlan", SWORD, "Raider", SPEAR, [11, 80, 5, 2, 10])
    assert ("Knockback 1 m", "8 ÷ 5") in said(worked)
    assert points(ring["Raider"], "abdomen") == (-2, 6)
    ring.end(dice=[72])
    assert ring["Raider"].hit_points == 5
    ring.do("Arlan", "first_aid", "Raider", dice=[9, 4], wound=next(iter(ring["Raider"].state.wounds)))
    assert points(ring["Raider"], "abdomen") == (2, 9)
    assert names(ring["Raider"]) == ["prone"]
    with pytest.raises(Refused, match="nothing"):
        ring.do("Arlan", "first_aid", "Raider")


def test_what_is_unticked_leaves_nothing(ring):
    untick = "wear", "left_arm_maimed", "knockback", "stuck"
    ring.do("Raider", SPEAR, "Arlan", SHIELD, [2, 37, 3, 17], untick=untick)
    assert (names(ring["Arlan"]), names(ring["Raider"]), ring["Arlan"].hit_points) == ([], [], 5)
    assert not ring["Arlan"].state.counts


@pytest.mark.parametrize(
    ("defence", "dice", "left"),
    [
        (SHIELD, [2, 3], 13), (SHIELD, [30, 10, 8, 3], 13), ("Dodge", [8, 5], 13), ("Dodge", [2, 1], 13),
        ("Dodge", [30, 30], 13), ("Dodge", [70, 100, 4, 1, 12], 11), (SHIELD, [70, 100, 80, 4, 1, 12], 11),
    ],
)  # fmt: skip
def test_the_matrix(ring, defence, dice, left):  # RQ3-F04 to F06, F19
    ring.do("Raider", SPEAR, "Arlan", defence, dice)
    assert (ring["Arlan"].hit_points, dict(ring["Arlan"].state.counts)) == (left, {})


def test_a_sword_impales_only_when_it_thrusts(ring):  # RQ3-F08
    ring.do("Arlan", SWORD, "Raider", dice=[11, 1, 1, 1, 12, 1], thrust=True)
    assert ring["Raider"].hit_points == 12 - (5 - 2)


def test_a_round_has_one_parry_and_a_dodge_may_take_the_attacks_place():  # RQ3-F02
    ring = Ring([arlan()], [raider(), raider("Other")])
    ring.do("Raider", SPEAR, "Arlan", SHIELD, [70, 70])
    offered = ring.defences("Other", SPEAR, "Arlan")
    assert (bool(offered[SWORD].barred), offered["Dodge"].figures) == (True, "no attack")
    ring.do("Other", SPEAR, "Arlan", "Dodge", [70, 70])
    assert ring.deed("Arlan", SWORD).barred
    assert not ring.defences("Other", SPEAR, "Arlan")["Dodge"].barred
    assert ring.defences("Raider", SPEAR, "Arlan")["Dodge"].barred
    ring.end()
    assert not ring.deed("Arlan", SWORD).barred


def test_a_dodge_over_100_is_split_between_two_foes():  # RQ3-F02
    ring = Ring([arlan(dodge=140)], [raider(), raider("Other")])
    ring.do("Arlan", SWORD, "Raider", dice=[70])
    whole = ring.defences("Raider", SPEAR, "Arlan")["Dodge"].chance.value
    ring.do("Raider", SPEAR, "Arlan", "Half a dodge", [70, 70])
    offered = ring.defences("Other", SPEAR, "Arlan")
    assert (offered["Half a dodge"].chance.value, offered["Half a dodge"].barred) == ((whole + 1) // 2, "")
    assert offered["Dodge"].barred


def test_a_rider_strikes_high_and_is_held_to_ride(ring):  # RQ3-F11
    ring.do("Arlan", "condition", condition="mounted")
    assert ring.defences("Raider", SPEAR, "Arlan")[SWORD].chance.value == 45
    worked = ring.do("Arlan", SWORD, "Raider", dice=[60, 2, 1, 9])
    assert said(worked)[0][1].startswith("Against 60%")
    assert ring["Raider"].left("head") == 2


def test_a_charging_lance_takes_the_mounts_modifier():  # RQ3-F11
    knight = person("rq3", "Knight", {"lance": {"attack": 60}, "war_horse": {}}, ride=70)
    assert [each.creature for each in knight.hero.mounts()] == ["horse"]
    for friends, modifier in ([], "2D6"), ([average("rq3", "bison")], "3D6"):
        ring = Ring([knight, *friends], [arlan()])
        ring.do("Knight", "condition", condition="mounted")
        worked = ring.do("Knight", "Lance", "Arlan", dice=[50, 1, 3, 2], charge=True)
        assert [box.name for box in worked.throws[1].boxes] == ["D10", modifier]


def test_one_blow_to_a_limb_cannot_kill():  # RQ3-F12
    table = from_paper()
    table.do("hit", damage=12, location="left_arm")
    assert (table.gauge("hit_points").current, table.play.fighter.dead) == (4, False)


def test_the_weapon_arm_drops_its_weapon_and_the_prone_fight_badly(ring):  # RQ3-F13
    ring.do("Raider", "hit", damage=5, location="right_arm")
    assert ring.deed("Raider", SPEAR).barred == f"{SPEAR} dropped"
    ring.do("Raider", "condition", condition="prone")
    assert ring.defences("Arlan", SWORD, "Raider")["Fist"].chance.working.endswith("halved: prone")
    assert said(ring.do("Arlan", SWORD, "Raider", dice=[97]))[0][1].startswith("Against 130%")


@pytest.mark.parametrize(
    ("roll", "left", "down", "bleeds"), [(12, 7, False, False), (13, 7, True, True), (61, 6, True, True)]
)
def test_con_holds_the_blood_and_lets_the_disabled_fight_on(ring, roll, left, down, bleeds):  # RQ3-F15
    ring.do("Raider", "hit", damage=7, location="chest")
    ring.end(dice=[roll])
    assert (ring["Raider"].hit_points, ring["Raider"].down, ring["Raider"].has("bleeding")) == (
        left,
        down,
        bleeds,
    )


def test_a_bow_shoots_again_and_a_crossbow_reloads():  # RQ3-F16
    ring = Ring([archer()], [arlan()])
    worked = ring.do("Archer", "Self bow", "Arlan", dice=[31], long_range=True)
    assert (said(worked)[1][0], [each.order[0] for each in worked.replies]) == ("Failure", [9])
    assert not ring.do("Archer", "Self bow", "Arlan", dice=[70]).replies
    assert ring.deed("Archer", "Self bow").figures.endswith("3 left")
    ring.do("Archer", "Light crossbow", "Arlan", dice=[70])
    for reloading in True, False:
        ring.end()
        assert bool(ring.deed("Archer", "Light crossbow").barred) == reloading


def test_missiles_are_hard_to_defend_against():  # RQ3-F16, RQ3-F17
    ring = Ring([archer()], [arlan()])

    def open_against(name):
        return [label for label, each in ring.defences("Archer", name, "Arlan").items() if not each.barred]

    assert (open_against("Self bow"), open_against("Javelin")) == (
        ["Dodge", "None"],
        [SHIELD, "Dodge", "None"],
    )
    ring.do("Archer", "Self bow", "Arlan", "Dodge", [70, 70])
    assert ring.deed("Arlan", SWORD).barred
    assert open_against("Javelin") == ["Dodge", "None"]


@pytest.mark.parametrize(
    ("dice", "conditions"),
    [
        ([10], ["off balance"]), ([30], ["prone"]), ([55, 4], ["Broadsword dropped"]),
        ([70, 2], ["half blinded"]),
        ([80], ["Broadsword dropped"]), ([99, 30, 45], ["prone", "Broadsword dropped"]),
    ],
)  # fmt: skip
def test_fumbles(ring, dice, conditions):  # RQ3-F18
    assert ring.do("Arlan", SWORD, "Raider", dice=[100, *dice]).conclusion.head == "Arlan fumbles"
    assert names(ring["Arlan"]) == conditions


def test_a_fumble_may_strike_an_ally_and_a_fist_cannot_be_dropped():  # RQ3-F18
    ring = Ring([arlan(), raider("Friend")], [raider()])
    ring.do("Arlan", SWORD, "Raider", dice=[100, 80, 3, 1, 12])
    assert ring["Friend"].hit_points == 9
    ring.do("Arlan", "Fist", "Raider", dice=[100, 45, 30])
    assert names(ring["Arlan"]) == ["prone"]


def test_first_aid_staunches_a_maimed_limb_but_cannot_mend_it(ring):  # RQ3-F20, RQ3-F21
    ring.do("Raider", "hit", damage=8, location="left_arm")
    assert [id for id, _ in ring.deed("Arlan", "first_aid").fields(ring["Raider"])[0].choices] == ["bleeding"]
    ring.do("Arlan", "first_aid", "Raider", dice=[100])
    ring.do("Arlan", "first_aid", "Raider", dice=[40])
    assert (names(ring["Raider"]), ring["Raider"].hit_points) == (["left arm maimed"], 5)


def test_a_week_heals_each_location_and_lost_blood():  # RQ3-F21
    table = from_paper()
    table.do("hit", damage=4, location="abdomen")
    table.do("hit", damage=1, location="head")
    with pytest.raises(Refused, match="bleeding"):
        table.do("mend")
    table.do("round", 90)
    table.do("round", 1)
    table.do("mend", 2, 3, 3)
    assert (table.gauge("hit_points").current, table.play.condition()) == (8, "")
    assert table.gauge("fatigue").current == 20


@pytest.mark.parametrize(("roll", "lost"), [(25, 7), (26, 4)])
def test_venom_works_after_three_rounds(roll, lost):  # RQ3-F22
    ring = Ring([person("rq3", "Victim", {}, CON=12, SIZ=12)], [average("rq3", "venomous_snake")])
    ring.do("Venomous snake", "Bite", "Victim", dice=[50, 2, 1, 12])
    ring.end()
    ring.end()
    ring.end(dice=[roll])
    assert ring["Victim"].hit_points == 12 - 1 - lost


def test_the_fallen_do_not_tire(ring):
    ring.do("Raider", "hit", damage=20, location="head")
    ring.end()
    assert [ring[name].state.counts["fatigue"] for name in ("Arlan", "Raider")] == [-1, 0]


def test_a_weapon_sets_the_order_however_good_the_fist():  # RQ3-F01
    table = from_paper()
    Belongings(table.editor, "paper").add("broadsword", attack=12)
    assert table.play.turn().words == "SR 7"


def test_a_typed_die_is_asked_for_at_the_real_chance():
    table = from_paper(dodge=20)
    Belongings(table.editor, "paper").add("hoplite_shield")
    with pytest.raises(NeedsDice) as needed:
        table.roll("dodge")
    assert (needed.value.label, table.play.chance(table.score("dodge"))) == ("Dodge 13%", 13)


def test_a_player_resolves_one_side_alone(ring):
    worked = ring.do("Arlan", "attack_alone", dice=[40, 8, 4, 14], foe="parry/success")
    assert worked.conclusion.working == "13 to the right arm, less the parry’s points"
    ring.do("Arlan", "defend_alone", dice=[37, 17, 44], attack="critical", damage=21, pointed=True)
    assert points(ring["Arlan"], "left_arm") == (-4, 5)

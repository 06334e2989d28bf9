"""Wounds, healing, venom, and exchanges of spirit and of words: TOR-F13 to TOR-F20."""

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from tests.fighting import Ring
from tests.rules.torang.arena import (
    DARSA,
    beast,
    chances,
    conditions,
    darsa,
    healer,
    hit_points,
    person,
    table,
)


def wounded(damage, *dice, **more):
    ring = Ring([darsa(), healer()])
    ring.do("Darsa", "hit", dice=dice, damage=damage, armour=False, **more)
    return ring


@pytest.mark.parametrize(
    ("damage", "dice", "afflicted"),
    [
        (3, [], []), (4, [60], ["major_wound"]), (4, [61], ["major_wound", "hampered"]),
        (9, [61], ["major_wound", "hampered"]), (10, [60], ["major_wound", "badly_hurt"]),
        (10, [61], ["unconscious", "major_wound", "hampered", "badly_hurt"]),
        (13, [], ["unconscious"]), (14, [], ["dying", "unconscious"]), (25, [], ["dying", "unconscious"]),
        (26, [], ["dead"]),
    ],
)  # fmt: skip
def test_what_one_injury_does(damage, dice, afflicted):  # TOR-F13 to TOR-F16
    assert conditions(wounded(damage, *dice), "Darsa") == afflicted


def test_the_two_penalties_add_up_and_touch_only_physical_actions():  # TOR-F14
    play = wounded(10, 61, untick=["unconscious"]).play("Darsa")
    ids = "melee_weapon_sword", "dodge", "STR", "spirit_combat", "CON"
    assert [play.chance(play.hero.scores.get(id)) for id in ids] == [25, 0, 30, 50, 60]


def test_the_prompt_for_a_die_names_the_chance_that_is_rolled():
    seat = table("Darsa", **DARSA)
    seat.do("hit", 61, damage=7)
    with pytest.raises(NeedsDice, match="Dodge 20%"):
        seat.roll("dodge")
    assert [seat.roll("dodge", roll).title for roll in (20, 21)] == ["Success", "Failure"]


def test_what_is_unticked_does_not_happen():
    assert hit_points(wounded(9, untick=["wound"]), "Darsa") == 13
    assert conditions(wounded(4, 61, untick=["hampered"]), "Darsa") == ["major_wound"]
    assert conditions(wounded(26, untick=["dead"]), "Darsa") == ["dying", "unconscious"]


def test_a_threshold_of_0_counts_as_1():  # TOR-F14
    ring = Ring([person("Mite", STR=2, SIZ=2)])
    ring.do("Mite", "hit", dice=[1], damage=1)
    assert conditions(ring, "Mite") == ["major_wound"]


def test_a_mortal_wound_kills_in_con_minutes():  # TOR-F16
    ring = Ring([darsa(CON=1)])
    ring.do("Darsa", "hit", damage=14, armour=False)
    for _ in range(5):
        ring.end()
    assert [each.rounds for each in ring["Darsa"].conditions] == [1, None]
    ring.end()
    assert ring["Darsa"].dead


def test_a_gauge_set_by_hand_does_not_kill():
    seat = table("Darsa")
    seat.editor.record(actions.set_gauge(seat.play.gauges()[0], -30))
    assert seat.play.condition() == "Dying, unconscious"


def test_a_mortal_wound_is_stabilised_and_then_needs_surgery():  # TOR-F17
    ring = wounded(18)
    ring.do("Healer", "first_aid", "Darsa", dice=[46])
    assert "dying" in conditions(ring, "Darsa")
    ring.do("Healer", "first_aid", "Darsa", dice=[45])
    assert not ring.end().consequences
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (-5, ["unconscious", "stable"])
    ring.do("Healer", "first_aid", "Darsa", dice=[45])
    assert (hit_points(ring, "Darsa"), ring["Darsa"].down) == (1, False)


def test_a_new_injury_opens_a_stabilised_wound():
    ring = wounded(14)
    ring.do("Healer", "first_aid", "Darsa", dice=[45])
    ring.do("Darsa", "hit", damage=1, armour=False)
    assert "dying" in conditions(ring, "Darsa")


def test_an_injury_is_treated_once_which_ends_being_hampered():  # TOR-F14, TOR-F17
    ring = wounded(6, 61)
    ring.do("Healer", "first_aid", "Darsa", dice=[45, 1])
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (8, [])
    with pytest.raises(Refused, match="nothing that Healing can treat"):
        ring.do("Healer", "first_aid", "Darsa")


def test_healing_needs_a_kit_and_gives_back_no_more_than_the_injury_took():  # TOR-F17
    ring = wounded(2)
    ring.do("Darsa", "hit", damage=1, armour=False)
    with pytest.raises(Refused, match="kit"):
        ring.do("Darsa", "first_aid", "Darsa")
    ring.do("Darsa", "treated", dice=[70, 6], chance=70)
    assert hit_points(ring, "Darsa") == 12


@pytest.mark.parametrize(("damage", "dice"), [(10, [61]), (13, [])])
def test_healing_wakes_the_patient_who_is_still_badly_hurt(damage, dice):  # TOR-F17
    ring = wounded(damage, *dice)
    ring.do("Healer", "first_aid", "Darsa", dice=[45], treatment="wake")
    assert (ring["Darsa"].down, ring["Darsa"].has("badly_hurt")) == (False, True)


@pytest.mark.parametrize(("constitution", "left"), [(12, 9), (11, 7), (3, 5)])
def test_a_day_of_rest_gives_a_quarter_of_con_and_wakes_the_knocked_out(constitution, left):  # TOR-F18
    seat = table("Darsa", STR=14, SIZ=12, CON=constitution)
    seat.do("hit", 99, damage=10)
    seat.do("harm", damage=2)
    seat.do("rest", days=2)
    assert (seat.left()[:2], seat.play.fighter.down) == ([left, 11], False)


def test_rest_does_not_mend_a_mortal_wound_but_a_full_recovery_does():
    seat = table("Darsa")
    seat.do("hit", damage=13)
    with pytest.raises(Refused, match="stabilised first"):
        seat.do("rest")
    seat.do("treated", 1)
    seat.do("rest", days=9)
    assert seat.left()[0] == -2
    seat.do("recover_fully")
    assert (seat.left()[0], seat.play.condition()) == (11, "")


@pytest.mark.parametrize(("dice", "left"), [([10, 2, 56], 2), ([10, 2, 55], 5)])
def test_venom_does_its_strength_or_half(dice, left):  # TOR-F19: this viper has CON 7
    ring = Ring([person("Bare")], [beast("viper")])
    ring.do("Viper", "Bite", "Bare", dice=dice)
    assert hit_points(ring, "Bare") == left


def test_venom_is_never_a_major_wound():  # TOR-F19: 4 points of it, against a threshold of 3
    ring = Ring([person("Bare")], [beast("viper")])
    ring.do("Viper", "Bite", "Bare", dice=[10, 1, 55])
    assert (hit_points(ring, "Bare"), conditions(ring, "Bare")) == (6, [])


def test_venom_must_pass_armour_and_spares_the_undead():  # TOR-F19
    ring = Ring([darsa(degrees=False), beast("zombie")], [beast("viper")])
    for name in "Darsa", "Zombie":
        ring.do("Viper", "Bite", name, dice=[10, 2])
    assert [hit_points(ring, name) for name in ("Darsa", "Zombie")] == [13, 14]


def test_a_ghoul_paralyses_for_hours():
    ring = Ring([person("Bare")], [beast("ghoul")])
    ring.do("Ghoul", "Bite", "Bare", dice=[10, 1, 1, 56, 2])
    assert [(each.name, each.rounds, each.down) for each in ring["Bare"].conditions] == [
        ("Paralysed", 720, True)
    ]


def test_words_meet_insight_pass_armour_and_shake():  # TOR-F20
    orator = person("Orator", persuasion_charm=70, CHA=13, DEX=3)
    ring = Ring([darsa(insight_human=45)], [orator])
    assert chances(ring.defences("Orator", "persuasion_charm", "Darsa")) == {"Insight (Human)": 45}
    ring.do("Orator", "persuasion_charm", "Darsa", "Insight (Human)", [70, 46, 3, 56])
    assert [each.current for each in ring.play("Darsa").gauges()] == [13, 8, 11]
    assert (conditions(ring, "Darsa"), ring.deed("Darsa", "Sword").chance.value) == (["shaken"], 45)
    assert ring["Orator"].turn().words == "Social 12"
    ring.end("fight")
    assert (conditions(ring, "Darsa"), ring["Orator"].turn().words) == ([], "Combat 7")


def test_a_ghost_is_fought_in_the_spirit_and_possesses_a_beaten_foe():  # TOR-F20
    ring = Ring([darsa()], [beast("ghost")])
    assert ring.do("Darsa", "Sword", "Ghost").conclusion.working == "It has no body"
    assert ring["Darsa"].best_arm(ring["Ghost"]).name == "Spirit Combat"
    assert [arm.name for arm in ring["Ghost"].arms] == ["Spirit Combat"]
    assert [arm.way for arm in ring["Darsa"].arms][-2:] == ["spirit", "social"]
    ring.do("Darsa", "Spirit Combat", "Ghost", "Spirit Combat", [50, 41, 2])
    assert ring.play("Ghost").gauges()[0].current == 8
    ring.do("Ghost", "Spirit Combat", "Darsa", dice=[10, 2], drains=True)
    ring.do("Ghost", "Spirit Combat", "Darsa", dice=[10, 6, 55])
    ring.do("Ghost", "Spirit Combat", "Darsa", dice=[10, 5])
    assert [each.current for each in ring.play("Darsa").gauges()] == [13, 0, 9]
    assert conditions(ring, "Darsa") == ["given_up", "possessed"]


def test_a_drain_takes_no_more_magic_points_than_there_are():
    ring = Ring([darsa()], [beast("ghost")])
    ring.do("Darsa", "harm", damage=20, pool="magic_points")
    assert (ring.play("Darsa").gauges()[2].current, conditions(ring, "Darsa")) == (0, ["collapsed"])

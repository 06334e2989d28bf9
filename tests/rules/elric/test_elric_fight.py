"""Exchanges of blows, with typed dice."""

import pytest

from hero_forge.engine.belongings.conditions import Condition, shifted
from hero_forge.engine.fight.resolving import passing
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from tests.fighting import Ring
from tests.rules.elric.arena import archer, at, duel, guard, names, person, rhan
from tests.rules.elric.support import Table


def left(fighter, name):
    return fighter.points_left(next(arm for arm in fighter.arms if arm.name == name))


def gains(fighter):
    return [(gain.target, gain.amount) for _, gain in fighter.state.gains]


def coming(ring):
    return [(ring.editor.fighters[each.actor].name, each.why) for each in ring.editor.progress.to_act]


def test_a_major_wound_costs_strength_and_the_shield_and_four_rounds_later_a_faint():
    ring = duel()
    worked = ring.do("Rhan", "Broadsword", "Guard", "Full Shield", [47, 70, 6, 3, 3, 24, 77, 2])
    assert worked.conclusion[:2] == ("Rhan hits Guard", "A major wound of 8")
    assert (ring["Guard"].hit_points, gains(ring["Guard"])) == (4, [("STR", -2)])
    assert ring.defences("Rhan", "Broadsword", "Guard")["Full Shield"].barred
    assert "broadsword" in ring["Rhan"].state.ticks
    for _ in range(5):  # the round of the blow, and four more
        assert not ring["Guard"].down
        ring.end()
    assert names(ring["Guard"])[0] == "Unconscious"


def test_a_plain_parry_makes_a_critical_a_hit_and_wears_the_shield():
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", "Full Shield", [14, 40, 2, 1, 5])
    assert (ring["Guard"].hit_points, left(ring["Guard"], "Full Shield")) == (12, 18)
    assert ring.play("Guard").gauges()[-1].current == 18


def test_an_impale_passes_a_critical_dodge_and_luck_saves_the_points():
    ring = duel("suit_half_plate")
    ring.do("Guard", "Short Spear", "Rhan", "Dodge", [1, 7, 4, 5, 5, 65])
    assert (ring["Rhan"].hit_points, gains(ring["Rhan"])) == (3, [])
    assert ring["Rhan"].has("major_wound")


@pytest.mark.parametrize(
    ("other_hand", "ripostes"), [((), 0), ((at("small_shield", 30),), 1), (("dagger",), 1)]
)
def test_a_critical_parry_wears_the_weapon_and_an_armed_hand_ripostes(other_hand, ripostes):
    ring = duel(*other_hand)
    ring.do("Guard", "Short Spear", "Rhan", "Dodge", [33, 20])
    assert ring.defences("Guard", "Short Spear", "Rhan")["Broadsword"].chance.value == 50
    worked = ring.do("Guard", "Short Spear", "Rhan", "Broadsword", [33, 9])
    assert (left(ring["Guard"], "Short Spear"), len(worked.replies)) == (13, ripostes)
    assert not ring.do("Guard", "Short Spear", "Rhan", "Broadsword", [33, 2]).replies


def test_a_long_shot_is_halved_and_physik_heals_no_more_than_the_wound():
    ring = Ring([archer()], [guard()])
    worked = ring.do("Archer", "Hunting Bow", "Guard", "Full Shield", [20, 64, 4, 2, 3], range="long")
    assert "35%" in worked.workings[0] and "30%" in " ".join(worked.workings)
    assert (ring["Guard"].hit_points, ring["Archer"].shots_left(ring["Archer"].in_hand)) == (7, 9)
    ring.do("Archer", "first_aid", "Guard", dice=[6, 6])
    assert ring["Guard"].hit_points == 12
    with pytest.raises(Refused, match="no wound"):
        ring.do("Archer", "first_aid", "Guard")


@pytest.mark.parametrize(
    ("defence", "dice", "wound"),
    [
        ("Full Shield", [1, 5], 0), ("Full Shield", [1, 40, 1, 1], 3), ("Full Shield", [1, 70, 1, 1, 1], 5),
        ("Full Shield", [2, 5], 0), ("Full Shield", [2, 70, 1, 1, 1, 3], 3), ("Full Shield", [50, 40], 0),
        ("Dodge", [1, 15, 1, 1, 1], 5), ("Dodge", [2, 3], 0), ("Dodge", [2, 15, 1, 1, 2], 2),
        ("Dodge", [50, 15], 0), ("Dodge", [50, 60, 1, 1, 6], 0), ("Dodge", [81], 0),
    ],
)  # fmt: skip
def test_what_a_defence_leaves_of_a_blow(defence, dice, wound):
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", defence, dice)
    assert ring["Guard"].hit_points == 12 - wound


def test_parries_and_dodges_share_a_count_until_the_round_ends():
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", "Full Shield", [50, 40])
    defences = ring.defences("Rhan", "Broadsword", "Guard")
    assert (defences["Full Shield"].chance.value, defences["Dodge"].barred) == (25, "No chance is left")
    ring.end()
    assert ring.defences("Rhan", "Broadsword", "Guard")["Dodge"].chance.value == 20


def test_a_long_weapon_goes_first_then_dex_then_missiles_then_skill():
    slow, quick = person("Slow", at("broadsword", 40)), person("Quick", at("dagger", 30), DEX=16)
    ring = Ring([slow, rhan(), archer(), quick], [guard()])
    ring.do("Archer", "draw", arm=ring.deed("Archer", "Hunting Bow").id)
    order = sorted(ring.editor.fighters.values(), key=lambda each: each.turn().order)
    assert [each.name for each in order] == ["Guard", "Quick", "Archer", "Rhan", "Slow"]
    assert [each.rank_of(each.turn().order) for each in order] == [10, 16, 13, 13, 13]
    assert coming(ring)[-1] == ("Archer", "5 ranks later")


def test_a_skill_of_100_splits_into_attacks_five_ranks_apart():
    ring = duel(skill=110)
    first = ring.do("Rhan", "Broadsword", "Guard", dice=[56], split="2")
    assert (first.conclusion.head, first.replies[0].order[0]) == ("Rhan misses Guard", -8)
    second = ring.do("Rhan", "Broadsword", "Guard", dice=[56])
    assert (second.conclusion.head, second.replies) == ("Rhan misses Guard", [])
    assert not duel(skill=99).deed("Rhan", "Broadsword").fields(None)


def test_defences_against_shots_and_throws():
    ring = Ring([archer(), person("Thrower", at("javelin", 50))], [guard()])
    shot = ring.defences("Archer", "Hunting Bow", "Guard")
    assert {name: each.chance and each.chance.value for name, each in shot.items()} == {
        "Full Shield": 30, "Dodge": 10, "None": None,
    }  # fmt: skip
    thrown = ring.defences("Thrower", "Javelin", "Guard")
    assert [thrown[name].chance.value for name in ("Full Shield", "Short Spear", "Dodge")] == [30, 12, 20]
    ring.do("Archer", "Hunting Bow", "Guard", "Full Shield", [40, 30])
    assert ring.defences("Archer", "Hunting Bow", "Guard")["Dodge"].barred == "Not the round’s first shot"
    ring.do("Archer", "Hunting Bow", "Guard", "Full Shield", [14, 1, 1, 1, 6])  # no cover from a critical


@pytest.mark.parametrize(("band", "chance"), [("close", 140), ("normal", 70), ("long", 35), ("extreme", 14)])
def test_ranges(band, chance):
    dice = [98, 1, 1, 6] if band == "close" else [98]
    worked = Ring([archer()], [guard()]).do("Archer", "Hunting Bow", "Guard", dice=dice, range=band)
    assert f"Against {chance}%" in worked.workings[0]


@pytest.mark.parametrize(
    ("dice", "conditions"),
    [
        ([15], ["Loses a parry", "Loses an attack"]), ([20, 2], ["Cannot attack"]), ([26], []),
        ([34], ["Broadsword dropped"]), ([38, 3], ["Broadsword 3 yards off"]), ([48], ["Dazed"]),
        ([51], ["Prone"]), ([57], ["Shaken"]), ([76], ["Broadsword stuck"]), ([85], ["Lamed"]),
        ([98, 79, 94], ["Half Dodge", "Armour loose"]),
        ([100, 82, 70, 88], ["One boot", "Half Move", "Strained"]),
    ],
)  # fmt: skip
def test_fumbles_leave_conditions(dice, conditions):
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, *dice])
    assert names(ring["Rhan"]) == conditions


@pytest.mark.parametrize("roll", range(1, 101, 3))
def test_an_unticked_fumble_does_nothing(roll):
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, roll], untick=["mishap"])
    assert (names(ring["Rhan"]), gains(ring["Rhan"]), left(ring["Rhan"], "Broadsword")) == ([], [], 20)


def test_fumbles_that_break_maim_and_strike_wildly():
    ring = Ring([rhan(), guard("Friend")], [guard()])
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, 97, 50, 3, 1, 2])
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, 97, 66, 1, 1])
    assert (ring["Friend"].hit_points, ring["Rhan"].hit_points) == (8, 11)
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, 100, 67, 73, 60])
    assert gains(ring["Rhan"]) == [("APP", -1), ("broadsword", -10)]
    assert ring.deed("Rhan", "Broadsword").barred == "Broadsword broken"


def test_a_shield_parry_and_a_helmet_spare_the_fumbler():
    ring = duel()
    for roll in 34, 48:
        ring.do("Rhan", "Broadsword", "Guard", "Full Shield", [50, 99, 1, 1, 6, roll])
    assert names(ring["Guard"]) == []


def test_a_lost_attack_or_parry_comes_back_once_it_has_been_gone_without():
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, 15])
    assert ring.defences("Guard", "Short Spear", "Rhan")["Broadsword"].barred
    ring.do("Guard", "Short Spear", "Rhan", "Dodge", [33, 20])
    ring.end()
    assert names(ring["Rhan"]) == ["Loses an attack"]
    ring.end()
    assert names(ring["Rhan"]) == []


def test_a_stuck_weapon_needs_three_times_strength():
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", dice=[99, 76])
    for roll, stuck in (40, True), (39, False):
        ring.do("Rhan", "Get the broadsword back", dice=[roll])
        assert bool(ring.deed("Rhan", "Broadsword").barred) == stuck


@pytest.mark.parametrize(
    ("dice", "arrows", "barred"), [([1], 10, False), ([2], 9, False), ([5, 2], 10, True)]
)
def test_missile_fumbles(dice, arrows, barred):
    ring = Ring([archer()], [guard()])
    ring.do("Archer", "Hunting Bow", "Guard", dice=[99, *dice])
    bow = ring.deed("Archer", "Hunting Bow")
    assert (bow.figures.endswith(f" {arrows} left"), bool(bow.barred)) == (True, barred)


def test_a_wild_shot_has_no_bonus_and_meets_no_defence():
    ring = Ring([archer(), rhan()], [guard()])
    ring.do("Archer", "Hunting Bow", "Guard", dice=[99, 4, 50, 3])
    assert ring["Rhan"].hit_points == 10


def dying():
    ring = Ring([rhan(), archer()], [guard()])
    ring.do("Rhan", "hit", dice=[15, 10], damage=14)
    ring.end()
    assert names(ring["Rhan"]) == ["Dying", "Major wound: Disfigured"]
    return ring


def test_the_dying_are_dead_after_the_next_round():
    ring = dying()
    ring.end()
    assert ring["Rhan"].dead
    with pytest.raises(Refused, match="dead"):
        ring.do("Archer", "first_aid", "Rhan")


def test_the_dying_live_if_brought_to_one_hit_point():
    ring = dying()
    ring.do("Archer", "first_aid", "Rhan", dice=[30, 1])
    assert "Rhan is no longer dying" in ring.editor.fight.log[-1].gist
    ring.end()
    assert names(ring["Rhan"]) == ["Unconscious", "Major wound: Disfigured"]


def test_an_unticked_wound_leaves_nothing():
    ring = duel()
    ring.do("Rhan", "Broadsword", "Guard", dice=[47, 8, 4, 1], untick=["wound"])
    assert (ring["Guard"].hit_points, names(ring["Guard"])) == (12, [])


@pytest.mark.parametrize(("target", "dice", "wound"), [("damage", [7, 1, 6], 5), ("armour", [8, 1, 3], 5)])
def test_a_spell_never_takes_a_roll_past_its_best(target, dice, wound):
    ring = duel()
    spell = Condition("spell", "Hell’s gift", modifies=shifted(4, target), spell=True)
    ring["Rhan" if target == "damage" else "Guard"].take(spell.begins())
    ring.do("Rhan", "Broadsword", "Guard", dice=[47, *dice])
    assert ring["Guard"].hit_points == 12 - wound


def test_a_player_alone_attacks_and_defends():
    ring = duel(at("full_shield", 55))
    worked = ring.do("Rhan", "attack_alone", dice=[14, 2, 3, 1], armour=2)
    assert worked.conclusion.working == "6 to the foe"
    ring.do("Rhan", "defend_alone", dice=[40], grade="critical", damage=4, more=3)
    assert (ring["Rhan"].hit_points, left(ring["Rhan"], "Broadsword")) == (10, 16)


def test_the_prompt_names_the_chance_that_is_rolled():
    table = Table(dodge=50)
    table.roll("dodge", 10)
    with pytest.raises(NeedsDice) as asked:
        table.roll("dodge")
    assert asked.value.label == "Dodge 20%"


def test_an_hour_wakes_the_unconscious():
    table = Table()
    table.do("hit", 15, 10, damage=11)
    assert table.play.condition() == "Unconscious, major wound: disfigured"
    table.do("rest_hours", hours=1)
    assert (table.play.condition(), table.gauge().current) == ("Major wound: Disfigured", 2)


@pytest.mark.parametrize(("lapses", "in_hand"), [(False, "Broadsword"), (True, "Dagger")])
def test_a_riposte_that_was_let_go_leaves_the_next_attack_a_plain_one(lapses, in_hand):
    ring = duel("dagger")
    assert ring.do("Guard", "Short Spear", "Rhan", "Broadsword", [33, 9]).replies
    if lapses:
        ring.editor.apply(passing(ring.editor.fight, ring.editor.fighters, ring["Rhan"].id))
    ring.do("Rhan", "Dagger", "Guard", dice=[] if lapses else [95])  # a plain one begins with a draw
    assert ring["Rhan"].in_hand.name == in_hand

"""What both games do alike in a fight. Anna has 10 in each characteristic that is not given."""

from functools import cache

import pytest

from hero_forge.engine.belongings.conditions import EVERY_ROLL, Condition, shifted
from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.runequest.fight.conditions import MOUNTED
from hero_forge.rules.runequest.fight.spirits import SPIRIT_ARMOUR
from tests.fighting import Ring
from tests.rules.runequest.fighters import average, names, person, said
from tests.rules.runequest_table import Table
from tests.rules.test_casting import after

both_games = pytest.mark.parametrize("game", ["rq3", "rqaig"])


@cache
def anna(game, name="Anna"):
    arrow, answers = {
        "rq3": ("arrow", {"spells": "disruption", "ride": 55}),
        "rqaig": ("ammunition_arrow", {"spells": "battle_disruption"}),
    }[game]
    things = {"dagger": {"attack": 60, "parry": 50}, "self_bow": {"attack": 40}, arrow: {"quantity": 5}}
    return person(game, name, things, dodge=130, first_aid=50, **answers)


def ring_of(game):
    return Ring([anna(game)], [anna(game, "Foe")])


def bars(ring):
    """On the deeds other than attacks that take Anna's turn."""
    return {ring.deed("Anna", each).barred for each in ("Disruption", "First Aid", "Stand up")}


@both_games
def test_one_who_is_spared_a_fatal_chest_wound_falls_bleeding(game):  # RQ3-F13
    ring = ring_of(game)
    ring.do("Anna", "hit", damage=15, location="chest", untick={"dead"})
    assert {"chest disabled", "bleeding", "prone"} <= set(names(ring["Anna"]))


@both_games
def test_rest_gets_one_up_only_once_the_leg_will_bear_it(game):  # RQ3-F13
    table = Table(anna(game))
    table.do("hit", damage=4, location="left_leg")
    table.do("rest")
    assert names(table.play.fighter) == ["left leg useless", "prone"]
    table.do("mend", 3)
    assert names(table.play.fighter) == []


@both_games
def test_a_lost_round_leaves_no_turn_for_anything(game):  # RQ3-F18
    ring = ring_of(game)
    ring.do("Anna", "Dagger", "Foe", dice=[100, 99, 10, 30])
    ring.end()
    assert bars(ring) == {"Off balance"}
    ring.end()
    assert bars(ring) == {""}


@both_games
def test_dodging_missiles_leaves_no_turn_for_anything(game):  # RQ3-F17
    ring = ring_of(game)
    ring.do("Anna", "condition", condition="prone")
    for _ in range(2):
        ring.do("Foe", "Self bow", "Anna", "Dodge", [90, 50])
    assert bars(ring) == {"Dodging missiles"}
    worked = ring.do("Anna", "defend_alone", dice=[50], attack="failure")  # who keeps their own count
    assert worked.conclusion.head == "Anna is missed"
    ring.end()
    assert bars(ring) == {""}


@pytest.mark.parametrize(("move", "bar"), [("double_move", ""), ("triple_move", "Moving three times")])
def test_only_a_triple_move_leaves_no_turn_for_anything(move, bar):  # AIG-F02
    ring = ring_of("rqaig")
    for condition in "prone", move:
        ring.do("Anna", "condition", condition=condition)
    assert bars(ring) == {bar}


def test_no_modifier_lifts_a_riders_defence_past_ride():  # RQ3-F11
    ring = ring_of("rq3")
    ring.do("Anna", "condition", condition="mounted")
    offered = ring["Anna"].defences(Act(ring["Foe"], defence_modifier=40), ring["Foe"].in_hand)
    assert {each.label: each.chance.value for each in offered if each.chance and not each.barred} == {
        "Dagger": 55,
        "Dodge": 55,
        "Half a dodge": 55,
    }
    worked = ring.do("Anna", "defend_alone", dice=[56], modifier=40, attack="failure")
    assert said(worked)[0][0] == "Failure"


def test_no_modifier_lifts_a_riders_own_roll_past_ride():  # RQ3-F11
    table = Table(after(anna("rq3"), MOUNTED.begins()))
    assert table.play.rolled_at(table.score("dodge"), 40).value == 55
    assert "failure" in table.roll("dodge", 56, modifier=40).title.lower()


@both_games
def test_being_half_blinded_does_not_make_one_bleed(game):  # RQ3-F15, AIG-F14
    curse = Condition("cursed", "cursed", modifies=shifted(-5, EVERY_ROLL))
    ring = Ring([after(anna(game), curse.begins())], [anna(game, "Foe")])
    ring.do("Anna", "Dagger", "Foe", dice=[100, 70, 3])
    ring.do("Anna", "hit", damage=4, location="abdomen")
    assert "45% (50, −5 cursed)" in said(ring.end(dice=[45]))[0][1]
    assert ring["Anna"].hit_points == 10 - 4


@pytest.mark.parametrize(("screen", "down"), [(3, False), (2, True)])
def test_one_with_no_magic_points_is_felled_only_by_a_drain_that_gets_through(screen, down):
    ward = Condition("ward", "Ward", modifies=shifted(screen, SPIRIT_ARMOUR))
    spent = after(anna("rqaig"), Effect("count", "magic_points", -10), ward.begins())
    ring = Ring([average("rqaig", "ghost")], [spent])
    ring.do("Ghost", "spirit_attack", "Anna", dice=[1, 3])
    assert ring["Anna"].down == down


@pytest.mark.parametrize(("roll", "note"), [(3, ""), (4, ", knockback 1 m")])
def test_a_lone_player_hears_of_knockback_only_from_a_metre(roll, note):  # RQ3-F10
    ring = Ring([person("rq3", "Anna", {"broadsword": {"attack": 60}})])
    worked = ring.do("Anna", "attack_alone", dice=[10, roll, 12])
    assert worked.conclusion.working == f"{roll + 1} to the chest{note}"


@both_games
def test_an_older_log_still_says_which_weapon_is_in_hand(game):
    fighter = anna(game).play.fighter
    bow = next(arm for arm in fighter.arms if arm.at_range)
    older = after(anna(game), Effect("mark", "weapon_in_hand", text=bow.attack_skill))
    ring = Ring([older], [anna(game, "Foe")])
    assert (fighter.in_hand.name, ring["Anna"].in_hand.name) == ("Dagger", bow.name)
    ring.do("Anna", "Dagger", "Foe", dice=[90])
    assert ring["Anna"].in_hand.name == "Dagger"

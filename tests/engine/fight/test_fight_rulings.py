"""What the gamemaster can do to any fighter, and getting up again."""

from dataclasses import replace

import pytest

from hero_forge.engine.problems import Refused
from tests.fen_fights import SPEAR, give, hit_points, run, to_act


def wounds(ring):
    return [each.points for each in ring["Ede"].state.wounds.values()]


def test_healing_takes_the_worst_wound_first_or_the_one_chosen(ring):
    for damage in 2, 5:
        ring.do("Ede", "hit", dice=[1], damage=damage)
    ring.do("Ede", "heal", points=2)
    assert wounds(ring) == [2, 3]
    worked = ring.do("Ede", "heal", points=9, wound=next(iter(ring["Ede"].state.wounds)))
    assert (wounds(ring), hit_points(ring, "Ede"), worked.conclusion.working) == ([3], 12, "2 points")


def test_a_known_condition_is_given_and_standing_up_takes_a_turn(ring):
    ring.do("Ede", "condition", condition="prone")
    assert (ring.deed("Ede", SPEAR).chance.value, to_act(ring)[0]) == (13, "Ede")
    ring.do("Ede", "Stand up")
    assert (ring.deed("Ede", SPEAR).chance.value, to_act(ring)[0]) == (25, "Wat")


def test_a_condition_of_ones_own_needs_a_name_and_changes_every_roll(ring):
    with pytest.raises(Refused, match="a name"):
        ring.do("Ede", "own_condition")
    editor = ring.editor
    values = {"name": " Fen  fever ", "change": -10, "rounds": 1}
    deed = ring.deed("Ede", "own_condition")
    run(ring, "Ede", lambda x, act: deed.run(x, replace(act, values=values)))
    assert (ring.play("Ede").condition(), ring.deed("Ede", SPEAR).chance.value) == ("Fen fever", 15)
    ring.end()
    assert (ring.play("Ede").condition(), editor.progress.round) == ("", 2)


def test_own_conditions_with_different_names_do_not_replace_each_other(ring):
    deed = ring.deed("Ede", "own_condition")
    for name in "Страх", "Яд", "!":
        values = {"name": name, "change": 0, "rounds": 0}
        run(ring, "Ede", lambda x, act, values=values: deed.run(x, replace(act, values=values)))
    assert ring.play("Ede").condition() == "Страх, Яд, !"


def test_an_ailment_can_be_ended_while_its_wound_stays(ring):
    ring.do("Ede", "hit", dice=[1], damage=15)
    ring.do("Ede", "lift", condition="down")
    assert (hit_points(ring, "Ede"), ring["Ede"].down) == (0, False)


def test_a_dropped_weapon_is_barred_until_it_is_taken_up(ring):
    give(ring, "Ede", ring["Ede"].in_hand.dropped())
    assert (ring.deed("Ede", SPEAR).barred, ring["Ede"].in_hand.name) == ("Eel spear dropped", "Sling")
    ring.do("Ede", "Get the eel spear back")
    assert not ring.deed("Ede", SPEAR).barred


def test_a_weapon_wears_until_it_breaks(ring):
    def wear(x, act):
        act.actor.wear(x, act.actor.arms[0], 6)

    run(ring, "Ede", wear)
    assert [(each.current, each.maximum) for each in ring.play("Ede").arm_gauges()] == [(4, 10)]
    run(ring, "Ede", wear)
    assert (ring.play("Ede").arm_gauges()[0].current, ring.deed("Ede", SPEAR).barred) == (
        0,
        "Eel spear broken",
    )

"""Nobody dies but by a consequence that the gamemaster saw, and let stand."""

import pytest

from hero_forge.engine.belongings.conditions import HARM_EACH_ROUND, Condition, shifted
from tests.fighting import Ring
from tests.rules.elric.arena import at, beast, guard, names, person, rhan, saved


@pytest.mark.parametrize("what", ["round", "fight"])
def test_one_whose_dying_was_unticked_does_not_die_when_time_passes(what):
    ring = Ring([rhan()], [guard()])
    ring.do("Rhan", "hit", dice=[15, 10], damage=14, untick=["dying"])
    ring.end(what)
    ring.end(what)
    assert names(ring["Rhan"])[0] == "Unconscious"


@pytest.mark.parametrize(("damage", "left", "fate"), [(11, 0, "Dying"), (9, 2, "Unconscious")])
def test_lost_constitution_takes_its_hit_points_in_the_same_blow(damage, left, fate):  # ELR-16, ELR-F18
    """CON 14 − 6 and SIZ 14 give 11 hit points."""
    ring = Ring([rhan()], [guard()])
    worked = ring.do("Rhan", "hit", dice=[85, 98, 6], damage=damage)
    assert fate in [each.words.head for each in worked.consequences]
    for fighter in ring["Rhan"], saved(ring, "Rhan"):
        assert (fighter.hit_points, names(fighter)[0]) == (left, fate)
    ring.editor.undo()
    assert ring["Rhan"].hit_points == 14


def test_a_long_weapon_acts_first_under_its_bearers_own_dexterity():  # ELR-F01
    ring = Ring([rhan(DEX=17)], [person("Pikeman", at("long_spear", 60), DEX=9)])
    places = ring.editor.progress.places
    assert [ring.editor.fighters[id].rank_of(place.order) for id, place in places.items()] == [9, 17]


def bitten(**totals):
    """For 1 point, by venom of potency 7 that takes hold as this round ends."""
    ring = Ring([rhan(**totals)], [beast("venomous_snake")])
    ring.do("Venomous snake", "Bite", "Rhan", dice=[50, 2, 1])
    for _ in range(3):
        ring.end()
    return ring


@pytest.mark.parametrize(("roll", "conditions"), [(40, []), (41, ["Unconscious"])])
def test_venom_is_a_minor_wound_however_strong_and_may_bring_a_faint(roll, conditions):  # ELR-F17
    ring = bitten(POW=10)
    ring.end(dice=[1, roll])
    assert (ring["Rhan"].hit_points, names(ring["Rhan"])) == (6, conditions)


def test_one_whom_venom_fells_dies_at_the_end_of_the_next_round():  # ELR-F18
    ring = bitten(CON=7, SIZ=8)
    ring.end(dice=[1])
    assert names(ring["Rhan"]) == ["Dying"]
    ring.end()
    assert ring["Rhan"].dead


def test_one_whom_lasting_flames_fell_dies_at_the_end_of_the_next_round():  # ELR-F18
    ring = Ring([rhan()], [guard()])
    ring["Rhan"].take(Condition("flames", "Flames", modifies=shifted(14, HARM_EACH_ROUND), rounds=1).begins())
    ring.end(dice=[15, 10])
    assert names(ring["Rhan"])[0] == "Dying"
    ring.end()
    assert ring["Rhan"].dead

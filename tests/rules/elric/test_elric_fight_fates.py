"""Nobody dies but by a consequence that the gamemaster saw, and let stand."""

import pytest

from tests.fighting import Ring
from tests.rules.elric.arena import at, guard, names, person, rhan, saved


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
        assert (fighter.hit_points, names(fighter)) == (left, [fate])
    ring.editor.undo()
    assert ring["Rhan"].hit_points == 14


def test_a_long_weapon_acts_first_under_its_bearers_own_dexterity():  # ELR-F01
    ring = Ring([rhan(DEX=17)], [person("Pikeman", at("long_spear", 60), DEX=9)])
    places = ring.editor.progress.places
    assert [ring.editor.fighters[id].rank_of(place.order) for id, place in places.items()] == [9, 17]

"""What is lost in a fight tells at once. A trial fight never reads its heroes again."""

import pytest

from hero_forge.engine.fight.spell_results import figure_of
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.elric.health import MINOR
from tests.fighting import Ring
from tests.rules.elric.arena import beast, guard, names, rhan, saved
from tests.rules.test_casting import after

UNLUCKY = 98


def maimed(row, points, **totals):
    """Before and after the hero is read again."""
    ring = Ring([rhan(**totals)], [guard()])
    ring.do("Rhan", "hit", dice=[row, UNLUCKY, points], damage=7)
    yield ring
    saved(ring, "Rhan")
    yield ring


def test_lost_dexterity_lowers_the_place_in_the_order_and_dodge():  # ELR-F01, ELR-22
    for ring in maimed(5, 3, DEX=12):
        assert [ring.editor.fighters[id].name for id in ring.editor.progress.places][-1] == "Rhan"
        assert ring["Rhan"].turn().words == "DEX 9"
        assert ring.defences("Guard", "Short Spear", "Rhan")["Dodge"].chance.value == 50 - 2 * 3


def test_lost_constitution_lowers_the_threshold_of_a_major_wound():  # ELR-16, ELR-F15
    """CON 14 − 3 and SIZ 13 give 12 hit points, where there were 14."""
    for ring in maimed(35, 3, SIZ=13):
        worked = ring.do("Rhan", "hit", dice=[15, 1], damage=6, apply=False)
        assert worked.conclusion.working == "A major wound of 6"


def test_lost_strength_lowers_the_damage_bonus():  # ELR-15
    """STR 12 − 3 and SIZ 14 have none."""
    for ring in maimed(25, 3, STR=12):
        assert ring.deed("Rhan", "Broadsword").figures.startswith("1D8+1,")
        ring.do("Rhan", "Broadsword", "Guard", dice=[50, 2, 6], apply=False)


def test_a_lost_finger_lowers_the_attack_and_the_parry():  # ELR-F11
    ring = Ring([rhan()], [guard()])
    ring.do("Rhan", "Broadsword", "Guard", dice=[100, 73])
    for _ in "before", "after":
        assert ring.deed("Rhan", "Broadsword").chance.value == 70
        assert ring.defences("Guard", "Short Spear", "Rhan")["Broadsword"].chance.value == 70
        assert ring.do("Rhan", "Broadsword", "Guard", dice=[71], apply=False).conclusion.head.endswith(
            "misses Guard"
        )
        saved(ring, "Rhan")


def test_a_characteristic_is_never_lost_past_0():
    ring = Ring([rhan(APP=4, CON=18, SIZ=18)])
    for _ in range(2):
        ring.do("Rhan", "hit", dice=[15, UNLUCKY, 3], damage=9)
    assert saved(ring, "Rhan").hero["APP"] == 0


def test_one_is_drained_only_while_no_magic_point_is_left():
    victim = after(rhan(POW=13), Effect("count", "magic_points", -11))
    ring = Ring([victim], [beast("ghost")])
    worked = ring.do("Ghost", "Haunt", "Rhan", dice=[1, 3])
    assert "Drained" in [each.words.head for each in worked.consequences] and ring["Rhan"].down
    revived = ring["Rhan"].copy()
    revived.take(Effect("count", "magic_points", 1))
    assert names(revived) == []


@pytest.mark.parametrize(("spent", "conditions"), [(12, []), (13, ["Drained"])])
def test_the_last_magic_point_drains_however_it_went(spent, conditions):
    ring = Ring([after(rhan(POW=13), Effect("count", "magic_points", -spent))])
    assert names(ring["Rhan"]) == conditions


def test_a_dragon_keeps_back_its_last_magic_point():
    ring = Ring([after(beast("dragon"), Effect("count", "magic_points", -17))], [rhan()])  # of 20
    ring.do("Dragon", "Fire", "Rhan", dice=[90, 6])
    assert (ring["Dragon"].magic_points, ring["Dragon"].down) == (1, False)
    assert ring.deed("Dragon", "Fire").barred


def test_a_wound_says_whether_it_is_minor_or_major():
    ring = Ring([rhan()])
    ring.do("Rhan", "hit", damage=3)
    ring.do("Rhan", "hit", dice=[15, 1], damage=7)
    assert list(map(ring["Rhan"].wound_words, ring["Rhan"].state.wounds.values())) == [
        "Minor wound, 3 points",
        "Major wound, 7 points: Disfigured",
    ]


def sapped(score):
    """It loses 4 of its 12, and the hero is not read again."""
    ring = Ring([rhan(**{score: 12})], [guard()])
    ring["Rhan"].take(Effect("gain", score, -4, "A major wound of a campaign’s own"))
    return ring


def test_lost_power_lowers_luck_and_magic_points():  # ELR-06, ELR-17
    ring = sapped("POW")
    worked = ring.do("Rhan", "hit", dice=[15, 41, 1], damage=7, apply=False)
    assert "Against 40%" in " ".join(worked.workings)
    assert ring["Rhan"].magic_points == 8


def test_lost_power_lowers_the_roll_to_stay_conscious():  # ELR-F16
    ring = sapped("POW")
    ring["Rhan"].take(Effect("wound", MINOR, 4))
    assert "Against 32%" in " ".join(ring.do("Rhan", "hit", dice=[33], damage=4, apply=False).workings)


def test_a_spell_is_resisted_with_what_is_left_of_a_characteristic():
    assert figure_of(sapped("STR")["Rhan"], "STR") == 8

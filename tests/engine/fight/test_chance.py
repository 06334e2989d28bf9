"""A chance and its working."""

import pytest

from hero_forge.engine.fight.chance import Chance, Level


def test_a_chance_tells_each_change_in_order():
    chance = Chance(65).plus(-4, "fatigue").times(0.5, "prone")
    assert (chance.base, chance.value, str(chance)) == (65, 31, "31% (65, −4 fatigue, halved: prone)")


def test_what_changes_nothing_is_not_told():
    assert str(Chance(40).plus(0, "modifier").times(1, "range").within(5, 95)) == "40%"


@pytest.mark.parametrize(
    ("base", "factor", "value"), [(45, 0.5, 23), (35, 0.2, 7), (50, 1.1, 55), (-10, 2, 0)]
)
def test_a_share_is_rounded_up_but_only_if_it_is_a_fraction(base, factor, value):
    assert Chance(base).times(factor, "").value == value


def test_the_first_factor_of_0_bars_the_roll():
    chance = Chance(50).times(0, "Berserk").times(0, "Stunned")
    assert (chance.value, chance.barred) == (0, "Berserk")


def test_a_chance_below_0_keeps_its_value_but_shows_0():
    chance = Chance(20).plus(-30, "second parry")
    assert (chance.value, chance.shown) == (-10, "0%")


def test_a_chance_is_held_within_limits():
    assert [Chance(base).within(5, 95).value for base in (2, 50, 120)] == [5, 50, 95]
    assert Chance(120).within(5, 95).working == "120, held to 95"


def test_levels_rise_from_fumble_to_critical():
    assert [each.id for each in sorted(Level)] == ["fumble", "failure", "success", "special", "critical"]

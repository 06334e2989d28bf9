"""What is in hand to block with, to strike back with and to drop."""

import pytest

from tests.fighting import Ring
from tests.rules.harn.fighters import aldo, bren, chances, heads

CF, MF, MS = 95, 91, 11


def carrying(belongings):
    return Ring([aldo(belongings=belongings)], [bren()])


def ready(ring):
    """Aldo's blocks, and what he would counterstrike with."""
    defences = ring.defences("Bren", "Spear", "Aldo")
    blocks = [each.arm for each in defences.values() if each.kind == "parry" and not each.barred]
    return [
        "a limb" if arm.kind == "natural" else arm.name for arm in (*blocks, defences["Counterstrike"].arm)
    ]


@pytest.mark.parametrize("weapon", ["Broadsword", "Dagger"])
@pytest.mark.parametrize("blow", ["Round Shield", "Head"])
def test_a_bash_or_a_butt_leaves_the_weapon_in_the_right_hand(weapon, blow):  # HM-F16
    ring = carrying("broadsword, dagger, round_shield")
    for each in weapon, blow:
        ring.do("Aldo", each, "Bren", "Dodge", [MF, MF])
    worked = ring.do("Aldo", "hit", dice=[18], impact=1, location="right_ha")
    assert heads(worked) == [f"Drops the {weapon.lower()}"]


def test_an_empty_hand_drops_no_spare_weapon():  # HM-F16
    ring = carrying("broadsword, dagger")
    ring.do("Aldo", "Broadsword", "Bren", "Round Shield", [CF, MF, 18])
    assert heads(ring.do("Aldo", "hit", dice=[18], impact=1, location="right_ha")) == ["Falls prone"]


def test_one_who_has_just_shot_has_no_sword_until_he_attacks_with_it():
    ring = carrying("longbow, arrows_dozen, broadsword")
    assert ready(ring) == ["Broadsword"] * 2
    ring.do("Aldo", "Longbow", "Bren", "Dodge", [MF])
    assert ready(ring) == ["a limb"] * 2
    assert ring.defences("Bren", "Spear", "Aldo")["Broadsword"].barred == "Not in hand"
    ring.do("Aldo", "Broadsword", "Bren", "Dodge", [MF, MF])
    assert ready(ring) == ["Broadsword"] * 2


@pytest.mark.parametrize(
    ("then", "weapon"),
    [(("Get the broadsword back",), "Broadsword"), (("Dagger", "Bren", "Dodge", [MF, MF]), "Dagger")],
)
def test_a_dropped_weapon_leaves_the_hand_empty_until_its_owner_acts(then, weapon):
    ring = carrying("broadsword, dagger")
    ring.do("Bren", "Spear", "Aldo", "Broadsword", [MF, CF, 18])
    assert ready(ring) == ["a limb"] * 2
    ring.do("Aldo", *then)
    assert ready(ring) == [weapon] * 2


def test_a_weapon_that_is_thrown_or_broken_gives_way_to_the_best_spare():
    ring = carrying("broadsword, javelin, dagger")
    ring.do("Aldo", "Javelin, thrown", "Bren", "Dodge", [MF])
    assert ready(ring) == ["Broadsword"] * 2
    ring.do("Aldo", "Broadsword", "Bren", "Round Shield", [MS, MS, 18])
    assert "Dagger" in chances(ring.defences("Bren", "Spear", "Aldo"))

"""What is in hand to block with, to strike back with and to drop."""

from functools import partial

import pytest

from hero_forge.engine.play.alone import doing, event_of
from hero_forge.rules.harn.fight.care import five_days_pass
from tests.fighting import Ring
from tests.rules.harn.fighters import aldo, bren, chances, heads
from tests.rules.harn.playing import Table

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
    assert heads(worked) == [f"Drops the {weapon.lower()}", "No shock"]


def test_an_empty_hand_drops_no_spare_weapon():  # HM-F16
    ring = carrying("broadsword, dagger")
    ring.do("Aldo", "Broadsword", "Bren", "Round Shield", [CF, MF, 18])
    worked = ring.do("Aldo", "hit", dice=[18], impact=1, location="right_ha")
    assert heads(worked) == ["Falls prone", "No shock"]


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


def test_a_weapon_can_be_readied_without_an_attack():
    ring = carrying("longbow, arrows_dozen, staff")
    ring.do("Aldo", "Longbow", "Bren", "Dodge", [MF])
    ring.end()
    assert ring.do("Aldo", "Ready a weapon").conclusion.head == "Aldo readies the staff"
    assert ready(ring) == ["Staff"] * 2 and ring["Aldo"].id in ring.editor.progress.acted


def test_the_best_weapon_for_a_melee_is_in_hand_again_when_a_fight_is_over():
    ring = carrying("longbow, arrows_dozen, staff")
    ring.do("Aldo", "Longbow", "Bren", "Dodge", [MF])
    ring.end("fight")
    assert ready(ring) == ["Staff"] * 2 and ring["Aldo"].in_hand.name == "Staff"


def test_a_weapon_that_is_readied_in_play_stays_in_hand_until_a_rest():
    table = Table(aldo(belongings="longbow, arrows_dozen, staff"))
    deed = next(each for each in table.play.deeds() if each.label == "Ready a weapon")
    table.act(partial(doing(table.play.fighter, deed), {}))
    assert table.play.fighter.in_hand.name == "Longbow"
    table.act(partial(event_of, table.play.fighter, lambda x, who: five_days_pass(x, who, 0)))
    assert table.play.fighter.in_hand.name == "Staff"


def test_a_spare_is_not_said_to_be_in_hand_after_a_drop():
    ring = carrying("broadsword, dagger")
    ring.do("Aldo", "Broadsword", "Bren", "Round Shield", [CF, MF, 18])
    assert ring["Aldo"].in_hand is None


def test_a_counterstrike_names_its_weapon():
    ring = carrying("broadsword")
    assert ring.defences("Bren", "Spear", "Aldo")["Counterstrike"].figures == "Broadsword"
    worked = ring.do("Bren", "Spear", "Aldo", "Counterstrike", [CF, MF, 3])
    assert worked.throws[1].words.head.startswith("Marginal failure with the broadsword: AF")


@pytest.mark.parametrize(("weapon", "impact"), [("Spear", 7), ("Javelin", 6), ("Longbow", 8)])
def test_the_impact_beside_a_weapon_in_play_is_that_in_the_hand_unless_it_is_shot(weapon, impact):
    listing = aldo(belongings=weapon.lower()).play.weapons()[0]
    line = next(each for each in listing.lines if each.cells[0] == weapon)
    assert line.cells[-1].shown == f"1D6+{impact}"

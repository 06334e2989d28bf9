"""Who counts as engaged, and which rolls are not worth making."""

import pytest

from tests.fighting import Ring
from tests.rules.harn.fighters import aldo, bren, chances

MF = 91


def engaged():
    """Aldo has attacked Bren, in the round before."""
    ring = Ring([aldo(), aldo(name="Cadoc")], [bren()])
    ring.do("Aldo", "Broadsword", "Bren", "Dodge", [MF, MF])
    ring.end()
    return ring


def dodge(ring):
    return chances(ring.defences("Cadoc", "Broadsword", "Bren"))["Dodge"]


def test_those_who_outnumber_are_named():  # HM-F05
    chance = engaged().defences("Cadoc", "Broadsword", "Bren")["Dodge"].chance
    assert chance.working.endswith(", −10 outnumbered by Aldo and Cadoc")


def test_a_foe_who_gives_first_aid_is_no_longer_engaged():
    ring = engaged()
    ring.do("Aldo", "condition", condition="bleeding/")
    assert dodge(ring) == 45
    ring.do("Aldo", "Physician", "Aldo", dice=[MF])
    assert dodge(ring) == 55


@pytest.mark.parametrize(("attacks", "chance"), [(True, 45), (False, 55)])
def test_a_foe_stays_engaged_only_by_attacking_in_each_round(attacks, chance):
    ring = engaged()
    if attacks:
        ring.do("Aldo", "Broadsword", "Bren", "Dodge", [MF, MF])
    ring.end()
    assert dodge(ring) == chance


@pytest.mark.parametrize(("impact", "dice"), [(1, "1D6"), (6, "2D6")])
def test_a_shock_roll_that_cannot_fail_is_not_asked_for_and_says_so(impact, dice):  # HM-F14
    worked = Ring([aldo(END=15)], [bren()]).do("Aldo", "hit", impact=impact, location="txf")
    assert worked.consequences[-1].words[:2] == ("No shock", f"Aldo: no roll, as {dice} cannot pass END 15")


def test_a_shock_roll_that_can_just_fail_is_made():  # HM-F14
    ring = Ring([aldo(END=11)], [bren()])
    ring.do("Aldo", "hit", dice=[12], impact=6, location="txf")
    assert ring["Aldo"].down

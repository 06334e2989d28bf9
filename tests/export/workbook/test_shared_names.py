"""A name that several rows have never picks one of them by chance."""

import pytest

from hero_forge.engine.problems import Refused
from tests.export.workbook.test_pasting import changes, paste


def attacks(text):
    return paste(text, "creature_attacks", "torang")


@pytest.mark.parametrize(
    "text", ["Name\tstatus\tdamage\nKick\tother-edition\t3D6", "Name\tbonus\tdamage\nBite\tnone\t3D6"]
)
def test_a_cell_that_says_neither_owner_nor_kind_picks_no_row(text):
    with pytest.raises(Refused, match="Several rows are named"):
        attacks(text).rows()


def test_the_owner_picks_the_row_whatever_else_changes():
    pasted = attacks("Name\tcreature\tbonus\tstatus\nBite\tWolf\tnone\tfan")
    assert changes(pasted) == {"wolf_bite": {"bonus": "none", "status": "fan"}}


@pytest.mark.parametrize(
    ("game", "table", "text", "id"),
    [
        ("rq3", "occupations", "Name\tculture\thelp\nCrafter\tBarbarian\tOurs", "barbarian_crafter"),
        ("rq3", "body_plans", "Name\tplan\tshare\nLeft leg\tWinged\t1/2", "winged_left_leg"),
        ("harn", "medical_rolls", "Name\tgroup\thigh\nAlbinism\tfemale\t99", "female_albinism"),
        (
            "harn",
            "parent_occupations",
            "Name\tgroup\tsocial_class\thigh\nFarmhand\tviking\tserf\t9",
            "viking_serf_farmhand",
        ),
    ],
    ids=range(4),
)
def test_a_culture_or_a_roll_table_picks_the_row_too(game, table, text, id):
    assert list(changes(paste(text, table, game))) == [id]


@pytest.mark.parametrize("name", ["Bite", "Sting"])  # many creatures bite, and one stings
def test_an_attack_is_added_for_each_creature_that_lacks_it(name):
    rows = attacks(f"Name\tcreature\n{name}\tHorse\n{name}\tMule").rows()
    assert [(row.before, row.after["creature"]) for row in rows] == [({}, "horse"), ({}, "mule")]
    with pytest.raises(Refused, match="It repeats row 2"):
        attacks(f"Name\tcreature\n{name}\tHorse\n{name}\thorse").rows()


def test_a_shared_name_in_a_cell_is_refused_with_words_that_can_be_pasted():
    with pytest.raises(Refused, match=r"row 2, .*named “Warrior”.*“Barbarian warrior”") as refusal:
        paste("id\tchild\nbarbarian_crafter\tWarrior", "parents", "rq3").rows()
    assert "“Nomad warrior”" in str(refusal.value)
    pasted = paste("id\tchild\nbarbarian_crafter\tBarbarian warrior", "parents", "rq3")
    assert changes(pasted) == {"barbarian_crafter": {"child": "barbarian_warrior"}}


def test_a_shared_name_means_the_row_that_the_cell_already_names():
    assert changes(paste("id\tchild\nbarbarian_warrior\twarrior", "parents", "rq3")) == {
        "barbarian_warrior": {}
    }
    (row,) = paste("id\troutine\nghoul\tBite; Claw; Claw; Claw", "creatures", "rq3").rows()
    assert row.after["routine"] == "ghoul_bite;ghoul_claw;ghoul_claw;ghoul_claw"

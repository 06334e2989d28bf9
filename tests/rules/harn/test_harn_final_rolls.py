"""A gamble that has been taken cannot be taken back by changing something else."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Entry
from hero_forge.engine.saved.character import Character
from tests.rules.harn.adventurers import GAME, adventurer


@pytest.fixture
def addict():
    editor = Editor(GAME, Character("harn", 5))
    editor.answer("a.sex", "male")
    editor.answer("a.medical", True)
    editor.type_roll("a.medical_roll", "70")  # a woman would have an allergy
    return editor


def test_unsettling_the_species_does_not_free_the_medical_switch(addict):  # HM-12a
    addict.answer("a.species", "roll")
    assert "a.medical" not in addict.evaluation.asked
    addict.answer("a.species", "human")
    assert addict.evaluation.hero.candidates[0].medical_text.startswith("Addiction")


def test_a_medical_roll_cannot_be_moved_to_the_other_column(addict):  # HM-12a
    with pytest.raises(Refused, match="settled"):
        addict.answer("a.sex", "female")


@pytest.mark.parametrize(
    ("switch", "roll", "worst"),
    [
        ("roll_weights", "kit_knife_weight", "18"),  # HM-53c
        ("roll_qualities", "kit_knife_quality", "2"),  # HM-53d
        ("roll_armour", "kit_cloth_tunic_quality", "2"),  # HM-54c
    ],
)
def test_poor_workmanship_cannot_be_swapped_for_average(switch, roll, worst):
    editor = Editor(GAME, adventurer("farmhand", fill=True).character)
    editor.answer(switch, True)
    editor.type_roll(roll, worst)
    assert not editor.undoable
    with pytest.raises(Refused, match="settled"):
        editor.answer(switch, False)


def test_taking_a_weapon_again_does_not_roll_it_again():  # HM-53d
    editor = Editor(GAME, adventurer("mercenary", every=16, fill=True).character)
    editor.answer("weapons", (Entry("1", "spear"),))
    editor.answer("roll_qualities", True)
    editor.type_roll("weapon_1_spear_quality", "2")
    editor.answer("weapons", (Entry("2", "dagger"), Entry("3", "spear")))
    spear = next(item for item in editor.evaluation.hero.items.values() if item.listed_as == "spear")
    assert spear.weapon.points == 11 - 4


def test_any_heavy_trade_of_a_sindarin_roughens_the_hands():  # HM-28b
    evaluation = adventurer("harper", species="sindarin", every=16, other_occupations="farmhand")
    assert evaluation.hero.rough_hands

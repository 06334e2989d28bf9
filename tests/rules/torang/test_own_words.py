"""Names that the player types, and the help beside each choice."""

import pytest

from tests.rules.torang.building import FARMER, adventurer, open_to, passions, question
from tests.support import rules, value


def taught(evaluation, kind):
    return [spell.value for spell in evaluation.hero.cult_spells[kind]]


@pytest.mark.parametrize(("kind", "spell"), [("spirit", "Shield"), ("rune", "Heal")])
def test_an_invented_cult_cannot_list_a_spell_under_the_wrong_magic(kind, spell):  # TOR-78, TOR-79
    made = adventurer({f"invented_{kind}_magic": spell}, cult="River Mother", fill=True)
    assert "TOR-08" in rules(made)
    assert taught(made, kind) == []


def test_detect_enemies_is_the_fixed_one_point_spell():  # TOR-81, A7
    made = adventurer(cult="River Mother", invented_spirit_magic="Detect Enemies", fill=True)
    [spell] = taught(made, "spirit")
    assert (spell.name, spell.row.level, spell.row.variable) == ("Detect (Enemies)", 1, False)


def test_a_cult_passion_under_two_names_starts_at_60():  # TOR-10, A10
    made = adventurer(
        FARMER, cult="River Mother", invented_passions="Hate (wolves), Hatred (wolves)", fill=True
    )
    assert passions(made) == {"Hatred (wolves)": 60}


def test_a_specialty_called_any_takes_occupation_points():  # TOR-64
    assert "Lore (any)" in open_to(
        adventurer(occupation="scribe", scribe_lore="any", fill=True), "occupation"
    )


def test_a_base_above_80_is_held_to_80():  # TOR-67, A30
    assert value(adventurer(FARMER, scores={"INT": 35}, fill=True), "speak_new_pelorian") == 80


@pytest.mark.parametrize(
    "id",
    ["soldier_melee_weapon", "soldier_ranged_weapon", "seven_mothers_persuasion", "seven_mothers_loyalty"],
)
def test_each_option_has_help_of_its_own(id):
    options = question(adventurer(FARMER, cult="seven_mothers", occupation="soldier"), id).options
    assert len({option.help for option in options}) == len(options) > 1

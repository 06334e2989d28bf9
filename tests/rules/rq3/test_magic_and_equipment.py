from fractions import Fraction

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.rules import load_game
from hero_forge.rules.rq3.tables import ARMOUR
from tests.rules.rq3.support import adventurer, values
from tests.support import rules, value


def budget(evaluation, id):
    return evaluation.asked[id].question.budget.amount


def carried(evaluation):
    return [item.name for item in evaluation.hero.items.values()]


def test_spirit_points_come_from_one_roll_and_the_years_of_each_package():  # RQ3-46
    assert budget(adventurer(age=25, spirit_roll=2, earlier_occupations="farmer:3"), "spirit_spells") == 4
    assert budget(adventurer(age=24, spirit_roll=2), "spirit_spells") == 3
    assert budget(adventurer(parent="shaman", spirit_roll=4), "spirit_spells") == 9
    assert (
        budget(
            adventurer("primitive", "medicine_man", 16, fan_occupations="yes", spirit_roll=0), "spirit_spells"
        )
        == 1
    )


def test_at_15_there_is_only_the_first_trades_magic_and_kit():  # RQ3-02, RQ3-46, RQ3-52
    evaluation = adventurer(parent="shaman", age=15, spirit_roll=2, fill=True)
    assert evaluation.finished
    assert budget(evaluation, "spirit_spells") == 2
    assert values(evaluation, "ceremony", "goods") == [5, 30]


@pytest.mark.parametrize(
    ("spells", "errors", "warnings"),
    [
        ("befuddle, heal:2", [], []),
        ("befuddle, heal:3", ["RQ3-47"], []),
        ("befuddle", [], ["RQ3-47"]),
        ("heal:2, heal:2", ["RQ3-47"], []),
        ("Sleep:4", [], []),
    ],
)
def test_spells_cost_their_points(spells, errors, warnings):  # RQ3-47
    evaluation = adventurer(spirit_roll=3, spirit_spells=spells)
    assert (rules(evaluation), rules(evaluation, "warning", "magic")) == (errors, warnings)


def test_intelligence_limits_the_spells_in_mind():  # RQ3-48
    assert value(adventurer(spirit_roll=3, spirit_spells="heal:4"), "free_int") == 6
    assert rules(adventurer(parent="shaman", age=25, spirit_roll=2, spirit_spells="heal:11")) == ["RQ3-48"]
    old = adventurer(parent="shaman", age=40, occupation="assistant_shaman", fill=True)
    assert old.finished
    assert sum(spell.size for spell in old.hero.known_spells()) > 25


def test_load_hinders_casting_and_fatigue():  # RQ3-49, RQ3-56
    # Cuirbouilli 4, clothes 2, broadsword 1.5, dagger 0.5 and knife 0.2 come to 8.2.
    evaluation = adventurer(weapon="broadsword", scores={"POW": 12})
    assert values(evaluation, "enc", "spirit_chance", "divine_chance", "usable_fatigue") == [9, 53, 91, 11]
    assert value(evaluation, "swim") == 15


def test_divine_spells_are_reusable_only_for_a_priest():  # RQ3-50
    initiate = adventurer(age=22, initiate="yes", initiate_spells="fear, fear")
    priest = adventurer(age=18, occupation="priest", priest_spells="heal_body")
    assert (budget(initiate, "initiate_spells"), budget(priest, "priest_spells")) == (2, 3)
    assert [spell.reusable for spell in initiate.hero.known_spells() + priest.hero.known_spells()] == [
        False,
        False,
        True,
    ]
    assert value(priest, "POW") == 10


def test_a_sorcerer_studies_at_most_five_a_year_on_each():  # RQ3-51, C5
    def sorcerer(study, spells="venom, fly"):
        return adventurer(
            "civilized", "adept_sorcerer", scores={"INT": 14}, sorcery_spells=spells, study=study
        )

    evaluation = sorcerer("spell_venom:25, intensity:25, range:10")
    assert evaluation.page("magic").problems == []
    assert values(evaluation, "spell_venom", "spell_fly", "range", "duration", "free_int") == [
        29,
        0,
        14,
        0,
        12,
    ]
    assert rules(sorcerer("spell_venom:26")) == ["RQ3-51"]
    assert rules(sorcerer("range:5", spells="")) == ["RQ3-51"]


def test_only_the_last_period_gives_its_kit_and_weapons():  # RQ3-52, RQ3-53
    evaluation = adventurer(
        occupation="herder", earlier_occupations="warrior:2", weapon_1="broadsword", weapon="hatchet"
    )
    assert {"Hatchet", "Quarterstaff", "20 m rope"} <= set(carried(evaluation))
    assert "Broadsword" not in carried(evaluation)
    assert (evaluation.play.protection().words, value(evaluation, "pennies")) == ("none", 120)


def test_the_kit_can_be_changed():  # RQ3-53
    evaluation = adventurer(left_behind="clothes", purchases="gladius:2")
    assert "Clothes" not in carried(evaluation)
    assert values(evaluation, "pennies", "enc", "gladius_attack") == [40, 7, 10]
    assert rules(adventurer(purchases="greatsword")) == ["RQ3-53"]


@pytest.mark.parametrize(
    ("id", "size", "enc", "price"),
    [
        ("cuirbouilli", 13, "5", 225),
        ("lamellar", 20, "21.5", 4300),
        ("bezainted", 11, "7.5", 525),
        ("plate", 3, "20", 5400),
        ("plate", 30, "35", 9450),
    ],
)
def test_a_suit_goes_by_size(id, size, enc, price):  # RQ3-54, C9
    armour = load_game("rq3").tables[ARMOUR][id]
    assert (armour.enc(size), armour.price(size)) == (Fraction(enc), price)


def test_a_piece_is_a_share_of_the_suit():  # RQ3-55
    evaluation = adventurer(
        parent="farmer", scores={"SIZ": 13, "goods": 3000}, armour_chest="plate", armour_abdomen="plate"
    )
    assert value(evaluation, "pennies") == 3000 - 2025
    (gear,) = [block for block in evaluation.sheet.blocks() if block.title == "Gear"]
    assert gear.paragraphs[0] == "Plate armour, AP 8: chest, abdomen (7.5)"


def test_armour_beyond_the_purse_is_barred():  # RQ3-53
    with pytest.raises(Refused, match="5,400 p"):
        adventurer(suit="plate")

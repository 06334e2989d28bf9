from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.generation.autofill import fill_step
from tests.rules.torang.building import FARMER, adventurer, owned
from tests.support import rules, value

# 3 L of savings and 10 L from the family.
PURSE = {**FARMER, "goods_roll": 20, "cash_roll": 3, "status_roll": 3, "land_roll": 1, "wealth_roll": 10}
BRONZE = {
    **PURSE,
    "occupation": "soldier",
    "soldier_kit_armour": "bronze_breastplate",
    "soldier_kit_melee_weapon": "Sword",
    "soldier_kit_ranged_weapon": "Javelin",
}


def test_purchases_come_out_of_cash():  # TOR-82, A28
    hero = adventurer(PURSE, purchases="short_spear, torch:3")
    assert (value(hero, "cash"), value(hero, "goods"), rules(hero)) == (87, 40, [])


def test_goods_buy_nothing():  # TOR-82, A28
    assert rules(adventurer(PURSE, purchases="short_sword")) == ["TOR-82"]


def test_an_item_of_ones_own_has_the_price_given():
    assert value(adventurer(PURSE, purchases="Goat:25"), "cash") == 105


def test_only_what_is_carried_counts_and_too_much_is_a_warning():  # A35
    hero = adventurer(BRONZE)
    assert (value(hero, "load"), value(hero, "armour_points")) == (15, 5)
    assert (rules(hero), rules(hero, "warning")) == ([], ["TOR-82"])
    lighter = adventurer(BRONZE, carry_soldier_armour_bronze_breastplate="no", carry_soldier_bedroll="no")
    assert (value(lighter, "load"), value(lighter, "armour_points"), lighter.problems) == (10, 2, [])


def test_camping_gear_is_carried_but_was_not_in_revision_1():  # A35
    hero = adventurer(BRONZE)
    old = evaluate(hero.game, replace(hero.character, revision=1))
    assert value(hero, "load") - value(old, "load") == 3  # a backpack, a bedroll and a waterskin


def test_one_piece_of_armour_counts_on_each_part_of_the_body():
    hero = adventurer(
        BRONZE, cash_change=1000, purchases="full_linen_armour, bronze_muscle_cuirass, top_bronze_helmet"
    )
    assert value(hero, "armour_points") == 4 + 1 + 1


def test_a_weapon_uses_its_skill_and_adds_the_damage_bonus():  # TOR-51
    hero = adventurer(BRONZE, scores={"STR": 17, "SIZ": 17})
    sword = next(weapon for weapon in hero.hero.weapons() if weapon.name == "Sword")
    assert (sword.skill.label, sword.skill.value, sword.damage.value) == (
        "Melee Weapon (Sword)",
        27,
        "1D8+1D6",
    )


def test_filling_the_step_puts_back_the_latest_purchases_that_cash_cannot_cover():  # TOR-82
    hero = adventurer(PURSE, purchases="short_spear, sword")
    filled = fill_step(hero.game, hero.character, "equipment")
    assert (rules(filled), value(filled, "cash"), owned(filled)[-1]) == ([], 90, "Short spear")


def test_a_suit_costs_what_its_pieces_do_and_is_worn():
    hero = adventurer(PURSE, cash_change=300, purchases="bronze_suit")
    assert (value(hero, "cash"), value(hero, "armour_points"), value(hero, "load")) == (
        130,
        3 + 1 + 1,
        4 + 2 + 1,
    )


def test_a_pack_is_its_contents():
    hero = adventurer(PURSE, purchases="traveller_pack")
    things = [item.counted for item in hero.hero.items.values()]
    assert (value(hero, "cash"), things[-2:]) == (130 - 21, ["Rations (1 day) × 5", "Torch × 2"])


def test_three_helmets_stop_no_more_than_one():
    hero = adventurer(PURSE, cash_change=200, purchases="top_bronze_helmet:2, open_bronze_helmet")
    assert value(hero, "armour_points") == 1


def test_a_mount_costs_two_clacks_to_the_penny_and_adds_no_load():
    hero = adventurer(PURSE, cash_change=36, purchases="mule")
    mule = list(hero.hero.items.values())[-1]
    assert (mule.kind, value(hero, "cash"), value(hero, "load")) == ("mount", 130, 0)

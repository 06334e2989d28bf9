import pytest

from hero_forge.engine.problems import Refused
from tests.rules.torang.building import FARMER, adventurer, open_to, owned, question
from tests.support import rules, value

# What the goods roll is multiplied by, and the cash die.
SAVINGS = {
    "artist": (2, 10),
    "assistant_shaman": (2, 10),
    "brigand": (2, 6),
    "courtesan": (2, 10),
    "crafter": (2, 20),
    "farmer": (2, 10),
    "fisher": (2, 10),
    "hunter": (2, 10),
    "merchant": (4, 20),
    "militia": (1, 10),
    "philosopher": (1, 10),
    "politician": (4, 20),
    "priest": (4, 20),
    "scribe": (2, 10),
    "soldier": (2, 10),
}


def test_there_are_fifteen_occupations_of_five_skills():  # TOR-11
    options = question(adventurer(), "occupation").options
    assert {option.id: len(option.value.skills) for option in options} == dict.fromkeys(SAVINGS, 5)


@pytest.mark.parametrize("job", SAVINGS)
def test_each_occupation_has_its_own_savings(job):  # TOR-15, TOR-16
    times, sides = SAVINGS[job]
    hero = adventurer(occupation=job, goods_roll=7)
    assert value(hero, "goods") == 7 * times
    assert question(hero, "cash_roll").dice == f"1D{sides}"


@pytest.mark.parametrize(
    ("job", "d20", "die", "goods"),
    [
        ("artist", 20, 1, 40),
        ("brigand", 13, 6, 26),
        ("crafter", 20, 20, 40),
        ("fisher", 13, 1, 26),
        ("merchant", 20, 20, 80),
        ("politician", 13, 20, 52),
        ("priest", 20, 1, 80),
        ("soldier", 13, 10, 26),
    ],
)
def test_goods_and_cash_are_kept_apart(job, d20, die, goods):  # TOR-15, TOR-16
    hero = adventurer(occupation=job, goods_roll=d20, cash_roll=die)
    assert (value(hero, "goods"), value(hero, "cash")) == (goods, 10 * die)


def test_militia_adds_its_savings():  # TOR-12, A11
    hero = adventurer(
        occupation="farmer",
        militia="yes",
        goods_roll=11,
        cash_roll=4,
        militia_goods_roll=20,
        militia_cash_roll=10,
    )
    assert (value(hero, "goods"), value(hero, "cash")) == (42, 140)
    assert not hero.page("occupation").problems


def test_militia_adds_its_skills_and_kit():  # TOR-12, A11
    hero = adventurer(
        FARMER,
        militia="yes",
        militia_melee_weapon="Spear",
        militia_ranged_weapon="Sling",
        militia_kit_weapon="Sling",
    )
    assert open_to(hero, "occupation") == {
        "Area Knowledge (Sylila)",
        "Awareness",
        "Devise",
        "Occupation (Farming)",
        "Occupation (Herding)",
        "Battlefield",
        "Melee Weapon (Spear)",
        "Melee Weapon (Shield)",
        "Ranged Weapon (Sling)",
    }
    assert {"Sling", "Medium shield", "Open bronze helmet"} <= set(owned(hero))


def test_militia_is_not_added_to_itself():  # A11
    assert "militia" not in adventurer(occupation="militia").asked


def test_a_soldier_cannot_be_in_the_militia():  # TOR-13
    with pytest.raises(Refused) as refusal:
        adventurer(occupation="soldier", militia="yes")
    assert refusal.value.rule == "TOR-13"


def test_a_brigand_in_the_militia_is_only_unusual():  # TOR-14
    hero = adventurer(occupation="brigand", militia="yes")
    assert (rules(hero), rules(hero, "warning")) == ([], ["TOR-14"])


def test_a_soldier_picks_a_free_kit():  # TOR-17
    hero = adventurer(
        occupation="soldier",
        cash_roll=3,
        soldier_kit_armour="bronze_muscle_cuirass",
        soldier_kit_melee_weapon="Sword",
        soldier_kit_ranged_weapon="Javelin",
    )
    assert set(owned(hero)) == {
        "Bronze muscle cuirass",
        "Bronze greaves and vambraces",
        "Open bronze helmet",
        "Sword",
        "Javelin",
        "Medium shield",
        "Utility knife",
        "Backpack",
        "Bedroll",
        "Flint and tinder",
        "Waterskin",
    }
    assert value(hero, "cash") == 30


@pytest.mark.parametrize(
    "answers",
    [
        {"occupation": "hunter", "hunter_kit_ranged_weapon": "Sword"},
        {"occupation": "brigand", "brigand_kit_armour": "bronze_breastplate"},
    ],
)
def test_a_kit_pick_is_limited_to_its_kind(answers):  # TOR-17
    with pytest.raises(Refused):
        adventurer(answers)


def test_inert_magic_is_an_item_and_no_spell():  # TOR-18, A13
    hero = adventurer(FARMER, occupation="assistant_shaman", inert_magic_roll=5)
    assert "Inert spirit magic, 5 points" in owned(hero)
    assert question(hero, "spirit_magic").pools[0].budget == 4


def test_an_artist_takes_a_second_art_or_a_craft():  # A31
    hero = adventurer(
        FARMER, occupation="artist", artist_art="Poetry", artist_art_or_craft="craft", artist_craft="Masks"
    )
    assert {"Art (Poetry)", "Craft (Masks)"} <= open_to(hero, "occupation")

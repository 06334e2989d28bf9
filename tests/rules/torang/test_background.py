import pytest

from hero_forge.engine.evaluation import evaluate
from tests.rules.torang.building import (
    FARMER,
    adventurer,
    characteristics,
    owned,
    passions,
    question,
    seven,
    skills,
)
from tests.support import value

HEIRLOOM = "background_1_heirloom"


def jewellery(**rolls):
    answers = {f"{HEIRLOOM}_{id}": text for id, text in rolls.items()}
    return adventurer({"background_1": 1, HEIRLOOM: 1}, answers)


def family(number, d10, **answers):
    id = f"background_{number}_family"
    return {f"background_{number}": 2, id: d10} | {f"{id}_{name}": text for name, text in answers.items()}


def youth(d12, **answers):
    named = {f"background_1_personal_{id}": text for id, text in answers.items()}
    return adventurer(FARMER, named, background_1_personal=d12)


@pytest.mark.parametrize(("method", "third"), [("point_buy", False), ("random", True)])
def test_random_characteristics_earn_a_third_roll(method, third):  # TOR-19
    asked = adventurer(method=method).asked
    assert "background_2" in asked
    assert ("background_3" in asked) == third


def test_the_third_result_goes_and_returns_with_the_method():  # A2
    rolled = adventurer(family(3, 10), method="random")
    bought = evaluate(rolled.game, rolled.character.with_answers({"method": "point_buy"}))
    back = evaluate(rolled.game, bought.character.with_answers({"method": "random"}))
    assert (passions(bought), passions(back)) == ({}, {"Love (Family)": 60})


@pytest.mark.parametrize(
    ("d4", "table", "dice"),
    [(1, "heirloom", "1D3"), (2, "family", "1D10"), (3, "wealth", "1D4"), (4, "personal", "1D12")],
)
def test_each_background_type_has_its_table(d4, table, dice):  # TOR-20
    assert question(adventurer(background_1=d4), f"background_1_{table}").dice == dice


@pytest.mark.parametrize(
    ("d3", "kind", "roll", "item"),
    [
        (3, "weapon", 1, "Short spear"),
        (3, "weapon", 8, "Sword"),
        (2, "armour", 1, "Bronze breastplate"),
        (2, "armour", 4, "Large bronze shield"),
        (2, "armour", 6, "Open bronze helmet"),
    ],
)
def test_heirloom_arms_are_owned(d3, kind, roll, item):  # TOR-21, TOR-25, TOR-26, A4
    hero = adventurer({"background_1": 1, HEIRLOOM: d3, f"{HEIRLOOM}_{kind}": roll})
    assert owned(hero) == [f"{item} (heirloom)"]


def test_a_named_heirloom_keeps_its_name_and_story():  # TOR-21
    weapon = f"{HEIRLOOM}_weapon"
    hero = adventurer(
        {"background_1": 1, HEIRLOOM: 3, weapon: 8, f"{weapon}_name": "Dawn", f"{weapon}_story": "Won."}
    )
    [heirloom] = hero.hero.heirlooms
    assert (heirloom.kind, heirloom.name, heirloom.story) == ("Sword", "Dawn", "Won.")


def test_the_form_of_jewellery_may_be_rolled():  # TOR-22, A5
    form = question(jewellery(), f"{HEIRLOOM}_form")
    assert [form.meaning(form.typed(str(d10))) for d10 in range(1, 11)] == [
        "Ring",
        "Anklet",
        "Bracelet",
        "Armband",
        "Necklace",
        "Armband",
        "Earring",
        "Brooch",
        "Belt",
        "Hair pin",
    ]


@pytest.mark.parametrize(
    ("rolls", "worth", "spell", "level"),
    [
        ({"form": "Ring", "quality": 10, "value": 6, "magic": 1, "level": 4}, 6000, "Heal", 4),
        ({"form": "Armband", "quality": 3, "value": 20, "magic": 2, "level": 3}, 20, "Mobility", 3),
        ({"form": "Brooch", "quality": 4, "value": 1, "magic": 7}, 10, "Magic Strike", 1),
        (
            {"form": "Belt", "quality": 9, "value": 20, "magic": 6, "substance": "Tin"},
            2000,
            "Detect (Tin)",
            1,
        ),
    ],
)
def test_jewellery_has_a_value_and_a_spell(rolls, worth, spell, level):  # TOR-23, TOR-24, A6, A7
    hero = jewellery(**rolls).hero
    [heirloom] = hero.heirlooms
    assert (heirloom.kind, heirloom.value) == (rolls["form"], worth)
    assert [(known.name, known.points) for known in heirloom.spells] == [(spell, level)]
    assert hero.money.get() is None


@pytest.mark.parametrize(
    ("rolls", "worth", "spirit", "spells"),
    [
        ({"form": "Bracelet", "quality": 7, "value": 2, "magic": 8, "pow": 5, "cha": 2}, 200, (5, 2), 1),
        (
            {"form": "Earring", "quality": 5, "value": 10, "magic": 10, "pow": "6 6 5", "cha": "1 2 4"},
            100,
            (17, 7),
            3,
        ),
    ],
)
def test_jewellery_may_hold_a_spirit(rolls, worth, spirit, spells):  # TOR-23, TOR-24, A6
    hero = jewellery(**rolls)
    [heirloom] = hero.hero.heirlooms
    pick = question(hero, f"{HEIRLOOM}_spells")
    assert (heirloom.value, heirloom.spirit, pick.least, pick.most) == (worth, spirit, spells, spells)
    assert "Sleep" not in [option.label for option in pick.options]


ETYRIES = {"Loyalty (Lunar Empire)": 60, "Loyalty (temple)": 60}
ENEMIES = "enemies of the Earth goddesses"


@pytest.mark.parametrize(
    ("cult", "cha", "results", "felt", "reputation", "modifier"),
    [
        (
            "etyries",
            12,
            family(1, 1, high_office_loyalty="Temple", reputation=4),
            ETYRIES | {"Loyalty (temple)": 80},
            16,
            2,
        ),
        (
            "none",
            15,
            family(1, 3, war_hero_passion="Honor", reputation=2) | family(2, 4, reputation=5),
            {"Honor": 60},
            22,
            0,
        ),
        (
            "etyries",
            10,
            family(1, 9, patriots_loyalty="Lunar Empire")
            | family(2, 9, patriots_loyalty="Lunar Empire")
            | family(3, 9, patriots_loyalty="Lunar Empire"),
            ETYRIES | {"Loyalty (Lunar Empire)": 120},
            10,
            0,
        ),
        (
            "babeester_gor",
            11,
            family(1, 6, persecuted_hatred=ENEMIES) | family(2, 2, entourage_loyalty="king", reputation=3),
            {
                "Devotion (Babeester Gor)": 60,
                "Loyalty (temple)": 60,
                f"Hatred ({ENEMIES})": 80,
                "Loyalty (king)": 60,
            },
            14,
            1,
        ),
        ("none", 13, family(1, 10) | family(2, 10), {"Love (Family)": 80}, 13, 0),
        (
            "none",
            9,
            family(1, 5, enslaved_passion="Hatred", enslaved_hatred="slavers")
            | family(2, 7, monsters_fear="trolls")
            | family(3, 8, devout_devotion="Yelm"),
            {"Hatred (slavers)": 60, "Fear (trolls)": 60, "Devotion (Yelm)": 60},
            9,
            0,
        ),
    ],
)
def test_family_history_adds_passions_and_fame(cult, cha, results, felt, reputation, modifier):
    # TOR-27, TOR-28, TOR-54, A3, A9
    hero = adventurer(results, cult=cult, method="random", scores={"CHA": cha})
    assert (passions(hero), value(hero, "reputation"), hero.hero.status_modifier) == (
        felt,
        reputation,
        modifier,
    )


@pytest.mark.parametrize(
    ("d4", "dice", "modifier", "aruras"),
    [(1, "6 6 6", 4, 180), (2, "1 1", 2, 20), (3, "3 4", 0, 70), (4, "1", 0, 10)],
)
def test_family_wealth_adds_status_and_land(d4, dice, modifier, aruras):  # TOR-29
    hero = adventurer(background_1=3, background_1_wealth=d4, background_1_wealth_land=dice)
    assert (hero.hero.status_modifier, value(hero, "owned_aruras")) == (modifier, aruras)


@pytest.mark.parametrize(
    ("d12", "answers", "raised"),
    [
        (1, {"bonus": "STR"}, "STR"),
        (1, {"bonus": "CON"}, "CON"),
        (2, {}, "INT"),
        (3, {}, "DEX"),
        (4, {}, "CHA"),
    ],
)
def test_youth_may_raise_a_characteristic(d12, answers, raised):  # TOR-30
    assert characteristics(youth(d12, **answers)) == seven(*[10] * 7) | {raised: 11}


@pytest.mark.parametrize(
    ("d12", "answers", "skill", "base"),
    [
        (5, {}, "Brawl", 20),
        (6, {}, "Stealth", 20),
        (7, {}, "Devise", 20),
        (8, {"speak_or_read_write": "speak"}, "Speak (New Pelorian)", 60),
        (8, {"speak_or_read_write": "read_write"}, "Read/Write (New Pelorian)", 10),
        (9, {}, "Area Knowledge (Sylila)", 20),
        (10, {"persuasion": "Fast-Talk"}, "Persuasion (Fast-Talk)", 20),
        (10, {"persuasion": "Negotiation"}, "Persuasion (Negotiation)", 20),
        (12, {"lore": "Comets"}, "Lore (Comets)", 10),
    ],
)
def test_youth_may_add_20_to_a_skill(d12, answers, skill, base):  # TOR-31
    totals = skills(youth(d12, **answers))
    assert (totals[skill], totals["Athletics"]) == (base + 20, 40)

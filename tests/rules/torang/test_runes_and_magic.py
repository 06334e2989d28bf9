import pytest

from hero_forge.engine.problems import Refused
from tests.rules.torang.building import FARMER, adventurer, amounts, question
from tests.support import rules, value

EVEN = {"Moon": 60, "Harmony": 60, "Truth": 60, "Man": 60}


def with_runes(cult, runes, **answers):
    return adventurer(answers, cult=cult, runes=", ".join(runes), rune_points=amounts(runes))


def known(hero, kind):
    return {spell.name: spell.points for spell in hero.hero.magic(kind)}


@pytest.mark.parametrize(
    ("cult", "runes", "errors", "warnings"),
    [
        ("etyries", EVEN, [], []),
        ("orlanth_rebellious", {"Air": 81, "Movement": 60, "Disorder": 50, "Man": 49}, ["TOR-76"], []),
        ("babeester_gor", {"Death": 80, "Earth": 70, "Truth": 50, "Man": 41}, ["TOR-75"], []),
        ("seven_mothers", {"Life": 50, "Death": 50, "Moon": 80, "Man": 60}, [], []),
        ("yinkin", {"Beast": 80, "Man": 40, "Air": 60, "Truth": 60}, [], ["TOR-71", "TOR-74"]),
        ("none", {"Earth": 80, "Life": 80, "Man": 80}, ["TOR-70"], []),
        ("none", {"Truth": 60, "Illusion": 60, "Water": 60, "Man": 60}, [], ["TOR-73"]),
        ("none", {"Earth": 80, "Life": 80, "Man": 80, "Air": 0}, ["TOR-75"], []),
        ("none", EVEN | {"Man": 59}, ["TOR-75"], []),
    ],
)
def test_four_runes_share_240_points(cult, runes, errors, warnings):  # A33
    hero = with_runes(cult, runes)
    assert (rules(hero), rules(hero, "warning")) == (errors, warnings)


def test_an_invented_rune_needs_approval():  # TOR-72
    runes = {"Luck": 60, "Harmony": 60, "Truth": 60, "Man": 60}
    with pytest.raises(Refused):
        with_runes("none", runes)
    hero = with_runes("none", runes, invented_runes="yes")
    assert (rules(hero), value(hero, "luck_rune")) == ([], 60)


def test_each_rune_needs_a_trait():  # TOR-77
    traits = {"moon_trait": "tolerant", "harmony_trait": "kind", "truth_trait": "blunt"}
    assert not with_runes("none", EVEN, **traits).page("runes").complete
    assert with_runes("none", EVEN, **traits, man_trait="fond of crowds").page("runes").complete


@pytest.mark.parametrize(
    ("culture", "cult", "lay_magic", "budgets"),
    [
        ("Lunar", "seven_mothers", "yes", [4, 2]),
        ("Lodrilli", "none", "yes", [8]),
        ("Dara-Happan", "none", "yes", [4]),
        ("Orlanthi", "babeester_gor", "yes", [4, 2]),
        ("Lodrilli", "yinkin", "yes", [4, 2]),
        ("Lodrilli", "none", "no", [8]),
        ("Lunar", "none", "no", []),
    ],
)
def test_spell_points_follow_cult_and_culture(culture, cult, lay_magic, budgets):
    # TOR-78, TOR-79, TOR-80, A15, A16
    hero = adventurer(FARMER, culture=culture, cult=cult, lay_magic=lay_magic)
    spends = [question(hero, id) for id in ("spirit_magic", "rune_magic") if id in hero.asked]
    assert [spend.pools[0].budget for spend in spends] == budgets


@pytest.mark.parametrize(
    ("culture", "cult", "spells", "errors"),
    [
        ("Orlanthi", "chalana_arroy", {"Heal": 4}, []),
        ("Orlanthi", "chalana_arroy", {"Heal": 2, "Confuse": 2}, []),
        ("Lunar", "seven_mothers", {"Confuse": 2, "Glamour": 3}, ["TOR-78"]),
        ("Lunar", "seven_mothers", {"Confuse": 1, "Glamour": 3}, ["TOR-81"]),
        ("Lodrilli", "none", {"Heal": 3, "Confuse": 2, "Ignite": 1, "Strength": 2}, []),
    ],
)
def test_a_spell_costs_its_level(culture, cult, spells, errors):  # TOR-81
    hero = adventurer(FARMER, culture=culture, cult=cult, spirit_magic=amounts(spells))
    assert (known(hero, "spirit"), rules(hero)) == (spells, errors)


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ({"cult": "seven_mothers", "spirit_magic": "heal:1"}, "not one of"),  # TOR-78
        ({"cult": "etyries", "rune_magic": "shield:1"}, "not one of"),  # TOR-79
        ({"culture": "Lodrilli", "spirit_magic": "sleep:3"}, "Only Chalana Arroy"),  # TOR-80
        ({"cult": "babeester_gor", "spirit_magic": "enhance_weapon_sword:1"}, "not one of"),  # A19
    ],
)
def test_some_spells_cannot_be_learnt(answers, reason):
    with pytest.raises(Refused, match=reason):
        adventurer(FARMER, answers)


def test_a_missing_list_takes_stand_ins_or_typed_spells():  # A18
    hero = adventurer(FARMER, cult="yinkin", more_spells="Cat’s Eye", spirit_magic="heal:2, cat_s_eye:2")
    assert known(hero, "spirit") == {"Heal": 2, "Cat’s Eye": 2}
    assert not hero.page("magic").problems
    assert question(hero, "spirit_magic").provenance.borrowed


def test_a_spell_from_outside_the_cult_is_flagged():  # TOR-78, A7
    hero = adventurer(FARMER, cult="seven_mothers", more_spells="Mobility", spirit_magic="speed:4")
    assert (known(hero, "spirit"), rules(hero, "warning", "magic")) == ({"Speed": 4}, ["TOR-78"])

import re
from importlib.resources import files

import pytest

from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules.torang.game import GAME
from hero_forge.rules.torang.tables import CULTS, OCCUPATIONS
from tests.rules.torang.building import adventurer, amounts, characteristics, passions, seven, skills
from tests.support import rules, value

FIGURES = (
    "hit_points",
    "major_wound",
    "determination_points",
    "major_doubt",
    "magic_points",
    "enc",
    "move",
    "combat_initiative",
    "spirit_initiative",
    "social_initiative",
    "damage_bonus",
    "spirit_damage",
    "social_damage",
    "reputation",
    "status",
    "owned_aruras",
    "tenanted_aruras",
    "goods",
    "cash",
    "melee_tricks",
    "ranged_tricks",
    "social_tricks",
)
JOBS = [row.id for row in GAME.tables[OCCUPATIONS]]


def pools(**points):
    return ", ".join(amounts(spent, pool) for pool, spent in points.items())


def trained(hero):
    return {skill.score.label: skill.score.value for skill in hero.hero.skills.values() if skill.trained}


def test_a_lunar_merchant_by_point_buy():
    hero = adventurer(
        combat_tricks="yes",
        homeland="Sylila",
        culture="Lunar",
        cult="Etyries",
        occupation="Merchant",
        goods_roll=14,
        cash_roll=9,
        method="point_buy",
        background_1=2,
        background_1_family=1,
        background_1_family_high_office_loyalty="temple",
        background_1_family_reputation=3,
        background_2=4,
        background_2_personal=4,
        bought=amounts(seven(9, 10, 10, 14, 12, 11, 14)),
        status_roll=6,
        land_roll="3 7 5",
        wealth_roll="8 4",
        skill_points=pools(
            homeland={"area_knowledge_sylila": 15, "customs_lunar": 15, "speak_tradetalk": 20},
            cult={
                "administration": 20,
                "cult_rituals_etyries": 15,
                "persuasion_negotiation": 15,
                "speak_tradetalk": 25,
            },
            occupation={"persuasion_negotiation": 40, "insight_human": 30, "intrigue_sylila": 30},
            free={"dodge": 19, "awareness": 31},
        ),
        runes="Moon, Movement, Truth, Man",
        rune_points="Moon:70, Movement:70, Truth:40, Man:60",
        spirit_magic="Countermagic:2, Speed:1, Repair:1",
        rune_magic="Convince:1, Path Watch:1",
    )
    assert not hero.problems
    assert characteristics(hero) == seven(9, 10, 10, 14, 12, 11, 15)
    assert [value(hero, id) for id in FIGURES] == [
        9, 3, 14, 4, 12, 9, 10, 12, 13, 14, "0", "2D6", "2D6", 18, 40, 170, 0, 56, 690, 1, 0, 3,
    ]  # fmt: skip
    assert passions(hero) == {"Loyalty (Lunar Empire)": 60, "Loyalty (temple)": 80}
    assert trained(hero) == {
        "Administration": 44,
        "Area Knowledge (Sylila)": 39,
        "Awareness": 57,
        "Cult Rituals (Etyries)": 39,
        "Customs (Lunar)": 39,
        "Dodge": 40,
        "Insight (Human)": 56,
        "Intrigue (Sylila)": 57,
        "Persuasion (Negotiation)": 80,
        "Speak (Tradetalk)": 59,
    }
    assert hero.sheet.subtitle == "Lunar merchant of Etyries, from Sylila"


def test_a_lodrilli_farmer_by_the_dice():
    hero = adventurer(
        {f"roll_{n}": roll for n, roll in enumerate((11, 14, 7, 10, 13, 9, 12), 1)},
        combat_tricks="yes",
        homeland="Darjiin",
        culture="Lodrilli",
        cult="none",
        occupation="Farmer",
        militia="yes",
        militia_melee_weapon="Spear",
        militia_ranged_weapon="Sling",
        goods_roll=6,
        cash_roll=7,
        militia_goods_roll=11,
        militia_cash_roll=2,
        method="random",
        background_1=3,
        background_1_wealth=4,
        background_1_wealth_land=3,
        background_2=4,
        background_2_personal=5,
        background_3=4,
        background_3_personal=5,
        placed=amounts(seven(14, 13, 11, 9, 12, 10, 7)),
        extra_roll=2,
        extra_points="DEX:2",
        status_roll=4,
        land_roll=6,
        wealth_roll="5 9",
        skill_points=pools(
            homeland={"area_knowledge_darjiin": 30, "customs_lodrilli": 20},
            occupation={
                "occupation_farming": 45,
                "awareness": 15,
                "melee_weapon_spear": 21,
                "ranged_weapon_sling": 19,
            },
            free={"healing": 25, "athletics": 30, "brawl": 14, "stealth": 6},
        ),
        runes="Earth, Life, Fire/Sky, Man",
        rune_points="Earth:80, Life:60, fire_sky:50, Man:50",
        spirit_magic="Heal:3, Repair:2, Ignite:1, Strength:2",
    )
    assert not hero.problems
    assert characteristics(hero) == seven(14, 13, 11, 9, 12, 12, 7)
    assert [value(hero, id) for id in FIGURES] == [
        12, 4, 8, 2, 12, 13, 11, 10, 9, 8, "+1D3", "1D6", "1D6", 7, 20, 30, 70, 23, 230, 3, 1, 0,
    ]  # fmt: skip
    assert passions(hero) == {}
    assert trained(hero) == {
        "Area Knowledge (Darjiin)": 49,
        "Athletics": 56,
        "Awareness": 36,
        "Brawl": 80,
        "Customs (Lodrilli)": 39,
        "Healing": 44,
        "Melee Weapon (Spear)": 47,
        "Occupation (Farming)": 64,
        "Ranged Weapon (Sling)": 40,
        "Stealth": 27,
    }


@pytest.mark.parametrize("cult", [*(row.id for row in GAME.tables[CULTS]), "none", "The Drowned King"])
def test_every_cult_and_occupation_spends_all_its_points_even_at_18(cult):
    for seed, job in enumerate(JOBS):
        militia = {"militia": "yes"} if seed % 2 and job not in ("soldier", "militia", "brigand") else {}
        hero = adventurer(militia, cult=cult, occupation=job, scores=seven(*[18] * 7), fill=True, seed=seed)
        assert hero.finished, job
        assert not [problem for problem in hero.problems if problem.shortfall], job
        assert max(skills(hero).values()) <= 80


def test_an_invented_origin_can_be_finished():
    hero = adventurer(homeland="Far Marsh", culture="Reed Folk", language="Reedish", fill=True)
    assert (hero.finished, rules(hero)) == (True, [])


def test_a_filled_hunter_can_shoot_what_they_own():
    for seed in range(20):
        hero = adventurer(occupation="hunter", militia="no", fill=True, seed=seed).hero
        assert (
            max(each.attack.value for each in hero.weapons() if each.figures.kind in ("thrown", "missile"))
            >= 40
        )


def test_every_branch_has_ids_of_its_own():
    for seed in range(40):
        hero = finish(GAME, Character("torang", seed), wild=True)
        asked = [item for page in hero.pages for item in page.asked()]
        ids = [item.id for item in asked] + [score.id for score in hero.hero.scores]
        assert hero.finished
        assert len(ids) == len(set(ids))


def test_a_blank_sheet_invents_no_number():
    hero = adventurer()
    assert len(hero.sheet.pages) == 2
    assert {score.id: score.get() for score in hero.hero.scores if score.get() is not None} == {}


@pytest.mark.parametrize("file", GAME.table_files, ids=lambda file: file.name)
def test_every_table_loads_with_no_id_twice(file):
    assert len(list(GAME.tables.rows(file))) == len(GAME.tables[file]) > 0


def test_the_manual_lists_every_rule_and_ruling():
    page = (files("hero_forge.docs") / "torang-rules.md").read_text("utf-8")
    listed = re.findall(r"^\| (TOR-\d+|A\d+) \|", page, re.MULTILINE)
    assert listed == [f"TOR-{n:02}" for n in range(1, 83)] + [f"A{n}" for n in range(1, 38)]

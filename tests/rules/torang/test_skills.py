import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.answers import Entry
from tests.rules.torang.building import FARMER, adventurer, open_to, question, skills
from tests.support import rules, value

MILITIA = {"militia": "yes", "militia_melee_weapon": "Spear", "militia_ranged_weapon": "Bow"}


@pytest.mark.parametrize(
    ("answers", "budgets"),
    [
        ({"cult": "etyries"}, {"homeland": 50, "cult": 75, "occupation": 100, "free": 50}),
        (MILITIA, {"homeland": 50, "occupation": 100, "free": 75}),
    ],
)
def test_pools_total_275_with_a_cult_and_225_without(answers, budgets):
    # TOR-62, TOR-63, TOR-64, TOR-65, TOR-66
    assert {
        pool.id: pool.budget for pool in question(adventurer(FARMER, answers), "skill_points").pools
    } == budgets


def test_a_pool_pays_only_for_its_own_skills():  # TOR-62, TOR-64, TOR-65
    with pytest.raises(Refused):
        adventurer(FARMER, skill_points="occupation/dodge:10")
    assert rules(adventurer(FARMER, skill_points="homeland/speak_tradetalk:51")) == ["TOR-62"]
    assert skills(adventurer(FARMER, skill_points="free/dodge:10"))["Dodge"] == 30


@pytest.mark.parametrize(("cult_points", "errors"), [(25, []), (26, ["TOR-67"])])
def test_the_cap_is_on_the_total_from_all_pools(cult_points, errors):  # TOR-61, TOR-67, A30
    points = f"cult/awareness:{cult_points}, occupation/awareness:30"
    hero = adventurer(FARMER, cult="yinkin", skill_points=points, scores={"INT": 13, "POW": 12})
    assert (rules(hero), value(hero, "awareness")) == (errors, 55 + cult_points)


def test_a_background_bonus_past_80_is_lost():  # TOR-67, A30
    hero = adventurer(
        FARMER, background_1_personal=8, background_1_personal_speak_or_read_write="speak", scores={"INT": 14}
    )
    assert (rules(hero), skills(hero)["Speak (New Pelorian)"]) == ([], 80)


def test_background_bonuses_stack_under_the_points():  # TOR-61, A3
    hero = adventurer(FARMER, skill_points="free/athletics:5", scores={"STR": 6, "DEX": 7})
    assert (rules(hero), skills(hero)["Athletics"]) == ([], 58)


def test_unspent_points_are_only_a_warning():  # A30
    hero = adventurer(FARMER, skill_points="free/dodge:10")
    assert rules(hero, "warning", "skills") == ["TOR-62", "TOR-64", "TOR-66"]
    assert hero.page("skills").complete


def test_ones_own_people_and_tongue_start_higher():  # A29
    totals = skills(adventurer(FARMER, cult="yinkin", more_skills="customs:Orlanthi"))
    assert (totals["Customs (Lunar)"], totals["Customs (Orlanthi)"]) == (20, 10)
    assert (totals["Speak (New Pelorian)"], totals["Speak (Tarshite)"], totals["Cult Rituals (Yinkin)"]) == (
        60,
        10,
        20,
    )


def test_added_skills_take_free_points():  # TOR-65
    hero = adventurer(
        FARMER, more_skills="Ride, lore:Comets, Art (Mime)", skill_points="added_ride:30, lore_comets:5"
    )
    totals = skills(hero)
    assert (totals["Ride"], totals["Lore (Comets)"], totals["Art (Mime)"]) == (40, 15, 20)
    assert "Ride" not in open_to(hero, "occupation")


def test_adding_a_known_skill_under_another_name_adds_nothing():  # A31, A32
    added = "dodge, customs:Lunar Empire, persuasion:Intimidate, speak:tradetalk"
    assert skills(adventurer(FARMER, more_skills=added)) == skills(adventurer(FARMER))


def test_an_added_skill_asks_for_its_specialty():
    hero = adventurer(FARMER)
    hero = evaluate(hero.game, hero.character.with_answers({"more_skills": (Entry("1", "lore"),)}))
    assert [problem.message for problem in hero.page("skills").problems] == [
        "Name the domain of your added Lore skill."
    ]


@pytest.mark.parametrize(
    ("scores", "tricks"),
    [
        ({"melee_weapon_axe": 39, "ranged_weapon_bow": 40, "persuasion_charm": 59}, (0, 1, 1)),
        ({"dodge": 60, "ranged_weapon_bow": 79, "insight_human": 80}, (2, 2, 3)),
        ({"melee_weapon_spear": 65, "melee_weapon_shield": 62, "brawl": 45, "intrigue_tarsh": 80}, (2, 0, 0)),
        ({"melee_weapon_shield": 80}, (3, 0, 0)),
    ],
)
def test_the_best_skill_of_a_category_earns_its_tricks(scores, tricks):  # TOR-68, TOR-69, A12
    hero = adventurer(FARMER, combat_tricks="yes", more_skills="intrigue:Tarsh", scores=scores)
    assert tuple(value(hero, f"{kind}_tricks") for kind in ("melee", "ranged", "social")) == tricks
    assert len(list(hero.page("tricks").asked())) == sum(tricks)


def test_tricks_are_off_until_switched_on():  # TOR-68
    assert adventurer(FARMER).page("tricks").skipped


def test_tricks_share_a_line_that_counts_those_still_to_choose():  # TOR-69
    scores = {"dodge": 80, "persuasion_charm": 40}
    hero = adventurer(FARMER, combat_tricks="yes", melee_trick_2="Feint", scores=scores)
    tricks = next(block for block in hero.sheet.blocks() if block.title == "Combat Tricks")
    assert [line.cells for line in tricks.lines] == [
        ("Melee", "Feint and 2 tricks to choose"),
        ("Social", "1 trick to choose"),
    ]

"""Culture, profession and background choices."""

from fractions import Fraction

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.rules import load_game
from hero_forge.rules.rqaig.tables import CULTS, CULTURES, LEVELS, PROFESSIONS, SPECIES
from tests.rules.rqaig.aig import HEALER, SORCERER, build, costs, offer, with_rows
from tests.support import make, rules, value

HALF = Fraction(1, 2)
TABLES = load_game("rqaig").tables
ORDERS = [
    *({"culture": row.id} for row in TABLES[CULTURES]),
    *({"culture": "pavis", "occupation": row.id} for row in TABLES[PROFESSIONS]),
    *(
        {"culture": "other", "occupation": "farmer", "magic_form": "divine", "cult": row.id}
        for row in TABLES[CULTS]
    ),
    *(
        HEALER | {"level": row.id, "magic_form": form}
        for row in TABLES[LEVELS]
        for form in ("divine", "spirit", "sorcery")
    ),
    *(
        {"species": row.id, "method": method}
        for row in TABLES[SPECIES]
        for method in ("deliberate", "combined")
    ),
]


@pytest.mark.parametrize("order", ORDERS, ids=lambda order: "-".join(order.values()))
def test_everything_can_be_finished(order):
    assert make("rqaig", order, fill=True).finished


def test_a_culture_limits_professions_and_magic():  # AIG-40, AIG-41, AIG-43
    assert value(build(), "custom_sartar") == 45
    with pytest.raises(Refused, match="no such profession"):
        build({"culture": "sartar", "occupation": "official"})
    with pytest.raises(Refused, match="not practised"):
        build(magic_form="sorcery")


def test_each_form_of_magic_has_its_teacher():  # AIG-44, AIG-45, AIG-46
    assert rules(build(cult="yelm"), "warning") == ["AIG-44"]
    assert build(HEALER, magic_form="spirit").page("magical_background").complete
    assert len(build(SORCERER).asked["school"].question.options) == 3


def test_optional_skills_cost_their_listed_price_in_any_mix():  # AIG-47, AIG-48
    hero = build(choices="listen, hide, dodge")
    assert (costs(hero), value(hero, "dodge")) == ([1, HALF, 2], 45)
    assert rules(hero, "warning", "background_choices") == ["AIG-47"]
    assert rules(build(choices="more_magic, more_wealth, dodge, martial_arts, hide")) == ["AIG-47"]


@pytest.mark.parametrize(("difficulty", "cost"), [("easy", HALF), ("medium", 1), ("hard", 2)])
def test_a_variable_cost_follows_difficulty(difficulty, cost):  # AIG-49
    assert costs(with_rows(build(), "choices", ("lore_battle", {"difficulty": difficulty}))) == [cost]


def test_a_subskill_costs_half_and_leaves_its_parent_alone():  # AIG-50
    hero = with_rows(build(subskills="yes"), "choices", ("listen", {"subskill": "Birdsong"}))
    assert (costs(hero), value(hero, "listen_birdsong"), value(hero, "listen")) == ([HALF], 45, 25)


def test_a_specialty_can_be_named():
    assert value(with_rows(build(), "choices", ("own_ride", {"name": "Ostrich"})), "ride_ostrich") == 45


def test_weapon_skills():  # AIG-51, AIG-52
    assert "AIG-51" in rules(build(choices="attack_scimitar"), "warning")
    hero = build(basic_melee="brawl", choices="grapple")
    assert (value(hero, "brawl"), value(hero, "grapple")) == (45, 45)


def test_cult_skills_are_for_initiates():  # AIG-53, AIG-72
    assert costs(build(choices="orate")) == [1]
    assert "initiates" in offer(build(initiate="no"), "orate").barred
    assert costs(build(level="novice", choices="more_magic, orate")) == [2, 1]
    assert "cult skills" in offer(build(choices="orate"), "less_magic").barred


def test_entering_a_profession_opens_its_skills_and_gives_none():  # AIG-54
    assert "Hunter" in offer(build(), "track").barred
    assert value(build(choices="enter_hunter"), "track") == 5
    assert costs(build(choices="enter_hunter, track, enter_thief, sleight")) == [1, 1, 1, 1]


def test_a_cultures_first_profession_costs_two():  # AIG-55
    assert offer(build(), "enter_official_of_pavis").barred
    hero = build(foreign_professions="yes", choices="enter_official_of_pavis, enter_sorcerer_of_pavis")
    assert costs(hero) == [2, 1]


@pytest.mark.parametrize(
    ("level", "target", "cost", "percent", "warns"),
    [
        ("expert", 5, 2, 90, False),
        ("trained", 3, 2, 60, False),
        ("trained", 5, 14, 90, True),
        ("trained", 6, 30, 100, True),
        ("trained", 7, 46, 110, True),
        ("master", 6, 2, 100, True),
    ],
)
def test_raising_a_skill(level, target, cost, percent, warns):  # AIG-56, AIG-57, AIG-58
    hero = build(
        level=level, raise_skills="yes", choices=f"raise_attack_broadsword:{target}, listen:{target}"
    )
    assert (costs(hero), value(hero, "attack_broadsword"), value(hero, "listen")) == (
        [cost, cost + 1],
        percent,
        percent,
    )
    assert ("AIG-58" in rules(hero, "warning")) == warns


def test_lowering_a_basic_skill_returns_half_once():  # AIG-59
    hero = build(lower_skills="yes", choices="lower_attack_broadsword")
    assert (costs(hero), value(hero, "attack_broadsword")) == ([-HALF], 30)
    assert offer(hero, "lower_attack_broadsword").barred and offer(hero, "lower_custom_sartar").barred
    assert offer(build(), "lower_scan").barred and offer(build(), "raise_scan").barred


def test_each_level_lower_halves_the_price():  # AIG-60
    assert costs(build(level="expert", choices="listen:3")) == [HALF]
    assert sum(costs(build(level="expert", choices="listen:2, sneak:2, instruct:2, orate:2"))) == 1


def test_no_skill_is_lowered_below_its_base():  # AIG-61
    levels = {id: [level for level, _ in offer(build(), id).fields[0].choices] for id in ("listen", "sneak")}
    assert levels == {"listen": ["1", "2"], "sneak": ["0", "1", "2"]}
    assert "base chance" in offer(build(level="novice", lower_skills="yes"), "lower_scan").barred


@pytest.mark.parametrize(("id", "start"), [("magic", 2), ("wealth", 2), ("renown", 1)])
def test_trades(id, start):  # AIG-62, AIG-63, AIG-64
    up, down = build(choices=f"more_{id}"), build(choices=f"less_{id}")
    assert (costs(up), value(up, id), costs(down), value(down, id)) == ([2], start + 1, [-1], start - 1)
    assert offer(up, f"more_{id}").barred
    assert value(build(more_trades="yes", choices=f"more_{id}, more_{id}"), id) == start + 2


def test_standing_runs_from_nought_to_six():  # AIG-65
    assert "0 to 6" in offer(build(level="novice"), "less_renown").barred
    assert (
        "0 to 6" in offer(build(level="master", more_trades="yes", choices="more_magic"), "more_magic").barred
    )


def test_a_skill_too_dear_is_sold_at_a_level_that_fits():
    hero = build(choices="more_magic, more_wealth, more_renown, listen, hide")
    assert offer(hero, "sneak").price == HALF
    asked, editor = hero.asked["choices"], Editor(hero.game, hero.character)
    editor.answer("choices", asked.question.added(asked.stored, "sneak", {}))
    assert editor.evaluation.page("background_choices").problems == []
    assert editor.evaluation.hero.percent("sneak") == 30


def test_a_skill_cannot_be_bought_again_under_a_name_of_your_own():  # AIG-47, R18
    hero, stars = build(culture="pavis"), ("own_lore", {"name": "Stars"})
    assert rules(with_rows(hero, "choices", "enter_scholar", stars)) == []
    assert rules(with_rows(hero, "choices", "enter_scholar", stars, stars)) == ["AIG-47"]

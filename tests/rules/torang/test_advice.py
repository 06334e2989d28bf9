from dataclasses import replace
from functools import cache

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.engine.evaluation import evaluate
from hero_forge.generation.autofill import fill_step
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules.torang.game import GAME
from tests.rules.torang.building import FARMER, adventurer, owned, passions, skills
from tests.support import value

NOBLE = {**FARMER, "militia": "no", "status_roll": 10, "wealth_roll": 17}
BASICS = {"Backpack", "Bedroll", "Waterskin", "Flint and tinder"}


@cache
def rolled():
    return [generate(GAME, seed) for seed in range(60)]


def hinted(evaluation):
    return {hint.id for hint in hints(evaluation)}


def carried(evaluation):
    return {item.name for item in evaluation.hero.items.values() if item.carried}


def answered(evaluation, **texts):
    answers = {id: evaluation.asked[id].question.parse(text) for id, text in texts.items()}
    return evaluate(GAME, evaluation.character.with_answers(answers))


def test_everyone_gets_by_in_new_pelorian_and_every_cultist_knows_the_rites():
    for made in rolled():
        rites = [each.score.value for each in made.hero.skills.values() if each.row.id == "cult_rituals"]
        assert skills(made)["Speak (New Pelorian)"] >= 25
        assert made.hero.facts["cult"] == "None" or max(rites) >= 35


def test_autofill_keeps_its_variety():
    heroes = [made.hero for made in rolled()]
    assert len({hero.facts["occupation"] for hero in heroes}) >= 12
    assert len({hero.facts["cult"] for hero in heroes}) >= 6
    assert len({weapon.name for hero in heroes for weapon in hero.weapons()}) >= 15
    assert len({spell.name for hero in heroes for spell in hero.magic()}) >= 25


@pytest.mark.parametrize("occupation", ["philosopher", "scribe"])
def test_a_scholar_can_read(occupation):
    for seed in range(10):
        known = skills(adventurer(occupation=occupation, fill=True, seed=seed))
        assert max(chance for name, chance in known.items() if name.startswith("Read/Write")) >= 40


def test_a_rich_farmer_has_a_weapon_armour_and_a_horse_to_ride():
    made = adventurer(NOBLE, fill=True)
    assert {"weapon", "armour", "mount"} <= {
        item.kind for item in made.hero.items.values() if item.origin == "Bought"
    }
    assert "Riding horse" in owned(made) and skills(made)["Ride"] >= 30


def test_a_healer_takes_up_no_weapon():
    for seed in range(10):
        hero = adventurer(cult="chalana_arroy", fill=True, seed=seed).hero
        assert not [skill for skill in hero.skills.values() if skill.trained and skill.score.needs_weapon]
        assert hero.scores.skills["healing"].value >= 50


def test_autofill_builds_on_the_weapon_that_the_player_has_begun():
    begun = adventurer(NOBLE, fill=True)
    answers = begun.character.answers | {"skill_points": {"free/ranged_weapon_sling": 5}, "purchases": None}
    draft = begun.character.with_answers(answers)
    made = fill_step(GAME, fill_step(GAME, draft, "skills").character, "equipment")
    assert value(made, "ranged_weapon_sling") >= 40 and "Sling bullets (10)" in owned(made)


def test_the_basics_are_carried_before_any_rope():
    assert sum(carried(made) >= BASICS for made in rolled()) >= 45
    for made in rolled():
        assert "Flint and tinder" in carried(made)
        assert "Rope (10 m)" not in carried(made) or carried(made) >= BASICS


def test_what_weighs_nothing_is_carried_unless_it_is_bulky():
    made = adventurer(occupation="fisher", fill=True)
    assert "Dried or salted fish" in carried(made) and "Small boat" in set(owned(made)) - carried(made)


def test_a_frail_scribe_carries_the_basics_and_not_the_familys_breastplate():
    plate = {"background_1": 1, "background_1_heirloom": 2, "background_1_heirloom_armour": 1}
    made = adventurer(
        plate, occupation="scribe", cult="etyries", militia="no", scores={"STR": 6, "CON": 6}, fill=True
    )
    assert carried(made) >= BASICS and "Bronze breastplate (heirloom)" in set(owned(made)) - carried(made)


def test_a_javelin_thrower_has_darts_to_spare_and_a_weapon_to_parry_with():
    thrower = {"hunter_ranged_weapon": "javelin", "hunter_kit_ranged_weapon": "javelin"}
    made = adventurer(NOBLE, thrower, occupation="hunter", fill=True)
    assert owned(made).count("Javelin") == 1 and "Dart" in owned(made)
    assert max(each.skill.value for each in made.hero.weapons() if each.figures.kind == "melee") >= 35


def test_a_second_helmet_is_left_at_home():
    helmet = {"background_1": 1, "background_1_heirloom": 2, "background_1_heirloom_armour": 5}
    hero = adventurer(helmet, occupation="soldier", scores={"STR": 16, "CON": 16}, fill=True).hero
    helmets = [item.carried for item in hero.items.values() if item.armour and "head" in item.armour.covers]
    assert len(helmets) >= 2 and sum(helmets) == 1


@pytest.mark.parametrize(
    ("answers", "changes", "hint"),
    [
        ({"occupation": "priest", "cult": "none"}, {}, "faith"),
        ({"occupation": "soldier", "cult": "chalana_arroy"}, {}, "faith"),
        ({"cult": "barntar"}, {"skill_points": "cult/devise:5"}, "faith"),
        ({"culture": "Orlanthi"}, {"skill_points": "dodge:5"}, "language"),
        ({"occupation": "philosopher"}, {"skill_points": "dodge:5"}, "trade"),
        ({}, {"purchases": ""}, "money"),
        ({}, {"purchases": "riding_horse", "more_skills": ""}, "riding"),
        ({}, {"purchases": "top_bronze_helmet, open_bronze_helmet"}, "armour"),
        ({}, {"purchases": "", "spirit_magic": "enhance_weapon_axe:4"}, "spells"),
    ],
)
def test_what_a_veteran_would_point_out_draws_a_hint(answers, changes, hint):
    made = adventurer(NOBLE, answers, fill=True)
    assert hint in hinted(answered(made, **changes))
    assert not changes or hint not in hinted(made)


def test_a_mule_needs_no_rider():
    assert "riding" not in hinted(answered(adventurer(NOBLE, fill=True), purchases="mule", more_skills=""))


@pytest.mark.parametrize(
    ("concept", "skill", "things", "spell"),
    [
        ("scout", "track", {"arrows_10", "hatchet"}, "Speed"),
        ("hoplite", "melee_weapon_spear", {"short_spear", "medium_shield"}, "Shield"),
        ("rebel", "melee_weapon_sword", {"sword"}, "Thunderbolt"),
        ("axe_maiden", "melee_weapon_axe", {"axe"}, "Slash"),
        ("healer", "healing", {"healer_s_kit"}, "Heal"),
        ("shaman", "spirit_combat", set(), "Magic Blast"),
        ("thief", "devise", {"lock_picks"}, "Speed"),
        ("trader", "persuasion_negotiation", {"mule"}, "Path Watch"),
        ("missionary", "cult_rituals_seven_mothers", {"staff"}, "Madness"),
        ("minstrel", "art_music", {"musical_instrument"}, "Glamour"),
    ],
)
def test_a_concepts_hero_is_what_it_says(concept, skill, things, spell):
    order = read_recipe(GAME, concepts("torang")[concept])
    for made in (generate(GAME, seed, order) for seed in range(4)):
        assert value(made, skill) >= 50
        assert min(value(made, "CON"), value(made, "DEX")) >= 8
        assert things <= {item.listed_as for item in made.hero.items.values()}
        assert spell in [each.name for each in made.hero.magic()]


def test_a_missionary_can_read():
    order = read_recipe(GAME, concepts("torang")["missionary"])
    for known in (skills(generate(GAME, seed, order)) for seed in range(4)):
        assert max(chance for name, chance in known.items() if name.startswith("Read/Write")) >= 30


def test_revision_1_has_no_horse_to_learn_to_ride():
    draft = adventurer(NOBLE, fill=True).character.with_answers({"more_skills": None, "skill_points": None})
    assert "Ride" not in skills(fill_step(GAME, replace(draft, revision=1), "skills"))


@pytest.mark.parametrize("history", [2, 8])
def test_a_rebels_family_does_not_bind_them_to_the_empire(history):
    past = {"cult": "orlanth_rebellious", "background_1": 2, "background_1_family": history}
    for seed in range(5):
        held = passions(adventurer(past, fill=True, seed=seed))
        assert not {"Devotion (Red Goddess)", "Loyalty (Red Emperor)", "Loyalty (satrap)"} & held.keys()

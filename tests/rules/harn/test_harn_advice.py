"""What autofill chooses, and the hints that only this game gives."""

from dataclasses import replace

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.generation.autofill import Autofill
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.orders import Order
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules.harn.tables import CONVOCATIONS, trainings
from tests.rules.harn.adventurers import GAME, adventurer

ONE_ARMED = {"sex": "male", "medical": "yes", "medical_roll": "180"}


def rolled(count, **answers):
    return [generate(GAME, seed, Order(answers)).hero for seed in range(count)]


def owns(hero, *ids):
    return {*ids} <= {item.listed_as for item in hero.items.values()}


def test_a_hunter_who_has_bow_has_a_bow_and_arrows():
    for hero in (each for each in rolled(15, occupation="hunter") if "bow" in each.skills.held):
        assert owns(hero, "arrows_dozen") and any(weapon.skill.id == "bow" for weapon in hero.weapons())


def test_no_soldier_follows_the_goddess_of_peace():
    assert not any(hero.is_fighter for hero in rolled(15, deity="peoni"))
    assert not any(hero.deity_id == "peoni" for hero in rolled(15, occupation="mercenary"))


def test_nobody_with_one_arm_is_an_archer():
    assert not any("bow" in hero.skills.held for hero in rolled(15, culture="tribal", **ONE_ARMED))


@pytest.mark.parametrize(
    ("concept", "things"),
    [
        ("knight", ["lance", "horse_reksyni", "quilt_tunic"]),
        ("scout", ["arrows_dozen"]),
        ("thief", ["lockpick_kit"]),
        ("champion", ["ring_byrnie"]),
        ("healer", ["bandages", "herbs_healing", "rations_trail"]),
    ],
)
def test_a_concepts_hero_has_the_tools_of_the_job(concept, things):
    order = read_recipe(GAME, concepts("harn")[concept])
    assert all(owns(generate(GAME, seed, order).hero, *things) for seed in range(3))


@pytest.mark.parametrize(
    ("job", "answers", "hint"),
    [
        ("mercenary", {"deity": "peoni"}, "faith"),
        ("mercenary", {"issued": "torch"}, "armour"),
        ("farmhand", ONE_ARMED | {"issued": "shortbow"}, "body"),
        ("farmhand", {"issued": "lance"}, "mount"),
        ("farmhand", {"issued": "horse_khanset"}, "riding"),
        ("shek_pvar", {"convocation": "peleahn", "options": "fiend_of_hazatai:12"}, "spells"),
    ],
)
def test_what_does_not_suit_draws_a_hint(job, answers, hint):
    assert hint in [each.id for each in hints(adventurer(job, every=14, fill=True, **answers))]


def test_a_healer_of_peoni_has_no_weapon_but_a_knife_even_as_a_soldiers_child():
    hero = adventurer("priest", parent="man_at_arms", deity="peoni", fill=True).hero
    assert [item.listed_as for item in hero.items.values() if item.weapon] == ["knife"]


def test_nobody_has_a_second_way_to_make_fire_or_a_hook_with_no_rope():
    order = read_recipe(GAME, concepts("harn")["thief"])
    for hero in *rolled(5, occupation="hunter"), *(generate(GAME, seed, order).hero for seed in range(5)):
        assert not owns(hero, "flint_steel")
        assert owns(hero, "rope_hemp_light_100_ft") or not owns(hero, "grappling_hook_light")


def test_a_swordsman_makes_do_with_the_free_knife():
    assert not owns(adventurer("mercenary", every=15, posting="ordinary", fill=True).hero, "dagger")


def test_a_shek_pvar_opens_a_skill_of_the_convocation():
    hero = adventurer("shek_pvar", every=16, convocation="lyahvi", fill=True).hero
    assert hero.skills.held.keys() & trainings(GAME.tables[CONVOCATIONS]["lyahvi"].skills).keys()


@pytest.mark.parametrize(
    ("concept", "reason"),
    [("sorcerer", "base 14"), ("knight", "noble parent"), ("sea_rover", "Viking"), ("healer", "")],
)
def test_a_concept_that_birth_bars_draws_a_hint(concept, reason):
    draft = replace(adventurer(parent="farmhand", every=10, deity="peoni").character, concept=concept)
    filled = Autofill(draft, ["talents", "occupation"]).run(GAME)
    said = [hint.message for hint in hints(filled) if hint.id == "concept"]
    assert [reason in message for message in said] == ([True] if reason else [])

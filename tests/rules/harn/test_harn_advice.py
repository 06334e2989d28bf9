"""What autofill chooses, and the hints that only this game gives."""

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.orders import Order
from hero_forge.generation.recipes import read_recipe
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
    [("knight", ["lance", "horse_reksyni"]), ("scout", ["arrows_dozen"]), ("thief", ["lockpick_kit"])],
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

"""What autofill and the concepts make, and what the wizard points out to a player."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.orders import Order
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules.elric.belongings import listed_suit
from hero_forge.rules.elric.tables import GOODS, KITS
from tests.rules.elric.support import GAME, SEVEN
from tests.support import make

FIGHTERS = "mercenary", "paid_assassin", "soldier"


@cache
def crowd():
    return [generate(GAME, seed).hero for seed in range(200)]


def best_weapon(hero):
    return max((skill for skill in hero.scores.skills.values() if skill.needs_weapon), key=lambda s: s.value)


def owned(hero):
    return {item.listed_as for item in hero.items.values()}


def test_only_those_who_live_by_arms_are_best_with_a_weapon():
    for hero in crowd():
        if hero.occupation.id in FIGHTERS:
            assert best_weapon(hero).value > 100
        else:
            assert max(hero.skill(id).value for id in hero.occupation.usual_skills) > best_weapon(hero).value


def test_every_weapon_that_was_learnt_is_owned_with_something_to_shoot():
    for hero in crowd():
        assert {id for id, skill in hero.scores.skills.items() if skill.needs_weapon} <= owned(hero)
        assert all(weapon.ammunition(hero.items.values()) in (None, 20) for weapon in hero.weapons())


def test_armour_suits_the_calling_and_varies():
    suits = Counter(listed_suit(hero.body()).id for hero in crowd())
    assert len(suits) >= 5 and sum(bool(hero.armour_money_lost) for hero in crowd()) <= 25
    for hero in crowd():
        if hero.occupation.id in ("thief", "sailor"):
            assert listed_suit(hero.body()).hindrance <= 10
        if hero.occupation.id in ("mercenary", "soldier", "minor_noble"):
            assert not hero.armour_money_lost


def test_nobody_has_only_a_dagger_for_a_defence():
    for hero in crowd():
        longer = [each for each in hero.listed_weapons if each.parries and each.length != "short"]
        assert max(hero.skill(id).value for id in ("dodge", *(each.skill for each in longer))) >= 50


def test_a_shaman_has_spells_and_is_no_rarer_for_it():
    shamans = [hero for hero in crowd() if hero.occupation.id == "shaman"]
    assert len(shamans) >= 5
    assert all({"summon_elemental", "flames_of_kakatal"} <= hero.spells.keys() for hero in shamans)


def test_occupations_weapons_spells_and_heirlooms_vary():
    assert len({hero.role for hero in crowd()}) == 20
    assert len({best_weapon(hero).id for hero in crowd()}) >= 20
    assert len({id for hero in crowd() for id in hero.spells}) >= 25
    assert len({hero.facts["heirloom"] for hero in crowd()}) >= 120


@pytest.mark.parametrize(
    "asked",
    [
        {"order": Order({"weighted_occupations": "yes"})},
        {"campaign": Campaign("elric", "ours", "Ours", {"weighted_occupations": True})},
    ],
    ids=["on the command line", "by a campaign"],
)
def test_rolled_by_population_six_in_ten_are_peasants(asked):  # R8
    jobs = Counter(generate(GAME, seed, **asked).hero.occupation.id for seed in range(100))
    assert 48 <= jobs["peasant"] <= 72 and len(jobs) >= 10


@pytest.mark.parametrize(
    ("concept", "skills", "things"),
    [
        ("scout", ["track", "hunting_bow"], {"hunting_bow", "arrow"}),
        ("sorcerer", ["potions"], {"quarterstaff"}),
        ("knight", ["ride", "broadsword"], {"broadsword", "cavalry_lance", "full_shield", "suit_half_plate"}),
        ("healer", ["physik"], {"healers_kit"}),
        ("sellsword", ["broadsword"], {"broadsword", "full_shield"}),
        ("thief", ["pick_lock"], {"lock_picks", "coil_of_rope", "shortsword", "suit_soft_leather"}),
        ("sea_rover", ["sailing", "cutlass"], {"cutlass", "suit_sea_leather"}),
        ("minstrel", ["art"], {"rapier", "musical_instrument"}),
    ],
)
def test_a_ready_to_play_adventurer_is_what_its_concept_says(concept, skills, things):  # ELR-01, R20
    order = read_recipe(GAME, concepts("elric")[concept])
    for hero in (generate(GAME, seed, order).hero for seed in range(4)):
        assert all(hero.skill(id).value >= 80 for id in skills) and things <= owned(hero)
        assert concept != "thief" or hero.skill("dodge").value >= 55
        assert concept != "sorcerer" or (hero["POW"] >= 16 and "summon_demon" in hero.spells)


def test_a_concept_never_gives_a_weapon_that_is_too_much_for_its_hero():
    minstrel = make("elric", {"dex_roll": 8}).character
    made = finish(GAME, replace(minstrel, concept="minstrel"))
    assert (made.finished, made.problems) == (True, []) and "rapier" not in owned(made.hero)


def test_autofill_makes_do_with_what_a_campaign_leaves_on_sale():
    hidden = {
        KITS.name: TableChanges(hidden=("travellers_pack",)),
        GOODS.name: TableChanges(hidden=("lock_picks", "coil_of_rope")),
        "armour": TableChanges(hidden=("leather_and_rings",)),
    }
    campaign = Campaign("elric", "ours", "Ours", tables=hidden)
    for seed in range(12):
        made = finish(GAME, Character("elric", seed, campaign=campaign, concept="thief" * (seed % 2)))
        assert made.finished and not hints(made) and "coil_of_rope" not in owned(made.hero)


def pointed_out(**answers):
    """For a young adventurer with 13 in all, whose other choices autofill makes."""
    usual = {f"{id.lower()}_roll": 13 for id in SEVEN} | {"trade_1": "none", "extra_age_rolls": 0}
    made = make("elric", usual | {"allegiance": "balance"} | answers, fill=True)
    return {hint.id: hint.message for hint in hints(made)}


def test_a_scribe_who_is_a_swordsman_is_told():
    scribe = {"package": "charmer", "package_weapon_1": "shortsword", "occupation": "scribe"}
    told = pointed_out(**scribe, occupation_points="shortsword:90, scribe:70, evaluate:90")
    assert "better with Shortsword (125%)" in told["trade"]


@pytest.mark.parametrize(
    ("occupation", "armour", "lost"),
    [("sailor", "soft_leather", "500"), ("soldier", "sea_leather", "300"), ("thief", "soft_leather", "")],
)
def test_armour_money_is_wasted_only_if_it_could_buy_a_better_suit(occupation, armour, lost):  # R17
    told = pointed_out(occupation=occupation, armour=armour, shield="none").get("money", "")
    assert told == (lost and f"You let {lost} bronzes go unspent, and it is lost.")


def test_a_shaman_without_spells_or_without_an_element_is_told():
    told = pointed_out(occupation="shaman")["spells"]
    assert "know no spell. Spells need POW 16, and your roll and trades gave 13. Trade" in told
    made = make("elric", {"pow_roll": 16, "occupation": "shaman", "spells": "summon_elemental"}, fill=True)
    [hint] = hints(made)
    assert "Summon Elemental is of no use" in hint.message and "Flames of Kakatal" in hint.message

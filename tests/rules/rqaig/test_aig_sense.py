"""The hints, and the adventurers that autofill makes."""

import pytest

from hero_forge.generation.hints import hints
from tests.support import make, value

HEALER = {"culture": "sartar", "occupation": "healer", "magic_form": "divine", "cult": "chalana_arroy"}
WARRIOR = {"culture": "sartar", "occupation": "warrior", "magic_form": "divine", "cult": "orlanth"}


def rolled(count, **answers):
    return [make("rqaig", answers, fill=True, seed=seed) for seed in range(count)]


def hinted(**answers):
    return {hint.id for hint in hints(rolled(1, **answers)[0])}


def test_a_healer_sworn_to_peace_has_no_harmful_spell_and_no_attack():
    for each in rolled(12, **HEALER, level="master"):
        assert not {"cult_disruption", "cult_bladesharp"} & each.hero.spells.keys()
        assert not any(id.startswith("attack_") for id in each.hero.training)
    assert "spells" in hinted(**HEALER, cult_magic="disruption:1")
    assert "faith" in hinted(**WARRIOR | {"cult": "chalana_arroy"})


def test_a_spell_for_a_weapon_that_is_not_owned_is_pointed_out():
    assert "spells" in hinted(
        **WARRIOR | {"cult": "odayla"}, cult_magic="speedart:1", possessions="broadsword"
    )


def test_masters_put_their_wealth_into_things():
    for each in (*rolled(6, level="master", occupation="merchant"), *rolled(10, level="master")):
        assert value(each, "coin") <= 300
    assert "money" in hinted(**WARRIOR, level="master", possessions="broadsword", purchases="torch")


@pytest.mark.parametrize("species", ["centaur", "morokanth"])
def test_one_who_cannot_ride_is_given_no_mount(species):
    for each in rolled(8, species=species, level="expert"):
        assert not any(item.kind == "mount" for item in each.hero.items.values())
    assert "body" in hinted(**WARRIOR, species=species, possessions="riding_animal_with_tack")


def test_every_weapon_that_is_learnt_is_owned_with_its_ammunition():
    for each in (*rolled(10, occupation="hunter"), *rolled(10, occupation="bandit", level="novice")):
        hero = each.hero
        learnt = {lesson.skill.weapon.id for lesson in hero.training.values() if lesson.skill.weapon}
        assert learnt <= {weapon.item.listed_as for weapon in hero.weapons()}
        assert 0 not in [weapon.ammunition(hero.items.values()) for weapon in hero.weapons()]


def test_a_name_and_a_gender_suit_each_other_and_the_cult():
    for each in rolled(6, **WARRIOR | {"cult": "babeester_gor"}):
        assert each.hero.details["gender"] == "Female"
    for each in rolled(6, culture="prax", gender="Male"):
        assert each.name.split()[0].endswith(("ath", "uk", "ar", "ok", "esh"))


def test_no_two_wards_are_taken_that_cannot_be_combined():
    for each in rolled(12, level="master"):
        known = {spell.row.id for spell in each.hero.known_spells}
        assert len(known & {"protection", "countermagic", "shimmer", "spirit_screen"}) <= 1


def test_autofill_builds_on_a_spell_that_was_chosen_by_hand():
    for each in rolled(8, **WARRIOR, choices="more_magic", cult_magic="heal:2, countermagic:1"):
        spells = each.hero.spells
        assert spells["cult_heal"].held >= 2 and "cult_countermagic" in spells
        assert "cult_protection" not in spells


def test_flight_is_taken_only_with_the_points_to_carry_its_caster():
    heroes = [each.hero for each in rolled(16, **WARRIOR, level="master")]
    fliers = [hero for hero in heroes if "divine_flight" in hero.spells]
    assert fliers and all(6 * hero.spells["divine_flight"].held >= hero["SIZ"] for hero in fliers)


def test_ancestors_are_summoned_only_by_one_who_has_the_skill():
    for each in rolled(10, occupation="assistant_shaman", shamanic_cult="daka_fal", level="expert"):
        assert "divine_summon_ancestor" not in each.hero.spells or value(each, "summon") > 0

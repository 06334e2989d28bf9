"""What draws a hint, and what autofill and the concepts make."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.engine.report import report
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import fill_step, finish
from hero_forge.generation.generator import generate
from hero_forge.generation.hints import hints
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules import load_game
from hero_forge.rules.rq3.tables import NAMES
from tests.rules.rq3.support import adventurer
from tests.support import value

GAME = load_game("rq3")


@cache
def crowd():
    return [generate(GAME, seed) for seed in range(200)]


def owned(evaluation):
    return [item.name for item in evaluation.hero.items.values()]


def rolled(concept, count=4):
    return [generate(GAME, seed, read_recipe(GAME, concepts("rq3")[concept])) for seed in range(count)]


def hinted(*who, **answers):
    return {hint.id: hint.message for hint in hints(adventurer(*who, fill=True, **answers))}


def test_nobody_trains_in_rocks_or_has_both_a_knife_and_a_dagger():
    for made in crowd():
        assert not made.hero.scores.get("thrown_rock_attack")
        assert len([name for name in owned(made) if name in ("Knife", "Dagger")]) == 1


def test_whoever_shoots_has_twenty_shots():
    weapons = [weapon for made in crowd() for weapon in report(made)["weapons"]]
    assert {weapon["ammunition"] for weapon in weapons if weapon["kind"] == "missile"} == {20}


def test_only_those_who_can_dodge_under_their_load_train_in_it():
    nimble = {"DEX": 18, "STR": 12, "SIZ": 8}
    thieves = [adventurer("civilized", "thief", 27, nimble, fill=True, seed=seed) for seed in range(10)]
    dodgers = [made for made in (*crowd(), *thieves) if made.hero.abilities["dodge"].trained]
    assert dodgers and all(made.play.chance(made.hero.scores.get("dodge")) >= 20 for made in dodgers)


def test_the_dice_are_left_alone():  # RQ3-03, RQ3-06
    assert [made.character.seed for made in crowd()] == list(range(200))
    for id, mean in ("age", 22), ("STR", 10.5), ("DEX", 10.5), ("INT", 13):
        assert fmean(value(made, id) for made in crowd()) == pytest.approx(mean, abs=0.6)


def test_random_adventurers_are_of_every_kind():
    cultures, trades = (Counter(made.hero.facts[id] for made in crowd()) for id in ("culture", "occupation"))
    assert len(cultures) == 4 and min(cultures.values()) >= 10
    assert len(trades) >= 16 and max(trades.values()) <= 45
    assert len({weapon.name for made in crowd() for weapon in made.hero.weapons()}) >= 20
    assert len({spell.name for made in crowd() for spell in made.hero.spells.values()}) >= 50


def test_autofill_adds_nothing_to_a_suit_that_the_player_chose():
    made = adventurer(parent="crafter", suit="soft_leather", fill=True)
    assert made.play.protection().words == "1"


def test_autofill_leaves_the_money_for_what_the_player_wants_to_buy():
    assert adventurer(parent="crafter", purchases="bastard_sword_1h", fill=True).finished


@pytest.mark.parametrize(
    ("answers", "id", "words"),
    [
        ({"missile": "self_bow", "purchases": ""}, "ammunition", "Self bow"),
        ({"defence": "dodge"}, "defence", "Dodge that you trained"),
        ({"parent": "farmer", "spirit_roll": 1, "spirit_spells": "speedart"}, "spells", "Speedart"),
        ({"initiate": "yes", "religion": "The Hearth Keeper", "initiate_spells": "fear"}, "faith", "odd"),
        ({"initiate": "yes", "religion": "None"}, "faith", "no god"),
        ({"parent": "shaman", "occupation": "assistant_shaman", "scores": {"POW": 6}}, "body", "POW 6"),
        ({"parent": "noble", "occupation": "noble", "purchases": ""}, "money", "1,500"),
        ({"culture": "nomad", "left_behind": "riding_animal"}, "mount", "no mount"),
        ({"scores": {"ride": 5, "goods": 400}, "purchases": "riding_horse"}, "riding", "5%"),
        ({"age": 25, "occupation": "crafter", "earlier_occupations": "warrior:9"}, "trade", "have only"),
    ],
)  # fmt: skip
def test_what_a_veteran_would_point_out(answers, id, words):
    assert words in hinted(**answers)[id]


def test_a_sorcery_spell_with_no_study_draws_a_hint():
    answers = {"occupation": "apprentice_sorcerer", "sorcery_spells": "venom, fly"}
    study = "spell_venom:25, intensity:25, range:10"
    assert "cannot cast Fly" in hinted("civilized", "adept_sorcerer", **answers, study=study)["spells"]


def test_a_god_of_the_players_own_world_may_give_any_spell():
    assert "faith" not in hinted(initiate="yes", religion="Orlanth", initiate_spells="lightning")


def test_a_weapon_that_leads_only_by_its_cultural_base_is_no_fault():  # RQ3-40
    answers = {"occupation": "crafter", "subject_craft": "Smith", "weapon": "gladius"}
    made = adventurer("civilized", "crafter", 17, fill=True, **answers)
    assert (value(made, "gladius_attack"), value(made, "craft_smith")) == (27, 20)
    assert "trade" not in [hint.id for hint in hints(made)]


@pytest.mark.parametrize(
    ("concept", "things", "skill", "spell"),
    [
        ("scout", ["Arrow"], "track", "Speedart"),
        ("champion", ["Round shield"], "viking_round_shield_parry", "Shield"),
        ("knight", ["War horse", "Ringmail"], "ride", "Bladesharp"),
        ("rider", ["Riding animal", "Arrow"], "ride", "Speedart"),
        ("sorcerer", ["Books"], "spell_palsy", "Damage Resistance"),
        ("shaman", [], "spirit_chance", "Spirit Screen"),
        ("healer", ["Healing kit"], "first_aid", "Heal Wound"),
        ("thief", ["Lock picks", "Grappling hook"], "hide", "Mobility"),
        ("sea_rover", ["Grappling hook"], "boat", "Bladesharp"),
        ("minstrel", ["Instrument"], "sing", "Befuddle"),
    ],
)
def test_a_concepts_hero_is_what_it_says(concept, things, skill, spell):
    made = generate(GAME, 1, read_recipe(GAME, concepts("rq3")[concept]))
    assert set(things) <= set(owned(made))
    assert value(made, skill) >= 35
    assert spell in [each.name for each in made.hero.spells.values()]


@pytest.mark.parametrize("concept", ["", "sorcerer", "scout"])
def test_a_name_that_is_filled_in_first_suits_the_culture_that_follows(concept):
    for seed in range(8):
        named = fill_step(GAME, Character("rq3", seed, concept=concept), "identity")
        hero = finish(GAME, named.character).hero
        assert hero.name.endswith(hero.tables[NAMES][hero.culture.value.id].bynames)


@pytest.mark.parametrize(("concept", "religion"), [("sorcerer", "None"), ("champion", "The Thunderer")])
def test_a_concepts_religion_is_filled_in_before_the_career_is_known(concept, religion):
    for seed in range(4):
        character = Character("rq3", seed, concept=concept)
        for step in "identity", "characteristics", "culture":
            character = fill_step(GAME, character, step).character
        assert character.answers["religion"] == religion


def test_a_sorcerer_holds_in_mind_only_the_three_spells_that_were_studied():  # RQ3-48
    for made in rolled("sorcerer"):
        ready = [spell for spell in made.hero.known_spells() if spell.in_mind]
        assert [spell.name for spell in ready] == ["Palsy", "Damage Resistance", "Treat Wounds"]
        assert min(value(made, spell.skill_id) for spell in ready) >= 20
        assert value(made, "free_int") == value(made, "INT") - 3


def test_filling_tops_up_the_spells_that_the_player_began_to_choose():
    answers = {"occupation": "apprentice_sorcerer", "sorcery_spells": "venom, fly"}
    begun = adventurer("civilized", "adept_sorcerer", 27, **answers)
    made = finish(GAME, begun.character)
    spells = made.hero.known_spells()
    assert [spell.name for spell in spells[:2]] == ["Venom", "Fly"]
    assert len({spell.key for spell in spells}) == 6  # one for every 2 years
    assert [spell.in_mind for spell in spells] == [True] * 3 + [False] * 3
    assert made.finished


def test_topping_up_spirit_magic_stays_within_int():  # RQ3-48
    answers = {"occupation": "assistant_shaman", "spirit_roll": 4, "spirit_spells": "heal:6"}
    made = adventurer("barbarian", "shaman", 25, fill=True, **answers)
    spells = made.hero.known_spells()
    assert (spells[0].title, sum(spell.size for spell in spells)) == ("Heal 6", 14)
    assert made.finished and value(made, "free_int") >= 0


def test_a_rider_has_a_saddle_and_the_mount_bears_the_baggage():
    for made in rolled("rider"):
        stowed = {item.name for item in made.hero.items.values() if not item.carried}
        assert {"Riding saddle", "Bridle", "Bedroll", "Provisions"} <= stowed
        assert value(made, "enc") <= 16


def test_a_war_horse_takes_the_place_of_the_kits_riding_animal():
    for made in rolled("knight"):
        assert [item.name for item in made.hero.items.values() if item.kind == "mount"] == ["War horse"]


def test_a_noble_who_has_other_uses_for_the_money_keeps_the_riding_animal():
    made = adventurer(parent="noble", age=27, occupation="noble", purchases="book", fill=True)
    assert "Riding animal" in owned(made)


def test_a_thief_travels_light_enough_to_dodge():  # RQ3-56
    for made in rolled("thief"):
        assert value(made, "enc") <= 9
        assert made.play.chance(made.hero.scores.get("dodge")) >= 20

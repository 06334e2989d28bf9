"""The figures of the squad sheet and the summary are the ones that are rolled."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.export.fighter import fighter
from hero_forge.rules import GAMES
from hero_forge.storage.character_file import open_character
from tests.support import make

PLAYED = Path(__file__).parents[1] / "fixtures/version-1/played"


def veteran(game):
    return open_character(PLAYED / f"{game}.hero").evaluation


def after(evaluation, *effects):
    character = evaluation.character
    return evaluate(evaluation.game, replace(character, log=(*character.log, Event("Test", effects=effects))))


def shown(figures):
    return {each.score.id: each.shown for each in figures}


@pytest.mark.parametrize("game", GAMES)
def test_each_chance_is_the_highest_roll_that_succeeds(game):
    evaluation = veteran(game)
    it = fighter(evaluation)
    chances = [(each.score, each.shown) for each in it.secrets + it.skills]
    chances += [(arm.source.attack, arm.attack) for arm in it.arms]
    chances += [(arm.source.parry, arm.parry) for arm in it.arms if arm.parry]
    numbers = [(score, int(words.rstrip("%"))) for score, words in chances]
    # At either end, some games' rolls succeed or fail whatever the chance.
    middling = [(score, chance) for score, chance in numbers if 5 < chance < 95]
    assert len(middling) > 8
    for score, chance in middling:
        at, over = (
            evaluation.play.test(score, 0, Roller(Random(), [str(n)])).tone for n in (chance, chance + 1)
        )
        assert at in ("good", "great") and over in ("bad", "awful"), score.id


@pytest.mark.parametrize("game", GAMES)
def test_a_new_hero_has_dodge_and_each_secret_roll_that_the_game_names(game):
    evaluation = make(game, fill=True)
    it = fighter(evaluation)
    assert "dodge" in shown(it.figures)
    assert set(evaluation.play.secret_rolls) - set(shown(it.secrets)) <= {"tracking"}  # opened by few
    ids = [each.score.id for each in it.figures + it.secrets + it.skills]
    assert len(ids) == len(set(ids))


def test_harnmaster_has_one_initiative_and_it_is_after_the_penalty():
    hero = make("harn", scores={"initiative": 90, "dodge": 60, "encumbrance": 7}, fill=True)
    it = fighter(after(hero, Effect("count", "fatigue", 5)))
    assert it.turn.words == "Initiative 78" and shown(it.figures)["dodge"] == "48"
    assert "initiative" not in shown(it.figures + it.skills)


def test_a_harnmaster_weapon_has_every_aspect_and_one_with_no_skill_has_no_line():
    it = fighter(veteran("harn"))
    arms = {arm.name: arm for arm in it.arms}
    assert (arms["Knife"].damage, arms["Knife"].points) == ("B0 E1 P4", "10")
    assert (arms["Longbow"].damage, arms["Longbow"].shots) == ("P8/7/6/5", "0")
    assert it.unskilled == ["Maul"] and "Maul" not in arms
    assert [(each.name, each.melee) for each in it.targets[:2]] == [("Skull", "1–5"), ("Face", "6–10")]


def test_an_elric_dodge_is_printed_without_the_penalty_of_this_round():
    hero = make("elric", scores={"dodge": 70}, fill=True)
    assert shown(fighter(after(hero, Effect("count", "dodges", 2))).figures)["dodge"] == "70%"


def test_runequest_load_comes_off_dodge_and_fatigue_off_a_spell():
    hero = make("rq3", scores={"dodge": 50, "enc": 12, "fatigue": 30}, fill=True)
    assert shown(fighter(hero).figures)["dodge"] == "38%"
    # The veteran's 47% to cast, at 32 fatigue points below 0.
    assert "Divine casting 15%: one-use Call the Bees 2 (1 of 1)" in fighter(veteran("rq3")).magic.words


def test_a_wound_comes_off_its_location():
    hero = make("rq3", scores={"head_hp": 5}, fill=True)
    hurt = fighter(after(hero, Effect("wound", "head", 3)))
    assert [(each.melee, each.missile, each.left) for each in hurt.targets if each.name == "Head"] == [
        ("19–20", "20", 2)
    ]


def test_a_harnmaster_wound_is_named_by_its_own_location():
    hurt = after(make("harn", fill=True), Effect("wound", "head", 7, "Neck", ("Neck", "edge", "S2")))
    assert fighter(hurt).wounds == ["Neck 7"]


def test_harnmasters_locations_follow_their_rolls():
    targets = fighter(make("harn", fill=True)).targets
    firsts = [int(each.melee.partition("–")[0]) for each in targets if each.melee]
    names = [each.name for each in targets]
    assert firsts == sorted(firsts) and names.index("Thorax (back)") == names.index("Thorax (front)") + 1


def test_the_strike_rank_is_a_named_weapons_though_the_fist_is_better():
    hero = make("rq3", fill=True)
    fist = next(arm for arm in hero.play.arms() if arm.kind == "natural")
    it = fighter(after(hero, Effect("gain", fist.attack.id, 90, "Test")))
    chief = it.arms[0]
    assert chief.source.kind == "melee"
    assert (it.turn.words, it.turn.aside) == (f"SR {chief.strike_rank}", chief.name)


def test_spent_fatigue_is_told_from_its_maximum():
    hero = make("rq3", fill=True)
    most, enc = hero.hero["STR"] + hero.hero["CON"], hero.hero.enc.value
    fatigue = fighter(after(hero, Effect("count", "fatigue", -9))).gauges[1]
    assert (fatigue.current, fatigue.note) == (most - enc - 9, f"of {most - enc} ({most} less {enc} ENC)")


def test_only_a_sorcerer_has_the_arts_and_free_int():
    sorcerer = make("rq3", {"culture": "civilized", "parent": "adept_sorcerer"}, fill=True)
    assert {"intensity", "free_int"} <= set(shown(fighter(sorcerer).others["Sorcery"]))
    assert not fighter(make("rq3", {"culture": "primitive"}, fill=True)).others


def test_torang_has_its_runes_passions_and_every_initiative():
    hero = make("torang", scores={"DEX": 10, "INT": 14, "CHA": 16, "POW": 6}, fill=True)
    it = fighter(hero)
    assert (it.turn.words, it.turn.aside) == ("Combat 12", "spirit 11, social 15")
    assert len(it.others["Runes"]) == len(hero.hero.runes) > 0
    assert len(it.others["Passions"]) == len(hero.hero.passions) > 0

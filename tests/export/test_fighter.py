"""The figures of the squad sheet and the summary are the ones that are rolled."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.export.squad import fighter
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

"""What nobody could have is refused after a few characters, and what only the lucky have is not."""

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Recipe
from hero_forge.generation import generator
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import read_order
from hero_forge.generation.recipes import read_recipe
from hero_forge.generation.sampling import SampledQuestions
from hero_forge.rules import load_game


def rolled(game, request, seed=1):
    game = load_game(game)
    return generate(game, seed, read_order(game, dict(each.split("=") for each in request.split())))


def test_a_misspelt_name_is_refused_with_what_was_meant():
    with pytest.raises(Refused, match=r"no question or score “ocupation”\. Did you mean “occupation”"):
        rolled("harn", "ocupation=hunter")


@pytest.mark.parametrize(
    ("game", "request_", "words"),
    [
        ("elric", "occupation=thief occupation_points=hide:251", "1 point over the 250 allowed .ELR-24"),
        ("elric", "purchases=broadsword:900", "more than you have"),
        ("torang", "skill_points=dodge:300", "the most allowed is 80%"),
        ("torang", "cult=yinkin rune_magic=claws:9", "7 points over the 2 allowed"),
        ("rqaig", "cult=humakt cult_magic=bladesharp:40", "points over the"),
        ("rqaig", "cult=humakt cult_magic=bladesharp:6", "takes 1 to 4 points"),
    ],
)
def test_an_answer_that_nobody_could_afford_is_soon_refused(game, request_, words, monkeypatch):
    monkeypatch.setattr(generator, "MOST_TRIES", 60)
    with pytest.raises(Refused, match=f"{words}.*No dice would give enough"):
        rolled(game, request_)


def test_a_misspelt_name_is_refused_after_a_few_samples(monkeypatch):
    add, made = SampledQuestions.add, []
    monkeypatch.setattr(SampledQuestions, "add", lambda *args: made.append(add(*args)))
    with pytest.raises(Refused, match="no question or score “colur”"):
        rolled("rqaig", "colur=red")
    assert len(made) < 10


def test_an_answer_that_few_can_afford_is_still_met():
    """Only the richest have 1,750 bronzes, so from some of these seeds it takes many tries."""
    assert all(rolled("elric", "purchases=broadsword:7", seed).finished for seed in range(12))


def test_a_recipe_is_met_by_whichever_of_its_answers_can_be_afforded():
    game = load_game("elric")
    points = "|".join([*["hide:999"] * 60, "hide:50"])
    recipe = Recipe("odd", "Odd", "", {"occupation": "thief", "occupation_points": points})
    assert generate(game, 1, read_recipe(game, recipe)).finished

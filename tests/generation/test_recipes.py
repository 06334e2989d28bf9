from itertools import islice

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.generation import generator
from hero_forge.generation.recipes import (
    batch,
    kind_of,
    read_recipe,
    recipe_seeds,
    recipes_for,
    shipped_recipes,
)
from hero_forge.rules import GAMES, load_game


def rolled(game, recipe, count, seed=1, settings=None):
    game = load_game(game)
    order = read_recipe(game, recipe, None, settings)
    return list(batch(game, ((each, order) for each in islice(recipe_seeds(seed, recipe), count))))


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_recipe_gives_legal_characters_with_no_override(game):
    recipes = shipped_recipes(game)
    assert [recipe.id for recipe in recipes] == ["guard", "bandit", "priest", "merchant"]
    for recipe in recipes:
        for made in rolled(game, recipe, 2):
            assert made.finished and not made.errors and not made.character.overrides
            assert made.character.answers["occupation"] in recipe.settings["occupation"].split("|")


def test_either_answer_is_taken_and_ranges_hold():
    settings = {"occupation": "thief|hunter", "armour": "soft_leather | sea_leather"}
    made = rolled("elric", Recipe("x", "X", "", settings, {"STR": (15, 16), "best_weapon": (60, 100)}), 12)
    assert {each.character.answers["occupation"] for each in made} == {"thief", "hunter"}
    assert {each.character.answers["armour"] for each in made} == {"soft_leather", "sea_leather"}
    for each in made:
        assert each.hero.scores.numbers["STR"].value in (15, 16)
        assert 60 <= max(line.cells[1].value for line in each.play.weapons()[0].lines) <= 100


def test_a_range_of_armour_holds():
    made = rolled("torang", Recipe("x", "X", "", {"occupation": "soldier"}, {"body_armour": (4, 5)}), 4)
    assert {each.hero.scores.numbers["armour_points"].value for each in made} <= {4, 5}


def test_a_seed_repeats_its_batch_and_another_does_not():
    bandit = shipped_recipes("elric")[1]
    first, again, other = (
        [each.character for each in rolled("elric", bandit, 3, seed)] for seed in (1, 1, 2)
    )
    assert first == again
    assert not any(each in first for each in other)


def test_a_name_that_is_taken_is_never_given():
    game = load_game("elric")
    name = generator.generate(game, 1).name
    assert generator.generate(game, 1, names={name}).name != name

    class AllButNumbered:
        def __contains__(self, name):
            return not name.endswith(" 3")

    assert generator.generate(game, 1, names=AllButNumbered()).name.endswith(" 3")


def test_a_recipes_own_name_is_numbered_but_one_set_outright_stands():
    recipe = Recipe("x", "X", "", {"name": "Thug"})
    assert [each.name for each in rolled("elric", recipe, 3)] == ["Thug", "Thug 2", "Thug 3"]
    assert [each.name for each in rolled("elric", recipe, 2, settings={"name": "Al"})] == ["Al", "Al"]


@pytest.mark.parametrize(
    ("settings", "ranges", "cause"),
    [
        ({"occupation": "thief|pirate"}, {}, "Odd: occupation: “pirate” is not one of"),
        ({}, {"damage_bonus": (1, 2)}, "no number “damage_bonus”"),
        ({}, {"STR": (12, 9)}, "wrong way round"),
        ({}, {"STR": (40, 50)}, "Too rare: .* from 40 to 50"),
    ],
)
def test_a_recipe_that_cannot_be_met_is_refused_with_its_cause(settings, ranges, cause, monkeypatch):
    monkeypatch.setattr(generator, "MOST_TRIES", 5)
    with pytest.raises(Refused, match=cause):
        rolled("elric", Recipe("odd", "Odd", "", settings, ranges), 1)


def test_a_campaigns_recipe_replaces_the_shipped_one_with_its_id():
    campaign = Campaign("elric", "c", "C", recipes=(Recipe("spy", "Spy"), Recipe("guard", "Gate guard")))
    names = [recipe.name for recipe in recipes_for("elric", campaign) if kind_of(recipe) == "npc"]
    assert names == ["Gate guard", "Bandit", "Priest", "Merchant", "Spy"]

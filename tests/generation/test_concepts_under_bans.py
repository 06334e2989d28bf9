"""A concept gives way to what a campaign bans."""

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.bans import bannable
from hero_forge.generation.generator import tries
from hero_forge.generation.recipes import read_recipe
from hero_forge.rules import load_game


def banning(game, **banned):
    return Campaign(game, "ours", "Ours", banned=banned)


@pytest.mark.parametrize(
    ("id", "concept", "setting", "option"),
    [
        ("torang", "scout", "cult", "yinkin"),
        ("elric", "scout", "occupation", "hunter"),
        ("rq3", "rider", "culture", "nomad"),
        ("rqaig", "storm_warrior", "cult", "orlanth"),
        ("harn", "healer", "deity", "peoni"),
        ("harn", "sellsword", "occupation", "mercenary"),
    ],
)
def test_a_hero_is_rolled_without_what_is_banned_and_is_not_advised_to_take_it(id, concept, setting, option):
    game, campaign = load_game(id), banning(id, **{setting: (option,)})
    order = read_recipe(game, concepts(id)[concept], campaign)
    rolled = next(filter(None, tries(game, 1, order, campaign, ())))
    assert rolled.finished and not rolled.breaches and option not in rolled.character.answers.values()
    advised = rolled.hero.concept
    assert advised.suited(setting, [option]) == []
    assert option not in " ".join([*advised.advice.values(), *advised.cues.values()]).casefold()


@pytest.mark.parametrize(
    ("id", "concept", "setting", "option", "word"),
    [
        ("elric", "sea_rover", "occupation", "sailor", "sailors"),
        ("rqaig", "beast_rider", "culture", "prax", "Praxian"),
        ("harn", "healer", "occupation", "priest", "priesthood"),
    ],
)
def test_advice_goes_if_it_names_what_is_banned_by_a_longer_word(id, concept, setting, option, word):
    def advice(campaign):
        advised = evaluate(load_game(id), Character(id, 1, campaign=campaign, concept=concept)).hero.concept
        return " ".join([*advised.advice.values(), *advised.cues.values()])

    assert word in advice(None)
    assert word not in advice(banning(id, **{setting: (option,)}))


def test_the_rest_of_the_advice_stands():
    scout = Character("torang", 1, campaign=banning("torang", cult=("yinkin",)), concept="scout")
    evaluation = evaluate(load_game("torang"), scout)
    assert "cult" not in evaluation.hero.concept.cues
    assert "occupation" in evaluation.hero.concept.cues and evaluation.is_advised("occupation")


def test_a_campaign_that_leaves_nothing_is_told_of_in_a_players_words():
    game = load_game("torang")
    every = tuple(each.id for each in bannable(game.settings_for(None)["occupation"]))
    with pytest.raises(Refused, match="No Scout fits what the campaign “Ours” allows"):
        read_recipe(game, concepts("torang")["scout"], banning("torang", occupation=every))

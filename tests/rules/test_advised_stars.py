"""What a concept’s advice names is starred."""

import pytest

from hero_forge.engine.concepts import concepts
from hero_forge.engine.questions import Rows
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES, load_game


@pytest.mark.parametrize(
    ("game", "concept"), [(game, id) for game in GAMES for id, each in concepts(game).items() if each.stars]
)
def test_every_advised_option_is_on_offer_and_starred(game, concept):
    made = finish(load_game(game), Character(game, 1, concept=concept))
    for id, advised in made.hero.concept.stars.items():
        question = made.asked[id].question
        options = question.offered(None) if isinstance(question, Rows) else question.options
        assert set(advised) <= set(made.hero.concept.suited(id, (each.id for each in options)))


def test_an_advised_option_takes_no_star_from_another():
    trades = ["scribe", "apprentice_sorcerer", "adept_sorcerer"]
    assert concepts("rq3")["sorcerer"].suited("occupation", trades) == trades[1:]
    wares = ["orate", "more_magic", "more_wealth"]
    assert concepts("rqaig")["storm_warrior"].suited("choices", wares) == ["more_wealth", "orate"]


@pytest.mark.parametrize("concept", concepts("rq3").values(), ids=lambda each: each.id)
def test_a_runequest_concept_stars_the_parent_who_has_its_trade(concept):  # RQ3-33
    trade = concept.settings["occupation"]
    assert concept.suited("parent", ["assistant_shaman", "farmer", trade]) == [trade]

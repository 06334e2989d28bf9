"""Creatures for tests, in whichever games have them."""

import pytest

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.gamemaster.campaigns.creatures import Typed, copy_of, with_creature
from hero_forge.generation.recipes import kind_of, recipes_for
from hero_forge.rules import GAMES, load_game

every_bestiary = pytest.mark.parametrize("game", [id for id in GAMES if load_game(id).bestiary])


def creatures(game, campaign=None):
    return [recipe for recipe in recipes_for(game, campaign) if kind_of(recipe) == "creature"]


def typed(game, name="Marsh horror", **cells):
    """A wolf with a STR of 31, and one attack."""
    wolf = copy_of(Campaign(game, "", ""), "wolf")
    attack = {**wolf.attacks[0], "name": "Tentacle", "chance": "66"}
    return Typed({**wolf.cells, "name": name, "STR": "31", **cells}, [attack])


def campaign_with(game, *names):
    campaign = Campaign(game, "ours", "Ours")
    for name in names:
        campaign, _ = with_creature(load_game(game), campaign, typed(game, name))
    return campaign

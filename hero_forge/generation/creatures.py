"""Creatures, rolled from their dice."""

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import CREATURE, AnyGame
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish


def roll_creature(game: AnyGame, id: str, seed: int, campaign: Campaign | None = None) -> Evaluation:
    answers = {CREATURE: id}
    character = Character(game.about.id, seed, answers, campaign=campaign, non_player=True, creature=True)
    return finish(game.for_character(character), character)
